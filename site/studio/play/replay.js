// Stepping through a game, playing on from any point, and turning a stretch of it into a scenario.

import { api, downloadText } from "../shell/api.js";
import { button, dropdown } from "../shell/controls.js";
import { el, redraw } from "../shell/dom.js";
import { dialog } from "../shell/notices.js";
import { go } from "../shell/routes.js";
import { handOver, saveButton, showsEverything } from "./cards/secrets.js";
import { verdict } from "./ending.js";
import { listenForKeys } from "./keys.js";
import { playerField } from "./setup/fields.js";
import { TableView } from "./table-view.js";

const PACE_MILLISECONDS = 900;

function askForScenario(table) {
  const left = table.length - table.step;
  const name = el("input", { type: "text", value: `From action ${table.step}`, maxlength: 200 });
  const count = el("input", { type: "number", min: 0, max: left, value: Math.min(left, 1) });
  const write = async () => {
    const query = new URLSearchParams({ name: name.value, step: table.step, actions: count.value });
    downloadText(await api(`/api/tables/${table.id}/scenario?${query}`));
  };
  dialog("Export as a scenario", el("div", { class: "stack" },
    el("p", {}, "A scenario is a rules test: this position, the next actions with their rolls, and what came of them."),
    showsEverything(table, "the scenario"),
    el("label", { class: "field" }, el("span", {}, "Name"), name),
    el("label", { class: "field" }, el("span", {}, `Actions to include, up to ${left}`), count)),
  [{ label: "Cancel" }, { label: "Download", primary: true, run: write }]);
}

function askToPlayOn(table) {
  const seats = structuredClone(table.seats);
  const begin = async () => {
    const branch = await api(`/api/tables/${table.id}/branch`, { step: table.step, seats });
    go("play", branch, "game", branch.id);
  };
  dialog("Play on from here", el("div", { class: "stack" },
    el("p", {}, "This starts a new game from this position. The one that you are watching stays as it is."),
    showsEverything(table, "playing on in another seat"),
    seats.map((seat) => playerField(seat.name, seat, table.bots))),
  [{ label: "Cancel" }, { label: "Play", primary: true, run: begin }]);
}

/** Whose view is shown. While the game goes on, there is only the view of the player at the screen. */
function viewField(table, onchange) {
  if (!table.hasSecrets) return null;
  if (table.guarded) return el("p", { class: "muted" }, `As ${table.seats[table.viewer - 1].name} saw it. The other views are shown once the game is over.`);
  const sides = table.seats.map(({ name }, index) => ({ value: index + 1, label: `What ${name} saw` }));
  return dropdown("Show", [{ value: 0, label: "Everything" }, ...sides.filter(({ value }) => !table.scripted.includes(value))], 0, onchange);
}

export async function showReplay(root, id, signal) {
  const path = `/api/tables/${encodeURIComponent(id)}`;
  const first = await api(`${path}?step=0`);
  let [wanted, selected, pointed, timer] = [0, null, null, null];
  let side = first.viewer ?? 0;
  if (first.shared) handOver(first.seats[side - 1].name, signal);
  const view = new TableView(root, first, {
    onpress(cell) {
      const piece = view.board.pieceAt(cell);
      selected = piece?.name;
      if (piece) view.explain(piece.class);
      drawPiece();
    },
    onpoint(cell) {
      pointed = cell;
      drawPiece();
    },
  });

  function drawPiece() {
    view.showCard(view.hovered(pointed) ?? view.piece(selected ?? view.table.last.piece));
    view.board.mark({ last: view.table.last.cells, selected: [view.piece(selected)?.at] });
  }

  function show(table) {
    view.show(table);
    drawPiece();
    view.zoom.follow();
    if (table.last.entry) view.explain(table.last.entry);
    scrubber.value = table.step;
    playOn.disabled = Boolean(table.result);
    redraw(progress, el("strong", {}, `Action ${table.step} of ${table.length}`), table.result ? `. ${verdict(table)}. ${table.result.reason}` : null);
    if (table.step === table.length) run(false);
  }

  async function seek(step) {
    wanted = Math.max(0, Math.min(first.length, step));
    const table = await api(`${path}?step=${wanted}&side=${side}`);
    if (table.step === wanted && (table.viewer ?? 0) === side && !signal.aborted) show(table);
  }

  function run(on) {
    clearInterval(timer);
    timer = on ? setInterval(() => seek(wanted + 1), PACE_MILLISECONDS) : null;
    runner.textContent = on ? "Pause" : "Play";
  }

  const progress = el("p", { class: "asked", "aria-live": "polite" });
  const scrubber = el("input", { type: "range", min: 0, max: first.length, "aria-label": "Action", oninput: () => seek(Number(scrubber.value)) });
  const runner = button("Play", () => run(!timer));
  const playOn = button("Play on from here", () => askToPlayOn(view.table), { class: "primary" });
  const stepper = (label, sign, to) => button(sign, () => seek(to()), { "aria-label": label, title: label });
  redraw(view.controls, progress, scrubber,
    el("div", { class: "transport" },
      stepper("First", "«", () => 0), stepper("Previous", "‹", () => wanted - 1), runner,
      stepper("Next", "›", () => wanted + 1), stepper("Last", "»", () => first.length)),
    viewField(first, (chosen) => {
      side = chosen;
      view.info.clear();
      return seek(wanted);
    }),
    playOn, button("Export as a scenario…", () => askForScenario(view.table)));
  redraw(view.tools,
    saveButton(first),
    button("Back to the game", () => go("play", first, "game", first.id)));
  listenForKeys(signal, { ",": () => seek(wanted - 1), ".": () => seek(wanted + 1) });
  signal.addEventListener("abort", () => run(false));
  show(first);
}
