// The end of a game: who won, and why.

import { el } from "../shell/dom.js";
import { dialog } from "../shell/notices.js";
import { emblem } from "./emblems.js";

export function verdict({ result, seats }) {
  if (!result.winner) return result.lost ? "The game is lost" : "A draw";
  const names = result.winners.map((team) => seats[team - 1].name);
  return `${new Intl.ListFormat("en-GB").format(names)} ${names.length > 1 ? "win" : "wins"}`;
}

export function showEnding(table, buttons) {
  const survivors = table.scene.pieces.filter((piece) => !table.result.winner || table.result.winners.includes(piece.team));
  const length = table.counters.filter((counter) => !counter.urgent).map(({ name, value }) => `${name} ${value}`);
  dialog(verdict(table), el("div", { class: "stack" },
    el("div", { class: "row survivors" }, survivors.slice(0, 12).map((piece) => emblem(piece.class, piece.team))),
    el("p", { class: "reason" }, table.result.reason),
    el("p", {}, table.result.rule),
    el("p", { class: "muted" }, [...length, `${table.length} actions`].join(" · "))), buttons).classList.add("ending");
}
