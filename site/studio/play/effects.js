// Brief animation of the step from one position to the next.

import { el } from "../shell/dom.js";
import { preference } from "../shell/preferences.js";
import { teamMark, teamStyle } from "./emblems.js";

const BANNER_MILLISECONDS = 1300;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export function animating() {
  return preference("animate") && !stillness.matches;
}

function changes(before, after) {
  return before.bars.flatMap(({ name, value }, index) => {
    const change = (after ? after.bars.find((pool) => pool.name === name)?.value ?? value : index ? value : 0) - value;
    return change ? [{ text: `${change > 0 ? "+" : "−"}${Math.abs(change)} ${name}`, kind: change > 0 ? "gain" : "loss" }] : [];
  });
}

function lunge(board, from, target) {
  const [start, end] = [from.at, target].map((cell) => board.plan.boxes.get(cell));
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const reach = 35 / Math.hypot(dx, dy);
  const there = { translate: `${dx * reach}% ${dy * reach}%`, offset: 0.35 };
  board.token(from.name)?.animate([there], { duration: 320, easing: "ease-out" });
}

export function animateStep(board, before, after) {
  const now = new Map(after.scene.pieces.map((piece) => [piece.name, piece]));
  for (const piece of before.scene.pieces) {
    const words = after.last.words.filter((word) => word.piece === piece.name).map(({ text }) => ({ text, kind: "word" }));
    const floats = [...changes(piece, now.get(piece.name)), ...words];
    if (!floats.length) continue;
    const holder = board.overlay((now.get(piece.name) ?? piece).at, floats.map(({ text, kind }) => el("p", { class: ["float", kind] }, text)));
    holder.addEventListener("animationend", () => holder.remove());
    if (floats[0].kind === "loss") board.token(piece.name)?.animate({ rotate: ["0deg", "-7deg", "6deg", "0deg"] }, { duration: 260, delay: 90 });
  }
  const actor = now.get(after.last.piece);
  const target = after.last.cells.find((cell) => cell !== actor?.at);
  if (actor && target && before.scene.pieces.some(({ name, at }) => name === actor.name && at === actor.at)) lunge(board, actor, target);
}

export function announceTurn(holder, team, name) {
  const banner = el("p", { class: "banner", style: teamStyle(team) }, teamMark(team), `${name}, it is your turn`);
  holder.replaceChildren(banner);
  setTimeout(() => banner.remove(), BANNER_MILLISECONDS);
}
