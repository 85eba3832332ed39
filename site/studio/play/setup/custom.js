// Custom setup: three steps of questions, and then the teams place their pieces in turn.

import { button, segmented } from "../../shell/controls.js";
import { el } from "../../shell/dom.js";
import { toast } from "../../shell/notices.js";
import { emblem, teamMark } from "../emblems.js";
import { onward, optionFields, seatFields, stepper, stepsBar, teamCountField, YES_OR_NO } from "./fields.js";

const STEPS = ["The game", "The teams", "The classes", "Placing"];
const PLACING = STEPS.length;

function begin() {
  return { step: 1, sameTotal: true, sameClasses: true, symmetry: "none", totals: [6], counts: null, placed: [] };
}

/** An answer that needs another falls back when that one is withdrawn. */
function settle(plan, teams) {
  plan.sameClasses &&= plan.sameTotal;
  if (!plan.sameClasses || teams !== 2) plan.symmetry = "none";
  plan.totals = Array.from({ length: teams }, (_, team) => plan.totals[plan.sameTotal ? 0 : team] ?? plan.totals[0]);
  if (plan.sameClasses && plan.counts) plan.counts = plan.totals.map(() => ({ ...plan.counts[0] }));
}

/** Going back keeps the later answers, until something that they rest on is changed. */
function forgetOutdated({ state }, plan) {
  const countedFor = JSON.stringify([state.options, plan.totals]);
  if (plan.countedFor !== countedFor) Object.assign(plan, { countedFor, counts: null });
  const placedFor = JSON.stringify([countedFor, plan.counts, plan.symmetry, state.first]);
  if (plan.placedFor !== placedFor) Object.assign(plan, { placedFor, placed: [], first: state.first });
}

function teamFields(setup, plan, { scene }) {
  const needs = (choices, met, free) => choices.map((choice) => ({ ...choice, disabled: !met && choice.value !== free }));
  const total = (label, team) => el("div", { class: "field" }, el("span", {}, label),
    stepper(label, plan.totals[team], 1, scene.board.cells.length, setup.setter(plan.totals, team)));
  return [
    segmented("Same total", YES_OR_NO, plan.sameTotal, setup.setter(plan, "sameTotal")),
    el("div", { class: "columns" },
      plan.sameTotal ? total("Pieces per team", 0) : setup.teamNames.map((name, team) => total(`Total for ${name}`, team))),
    segmented("Same number of each class", needs(YES_OR_NO, plan.sameTotal, false), plan.sameClasses, setup.setter(plan, "sameClasses")),
    segmented("Symmetry", needs(setup.game.symmetries, plan.sameClasses && plan.totals.length === 2, "none"), plan.symmetry, setup.setter(plan, "symmetry")),
    el("p", { class: "muted" }, "The same classes need the same total, and symmetry needs two teams with the same classes."),
  ];
}

function classFields(setup, plan, { classes }) {
  const teams = plan.sameClasses ? [0] : [...plan.totals.keys()];
  const heading = (team) => (plan.sameClasses ? "Each team" : setup.teamNames[team]);
  const sum = (team) => Object.values(plan.counts[team]).reduce((total, count) => total + count, 0);
  return el("table", { class: "counts" },
    el("tr", {}, el("th", {}, "Class"), teams.map((team) => el("th", {}, heading(team)))),
    classes.map((entry) => el("tr", {},
      el("th", { scope: "row" }, el("span", {}, emblem(entry, 1), entry.name)),
      teams.map((team) => el("td", {}, stepper(`${entry.name} for ${heading(team)}`, plan.counts[team][entry.id] ?? 0,
        0, plan.totals[team], setup.setter(plan.counts[team], entry.id)))))),
    el("tr", {}, el("th", { scope: "row" }, "Total"), teams.map((team) => el("td", {}, `${sum(team)} of ${plan.totals[team]}`))));
}

/** The server places for the teams in `fill`: the bots, unless a person asks. */
function ask(setup, plan, fill = setup.seats.flatMap(({ bot }, team) => (bot ? team + 1 : []))) {
  const placing = plan.step === PLACING;
  return setup.ask("custom", { plan: placing ? plan : { ...plan, placed: [] }, placing, fill });
}

function placing(setup, plan, answer) {
  const { team, remaining, open } = answer;
  if (!remaining.some(({ id }) => id === plan.holding)) plan.holding = remaining[0]?.id;
  const place = async (cell) => {
    const placed = [...plan.placed, { class: plan.holding, at: cell, team }];
    const { why } = await ask(setup, { ...plan, placed });
    return why ? toast(why) : setup.setter(plan, "placed")(placed);
  };
  const undoTo = plan.placed.findLastIndex((placed) => !setup.seats[placed.team - 1].bot);
  const undo = () => setup.setter(plan, "placed")(plan.placed.slice(0, undoTo));
  const tray = remaining.map((entry) => button([emblem(entry, team), el("span", {}, entry.name), `×${entry.count}`],
    () => setup.setter(plan, "holding")(entry.id), { "aria-pressed": entry.id === plan.holding, "data-key": entry.id }));
  const fill = async () => setup.setter(plan, "placed")((await ask(setup, plan, plan.totals.map((_, team) => team + 1))).placed);
  return {
    marks: { legal: open },
    onpress: (cell) => team && place(cell),
    form: [
      el("p", { class: "asked", "aria-live": "polite" },
        team ? [teamMark(team), " ", el("strong", {}, setup.teamNames[team - 1]), ": choose a class, then place it on the board."] : "Every piece is placed."),
      el("div", { class: "tray" }, tray),
      el("div", { class: "row" },
        button("Undo", undo, { disabled: undoTo < 0 }), button("Place the rest for me", fill, { disabled: !team })),
    ],
  };
}

export async function customSetup(setup) {
  const plan = (setup.state.custom ??= begin());
  setup.brought = [];
  settle(plan, setup.state.teams);
  forgetOutdated(setup, plan);
  const answer = await ask(setup, plan);
  if (plan.step === PLACING && answer.why) {
    plan.step -= 1;
    return customSetup(setup);
  }
  Object.assign(plan, { placed: answer.placed ?? plan.placed, first: answer.first ?? plan.first, counts: plan.counts ?? answer.counts });
  const goTo = setup.setter(plan, "step");
  const back = plan.step > 1 ? button("Back", () => goTo(plan.step - 1), { class: "large" }) : null;
  const steps = stepsBar(STEPS, plan.step);
  if (plan.step === PLACING) {
    const screen = placing(setup, plan, answer);
    const start = button("Start game", () => setup.start({ plan }), { class: "primary large", disabled: Boolean(answer.team) });
    return { ...screen, scene: answer.scene, form: [steps, screen.form], foot: el("div", { class: "row" }, back, start) };
  }
  const fields = [() => [teamCountField(setup), optionFields(setup), seatFields(setup)], teamFields, classFields][plan.step - 1](setup, plan, answer);
  const why = plan.step > 1 && answer.why;
  return { scene: answer.scene, form: [steps, fields], foot: onward(plan.step < 3 ? "Next" : "Place pieces", why, () => goTo(plan.step + 1), back) };
}
