// Everything about one piece: its pools, stats, what it has left this turn, and its statuses.

import { el } from "../shell/dom.js";
import { badge, bar, emblem, statusText } from "./emblems.js";

const TRENDS = { up: "▲", down: "▼" };

export function statusChip(status, explain) {
  const show = () => explain(status);
  return el("button", { type: "button", class: "chip", onclick: show, onpointerenter: show, onfocus: show },
    el("span", { "aria-hidden": "true" }, badge({ ...status, left: 0, stacks: 1 })), statusText(status));
}

export function pieceCard(piece, teamName, explain) {
  const fact = (name, ...value) => el("div", {}, el("dt", {}, name), el("dd", {}, value));
  return [
    el("header", {},
      emblem(piece.class, piece.team),
      el("div", {}, el("h2", {}, piece.label), el("p", { class: "muted" }, `${teamName} · ${piece.at}`)),
      el("div", { class: "pools" }, piece.bars.map((pool, index) =>
        el("p", {}, el("span", {}, pool.name), bar(pool, index), el("b", {}, `${pool.value}/${pool.max}`))))),
    piece.statuses.length ? el("div", { class: "row chips" }, piece.statuses.map((status) => statusChip(status, explain))) : null,
    el("dl", { class: "stats" },
      piece.stats.map(({ name, value, trend }) => fact(name, value, trend ? el("span", { class: trend }, TRENDS[trend]) : null)),
      piece.allowances.map(({ name, value }) => fact(name, value))),
    piece.lists.map(({ name, items }) => el("p", { class: "list" }, el("span", { class: "muted" }, `${name}: `), items.join(", "))),
  ];
}
