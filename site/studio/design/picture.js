// A template's picture as a board: choose a class and a team, then press cells to place it.

import { button, dropdown, segmented } from "../shell/controls.js";
import { el } from "../shell/dom.js";
import { fitted, LARGEST_SIDE, marksOf } from "./painter/plan.js";

const EMPTY = ".";
const SPARE_SYMBOLS = [..."123456789BCEFGHIJLOPQRSTUVXYZ"];
const FIRST_SIDE = 5;

/** The cells written the way that the picture was: as a list or as one text, with or without spaces. */
function written(cells, picture) {
  const isTight = picture.length > 0 && ![picture].flat().join("").includes(" ");
  const rows = cells.map((row) => row.join(isTight ? "" : " "));
  return Array.isArray(picture) ? rows : `${rows.join("\n")}\n`;
}

export function pictureEditor(session, hostOf) {
  const brush = { piece: undefined, team: 1 };

  return (picture) => {
    const host = hostOf();
    const { letters } = session.overview;
    const names = session.named("piece");
    const cells = marksOf(picture, FIRST_SIDE);
    const legend = host.draft.legend ?? {};
    if (brush.piece === undefined) [brush.piece] = Object.keys(letters);

    function meaning(symbol) {
      if (symbol in legend) return { piece: legend[symbol].class, team: Number(legend[symbol].team ?? 1) };
      const piece = Object.keys(letters).find((id) => letters[id].toUpperCase() === symbol.toUpperCase());
      return piece && { piece, team: symbol === symbol.toUpperCase() ? 1 : 2 };
    }

    function symbolOfBrush() {
      const letter = letters[brush.piece].toUpperCase();
      const means = (symbol) => meaning(symbol)?.piece === brush.piece && meaning(symbol).team === brush.team;
      const known = [letter, letter.toLowerCase(), ...Object.keys(legend)].find((symbol) => symbol && means(symbol));
      if (known) return known;
      const spare = SPARE_SYMBOLS.find((symbol) => !meaning(symbol));
      host.draft.legend = { ...legend, [spare]: { class: brush.piece, team: brush.team } };
      return spare;
    }

    function draw(changed) {
      host.draft.picture = written(changed, picture);
      host.rebuilt("picture");
    }

    function resize(columns, rows) {
      const [across, up] = session.overview.sizeOptions;
      for (const [option, size] of [[up, rows], [across, columns]]) {
        if (option in (host.draft.options ?? {})) host.draft.options[option] = size;
      }
      draw(fitted(cells, columns, rows));
    }

    const cell = (symbol, row, column) => {
      const name = `${column < 26 ? "" : String.fromCharCode(96 + Math.floor(column / 26))}${String.fromCharCode(97 + (column % 26))}${cells.length - row}`;
      const { piece, team } = meaning(symbol) || {};
      return button(symbol in legend && piece ? names[piece].slice(0, 2) : symbol === EMPTY ? "" : symbol, () => {
        const chosen = brush.piece ? symbolOfBrush() : EMPTY;
        cells[row][column] = chosen === symbol ? EMPTY : chosen;
        draw(cells);
      }, {
        class: [(row + column) % 2 ? "dark" : "light", team && `team-${team}`], "data-key": `cell ${name}`, title: names[piece],
        "aria-label": `${name}: ${piece ? `${names[piece]}, team ${team}` : "empty"}`,
      });
    };
    const sides = Array.from({ length: LARGEST_SIDE - 1 }, (_, index) => ({ value: index + 2, label: index + 2 }));
    const isSquare = cells.length === cells[0].length;
    const pieces = Object.keys(letters).map((id) => ({ value: id, label: `${names[id]}${letters[id] && ` (${letters[id]})`}` }));
    return el("div", { class: "stack" },
      el("div", { class: "row" },
        dropdown("Place", [...pieces, { value: null, label: "Nothing" }], brush.piece, (piece) => { brush.piece = piece; }),
        !host.draft.mirror && segmented("Team", [1, 2].map((value) => ({ value, label: value })), brush.team, (team) => { brush.team = team; }),
        dropdown("Columns", sides, cells[0].length, (columns) => resize(columns, isSquare ? columns : cells.length)),
        dropdown("Rows", sides, cells.length, (rows) => resize(cells[0].length, rows))),
      el("div", { class: "picture", role: "group", "aria-label": "The board", style: { "--columns": cells[0].length } },
        cells.map((row, y) => row.map((symbol, x) => cell(symbol, y, x)))));
  };
}
