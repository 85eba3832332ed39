// The small pictures of pieces, statuses and teams. Each team has a shape as well as a colour.

import { el, svg } from "../shell/dom.js";

const TEAM_SHAPES = [
  "M12 .8a11.2 11.2 0 1 0 .01 0z",
  "M4 1.2h16l2.8 2.8v16L20 22.8H4L1.2 20V4z",
  "M12 .3l10.6 5.7v12L12 23.7 1.4 18V6z",
  "M1.5 1.2h21V13c0 6-6 9-10.5 10.7C7.5 22 1.5 19 1.5 13z",
  "M12 .3l11.7 8.7-4.4 14H4.7L.3 9z",
  "M12 .3c4 2 9.7 7.7 11.7 11.7-2 4-7.7 9.7-11.7 11.7C8 21.7 2.3 16 .3 12 2.3 8 8 2.3 12 .3z",
];
const TONE_SIGNS = { positive: "+", negative: "−" };

export function teamStyle(team) {
  return { "--team": `var(--team-${((team - 1) % TEAM_SHAPES.length) + 1})` };
}

function picture(className, team, ...children) {
  const style = team ? teamStyle(team) : null;
  return svg("svg", { class: className, viewBox: "0 0 24 24", "aria-hidden": "true", style }, children);
}

function shape(team, className = "shape") {
  return svg("path", { class: className, d: TEAM_SHAPES[(team - 1) % TEAM_SHAPES.length] });
}

/** An icon is path data, or the address of a round picture. */
export function drawing(icon, transform) {
  return icon.startsWith("data:") ? svg("image", { href: icon, width: 24, height: 24, transform }) : svg("path", { d: icon, transform });
}

/** A definition's drawing or its initials; or both, when it shares the drawing with another. */
function mark({ icon, letters }, transform) {
  return svg("g", { class: "mark", transform },
    icon ? drawing(icon, letters ? "translate(3.6 -1.5) scale(.7)" : null) : null,
    letters ? svg("text", { x: 12, y: icon ? 24.5 : 17, "font-size": icon ? 11 : 16, "text-anchor": "middle" }, letters) : null);
}

export function icon(definition) {
  return picture("icon", null, mark(definition));
}

export function teamMark(team) {
  return picture("team-mark", team, shape(team));
}

export function emblem(definition, team) {
  return picture(["emblem", team % 2 ? "light" : "dark"], team,
    shape(team, "shadow"), shape(team), mark(definition, "translate(3.6 3.4) scale(.7)"));
}

export function statusText({ name, stacks, left }) {
  return `${name}${stacks > 1 ? ` ×${stacks}` : ""}${left ? ` (${left})` : ""}`;
}

export function badge(status) {
  const count = status.stacks > 1 ? `×${status.stacks}` : status.left || TONE_SIGNS[status.tone];
  return el("span", { class: ["badge", status.tone], title: statusText(status) }, icon(status), count ? el("b", {}, count) : null);
}

export function bar({ value, max }, index, ...children) {
  const style = { "--full": `${max ? (100 * value) / max : 0}%` };
  return el("span", { class: ["bar", index > 0 && "second", value * 4 <= max && "low"], style }, children);
}
