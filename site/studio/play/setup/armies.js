// The team builder: agree on the game, then give each team its pieces and deploy them.

import { button, dropdown, segmented } from "../../shell/controls.js";
import { el } from "../../shell/dom.js";
import { dialog, toast } from "../../shell/notices.js";
import { bar } from "../emblems.js";
import { InfoBox } from "../info-box.js";
import { onward, optionFields, seatFields, stepper, stepsBar, teamCountField } from "./fields.js";
import { memberFields, newMember } from "./member.js";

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

function askForName(setup, army, total) {
  const input = el("input", { type: "text", value: army.name, maxlength: 60 });
  const run = () => save(setup, Object.assign(army, { name: input.value, edited: true }), total);
  const box = dialog("Name this team", el("label", { class: "field" }, el("span", {}, "A name with a letter or a digit in it"), input),
    [{ label: "Cancel" }, { label: "Save", primary: true, run }]);
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    box.querySelector(".primary").click();
  });
  input.focus();
  input.select();
}

async function save(setup, army, total, replace = false) {
  const { unnamed, taken, file, armies, unusedEdits } = await setup.ask("save-army", { army, total, replace });
  if (unnamed) return askForName(setup, army, total);
  if (taken) {
    return dialog(`Replace ${taken}?`, el("p", {}, "A saved team has this name. To keep both, give this one another."),
      [{ label: "Cancel", primary: true }, { label: "Replace", run: () => save(setup, army, total, true) }]);
  }
  setup.game.armies = armies;
  setup.adopt(unusedEdits);
  await setup.draw();
  toast(`Saved in ${file}. It is now under “Start from”.`);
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
  const load = (preset) => preset && edit(() => Object.assign(build, { member: -1 }).armies.splice(build.team, 1, structuredClone(preset)));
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
      stock.budget && !setup.sideOf(build.team + 1)?.scripted ? meter(stock, spent, build.total) : null,
      el("div", { class: "row" },
        button(`Add a ${pieceNoun}`, () => add(free[0]), { disabled: !free.length }),
        button("Remove", () => edit(() => army.pieces.splice(build.member, 1) && (build.member = -1)), { disabled: !member }),
        button("Save as YAML", () => save(setup, army, build.total), { disabled: report.faults.length > 0 })),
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
  const goTo = setup.setter(build, "step");
  const steps = stepsBar(STEPS, build.step);
  if (build.step === 1) return { scene: answer.scene, form: [steps, gameFields(setup, build)], foot: onward("Next", null, () => goTo(2)) };
  const faulty = answer.reports[build.team].faults.length ? build.team : answer.reports.findIndex((report) => report.faults.length);
  const why = faulty >= 0 && `${setup.teamNames[faulty]}: ${answer.reports[faulty].faults[0]}`;
  const foot = onward("Start game", why, () => setup.start(request), button("Back", () => goTo(1), { class: "large" }));
  return { ...teamScreen(setup, build, answer), scene: answer.scene, foot };
}
