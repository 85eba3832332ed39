// Quick setup: the options select one of the pack's templates.

import { el } from "../../shell/dom.js";
import { emblem } from "../emblems.js";
import { onward, optionFields, pick, seatFields, teamCountField } from "./fields.js";

/** Templates that differ in size are chosen by it, and others by name. */
function templateField(setup, templates, chosen) {
  const bySize = new Set(templates.map((template) => template.pieces)).size === templates.length && !setup.game.ways.includes("armies");
  const listed = bySize ? templates.toSorted((one, other) => one.pieces - other.pieces) : templates;
  const choices = listed.map((template) => ({ value: template.id, label: bySize ? `${template.pieces}` : template.name }));
  return pick(bySize ? "Pieces per team" : "Template", choices, chosen.id, setup.setter(setup.state, "template"));
}

/** Each class once, as the first team that has it fields it. */
function roster(scene) {
  const counts = new Map();
  for (const piece of scene.pieces.toSorted((one, other) => one.team - other.team)) {
    if ((counts.get(piece.class.id)?.team ?? piece.team) !== piece.team) continue;
    counts.set(piece.class.id, { ...piece.class, team: piece.team, count: (counts.get(piece.class.id)?.count ?? 0) + 1 });
  }
  return el("ul", { class: "roster" }, [...counts.values()].map((entry) =>
    el("li", {}, emblem(entry, entry.team), `${entry.name} ×${entry.count}`)));
}

export async function quickSetup(setup) {
  const { templates, template, scene, why, decks } = await setup.ask("quick", { like: setup.state.template ?? null });
  setup.brought = decks ?? [];
  const chosen = templates.find(({ id }) => id === template);
  return {
    scene,
    form: [teamCountField(setup), optionFields(setup), templates.length > 1 ? templateField(setup, templates, chosen) : null, seatFields(setup)],
    foot: onward("Start game", why, () => setup.start({ template })),
    aside: chosen ? [el("h2", {}, chosen.name), scene.board.kind === "grid" ? roster(scene) : null] : null,
  };
}
