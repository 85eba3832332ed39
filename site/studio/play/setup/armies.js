// The team builder: agree on the game, then give each team its pieces and deploy them.

import { button, dropdown, segmented } from "../../shell/controls.js";
import { el } from "../../shell/dom.js";
import { bar, emblem } from "../emblems.js";
import { InfoBox } from "../info-box.js";
import { onward, optionFields, seatFields, stepper, stepsBar, teamCountField } from "./fields.js";
import { memberFields, newMember } from "./member.js";
import { save } from "./saving.js";

const STEPS = ["The game", "The teams"];
const LARGEST_TOTAL = 1_000_000;

/** Each seat starts with one of the pack's own armies of that total, if it has any. */
function fill(setup, build) {
  for (let team = 0; team < setup.state.teams; team += 1) {
    const scripted = setup.sideOf(team + 1)?.scripted;
    const ready = setup.game.armies.filter((army) => (scripted ? army.scripted : !army.scripted && army.total === build.total));
    if (!build.armies[team]?.edited) build.armies[team] = structuredClone(ready[team % ready.length] ?? { name: "My team", pieces: [] });
  }
  build.team = Math.min(build.team, setup.state.teams - 1);
}

function gameFields(setup, build) {
  const { stock: { budget }, armies } = setup.game;
  const totals = [...new Set(armies.filter((army) => !army.scripted).map((army) => army.total))].sort((one, other) => one - other);
  const label = `Total ${budget}`;
  return [
    teamCountField(setup),
    budget ? el("div", { class: "field" }, el("span", {}, label), el("div", { class: "row" },
      stepper(label, build.total, 1, LARGEST_TOTAL, setup.setter(build, "total")),
      totals.length ? el("span", { class: "muted" }, `Ready teams: ${totals.join(", ")}`) : null)) : null,
    optionFields(setup),
    seatFields(setup),
  ];
}

function meter({ budget, upTo }, spent, total) {
  const gap = spent === total ? "exactly right" : `${Math.abs(spent - total)} ${spent > total ? "over" : upTo ? "to spare" : "to spend"}`;
  return el("p", { class: ["meter", spent > total && "over"], "aria-live": "polite" },
    el("span", {}, `Total ${budget}: `, el("b", {}, `${spent} of ${total}`)), el("span", {}, gap),
    bar({ value: Math.min(spent, total), max: total }, 0));
}

function groupOf({ saved, total }, budget) {
  return [saved && "Saved", budget && `${total} ${budget}`].filter(Boolean).join(", ");
}

