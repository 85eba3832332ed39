// What is drawn on a board's cells and between them, in the units of its drawing.

import { svg } from "../shell/dom.js";
import { drawing, teamStyle } from "./emblems.js";

/**
 * @typedef {[number, number]} Point
 * @typedef {{name: string, x: number, y: number, caption: string}} Cell
 * @typedef {{cells: Cell[], outline: Point[], walls: Point[][], links: Point[][]}} Board
 * @typedef {{colour: string, icon: string, letter: string}} Terrain
 * @typedef {{terrains: Record<string, Terrain>, terrain: Record<string, string>, owners: Record<string, number>}} Land
 */

const ICON_SIZE = 0.7;
const OWNER_RING = 0.88;
const CAPTION_DROP = 0.8;

/**
 * @param {Point[][]} lines
 * @param {string} sort
 */
function strokes(lines, sort) {
  return svg("path", { class: sort, d: lines.map((points) => `M${points.join("L")}`).join("") });
}

/**
 * @param {Board} board
 * @param {Cell} cell
 * @param {number} scale
 */
function outline(board, { x, y }, scale) {
  return svg("polygon", { points: board.outline.map(([dx, dy]) => [x + scale * dx, y + scale * dy]).join(" ") });
}

/**
 * @param {Cell} cell
 * @param {Terrain} terrain
 */
function sign({ x, y }, { colour, icon, letter }) {
  const transform = `translate(${x - ICON_SIZE / 2} ${y - ICON_SIZE / 2}) scale(${ICON_SIZE / 24})`;
  const drawn = icon ? drawing(icon, null) : svg("text", { x: 12, y: 17 }, letter);
  return svg("g", { class: "terrain", transform, style: { "--ground": colour } }, drawn);
}

/**
 * @param {Board} board
 * @param {Land} land
 * @param {number[]} view
 */
export function drawGround(board, land, view) {
  const ground = svg("svg", { viewBox: view.join(" ") }, strokes(board.links, "link"));
  for (const cell of board.cells) {
    const { name, x, y, caption } = cell;
    const terrain = land.terrains[land.terrain[name] ?? ""];
    const owner = land.owners[name];
    if (terrain) ground.append(sign(cell, terrain));
    if (owner) {
      const number = svg("text", { x, y: y - 0.24 }, String(owner));
      ground.append(svg("g", { class: "owner", style: teamStyle(owner) }, outline(board, cell, OWNER_RING), number));
    }
    if (caption) ground.append(svg("text", { x, y: y + CAPTION_DROP }, caption));
  }
  ground.append(strokes(board.walls, "wall"));
  return ground;
}

/**
 * The cells under each piece that covers several, in its team's colour.
 * @param {Board} board
 * @param {{team: number, cells: string[]}[]} pieces
 * @param {number[]} view
 */
export function drawBases(board, pieces, view) {
  const bases = pieces
    .filter(({ cells }) => cells.length > 1)
    .map(({ team, cells }) => {
      const under = board.cells.filter(({ name }) => cells.includes(name)).map((cell) => outline(board, cell, 1));
      return svg("g", { style: teamStyle(team) }, ...under);
    });
  return svg("svg", { viewBox: view.join(" ") }, ...bases);
}

/**
 * @param {Board} board
 * @param {string[]} names
 * @param {number[]} view
 */
export function drawPath(board, names, view) {
  const cells = names.flatMap((name) => board.cells.filter((cell) => cell.name === name));
  const line = [cells.map(({ x, y }) => /** @type {Point} */ ([x, y]))];
  return svg("svg", { viewBox: view.join(" ") }, strokes(line, "edge"), strokes(line, "line"));
}
