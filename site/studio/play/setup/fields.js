// The questions that every way of setting up asks.

import { button, dropdown, segmented } from "../../shell/controls.js";
import { el } from "../../shell/dom.js";
import { teamMark } from "../emblems.js";

const MOST_IN_A_ROW = 5;
const LONGEST_ROW = 36;

export const YES_OR_NO = [{ value: true, label: "Yes" }, { value: false, label: "No" }];

/** A row of buttons when the choices fit in one, and a list when they do not. */
export function pick(label, choices, chosen, onchange) {
  const fits = choices.length <= MOST_IN_A_ROW && choices.map((choice) => choice.label).join("").length <= LONGEST_ROW;
  return (fits ? segmented : dropdown)(label, choices, chosen, onchange);
}

export function stepper(label, value, least, most, onchange) {
  const set = (wanted) => onchange(Math.max(least, Math.min(most, Math.round(wanted) || 0)));
  return el("span", { class: "stepper" },
    button("−", () => set(value - 1), { "aria-label": `Fewer: ${label}`, "aria-disabled": value <= least, tabindex: -1 }),
    el("input", { type: "number", value, min: least, max: most, "aria-label": label, "data-key": label, onchange: (event) => set(event.target.valueAsNumber) }),
    button("+", () => set(value + 1), { "aria-label": `More: ${label}`, "aria-disabled": value >= most, tabindex: -1 }));
}

export function optionFields(setup) {
  const { options } = setup.state;
  return setup.game.options.map(({ id, name, choices, range }) => {
    const change = setup.setter(options, id);
    if (choices) return pick(name, choices, options[id], change);
    return el("div", { class: "field" }, el("span", {}, name), stepper(name, options[id], range.least, range.most, change));
  });
}

export function teamCountField(setup) {
  const { least, most } = setup.game.teams;
  const choices = Array.from({ length: most - least + 1 }, (_, index) => ({
    value: least + index,
    label: `${setup.game.sides[least + index].filter((side) => !side?.scripted).length}`,
  }));
  return most > least ? pick("How many play", choices, setup.state.teams, setup.setter(setup.state, "teams")) : null;
}

export function playerField(team, seat, bots, onchange) {
  const players = [{ value: null, label: "Person" }, ...bots.map((bot) => ({ value: bot, label: `Bot: ${bot}` }))];
  return dropdown(`${team} is played by`, players, seat.bot, (bot) => {
    seat.bot = bot;
    onchange?.();
  });
}

function starterName(setup, team) {
  if (!team) return "Random";
  const side = setup.sideOf(team);
  return side?.scripted ? side.name : `${setup.game.teamNoun} ${team}`;
}

export function seatFields(setup) {
  const { game, state } = setup;
  const starters = [null, ...setup.seats.map((_, index) => index + 1)];
  if (!starters.includes(state.first)) state.first = null;
  return [
    state.seats.slice(0, state.teams).map((seat, index) => {
      const team = `${game.teamNoun} ${index + 1}`;
      const side = setup.sideOf(index + 1);
      if (side?.scripted) return el("div", { class: "seat-field" }, teamMark(index + 1), el("strong", {}, side.name), el("span", { class: "muted" }, "Played by the rules"));
      const rename = (event) => {
        seat.name = event.target.value;
        setup.renamed();
      };
      return [el("div", { class: "seat-field" },
        teamMark(index + 1),
        el("input", { type: "text", value: seat.name, placeholder: side ? `${team} (${side.name})` : team, maxlength: 40, "aria-label": `Name of ${team}`, "data-key": team, oninput: rename }),
        playerField(team, seat, game.bots, () => setup.remember())), setup.deckField(index, team)];
    }),
    game.choosesFirst && state.teams > 1 ? pick("Who starts", starters.map((value) => ({ value, label: starterName(setup, value) })),
      state.first, setup.setter(state, "first")) : null,
  ];
}

export function stepsBar(names, step) {
  return el("ol", { class: "steps" }, names.map((name, index) => el("li", { "aria-current": index + 1 === step ? "step" : null }, name)));
}

/** The button that moves on, with the reason when it cannot. */
export function onward(label, why, run, ...before) {
  return [
    why ? el("p", { class: "why", role: "alert" }, why) : null,
    el("div", { class: "row" }, before, button(label, () => why || run(), { class: "primary large", "aria-disabled": Boolean(why), "data-key": "onward" })),
  ];
}
