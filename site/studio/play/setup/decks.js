// Each team's deck: a choice among the ready lists, and the builder for one's own.

import { button, dropdown } from "../../shell/controls.js";
import { el } from "../../shell/dom.js";
import { cardFace } from "../cards/face.js";
import { bar } from "../emblems.js";
import { onward, stepper } from "./fields.js";
import { save } from "./saving.js";

/** @typedef {Record<string, number>} Copies */
/** @typedef {{name: string, cards: Copies, saved?: boolean}} Deck */
/** @typedef {import("../cards/face.js").Face} Face */

/** @param {Copies} cards */
const listing = (cards) =>
  JSON.stringify(
    Object.entries(cards)
      .filter(([, copies]) => copies)
      .sort(),
  );

/**
 * The deck that was chosen for a team, or else the one that its template or army brings.
 * @param {any} setup
 * @param {number} seat From 0.
 * @returns {Deck}
 */
function deckOf(setup, seat) {
  const cards = setup.brought[seat] ?? setup.game.deckStock.usual;
  const ready = setup.game.decks.find((/** @type {Deck} */ deck) => listing(deck.cards) === listing(cards));
  return setup.state.decks[seat] ?? ready ?? { name: "My deck", cards };
}

/**
 * @param {any} setup
 * @param {number} seat
 * @param {string} team
 */
export function deckField(setup, seat, team) {
  const deck = deckOf(setup, seat);
  /** @type {Deck[]} */
  const ready = setup.game.decks;
  const same = ready.find(({ name, cards }) => name === deck.name && listing(cards) === listing(deck.cards));
  const choices = [
    ...(same ? [] : [{ value: deck, label: `${deck.name} (not saved)` }]),
    ...ready.map((value) => ({ value, label: value.name, group: value.saved && "Saved" })),
  ];
  const build = () => setup.setter(setup.state, "building")({ seat, ...structuredClone(deck) });
  return el(
    "div",
    { class: "seat-field deck-field" },
    dropdown(`Deck of ${team}`, choices, same ?? deck, setup.setter(setup.state.decks, seat)),
    button("Build a deck…", build, { "aria-label": `Build a deck for ${team}` }),
  );
}

/**
 * A screen of its own, over whichever way of setting up was open.
 * @param {any} setup
 */
export async function deckBuilder(setup) {
  const { state, game } = setup;
  /** @type {Deck & {seat: number}} */
  const deck = state.building;
  /** @type {{cards: Face[], least: number, most: number, copies: number | null}} */
  const { cards, least, most, copies } = game.deckStock;
  const { faults } = await setup.ask("deck", { cards: deck.cards });
  const size = Object.values(deck.cards).reduce((sum, count) => sum + count, 0);
  const close = () => setup.setter(state, "building")(null);
  const send = (/** @type {boolean} */ replace) => setup.ask("save-deck", { deck, replace });
  const saving = { noun: "deck", list: deck, send };
  const rename = (/** @type {{target: HTMLInputElement}} */ event) => {
    deck.name = event.target.value;
    setup.remember();
  };
  const counted = (/** @type {Face} */ face) =>
    el(
      "li",
      { class: deck.cards[face.id] ? "taken" : null },
      el("div", { class: "card-face" }, cardFace(face)),
      stepper(face.name, deck.cards[face.id] ?? 0, 0, copies ?? most, setup.setter(deck.cards, face.id)),
    );
  const groups = [...new Set(cards.map((face) => face.group))];
  const use = () => {
    state.decks[deck.seat] = { name: deck.name.trim() || "My deck", cards: deck.cards };
    return close();
  };
  return {
    form: [
      el("h2", {}, `A deck for ${setup.teamNames[deck.seat]}`),
      el(
        "label",
        { class: "field" },
        el("span", {}, "Deck name"),
        el("input", { type: "text", value: deck.name, maxlength: 60, "data-key": "deck", oninput: rename }),
      ),
      el(
        "p",
        { class: ["meter", faults.length > 0 && "over"], "aria-live": "polite" },
        el("b", {}, `${size} card${size === 1 ? "" : "s"}`),
        el("span", {}, `${least === most ? least : `${least} to ${most}`}${copies ? `, up to ${copies} of each` : ""}`),
        bar({ value: Math.min(size, least), max: least }, 0),
      ),
      el(
        "div",
        { class: "row" },
        button("Take all out", () => setup.setter(deck, "cards")({}), { disabled: !size }),
        button("Save this deck", () => save(setup, saving), { disabled: faults.length > 0 }),
      ),
    ],
    foot: onward("Use this deck", faults[0], use, button("Cancel", close, { class: "large" })),
    stock: groups.map((group) => [
      el("h2", {}, group),
      el("ul", { class: "card-stock" }, cards.filter((face) => face.group === group).map(counted)),
    ]),
  };
}
