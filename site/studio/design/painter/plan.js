// Changes to a template's map, walls, owners and listed pieces. Each changes the template in place.

/**
 * @typedef {{class: string, team: number, at: string}} Placed
 * @typedef {{map?: string | string[], picture?: string | string[], walls?: string | string[],
 *   terrain?: Record<string, string>, owners?: Record<string, number>, pieces?: Record<string, Placed>}} Template
 */

export const PLAIN = ".";
export const NO_CELL = "_";
export const LARGEST_SIDE = 64;
const FIRST_SIDE = 8;
const LETTERS = 26;

/** Top row first. Short rows are filled out. @param {string | string[] | undefined} written */
export function marksOf(written, firstSide = FIRST_SIDE) {
  const lines = [written ?? ""].flat().flatMap((row) => String(row).split("\n"));
  const rows = lines.map((row) => [...row.replaceAll(/\s/g, "")]).filter((row) => row.length);
  const columns = Math.max(0, ...rows.map((row) => row.length));
  return fitted(rows, columns || firstSide, rows.length || firstSide);
}

/** The bottom left stays where it is, so that cells keep their names.
 * @param {string[][]} marks @param {number} columns @param {number} rows */
export function fitted(marks, columns, rows) {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => marks[marks.length - rows + row]?.[column] ?? PLAIN),
  );
}

/** @param {Template} template @param {"map" | "picture"} key @param {string[][]} marks */
function write(template, key, marks) {
  const rows = marks.map((row) => row.join(" "));
  template[key] = typeof template[key] === "string" && template[key] ? `${rows.join("\n")}\n` : rows;
}

/** Its column and its row from the bottom, both from 0. @param {string} cell */
function placeOf(cell) {
  const [, letters = "", row = ""] = /^([a-z]+)(\d+)$/.exec(cell.trim().toLowerCase()) ?? [];
  const column = [...letters].reduce((sum, letter) => sum * LETTERS + letter.charCodeAt(0) - "a".charCodeAt(0) + 1, 0);
  return { column: column - 1, row: Number(row) - 1 };
}

/** @param {string[][]} marks @param {string} cell */
export function markAt(marks, cell) {
  const { column, row } = placeOf(cell);
  return marks[marks.length - 1 - row]?.[column] ?? NO_CELL;
}

/** The two cells of each. @param {Template} template @returns {string[][]} */
export function wallsOf(template) {
  return [template.walls ?? []].flat().map(
    (wall) =>
      String(wall)
        .toLowerCase()
        .match(/[a-z]+\d+/g) ?? [],
  );
}

/** A key that is left with nothing in it goes. @param {Template} template @param {string[][]} walls */
function setWalls(template, walls) {
  if (walls.length) template.walls = walls.map((ends) => ends.join("/"));
  else delete template.walls;
}

/** @param {Template} template @param {"terrain" | "owners" | "pieces"} key @param {(cell: string) => boolean} isGone */
function drop(template, key, isGone) {
  const entries = template[key] ?? {};
  for (const [name, value] of Object.entries(entries)) {
    if (isGone(key === "pieces" ? String(value.at).toLowerCase() : name)) delete entries[name];
  }
  if (!Object.keys(entries).length) delete template[key];
}

/** Takes away whatever is on cells that the map no longer has. @param {Template} template */
function prune(template) {
  const marks = marksOf(template.map);
  const isGone = (/** @type {string} */ cell) => markAt(marks, cell) === NO_CELL;
  for (const key of /** @type {const} */ (["terrain", "owners", "pieces"])) drop(template, key, isGone);
  if (wallsOf(template).flat().some(isGone))
    setWalls(
      template,
      wallsOf(template).filter((ends) => !ends.some(isGone)),
    );
}

/** @param {Template} template @param {string} cell @param {string} mark */
export function paint(template, cell, mark) {
  const marks = marksOf(template.map);
  const { column, row } = placeOf(cell);
  marks[marks.length - 1 - row]?.splice(column, 1, mark);
  write(template, "map", marks);
  drop(template, "terrain", (other) => other === cell);
  if (mark === NO_CELL) prune(template);
}

/** @param {Template} template @param {number} columns @param {number} rows */
export function resize(template, columns, rows) {
  write(template, "map", fitted(marksOf(template.map), columns, rows));
  if (template.picture) write(template, "picture", fitted(marksOf(template.picture), columns, rows));
  prune(template);
}

/** @param {Template} template @param {string} first @param {string} second */
export function toggleWall(template, first, second) {
  const walls = wallsOf(template);
  const others = walls.filter((ends) => !(ends.includes(first) && ends.includes(second)));
  setWalls(template, others.length < walls.length ? others : [...walls, [first, second]]);
}

/** @param {Template} template @param {string} cell @param {number} team */
export function toggleOwner(template, cell, team) {
  if (Number(template.owners?.[cell]) === team) drop(template, "owners", (other) => other === cell);
  else template.owners = { ...template.owners, [cell]: team };
}

/** @param {Template} template @param {string} cell */
export function removePiece(template, cell) {
  drop(template, "pieces", (other) => other === cell);
  if (!template.picture) return;
  const marks = marksOf(template.picture);
  const { column, row } = placeOf(cell);
  marks[marks.length - 1 - row]?.splice(column, 1, PLAIN);
  write(template, "picture", marks);
}

/** @param {Template} template @param {Placed} piece */
export function addPiece(template, piece) {
  let number = 1;
  while (`${piece.class}_${number}` in (template.pieces ?? {})) number += 1;
  template.pieces = { ...template.pieces, [`${piece.class}_${number}`]: piece };
}
