// Playing a game: turns presses into a draft action, sends finished ones, and lets the bots move.

import { api } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { redraw } from "../shell/dom.js";
import { toast } from "../shell/notices.js";
import { preference } from "../shell/preferences.js";
import { go } from "../shell/routes.js";
import { cardUses } from "./cards/playing.js";
import { handOver, saveButton } from "./cards/secrets.js";
import { Draft } from "./draft.js";
import { animating, announceTurn } from "./effects.js";
import { showEnding } from "./ending.js";
import { listenForKeys } from "./keys.js";
import { TableView } from "./table-view.js";
import { TurnPanel } from "./turn-panel.js";

const BOT_PACE_MILLISECONDS = 650;

class Game {
  #pointedCell = null;
  #pointedOffer = null;
  /** About to be chosen, so that the info box need not fetch the piece's entry only to replace it. */
  #comingOffer = null;
  #sending = false;
  #paused = false;

  constructor(root, table, signal) {
    this.signal = signal;
    this.path = `/api/tables/${table.id}`;
    this.view = new TableView(root, table, {
      onpress: (cell, byTouch) => this.#pressCell(cell, byTouch),
      onpoint: (cell) => this.#pointAt(cell),
    });
    this.panel = new TurnPanel(this.view.controls, {
      point: this.#pointAtOffer,
      press: (offer) => this.#pressOffer(offer),
      cancel: () => this.#cancel(),
      confirm: () => this.draft.confirm(),
      togglePause: () => this.#pause(!this.#paused),
      showResult: () => this.#end(),
    });
    listenForKeys(signal, {
      Escape: () => this.#cancel(),
      "Control+Z": () => this.#undo(),
      ...Object.fromEntries(table.types.filter((type) => type.hotkey).map((type) => [type.hotkey, () => this.#pressType(type)])),
    });
    this.#show(table);
    const usable = table.offers.find((offer) => !offer.why);
    if (usable) this.view.info.prepare(table.abilities[usable.do]);
  }

  get #seat() {
    return this.table.seats[this.table.team - 1];
  }

  get #botToPlay() {
    return !this.table.result && Boolean(this.#seat.bot);
  }

  /** The piece that the team has committed to stays selected. */
  get #committed() {
    return this.draft.canAct(this.table.actor) ? this.table.actor : null;
  }

  #show(table) {
    const before = this.table;
    if (this.signal.aborted || table.revision < before?.revision) return;
    this.table = table;
    if (table.shared && table.viewer !== before?.viewer) {
      handOver(table.seats[table.viewer - 1].name, this.signal);
      this.view.info.clear(); // It may still show what the last player chose.
    }
    this.view.show(table);
    const current = (run) => (value) => table === this.table && run(value);
    this.draft = new Draft(table, {
      changed: current((what) => this.#draw(what)),
      completed: current((action) => this.#send("actions", { action })),
      stale: current(async () => this.#show(await api(this.path))),
    });
    const able = table.scene.pieces.filter((piece) => this.draft.canAct(piece.name));
    this.draft.select(this.#committed ?? (table.asked && able.length === 1 ? able[0].name : null));
    this.#drawTools();
    if (table.result) return this.#end();
    if (before && table.step > before.step) this.#announceLostTurns();
    if (this.#botToPlay) return this.#letBotPlay();
    if (this.draft.soleOffer) this.draft.begin(this.draft.soleOffer);
    if (preference("turnMessage") && before?.team !== table.team && !table.asked) announceTurn(this.view.banners, table.team, this.#seat.name);
  }

  #announceLostTurns() {
    const { log, step, seats } = this.table;
    const teams = log.find((entry) => entry.step === step)?.lostBy ?? [];
    if (teams.length) toast(teams.map((team) => `${seats[team - 1].name} can do nothing, and loses a turn.`).join(" "));
  }

  async #send(what, body = {}) {
    if (this.#sending) return;
    this.#sending = true;
    try {
      this.#show(await api(`${this.path}/${what}`, { revision: this.table.revision, ...body }));
    } catch (error) {
      if (error.code === "stale") this.#show(await api(this.path));
      throw error;
    } finally {
      this.#sending = false;
    }
  }

  async #letBotPlay() {
    const { table } = this;
    await new Promise((done) => setTimeout(done, animating() ? BOT_PACE_MILLISECONDS : 0));
    if (this.#paused || this.signal.aborted || table !== this.table) return;
    try {
      const after = await api(`${this.path}/bot`, { revision: table.revision });
      if (after.revision > this.table.revision) this.#show(after);
    } catch (error) {
      this.#pause(true);
      throw error;
    }
  }

  #pause(paused) {
    this.#paused = paused;
    this.#draw();
    if (!paused) this.#letBotPlay();
  }

  #undo() {
    if (this.table.undoable) this.#send("undo");
  }

  #end() {
    this.view.explain(this.table.result.entry);
    showEnding(this.table, [
      { label: "See the board" },
      { label: "Watch the replay", run: () => go("play", this.table, "replay", this.table.id) },
      { label: "New game", primary: true, run: () => go(this.table.pack ? "play" : "", this.table) },
    ]);
  }

  #pointAt(cell) {
    this.#pointedCell = cell;
    if (this.draft.question?.options?.some((option) => option.cell)) this.draft.weigh(this.draft.optionAt(cell));
    const piece = this.view.board.pieceAt(cell);
    if (piece && preference("autoChoose", this.table.team)) this.draft.anticipate(this.draft.firstOffer(piece.name));
    this.#drawCard();
  }

  async #pressCell(cell, byTouch) {
    const { draft } = this;
    await draft.settled;
    if (draft !== this.draft) return;
    if (byTouch) this.#pointedCell = null;
    const option = draft.optionAt(cell);
    const piece = this.view.board.pieceAt(cell);
    // A finger cannot hover, so its first tap shows the odds and its second takes the action.
    if (option) return byTouch && draft.tried?.option !== option ? draft.weigh(option, true) : draft.choose(option);
    if (this.#isLeftToDefault(draft) && !draft.canAct(piece?.name)) {
      const offer = await draft.soleUseOf(cell);
      if (draft !== this.draft) return;
      if (offer) return draft.begin(offer).then(() => draft.optionAt(cell) && this.#pressCell(cell, byTouch));
    }
    if (draft.question?.picks && !draft.canAct(piece?.name)) {
      if (byTouch) draft.weigh(null);
      else this.#pointAt(cell);
      const value = draft.question.picks === "piece" ? piece?.name : cell;
      const why = value && (await draft.whyNot(value));
      return why && toast(why);
    }
    if (!piece || (piece.name === draft.piece && piece.name !== this.#committed)) return draft.select(this.#committed);
    const first = preference("autoChoose", this.table.team) ? draft.firstOffer(piece.name) : null;
    draft.anticipate(first);
    this.#comingOffer = first;
    draft.select(piece.name);
    this.#comingOffer = null;
    if (first) await draft.begin(first);
  }

  /** Whether the player has picked a piece, and nothing more than the ability that comes with it. */
  #isLeftToDefault(draft) {
    const isFirst = !draft.offer || draft.offer === draft.firstOffer(draft.piece);
    return preference("autoChoose", this.table.team) && draft.canAct(draft.piece) && isFirst && !draft.made.length;
  }

  /** A hotkey chooses its type's ability, and steps through them when there are several. */
  async #pressType(type) {
    const { draft } = this;
    const offers = draft.offers.filter((offer) => offer.type === type.id);
    const usable = offers.filter((offer) => !offer.why);
    if (!usable.length) return toast(offers[0]?.why ?? `Select a ${this.table.pieceNoun} that has ${type.name}.`);
    this.#pointedOffer = null;
    await draft.begin(usable[(usable.indexOf(draft.offer) + 1) % usable.length]);
  }

  #cancel() {
    const { draft } = this;
    if (draft.made.length) return draft.back();
    if (draft.soleOffer) return draft.begin(draft.soleOffer);
    if (draft.piece && draft.piece === this.#committed && !draft.offer) toast(this.table.asked ?? `This ${this.table.pieceNoun} must finish the turn before another acts.`);
    draft.select(this.#committed);
  }

  #draw(what) {
    if (what !== "tried") {
      this.#pointedOffer = null;
      this.panel.show(this.draft, this.#paused);
    }
    if (what !== "tried" || this.draft.tried?.held) this.#drawCards();
    this.panel.showOutlook(this.draft, this.#committed);
    this.#drawMarks();
    this.#drawCard();
    this.#drawInfo();
    if (what === "tried") return;
    if (this.draft.offer || this.table.asked) this.view.panes.show("actions");
    this.view.zoom.follow();
    this.#guideFocus();
    // The pointer may already rest on a cell that the new question offers.
    if (this.draft.optionAt(this.#pointedCell)) this.draft.weigh(this.draft.optionAt(this.#pointedCell));
  }

  #drawTools() {
    const { table } = this;
    redraw(this.view.tools,
      button("Undo", () => this.#undo(), { "aria-disabled": !table.undoable, title: "Ctrl+Z" }),
      saveButton(table),
      button("Replay", () => go("play", table, "replay", table.id)));
  }

  #pointAtOffer = (offer) => {
    this.#pointedOffer = offer;
    this.draft.anticipate(offer);
    this.#drawInfo();
  };

  #pressOffer(offer) {
    if (!offer.why) return this.draft.begin(offer);
    this.#pointAtOffer(offer);
    if (!this.view.info.node.offsetParent) toast(offer.why); // A phone shows one panel at a time.
  }

  #drawCards() {
    if (this.table.zones.length) this.view.zones.show(this.table, cardUses(this.draft, this.#pointAtOffer, this.view.explain));
  }

  #drawMarks() {
    const { draft, table, view } = this;
    const options = draft.question?.options ?? [];
    const able = draft.offer ? [] : table.scene.pieces.filter((piece) => draft.canAct(piece.name));
    view.board.mark({
      last: table.last.cells,
      able: able.flatMap((piece) => piece.cells),
      legal: options.flatMap((option) => option.cells ?? [option.cell]),
      covered: [...draft.made, draft.tried?.option].flatMap((option) => option?.covers ?? []),
      chosen: [...draft.made, draft.tried?.held && draft.tried.option].map((option) => option?.cell),
      selected: view.piece(draft.piece)?.cells ?? [],
    });
    view.board.trace(draft.preview?.path ?? []);
  }

  #drawCard() {
    this.view.showCard(this.view.hovered(this.#pointedCell) ?? this.view.piece(this.draft.piece));
  }

  #drawInfo() {
    const { draft, view } = this;
    const offer = this.#pointedOffer ?? draft.offer ?? this.#comingOffer;
    const entry = this.#pointedOffer ?? draft.tried?.option.entry ?? offer ?? view.piece(draft.piece)?.class ?? draft.soleAbility;
    if (entry) view.info.show(entry, offer?.why);
  }

  /** Put the keyboard where the next choice is made. */
  #guideFocus() {
    const { draft, view } = this;
    const onBoard = view.stage.contains(document.activeElement);
    const cell = draft.question?.options?.find((option) => option.cell)?.cell;
    const control = view.controls.querySelector(".slider input, .options button, .primary");
    if (cell) {
      if (!onBoard) view.board.focus(cell);
    } else if (draft.offer) {
      control?.focus({ preventScroll: true });
    } else if (document.activeElement === document.body || document.activeElement.id === "view") {
      const piece = view.piece(draft.piece) ?? this.table.scene.pieces.find(({ name }) => draft.canAct(name));
      view.board.focus(piece?.at);
    }
  }
}

export async function showGame(root, id, signal) {
  new Game(root, await api(`/api/tables/${encodeURIComponent(id)}`), signal);
}
