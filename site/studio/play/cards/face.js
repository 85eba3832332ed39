// The face of a card: its name, cost, stats and rule.

import { el } from "../../shell/dom.js";
import { icon } from "../emblems.js";

/** @typedef {{id: string, kind: string, name: string, icon: string, letters: string}} Definition */
/**
 * @typedef {Definition & {
 *   sort: string, group: string, cost: string, text: string, figures: {name: string, value: string}[]
 * }} Face
 */

/**
 * The contents of an element with the class `card-face`.
 * @param {Face} face
 * @param {number} copies
 */
export function cardFace(face, copies = 1) {
  const figures = face.figures.map(({ name, value }) => el("span", {}, el("b", {}, value), ` ${name}`));
  return [
    el("span", { class: "card-name" }, icon(face), el("strong", {}, face.name)),
    el(
      "span",
      { class: "card-line" },
      el("span", { class: "muted" }, face.sort),
      face.cost ? el("b", { class: "card-cost" }, face.cost) : null,
    ),
    figures.length ? el("span", { class: "card-figures" }, figures) : null,
    el("span", { class: "card-text" }, face.text),
    copies > 1 ? el("b", { class: "card-copies" }, `×${copies}`) : null,
  ];
}

/**
 * What is being answered: the ability's rule, and what has come of it so far.
 * @param {string} asked
 * @param {{face: Face, lines: string[]} | null} answering
 */
export function answerPrompt(asked, answering) {
  return el(
    "div",
    { class: "asked question", role: "status" },
    el("strong", {}, asked),
    answering?.lines.length ? el("p", {}, answering.lines.join(" ")) : null,
    answering?.face.text
      ? el("p", { class: "muted" }, icon(answering.face), ` ${answering.face.name}: ${answering.face.text}`)
      : null,
  );
}
