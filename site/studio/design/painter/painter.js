// A template's map as a board to paint on, with its pieces, walls and owners.

import { Board } from "../../play/board.js";
import { el, redraw } from "../../shell/dom.js";
import * as plan from "./plan.js";
import { sceneOf, sharedCorners } from "./scene.js";
import { brushControls, sizeControls } from "./tools.js";

/**
 * @typedef {{draft: plan.Template, pictured: Record<string, plan.Placed>, rebuilt: (path: string) => void}} Host
 * @typedef {import("../session.js").Session} Session
 */

const sheet = (/** @type {string} */ path) => el("link", { rel: "stylesheet", href: `/static/${path}.css` });

class Painter {
  /** @type {import("./tools.js").Brush} */
  #brush = { tool: "terrain", mark: "", piece: "", team: 1 };
  /** @type {import("./scene.js").Canvas | null} */
  #canvas = null;
  #asked = "";
  #wallStart = "";
  #isDragging = false;
  #session;
  #host;
  #board = new Board({ onpress: (/** @type {string} */ cell) => this.#press(cell), onpoint: undefined });
  #tools = el("div", { class: "row" });
  #size = el("div", { class: "row" });
  #frame = el("div", { class: "painter-frame" });
  // The board's class names are the Play view's, and mean other things here.
  #shadow = this.#frame.attachShadow({ mode: "open" });
  node = el("div", { class: "stack painter" }, this.#tools, this.#frame, this.#size);

  /** @param {Session} session @param {Host} host */
  constructor(session, host) {
    this.#session = session;
    this.#host = host;
    const { node } = this.#board;
    this.#shadow.append(sheet("styles/board"), sheet("design/painter/painter"), node);
    node.addEventListener("pointerdown", (/** @type {PointerEvent} */ event) => {
      this.#isDragging = event.button === 0 && this.#brush.tool === "terrain";
      this.#drag(event);
    });
    node.addEventListener("pointermove", (/** @type {PointerEvent} */ event) => this.#drag(event));
    node.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => this.#paintByArrow(event));
    for (const type of ["pointerup", "pointercancel"]) {
      window.addEventListener(type, () => this.#endDrag(), { signal: session.signal });
    }
  }

  /** Call it as the form is drawn again, which takes the board out of the page for a moment. */
  async refresh() {
    const focused = this.#shadow.activeElement?.dataset.cell;
    queueMicrotask(() => this.#board.focus(focused));
    const marks = plan.marksOf(this.#host.draft.map);
    const [columns, rows] = [marks[0]?.length ?? 0, marks.length];
    redraw(
      this.#size,
      sizeControls(columns, rows, (across, up) => this.#change(plan.resize, across, up)),
    );
    const question = { columns, rows, pieces: { ...this.#host.pictured, ...this.#host.draft.pieces } };
    const asked = JSON.stringify(question);
    if (asked !== this.#asked) {
      this.#asked = asked;
      const canvas = await this.#session.post("canvas", question);
      if (asked !== this.#asked) return;
      this.#canvas = canvas;
      this.#brush.mark ||= Object.keys(canvas.marks)[0] ?? plan.NO_CELL;
      this.#drawTools();
    }
    if (!this.#isDragging) this.#draw();
  }

  #drawTools() {
    if (!this.#canvas) return;
    const classes = Object.fromEntries(
      Object.keys(this.#session.overview.letters).map((id) => [id, this.#session.named("piece")[id]]),
    );
    this.#brush.piece ||= Object.keys(classes)[0] ?? "";
    const controls = brushControls(this.#brush, this.#canvas, classes, (change) => {
      Object.assign(this.#brush, change);
      this.#wallStart = "";
      this.#drawTools();
      this.#draw();
    });
    redraw(this.#tools, controls);
  }

  #draw() {
    if (!this.#canvas) return;
    const focused = this.#shadow.activeElement?.dataset.cell;
    const teams = Array.from({ length: this.#canvas.teams }, (_, index) => `team ${index + 1}`);
    this.#board.show(sceneOf(this.#canvas, this.#host.draft), teams);
    this.#board.mark({ selected: [this.#wallStart] });
    this.#board.focus(focused);
    this.#frame.style.setProperty("--aspect", String(this.#board.plan?.aspect));
  }

  /** @template {unknown[]} T @param {(template: plan.Template, ...details: T) => void} edit @param {T} details */
  #change(edit, ...details) {
    edit(this.#host.draft, ...details);
    this.#host.rebuilt("map");
  }

  /** @param {string} cell */
  #press(cell) {
    const { tool, mark, piece, team } = this.#brush;
    const standing = this.#board.pieceAt(cell);
    if (tool === "terrain") this.#change(plan.paint, cell, mark);
    else if (tool === "owner") this.#change(plan.toggleOwner, cell, team);
    else if (tool === "wall") this.#pressForWall(cell);
    else if (standing) this.#change(plan.removePiece, standing.at);
    else this.#change(plan.addPiece, { class: piece, team, at: cell });
  }

  /** @param {string} cell */
  #pressForWall(cell) {
    const start = this.#wallStart;
    const touches = this.#canvas && sharedCorners(this.#canvas.board, [start, cell]).length === 2;
    this.#wallStart = touches || cell === start ? "" : cell;
    if (touches) this.#change(plan.toggleWall, start, cell);
    else this.#draw();
  }

  /** @param {PointerEvent} event */
  #drag({ clientX, clientY }) {
    const cell = this.#isDragging && this.#shadow.elementFromPoint(clientX, clientY)?.dataset.cell;
    if (!cell || plan.markAt(plan.marksOf(this.#host.draft.map), cell) === this.#brush.mark) return;
    plan.paint(this.#host.draft, cell, this.#brush.mark);
    this.#draw();
  }

  /** A whole stroke is saved as one change. */
  #endDrag() {
    if (!this.#isDragging) return;
    this.#isDragging = false;
    this.#host.rebuilt("map");
  }

  /** The board has moved the focus by now. @param {KeyboardEvent} event */
  #paintByArrow({ key, shiftKey }) {
    const cell = this.#shadow.activeElement?.dataset.cell;
    if (cell && shiftKey && key.startsWith("Arrow") && this.#brush.tool === "terrain") this.#press(cell);
  }
}

/** The form's control for `map`. @param {Session} session @param {() => Host} hostOf */
export function mapPainter(session, hostOf) {
  /** @type {Painter | undefined} */
  let painter;
  return () => {
    painter ??= new Painter(session, hostOf());
    painter.refresh();
    return painter.node;
  };
}
