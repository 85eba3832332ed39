// One definition's form, saved whenever it is sound in itself, with its rulebook entry beside it.

import { api } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { el, redraw, redrawIfChanged, svg } from "../shell/dom.js";
import { askForNew } from "./creating.js";
import { watchDrafts } from "./drafts.js";
import { askToDelete } from "./rules/deleting.js";
import { Form } from "./form.js";
import { mapPainter } from "./painter/painter.js";
import { resize } from "./painter/plan.js";
import { pictureEditor } from "./picture.js";
import { previewPanel } from "./preview.js";
import { artworkPanel } from "./rules/artwork.js";
import { sentencePanel } from "./rules/sentence.js";
import { trialPanel } from "./rules/trial.js";
import { warningNote } from "./rules/warnings.js";
import { wordingPanel } from "./rules/wording.js";
import { inTurn, rebase, sendDrafts } from "./sending.js";
import { Shapes } from "./shapes.js";
import { hasBlank, isMapping, same, valueAt } from "./values.js";

// These are all rule, so their form is folded away. The others that have a sentence show both.
const ALL_RULE = ["ability", "status", "ending", "terrain", "phase"];
const PART_RULE = ["piece", "ability_type", "procedure", "reach"];
const PICTURED = ["piece", "ability", "status", "faction", "terrain", "term"];
const FORM_IS_OPEN = "rulewright form is open";

let shapes = null;

/** The names that a definition declares for its steps to use: choices, inputs and results. */
function declaredNames(value) {
  if (typeof value !== "object" || value === null) return [];
  const declaring = ["choose", "inputs", "let"].flatMap((key) => (isMapping(value[key]) ? Object.keys(value[key]) : []));
  return [...declaring, ...(value.as ? [value.as] : []), ...Object.values(value).flatMap(declaredNames)];
}

