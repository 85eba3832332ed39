// The end of a game: who won, and why.

import { el } from "../shell/dom.js";
import { dialog } from "../shell/notices.js";
import { emblem } from "./emblems.js";

const namesOf = (teams, { seats }) => new Intl.ListFormat("en-GB").format(teams.map((team) => seats[team - 1].name));

export function verdict({ result, seats }) {
  if (!result.winner) return result.lost ? "The game is lost" : "A draw";
  return `${namesOf(result.winners, { seats })} ${result.winners.length > 1 ? "win" : "wins"}`;
}

export function showEnding(table, buttons) {
  const survivors = table.scene.pieces.filter((piece) => !table.result.winner || table.result.winners.includes(piece.team));
  // A rule that says "you lose" would read oddly under the winner's name.
  const losers = table.seats.map((_, seat) => seat + 1).filter((team) => !table.result.winners.includes(team));
  const namesLoser = table.result.isLoss && table.result.winners.length > 0 && losers.length === 1;
  const length = table.counters.filter((counter) => !counter.urgent).map(({ name, value }) => `${name} ${value}`);
  dialog(verdict(table), el("div", { class: "stack" },
    el("div", { class: "row survivors" }, survivors.slice(0, 12).map((piece) => emblem(piece.class, piece.team))),
    el("p", { class: "reason" }, table.result.reason),
    el("p", {}, namesLoser && `${namesOf(losers, table)} is out, by this rule: `, table.result.rule),
    el("p", { class: "muted" }, [...length, `${table.length} actions`].join(" · "))), buttons).classList.add("ending");
}
