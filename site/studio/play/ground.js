// What is drawn on a board's cells and between them, in the units of its drawing.

/**
 * @typedef {[number, number]} Point
 * @typedef {{name: string, x: number, y: number, caption: string}} Cell
 * @typedef {{cells: Cell[], outline: Point[], walls: Point[][], links: Point[][]}} Board
 */

const CAPTION_DROP = 0.8;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, String(value));
  node.append(...children);
  return node;
}

/**
 * @param {Point[][]} lines
 * @param {string} sort
 */
function strokes(lines, sort) {
  return shape("path", { class: sort, d: lines.map((points) => `M${points.join("L")}`).join("") });
}

/**
 * @param {Board} board
 * @param {number[]} view
 */
export function drawGround(board, view) {
  const captions = board.cells
    .filter((cell) => cell.caption)
    .map(({ x, y, caption }) => shape("text", { x, y: y + CAPTION_DROP }, caption));
  const lines = [strokes(board.links, "link"), strokes(board.walls, "wall")];
  return shape("svg", { viewBox: view.join(" ") }, ...lines, ...captions);
}