export function definitionPage({ session, root, act, path }, kindId, id) {
  const target = { kind: kindId, id };
  let slot = session.slot("definition", { kind: kindId, id }, [kindId, id]);
  const preview = previewPanel(session);
  const heading = el("header", { class: "row spread" });
  const status = el("div", { class: "save-status", role: "status" });
  const fields = el("div", { class: "form" });
  const suggestions = el("datalist", { id: "names-in-view" });
  const kind = () => session.kind(kindId);
  const { role } = kind();
  const looks = el("div", { class: "looks" });
  const cautions = el("div", { class: "cautions stack" });
  const fold = ALL_RULE.includes(role) && el("details", { class: "all-fields", open: sessionStorage.getItem(FORM_IS_OPEN) === "true", ontoggle: () => host.draft && drawMarks() },
    el("summary", { onclick: () => sessionStorage.setItem(FORM_IS_OPEN, !fold.open) }, "Name, notes and all fields"), fields);
  const sentence = [...ALL_RULE, ...PART_RULE].includes(role) ? sentencePanel(session, target, {
    pick(value) {
      host.draft = value;
      drawForm();
      save();
    },
    unreadable() { if (fold && definition) fold.open = true; },
  }) : null;
  const trial = role === "ability" ? trialPanel(session, target, act) : null;
  const wording = wordingPanel((text) => {
    if (text) host.draft.text = text;
    else delete host.draft.text;
    drawForm();
    save();
  }, (generated) => act("approve", { kind: kindId, id, generated }));
  const artwork = PICTURED.includes(role) ? artworkPanel((field, file) => act(`picture/${kindId}/${encodeURIComponent(id)}/${field}`, file)) : null;
  let warnings = [];
  let definition = null;
  let isDrawing = false;

  const host = {
    draft: null,
    get shapes() { return shapes; },
    named: (role) => (role === "base"
      ? Object.fromEntries([...Object.entries(kind().names), ...kind().bases.map((base) => [base, base])].filter(([other]) => other !== id))
      : session.named(role)),
    ownNames: (role) => [
      ...Object.entries(host.draft.values ?? {}).filter(([, value]) => value in host.named(role)).map(([name]) => name),
      ...(role === "reach" ? Object.keys(session.overview.stats).filter((stat) => session.overview.stats[stat] === role).map((stat) => `self.${stat}`) : []),
      ...(role === "status" ? Object.keys(host.draft.inputs ?? {}).filter((name) => host.draft.inputs[name]?.type === role) : []),
      ...(role === "region" ? declaredNames(host.draft) : []),
    ],
    schemaOfStat: (stat) => ["reach", "die"].includes(session.overview.stats[stat]) && { "x-names": session.overview.stats[stat] },
    get pictured() { return definition?.pictured ?? {}; },
    own: { icon: iconControl, colour: colourControl, ...(kind().role === "template" && { picture: pictureEditor(session, () => host), map: mapPainter(session, () => host) }) },
    changed: () => save(),
    rebuilt(path) {
      drawForm();
      const place = fields.querySelector(`[data-path="${CSS.escape(path)}"]`);
      if (place && !place.contains(document.activeElement)) place.querySelector("input, textarea, select")?.focus();
      save();
    },
  };

  function iconControl(path) {
    const drawing = svg("path", { d: /\.[a-z]{3,4}$/i.test(path) ? null : path, fill: "currentColor" });
    const box = el("input", {
      "aria-label": "icon", "data-key": "icon", value: path, placeholder: "a picture file, or SVG path data",
      oninput: () => { host.draft.icon = box.value; },
      onchange: () => host.rebuilt("icon"),
    });
    return el("div", { class: "inline" }, box, svg("svg", { viewBox: "0 0 24 24", width: 26, "aria-hidden": "true" }, drawing));
  }

  function colourControl(colour, label = "colour") {
    return el("input", {
      type: "color", "aria-label": label, "data-key": label, value: colour,
      onchange: (event) => {
        host.draft.colour = event.target.value;
        drawForm();
        save();
      },
    });
  }

  /** A template with no map of its own is given a plain one of its size. */
  function mapStarter() {
    return definition?.mapSize && !host.draft.map && button("Paint terrain and walls", () => {
      host.draft.map = "";
      host.rebuilt("map");
    }, { class: "primary" });
  }

  function schema() {
    const own = shapes.definitions[kindId === "game" ? `game.${id}` : kind().role];
    const bases = { description: "Takes every field that it does not give itself from another.", "x-names": "base" };
    const abstract = { description: "Only a base for others, and no part of the game.", type: ["boolean"] };
    const header = { extends: Array.isArray(host.draft.extends) ? { ...bases, type: "array", items: bases } : bases, abstract };
    return { ...own, properties: { ...own.properties, ...(kindId === "game" ? {} : header) } };
  }

  function drawForm() {
    isDrawing = true; // Removing a box counts as leaving it, which must not save half of a number.
    if (role === "template" && "map" in host.draft && !host.draft.map.length && definition?.mapSize) resize(host.draft, ...definition.mapSize);
    redraw(fields, mapStarter(), new Form(host).record(schema(), host.draft, []));
    redraw(looks, fold && host.draft.colour && el("label", { class: "row" }, "Colour on the board", colourControl(host.draft.colour, "Colour on the board")));
    isDrawing = false;
    drawMarks();
  }

  /** Problems and ways back to an inherited value, laid on the form without drawing it again. */
  function drawMarks() {
    for (const mark of fields.querySelectorAll(".mark")) mark.remove();
    const places = new Map([...fields.querySelectorAll("[data-path]")].map((node) => [node.dataset.path, node]));
    for (const [path, node] of places) {
      const steps = path.split(".");
      const [before, now] = [valueAt(definition?.beneath, steps), valueAt(host.draft, steps)];
      const differs = before !== undefined && typeof before !== "object" && String(before) !== String(now);
      if (!differs || steps.length > 2 || steps[0] === "name" || node.matches(".item")) continue;
      node.querySelector(":scope > .tools").prepend(button(`↺ ${String(before).slice(0, 12)}`, () => {
        valueAt(host.draft, steps.slice(0, -1))[steps.at(-1)] = before;
        host.rebuilt(path);
      }, { class: "quiet mark", "aria-label": `Put ${steps.join(" ")} back to ${before}` }));
    }
    const isFolded = fold && !fold.open;
    const placeOf = (steps) => !isFolded && steps.map((_, cut) => places.get(steps.slice(0, steps.length - cut).join("."))).find(Boolean);
    const general = [];
    for (const warning of warnings) {
      const note = warningNote(warning, (label) => act("fix-warning", { kind: kindId, id, text: warning.text, label }), (...page) => session.link(...page));
      const place = placeOf(warning.steps);
      if (place) place.append(note);
      else general.push(note);
    }
    redraw(cautions, general);
    const { state, problems: refused = [] } = slot.draft ?? {};
    if (state !== "typing" || hasBlank(host.draft)) sentence?.show(host.draft);
    const left = session.overview.errors.filter(({ steps }) => steps[0] === kindId && steps[1] === id && steps.length > 2);
    const elsewhere = [];
    for (const { steps: [itsKind, itsId, ...steps], message, fix, text } of [...refused, ...left]) {
      const isHere = itsKind === kindId && itsId === id;
      const place = isHere && placeOf(steps);
      const note = el("p", { class: "mark refusal" }, text ?? `${message}. ${fix}`);
      if (place) place.append(note);
      else if (!text) elsewhere.push(note);
    }
    const isUnfinished = state === "rejected" || (state === "typing" && hasBlank(host.draft));
    const reason = refused.length ? "Not saved yet: see what is marked." : "Not saved yet: fill in the empty boxes.";
    // While an answer is awaited the bar stays as it is, so that the form does not move under the pointer.
    if (isUnfinished) {
      redrawIfChanged(status, el("p", { class: "row unsaved" }, el("span", {}, reason), button("Show me", showFault), button("Discard", () => slot.discard())), elsewhere);
    } else if (!status.querySelector(".unsaved") || !["typing", "waiting", "sending"].includes(state)) {
      redrawIfChanged(status, el("p", { class: "muted" }, state ? "Not saved yet" : "Saved"));
    }
    const pieces = ["self", ...declaredNames(host.draft)];
    const names = [...Object.keys(host.draft.values ?? {}), ...pieces,
      ...pieces.flatMap((piece) => Object.keys(session.overview.stats).map((stat) => `${piece}.${stat}`))];
    redraw(suggestions, [...new Set(names)].map((value) => el("option", { value })));
  }

  function showFault() {
    if (fold) fold.open = true;
    drawMarks();
    const isBlank = (control) => control.value === "" && !control.matches(".adder, .reshape");
    const marked = fields.querySelector("p.mark")?.parentElement.querySelector("input, textarea, select");
    const control = marked ?? [...fields.querySelectorAll("input, textarea, select")].find(isBlank);
    control?.scrollIntoView({ block: "center" });
    control?.focus();
  }

  function drawHeading() {
    const name = kind().names[id] ?? host.draft.name ?? id;
    redrawIfChanged(heading,
      el("h1", {}, el("a", { href: session.link(kindId) }, kind().plural), " › ", name),
      definition && el("div", { class: "row" },
        kindId !== "game" && button(`Copy as a new ${kind().name.toLowerCase()}`, () => askForNew(session, kindId, { id, name, value: definition.value })),
        el("a", { class: "button", href: session.link("-yaml", definition.file, definition.line) }, "YAML"),
        kindId !== "game" && button("Delete", remove)));
  }

  function show(found) {
    definition = found;
    drawHeading();
    preview.show(found, found ? "" : "Its rules will be shown here once it is saved.");
    wording.show(found?.wording, String(found?.value.text ?? ""));
    if (!found) return;
    if (fields.querySelector(".painter")) host.own.map(); // It shows the picture's pieces as they were last saved.
    trial?.run();
    showWarnings(found);
  }

  async function showWarnings(found) {
    // If the studio has stopped, the list of what is not saved says so.
    const answer = await session.get(`warnings/${kindId}/${encodeURIComponent(id)}`).catch(() => null);
    if (!answer || found !== definition || same(warnings, answer.warnings)) return;
    warnings = answer.warnings;
    drawMarks();
  }

  function keep(state, value = host.draft) {
    const label = kind().names[id] ?? host.draft.name ?? id;
    slot.keep({ label, was: definition?.value ?? null, value, state });
  }

  function save() {
    if (isDrawing) return;
    keep("waiting");
    sendDrafts();
  }

  function remove() {
    askToDelete({ session, act }, target, kind().names[id] ?? id, () => {
      keep("waiting", null);
      sendDrafts();
    });
  }

  /** The id has followed the name. The page stays as it is, so that nothing being typed is lost. */
  function moveTo(newId) {
    const [old, unsent] = [slot, slot.draft && { ...slot.draft }];
    id = target.id = path[1] = newId;
    slot = session.slot("definition", { ...target }, [kindId, id]);
    history.replaceState(null, "", session.link(kindId, id));
    old.discard();
    if (unsent) slot.keep({ label: unsent.label, was: unsent.was, value: unsent.value, state: unsent.state });
  }

  watchDrafts((draft, answer) => {
    if (draft.key !== slot.key || !host.draft) return;
    if (draft.state === "saved" && draft.value === null) {
      location.hash = session.link(kindId);
      return;
    }
    if (answer?.id && answer.id !== id) moveTo(answer.id);
    if (answer?.overview) show(answer.definition);
    if (draft.state === "discarded" && draft.key === slot.key) inTurn(update);
    else if (draft.value && draft.value !== host.draft) {
      host.draft = draft.value;
      drawForm();
    } else drawMarks();
  }, session.signal);

  async function update() {
    shapes ??= new Shapes(await api("/api/design/schema"));
    const exists = id in kind().names || kind().bases.includes(id);
    const found = exists ? await session.get(`definition/${kindId}/${encodeURIComponent(id)}`) : null;
    if (slot.draft && !same(slot.draft.was, found?.value ?? null)) rebase(slot.draft, found?.value ?? null);
    if (slot.draft?.state === "waiting") sendDrafts();
    const pending = slot.draft?.value;
    if (!found && !pending) return session.signal.aborted || location.replace(session.link(kindId));
    const isBeingTyped = fields.querySelector("[data-typed]") && same(pending ?? found.value, host.draft);
    if (!isBeingTyped) host.draft = pending ?? structuredClone(found.value);
    if (pending && !found && !pending.extends) startFields(pending);
    show(found);
    if (isBeingTyped) return drawMarks();
    drawForm();
    if (pending && !fields.contains(document.activeElement)) save();
  }

  /** A new definition starts with the fields that it cannot do without. */
  function startFields(draft) {
    const { required = [], properties } = schema();
    for (const field of required) draft[field] ??= shapes.blankFor(properties[field]);
  }

  // What is typed is kept at once. A box that was drawn again meanwhile has no change of its own to report.
  const saveTyped = () => slot.draft?.state === "typing" && save();
  fields.addEventListener("input", (event) => event.target.matches(".adder, select") || keep("typing"));
  fields.addEventListener("focusout", () => document.hasFocus() && saveTyped());
  fields.addEventListener("keydown", (event) => event.key === "Enter" && event.target.matches("input") && saveTyped());
  redraw(root, el("div", { class: "beside" }, el("section", { class: "stack" }, heading, status, sentence?.node, cautions, wording.node, looks, artwork, fold || fields, suggestions), preview.node));
  if (trial) preview.node.prepend(trial.node);
  return { update };
}
