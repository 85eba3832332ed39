// The board: cells that can be pressed, with pieces and areas drawn over them. It shows what it is given.

import { el, redraw, useTeamColours } from "../shell/dom.js";
import { badge, bar, emblem, statusText, teamMark, teamStyle } from "./emblems.js";
import { drawBases, drawGround, drawPath } from "./ground.js";
import { boxStyle, cellToward, planBoard, tokenBox } from "./geometry.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const MARK_WORDS = { selected: "selected", legal: "can be chosen", chosen: "chosen", able: "can act" };

// A browser may count a focus that follows a tap as the keyboard's, and no finger then leaves that cell.
let lastWasTouch = false;
window.addEventListener("pointerdown", (event) => (lastWasTouch = event.pointerType === "touch"), { capture: true });
window.addEventListener("keydown", () => (lastWasTouch = false), { capture: true });

export class Board {
  #cells = new Map();
  #tokens = new Map();
  #drawn = null;
  #land = null;
  #scene = null;
  #teamNames = [];

  /** `onpress(cell, byTouch)` and `onpoint(cell or null)` make it interactive; without them it is a picture. */
  constructor({ onpress, onpoint } = {}) {
    this.onpress = onpress;
    this.onpoint = onpoint ?? (() => {});
    this.node = el("div", { class: "board-frame" });
  }

