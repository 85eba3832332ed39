// The odds of an action, shown before it is taken.

import { el } from "../shell/dom.js";
import { teamMark } from "./emblems.js";

const FIT_UNSCROLLED = 2;

function forecast({ label, team, lines }) {
  return el("li", {}, el("strong", {}, team ? teamMark(team) : null, label), lines.map((line) => el("span", {}, line)));
}

export function previewBox(preview) {
  if (!preview) return null;
  return [
    el("p", { class: "chances" },
      preview.chances.map(({ name, chance }) => el("span", {}, el("b", {}, chance), ` ${name}`)),
      preview.cost ? el("span", { class: "muted" }, `Costs ${preview.cost}`) : null),
    el("ul", { class: "forecasts", tabindex: preview.pieces.length > FIT_UNSCROLLED ? 0 : null }, preview.pieces.map(forecast)),
    preview.assumes.map((sentence) => el("p", { class: "muted assumed" }, `Assumed: ${sentence}`)),
  ];
}
