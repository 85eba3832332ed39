// Setting a game up. The pack says which ways there are: from a template, by placing pieces, or by building teams.

import { api, ApiError } from "../../shell/api.js";
import { segmented } from "../../shell/controls.js";
import { el, redraw } from "../../shell/dom.js";
import { describeTeams } from "../../shell/preferences.js";
import { go, link, selectionQuery } from "../../shell/routes.js";
import { Board } from "../board.js";
import { armySetup } from "./armies.js";
import { customSetup } from "./custom.js";
import { deckBuilder, deckField } from "./decks.js";
import { quickSetup } from "./quick.js";

const WAYS = {
  quick: { label: "Quick setup", screen: quickSetup },
  custom: { label: "Custom setup", screen: customSetup },
  armies: { label: "Build teams", screen: armySetup },
};

class Setup {
  #drawings = 0;
  #pending = null;
  #released = null;

  constructor(root, context, game) {
    this.context = context;
    this.game = game;
    this.shape = JSON.stringify([game.ways, game.options, game.teams, game.bots, game.stock, game.deckStock?.cards.map(({ id }) => id)]);
    this.state = this.#remembered() ?? {
      way: game.ways[0],
      options: Object.fromEntries(game.options.map((option) => [option.id, option.default])),
      teams: game.teams.usual,
      seats: Array.from({ length: game.teams.most }, () => ({ name: "", bot: null })),
      first: game.usualFirst,
    };
    this.state.decks ??= [];
    /** The deck that each team's template or army brings. */
    this.brought = [];
    this.onpress = null;
    this.board = new Board({ onpress: (cell) => this.onpress?.(cell) });
    this.picture = new Board();
    this.parts = Object.fromEntries(["ways", "form", "foot", "shown", "aside", "stock"].map((part) => [part, el("div", { class: part })]));
    const { ways, form, foot, shown, aside, stock } = this.parts;
    const withEdits = { pack: context.pack, mods: [...context.mods, ...game.unusedEdits] };
    const unedited = game.unusedEdits.length ? el("p", { class: "why" },
      "Your edits are turned off. ", el("a", { href: link("play", withEdits) }, "Turn them on")) : null;
    this.node = el("div", { class: "setup" },
      el("section", { class: "panel choices", "aria-label": "Setup" }, el("h1", {}, game.title), unedited, ways, form, foot),
      el("section", { class: "showing still", "aria-label": "Preview" }, shown, aside, stock));
    this.node.addEventListener("click", (event) => this.#holdBack(event), { capture: true });
    this.node.addEventListener("pointerdown", (event) => {
      if (!event.target.closest("button, .segmented")) return;
      this.#released = new Promise((done) => {
        for (const end of ["pointerup", "pointercancel"]) window.addEventListener(end, () => setTimeout(done), { once: true });
      });
    });
    redraw(root, this.node);
  }

  get seats() {
    return this.state.seats.slice(0, this.state.teams).map(({ name, bot }, index) => {
      const side = this.sideOf(index + 1);
      return side?.scripted ? { name: side.name, bot: null } : { name: name.trim() || `${this.game.teamNoun} ${index + 1}`, bot };
    });
  }

  sideOf(team) {
    return this.game.sides[this.state.teams][team - 1];
  }

  get teamNames() {
    return this.seats.map((seat) => seat.name);
  }

  deckField(seat, team) {
    return this.game.deckStock ? deckField(this, seat, team) : null;
  }

  ask(what, body) {
    return api(`/api/setup/${what}?${this.context.query}`, { options: this.state.options, teams: this.state.teams, ...body });
  }

  /** Edits that saving has just begun are on from now, in every view. */
  adopt(edits) {
    if (!edits.length || this.game.unusedEdits.length || this.context.signal.aborted) return;
    const selection = { pack: this.context.pack, mods: [...this.context.mods, ...edits] };
    this.context = { ...this.context, ...selection, query: selectionQuery(selection) };
    history.replaceState(null, "", link("play", selection));
    window.dispatchEvent(new Event("readdressed"));
  }

  /** A handler that stores a value in an object of the state, and redraws. */
  setter(object, key) {
    return (value) => {
      object[key] = value;
      return this.draw();
    };
  }

  /** A screen resolves to {form, foot, scene, marks, onpress, aside}, or has a `stock` of cards in place of a scene. */
  draw() {
    const drawn = this.#draw(++this.#drawings).finally(() => {
      if (this.#pending !== drawn) return;
      this.#pending = null;
      this.node.ariaBusy = false;
    });
    this.node.ariaBusy = true;
    return (this.#pending = drawn);
  }

  /** A press that comes while the screen is out of date is made again on the new one. */
  async #holdBack(event) {
    const pressed = event.target.closest("button[data-key]");
    if (!this.#pending || !pressed) return;
    event.stopPropagation();
    while (this.#pending) await this.#pending;
    this.node.querySelector(`[data-key="${CSS.escape(pressed.dataset.key)}"]`)?.click();
  }

  async #draw(drawing) {
    const { state, parts, game } = this;
    const screen = await (state.building ? deckBuilder : WAYS[state.way].screen)(this);
    // Replacing a button between its press and its release would lose the click.
    await this.#released;
    if (drawing !== this.#drawings) return;
    const ways = game.ways.map((value) => ({ value, label: WAYS[value].label }));
    redraw(parts.ways, ways.length > 1 && !state.building ? segmented("Way to set up", ways, state.way, this.setter(state, "way")) : null);
    for (const part of ["form", "foot", "aside", "stock"]) redraw(parts[part], screen[part]);
    parts.shown.hidden = !screen.scene;
    parts.stock.hidden = !screen.stock;
    if (!screen.scene) return this.remember();
    const board = screen.onpress ? this.board : this.picture;
    this.onpress = screen.onpress;
    if (parts.shown.firstChild !== board.node) parts.shown.replaceChildren(board.node);
    this.screen = screen;
    this.renamed();
  }

  /** Shows the board, with the teams' names as they are now. */
  renamed() {
    const board = this.onpress ? this.board : this.picture;
    board.show(this.screen.scene, this.teamNames);
    board.mark(this.screen.marks ?? {});
    describeTeams(this.teamNames, this.game.firstAction);
    this.remember();
  }

  async start(arrangement) {
    if (this.starting) return;
    this.starting = true;
    const decks = this.seats.map((_, seat) => this.state.decks[seat]?.cards ?? this.brought[seat] ?? null);
    const request = { first: this.state.first, seats: this.seats, decks, ...arrangement };
    const table = await this.ask("start", request).finally(() => (this.starting = false));
    if (this.state.custom) Object.assign(this.state.custom, { step: 1, placedFor: null });
    this.remember();
    go("play", this.context, "game", table.id);
  }

  /** A reload keeps what was chosen, unless the pack's setup has changed since. */
  remember() {
    sessionStorage.setItem(`setup?${this.context.query}`, JSON.stringify({ shape: this.shape, state: this.state }));
  }

  #remembered() {
    const kept = JSON.parse(sessionStorage.getItem(`setup?${this.context.query}`));
    return kept?.shape === this.shape ? kept.state : null;
  }
}

export async function showSetup(root, context) {
  const game = await api(`/api/setup?${context.query}`);
  try {
    await new Setup(root, context, game).draw();
  } catch (error) {
    // What was remembered may name something that the pack has lost since.
    if (!(error instanceof ApiError)) throw error;
    sessionStorage.removeItem(`setup?${context.query}`);
    await new Setup(root, context, game).draw();
  }
}
