// The strip above the board: the teams in their order of play, the counters, and what lies on the whole board.

import { el } from "../shell/dom.js";
import { teamMark, teamStyle } from "./emblems.js";
import { statusChip } from "./piece-card.js";

function seat(table, team, place) {
  const { name, bot } = table.seats[team - 1];
  const standing = table.scene.pieces.filter((piece) => piece.team === team).length;
  const scripted = table.scripted.includes(team);
  const counted = table.scene.pieces.length > 0;
  const active = !table.result && table.team === team;
  return el("li", { class: ["seat", table.out.includes(team) && "out"], style: teamStyle(team), "aria-current": active ? "true" : null },
    active ? el("span", { "aria-hidden": "true" }, "▸") : null,
    table.ranked ? el("span", { class: "muted" }, `${place + 1}.`) : null,
    teamMark(team),
    el("strong", {}, name),
    el("small", { title: [counted && `${standing} left`, bot && `played by the ${bot} bot`, scripted && "played by the rules"].filter(Boolean).join(", ") },
      [counted && `${standing}`, bot && "bot", scripted && "script"].filter(Boolean).join(" · ")));
}

export function hud(table, explain) {
  return [
    el("ol", { class: "seats", "aria-label": "Order of play" }, table.order.map((team, place) => seat(table, team, place))),
    table.scene.statuses.map((status) =>
      statusChip(status.team ? { ...status, name: `${table.seats[status.team - 1].name}: ${status.name}` } : status, explain)),
    table.counters.map(({ name, value, urgent }) => el("p", { class: ["counter", urgent && "urgent"] }, `${name} `, el("b", {}, value))),
  ];
}