  show(scene, teamNames) {
    this.#scene = scene;
    this.#teamNames = teamNames;
    if (this.node.isConnected) useTeamColours(scene.colours);
    const drawn = JSON.stringify([scene.board, teamNames]);
    if (drawn !== this.#drawn) this.#build(scene.board);
    const land = JSON.stringify(scene.land);
    if (drawn !== this.#drawn || land !== this.#land) this.#lay(scene);
    this.#drawn = drawn;
    this.#land = land;
    this.node.hidden = !scene.board.cells.length;
    this.#placePieces(scene.pieces);
    if (this.plan.view) redraw(this.bases, drawBases(scene.board, scene.pieces, this.plan.view));
    this.trace([]);
    redraw(this.areas, scene.statuses.filter((status) => status.cells.length).map((status) => this.#area(status)));
    this.mark({});
  }

  /** Light cells up. `marks` maps a kind of mark (selected, legal, covered, chosen, able, last) to its cells. */
  mark(marks) {
    const sets = Object.entries(marks).map(([kind, cells]) => [kind, new Set(cells)]);
    const standing = new Map(this.#scene.pieces.flatMap((piece) => piece.cells.map((cell) => [cell, piece])));
    for (const [name, cell] of this.#cells) {
      const kinds = sets.filter(([, cells]) => cells.has(name)).map(([kind]) => kind);
      const piece = standing.get(name);
      const classes = ["cell", ...kinds, piece ? "occupied" : "empty"].join(" ");
      if (cell.className !== classes) cell.className = classes;
      const label = this.onpress ? this.#describe(name, piece, kinds) : null;
      if (cell.ariaLabel !== label) cell.ariaLabel = label;
    }
  }

  /** Draw a line through some cells, in order. */
  trace(cells) {
    redraw(this.route, cells.length > 1 && this.plan.view ? drawPath(this.#scene.board, cells, this.plan.view) : null);
  }

  pieceAt(cell) {
    return this.#scene.pieces.find((piece) => piece.cells.includes(cell));
  }

  token(name) {
    return this.#tokens.get(name);
  }

  focus(cell) {
    this.#cells.get(cell)?.focus({ preventScroll: true });
  }

  /** Lay something over a cell, such as a number that floats away. */
  overlay(cell, node) {
    const holder = el("div", { class: "overlay", style: boxStyle(this.plan.boxes.get(cell)) }, node);
    this.effects.append(holder);
    return holder;
  }

  #build(board) {
    this.plan = planBoard(board);
    this.#tokens.clear();
    this.#cells = new Map(board.cells.map((cell, index) => [cell.name, this.#cell(cell, index === 0)]));
    [this.ground, this.bases, this.route, this.areas, this.pieces, this.effects] = ["ground", "bases", "route", "areas", "pieces", "effects"].map((layer) =>
      el("div", { class: ["layer", layer], "aria-hidden": "true" }));
    const sides = this.plan.sides.map(({ team, box, near }) =>
      el("div", { class: ["side", near && "near"], style: { ...boxStyle(box), ...teamStyle(team) } },
        el("span", {}, teamMark(team), this.#teamNames[team - 1])));
    const labels = this.plan.labels.map(({ text, box }) =>
      el("span", { class: "coordinate", style: boxStyle(box), "aria-hidden": "true" }, text));
    const style = { "--aspect": this.plan.aspect ?? 1, "--outline": this.plan.outline ?? "none" };
    const role = this.onpress ? "group" : "img";
    redraw(this.node, el("div", { class: ["board", board.kind, !board.chequered && "shaped"], style, role, "aria-label": "The board" },
      sides, labels, [...this.#cells.values()], this.ground, this.bases, this.route, this.areas, this.pieces, this.effects));
  }

  /** Terrain and owners, which can change in play. */
  #lay({ board, land }) {
    this.node.classList.toggle("landscape", Object.keys(land.terrain).length > 0);
    for (const [name, cell] of this.#cells) cell.style.backgroundColor = land.terrains[land.terrain[name]]?.colour ?? "";
    if (this.plan.view) redraw(this.ground, drawGround(board, land, this.plan.view));
  }

  #cell({ name, shade }, first) {
    const drawing = { style: boxStyle(this.plan.boxes.get(name)), "data-cell": name, "data-shade": shade };
    if (!this.onpress) return el("div", drawing);
    return el("button", {
      ...drawing,
      type: "button",
      tabindex: first ? 0 : -1,
      "data-key": `cell:${name}`,
      onclick: (event) => this.onpress(name, lastWasTouch && event.detail > 0),
      onpointerenter: (event) => event.pointerType !== "touch" && this.onpoint(name),
      onpointerleave: (event) => event.pointerType !== "touch" && this.onpoint(null),
      onfocus: (event) => {
        // The board is one stop for the Tab key, and the arrows move within it.
        for (const cell of this.#cells.values()) cell.tabIndex = cell === event.target ? 0 : -1;
        if (event.target.matches(":focus-visible") && !lastWasTouch) this.onpoint(name);
      },
      onkeydown: (event) => {
        if (!ARROWS[event.key]) return;
        event.preventDefault();
        this.focus(cellToward(this.plan.boxes, name, ARROWS[event.key]));
      },
    });
  }

  #describe(cell, piece, kinds) {
    const about = piece ? [
      `${piece.label} of ${this.#teamNames[piece.team - 1]}`,
      ...piece.bars.map(({ name, value, max }) => `${name} ${value} of ${max}`),
      ...piece.statuses.map(statusText),
      piece.spent && "spent",
    ] : [];
    const areas = this.#scene.statuses.filter((status) => status.cells.includes(cell)).map(statusText);
    const { terrains, terrain, owners } = this.#scene.land;
    const ground = [terrains[terrain[cell]]?.name, owners[cell] && `owned by ${this.#teamNames[owners[cell] - 1]}`];
    return [cell, ...ground, ...about, ...areas, ...kinds.map((kind) => MARK_WORDS[kind])].filter(Boolean).join(", ");
  }

  /** A piece keeps its element from one position to the next, so that it glides to its new cell. */
  #placePieces(pieces) {
    const standing = new Set(pieces.map((piece) => piece.name));
    for (const [name, token] of this.#tokens) {
      if (standing.has(name)) continue;
      this.#tokens.delete(name);
      token.classList.add("fallen");
      Promise.allSettled(token.getAnimations().map((fade) => fade.finished)).then(() => token.remove());
    }
    for (const piece of pieces) {
      if (!this.#tokens.has(piece.name)) this.#tokens.set(piece.name, this.pieces.appendChild(el("div")));
      const token = this.#tokens.get(piece.name);
      const look = JSON.stringify(piece);
      if (token.look === look) continue;
      token.look = look;
      token.className = piece.spent ? "token spent" : "token";
      const style = { ...boxStyle(tokenBox(piece.cells.map((cell) => this.plan.boxes.get(cell)))), ...teamStyle(piece.team) };
      for (const [key, value] of Object.entries(style)) token.style.setProperty(key, value);
      redraw(token, el("div", { class: "face" },
        emblem(piece.class, piece.team),
        el("span", { class: "name" }, piece.label),
        piece.letter ? el("span", { class: "letter" }, piece.letter) : null,
        el("span", { class: "bars" }, piece.bars.map((pool, index) => bar(pool, index))),
        piece.bars.length ? el("span", { class: "life" }, piece.bars[0].value) : null,
        el("span", { class: "badges" }, piece.statuses.map(badge))));
    }
  }

  /** An area's cells, with a wall wherever the area ends. */
  #area(status) {
    const inside = this.#scene.board.cells.filter((cell) => status.cells.includes(cell.name));
    const boxes = inside.map((cell) => this.plan.boxes.get(cell.name));
    const open = ({ x, y, w, h }, dx, dy) =>
      boxes.some((other) => Math.abs(other.x - x - dx * w) + Math.abs(other.y - y - dy * h) < 1e-6);
    return boxes.map((box, index) => {
      const walls = [[0, -1], [1, 0], [0, 1], [-1, 0]].map((way) => (open(box, ...way) ? "0" : "4px")).join(" ");
      return el("div", { class: "area", style: { ...boxStyle(box), "border-width": walls } }, index ? null : badge(status));
    });
  }
}