function teamScreen(setup, build, { reports, scene }) {
  const { stock, pieceNoun } = setup.game;
  const [army, report] = [build.armies[build.team], reports[build.team]];
  const member = army.pieces[build.member];
  const cellOf = (piece) => Object.keys(report.cells).find((cell) => report.cells[cell] === piece?.at);
  const free = Object.keys(report.cells).filter((cell) => !scene.pieces.some((piece) => piece.at === cell));
  const select = (team, index) => {
    Object.assign(build, { team, member: index });
    const chosen = build.armies[team].pieces[index];
    if (chosen) explain(stock.classes.find(({ id }) => id === chosen.class));
    return setup.draw();
  };
  const edit = (change) => {
    change();
    build.armies[build.team].edited = true;
    return setup.draw();
  };
  const explain = (definition) => definition && setup.info.show(definition);
  const add = (cell) => edit(() => {
    army.pieces.push(newMember(member?.class ?? stock.classes[0].id, report.cells[cell]));
    build.member = army.pieces.length - 1;
  });
  const press = (cell) => {
    const token = scene.pieces.find((piece) => piece.at === cell);
    const team = token ? token.team - 1 : reports.findIndex((other, index) => cell in other.cells && (index === build.team || !(cell in report.cells)));
    const index = build.armies[team]?.pieces.findIndex((piece) => piece.at === reports[team].cells[cell]);
    if (token || team !== build.team) return team >= 0 && select(team, team === build.team && index === build.member ? -1 : index);
    return member ? edit(() => (member.at = report.cells[cell])) : add(cell);
  };
  const presets = [
    { value: null, label: "Start from…" },
    { value: { name: "My team", pieces: [] }, label: "An empty team" },
    ...setup.game.armies.map((value) => ({ value, label: value.name, group: groupOf(value, stock.budget) })),
  ];
  const put = (wanted, replaced) => edit(() => {
    Object.assign(build, { member: -1, replaced: { ...build.replaced, [build.team]: replaced } });
    build.armies[build.team] = structuredClone(wanted);
    if (wanted.deck) setup.state.decks[build.team] = null;
  });
  const replaced = build.replaced?.[build.team];
  // A team that was only loaded can be loaded again, so the one to keep is the last that was worked on.
  const isAsLoaded = presets.some(({ value }) => JSON.stringify(value?.pieces) === JSON.stringify(army.pieces));
  const load = (preset) => preset && put(preset, isAsLoaded ? replaced ?? army : army);
  const deck = setup.state.decks[build.team] ?? (army.deck ? { name: army.name, cards: army.deck } : null);
  const saving = { noun: "team", list: army, send: (replace) => setup.ask("save-army", { army, deck, total: build.total, replace }) };
  const offBoard = army.pieces.flatMap((piece, index) => {
    const shown = stock.classes.find(({ id }) => id === piece.class);
    return cellOf(piece) ? [] : button([emblem(shown, build.team + 1), el("span", {}, shown.name)], () => select(build.team, index),
      { "aria-pressed": index === build.member, "data-key": `off-board:${index}` });
  });
  const tabs = setup.teamNames.map((name, value) => ({ value, label: `${name}${reports[value].faults.length ? " !" : ""}` }));
  const spent = report.prices.reduce((sum, price) => sum + price, 0);
  return {
    onpress: press,
    marks: { legal: free, selected: [cellOf(member)] },
    aside: setup.info.node,
    form: [
      el("div", { class: "unlabelled" }, segmented("Whose team", tabs, build.team, (team) => select(team, -1))),
      el("div", { class: "columns unlabelled" },
        el("input", { type: "text", value: army.name, maxlength: 60, "aria-label": "Team name", "data-key": "army", oninput: (event) => Object.assign(army, { name: event.target.value, edited: true }) }),
        dropdown("Start from", presets, null, load)),
      replaced ? button(`Undo: back to ${replaced.name}`, () => put(replaced, null), { "data-key": "undo" }) : null,
      offBoard.length ? el("div", { class: "field", role: "group", "aria-label": "Off the board" },
        el("span", {}, "Off this board. Press one, and then an empty place."), el("div", { class: "tray" }, offBoard)) : null,
      stock.budget && !setup.sideOf(build.team + 1)?.scripted ? meter(stock, spent, build.total) : null,
      el("div", { class: "row" },
        button(`Add a ${pieceNoun}`, () => add(free[0]), { disabled: !free.length }),
        button("Remove", () => edit(() => army.pieces.splice(build.member, 1) && (build.member = -1)), { disabled: !member }),
        button("Save this team", () => save(setup, saving), { disabled: report.faults.length > 0 })),
      member ? memberFields(stock, member, edit, explain) : null,
      el("p", { class: "muted" }, member ? "Press an empty place on the board to deploy it there." : `Press a ${pieceNoun} to change it, or an empty place to add one.`),
    ],
  };
}

export async function armySetup(setup) {
  const { stock } = setup.game;
  const total = stock.budget ? (setup.game.armies.find((army) => !army.scripted)?.total ?? 30) : null;
  const build = (setup.state.build ??= { step: 1, total, armies: [], team: 0, member: -1 });
  setup.info ??= new InfoBox(`/api/packs/${[setup.context.pack, ...setup.context.mods].map(encodeURIComponent).join("+")}`);
  if (build.step === 1) fill(setup, build);
  const request = { armies: build.armies.slice(0, setup.state.teams), total: build.total };
  if (request.armies.length < setup.state.teams || build.team >= setup.state.teams) {
    build.step = 1;
    return armySetup(setup);
  }
  const answer = await setup.ask("armies", request);
  setup.brought = request.armies.map((army) => army.deck);
  const goTo = setup.setter(build, "step");
  const steps = stepsBar(STEPS, build.step);
  if (build.step === 1) return { scene: answer.scene, form: [steps, gameFields(setup, build)], foot: onward("Next", null, () => goTo(2)) };
  const faulty = answer.reports[build.team].faults.length ? build.team : answer.reports.findIndex((report) => report.faults.length);
  const why = faulty >= 0 && `${setup.teamNames[faulty]}: ${answer.reports[faulty].faults[0]}`;
  const foot = onward("Start game", why, () => setup.start(request), button("Back", () => goTo(1), { class: "large" }));
  return { ...teamScreen(setup, build, answer), scene: answer.scene, foot };
}
