// Who plays in a balance study: a template or an army for each team, and a class that team 1 swaps for another.

import { dropdown, segmented } from "../shell/controls.js";
import { el } from "../shell/dom.js";

/** The value of `template` while armies are chosen. */
const ARMIES = "";

/** Bring the settings in line with what the game has now, and give them as the server takes them. */
export function settleLineup(settings, { templates, template, armies, teams }) {
  if (!(settings.template in templates) && !(settings.template === ARMIES && armies.length)) settings.template = template;
  if (settings.template !== ARMIES || !armies.length) return { template: settings.template, armies: [] };
  // Every army must have the first one's total.
  const { total } = armies.find(({ id }) => id === settings.armies[0]) ?? armies[0];
  const equals = armies.filter((army) => army.total === total).map(({ id }) => id);
  settings.teams = Math.min(teams.most, Math.max(teams.least, settings.teams));
  settings.armies = Array.from({ length: settings.teams }, (_, team) =>
    (equals.includes(settings.armies[team]) ? settings.armies[team] : equals[team % equals.length]));
  return { template: ARMIES, armies: settings.armies };
}

function armyFields(settings, { armies, teams, teamNoun }, set) {
  const counts = Array.from({ length: teams.most - teams.least + 1 }, (_, index) => ({ value: teams.least + index, label: teams.least + index }));
  const { total } = armies.find(({ id }) => id === settings.armies[0]);
  const choices = (team) => armies.filter((army) => team === 0 || army.total === total)
    .map((army) => ({ value: army.id, label: army.name, group: army.total ? `Total ${army.total}` : null }));
  return [
    counts.length > 1 && segmented("How many play", counts, settings.teams, set("teams")),
    settings.armies.map((army, team) =>
      dropdown(`${teamNoun} ${team + 1}`, choices(team), army, (chosen) => set("armies")(settings.armies.with(team, chosen)))),
  ];
}

function swapFields(settings, { classes, teamNoun }, fielded, set) {
  const choices = (ids) => ids.map((value) => ({ value, label: classes[value] }));
  const others = Object.keys(classes).filter((id) => id !== settings.swapOut);
  if (!fielded.includes(settings.swapOut) || !others.length) settings.swapOut = null;
  if (!others.includes(settings.swapIn)) settings.swapIn = others.find((id) => !fielded.includes(id)) ?? others[0];
  return Object.keys(classes).length > 1 && el("div", { class: "columns" },
    dropdown(`${teamNoun} 1 swaps`, [{ value: null, label: "Nothing" }, ...choices(fielded)], settings.swapOut, set("swapOut")),
    settings.swapOut && dropdown("For", choices(others), settings.swapIn, set("swapIn")));
}

/** `set(key)` gives a handler that stores a setting and draws the form again. With no `fielded`, no swap is offered. */
export function lineupFields(settings, offered, fielded, set) {
  const starts = [
    ...Object.entries(offered.templates).map(([value, label]) => ({ value, label })),
    ...(offered.armies.length ? [{ value: ARMIES, label: "Choose each side…" }] : []),
  ];
  return [
    starts.length > 0 && dropdown("Template", starts, settings.template, set("template")),
    settings.template === ARMIES && offered.armies.length > 0 && armyFields(settings, offered, set),
    fielded && swapFields(settings, offered, fielded, set),
  ];
}
