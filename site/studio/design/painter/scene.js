// A template as the Play view's board draws it, with a cell drawn even where the map has none.

import { markAt, marksOf, NO_CELL, wallsOf } from "./plan.js";

/**
 * @typedef {import("../../play/ground.js").Board} Drawn
 * @typedef {import("../../play/ground.js").Point} Point
 * @typedef {import("../../play/ground.js").Terrain & {name: string}} Terrain
 * @typedef {{board: Drawn, land: {terrains: Record<string, Terrain>}, pieces: object[], marks: Record<string, string>,
 *   teams: number}} Canvas
 */

export const GAP = { name: "No cell", colour: "#1b140d", icon: "", letter: "" };
const SAME_POINT = 0.01;

/** The corners that two cells share: two, if a wall can stand between them.
 * @param {Drawn} board @param {string[]} ends @returns {Point[]} */
export function sharedCorners(board, ends) {
  const [first = [], second = []] = board.cells
    .filter(({ name }) => ends.includes(name))
    .map(({ x, y }) => board.outline.map(([dx, dy]) => /** @type {Point} */ ([x + dx, y + dy])));
  return first.filter(([x, y]) => second.some((other) => Math.hypot(other[0] - x, other[1] - y) < SAME_POINT));
}

/** @param {Canvas} canvas @param {import("./plan.js").Template} template */
export function sceneOf(canvas, template) {
  const marks = marksOf(template.map);
  /** @type {Record<string, string>} */
  const ids = { ...canvas.marks, [NO_CELL]: NO_CELL };
  const drawn = Object.fromEntries(canvas.board.cells.map(({ name }) => [name, ids[markAt(marks, name)]]));
  const walls = wallsOf(template).map((ends) => sharedCorners(canvas.board, ends));
  return {
    ...canvas,
    board: { ...canvas.board, walls: walls.filter((corners) => corners.length === 2) },
    land: {
      terrains: { ...canvas.land.terrains, [NO_CELL]: GAP },
      terrain: { ...drawn, ...template.terrain },
      owners: template.owners ?? {},
    },
  };
}
