// The painter's controls: what a press on the map does, and the map's size.

import { dropdown, segmented } from "../../shell/controls.js";
import { el } from "../../shell/dom.js";
import { LARGEST_SIDE, NO_CELL, PLAIN } from "./plan.js";
import { GAP } from "./scene.js";

/** @typedef {{tool: "terrain" | "piece" | "wall" | "owner", mark: string, piece: string, team: number}} Brush */

const TOOLS = { terrain: "Terrain", piece: "Pieces", wall: "Walls", owner: "Owners" };
const HINTS = {
  terrain: "Click or drag to paint. By keyboard: the arrows move, Enter paints, and Shift with an arrow paints a line.",
  piece: "Press a cell to put the piece there. Press a piece to take it away.",
  wall: "Press a cell and then one beside it, to put a wall between them or take it away.",
  owner: "Press a cell to give it to the team, and again to take it back.",
};

/** @param {number} most */
const upTo = (most) => Array.from({ length: most }, (_, index) => ({ value: index + 1, label: index + 1 }));

/** @param {import("./scene.js").Canvas} canvas */
function palette({ marks, land }) {
  const terrains = Object.entries(marks).map(([mark, id]) => ({ mark, ...land.terrains[id] }));
  return [...terrains, { mark: PLAIN, name: "Plain", colour: "#4b5364" }, { mark: NO_CELL, ...GAP }].map(
    ({ mark, name, colour }) => ({
      value: mark,
      label: [el("span", { class: "swatch", style: { background: colour } }), name],
    }),
  );
}

/**
 * @param {Brush} brush @param {import("./scene.js").Canvas} canvas @param {Record<string, string>} classes
 * @param {(change: Partial<Brush>) => void} choose
 */
export function brushControls(brush, canvas, classes, choose) {
  const set = (/** @type {keyof Brush} */ key) => (/** @type {unknown} */ value) => choose({ [key]: value });
  const options = (/** @type {object} */ names) => Object.entries(names).map(([value, label]) => ({ value, label }));
  const tools = options(TOOLS).filter(({ value }) => value !== "piece" || brush.piece);
  return [
    segmented("Tool", tools, brush.tool, set("tool")),
    brush.tool === "terrain" && segmented("Paint", palette(canvas), brush.mark, set("mark")),
    brush.tool === "piece" && dropdown("Piece", options(classes), brush.piece, set("piece")),
    ["piece", "owner"].includes(brush.tool) && segmented("For team", upTo(canvas.teams), brush.team, set("team")),
    el("p", { class: "muted" }, HINTS[brush.tool]),
  ];
}

/** @param {number} columns @param {number} rows @param {(columns: number, rows: number) => void} resize */
export function sizeControls(columns, rows, resize) {
  return [
    dropdown("Map columns", upTo(LARGEST_SIDE), columns, (/** @type {number} */ chosen) => resize(chosen, rows)),
    dropdown("Map rows", upTo(LARGEST_SIDE), rows, (/** @type {number} */ chosen) => resize(columns, chosen)),
  ];
}
