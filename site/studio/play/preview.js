// The odds of an action, shown before it is taken.

import { el } from "../shell/dom.js";
import { teamMark } from "./emblems.js";

const FIT_UNSCROLLED = 2;

/** One line, for all the pieces that have the same odds. */
function forecast([odds, pieces]) {
  return el("li", {}, pieces.map(({ label, team }) => [el("strong", {}, team ? teamMark(team) : null, label), " "]), el("span", {}, pieces.length > 1 ? `each ${odds}` : odds));
}

export function previewBox(preview) {
  if (!preview) return null;
  const alike = new Map();
  for (const piece of preview.pieces) {
    const odds = piece.lines.join(", ");
    alike.set(odds, [...alike.get(odds) ?? [], piece]);
  }
  return [
    el("p", { class: "chances" },
      preview.chances.map(({ name, chance }) => el("span", {}, el("b", {}, chance), ` ${name}`)),
      preview.cost ? el("span", { class: "muted" }, `Costs ${preview.cost}`) : null),
    el("ul", { class: "forecasts", tabindex: preview.pieces.length > FIT_UNSCROLLED ? 0 : null }, [...alike].map(forecast)),
    preview.assumes.map((sentence) => el("p", { class: "muted assumed" }, `Assumed: ${sentence}`)),
  ];
}
