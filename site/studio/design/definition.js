// One definition's form, saved whenever it passes its checks, with its rulebook entry beside it.

import { api } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { el, redraw, svg } from "../shell/dom.js";
import { dialog, toast } from "../shell/notices.js";
import { askForNew, draftKey, unsaved } from "./creating.js";
import { Form } from "./form.js";
import { pictureEditor } from "./picture.js";
import { previewPanel } from "./preview.js";
import { Shapes } from "./shapes.js";
import { hasBlank, isMapping, same, valueAt } from "./values.js";

let shapes = null;

/** The names that a definition declares for its steps to use: choices, inputs and results. */
function declaredNames(value) {
  if (typeof value !== "object" || value === null) return [];
  const declaring = ["choose", "inputs", "let"].flatMap((key) => (isMapping(value[key]) ? Object.keys(value[key]) : []));
  return [...declaring, ...(value.as ? [value.as] : []), ...Object.values(value).flatMap(declaredNames)];
}

/** A definition without the fields that were just added and hold nothing yet. */
function filledIn(draft, was) {
  const isEmpty = (value) => value === "" || (typeof value === "object" && Object.keys(value).length === 0);
  const isKept = ([key, value]) => !isEmpty(value) || (value !== "" && was && key in was);
  return structuredClone(Object.fromEntries(Object.entries(draft).filter(isKept)));
}

export function definitionPage({ session, root, saved }, kindId, id) {
  const key = draftKey(session, kindId, id);
  const preview = previewPanel(session);
  const heading = el("header", { class: "row spread" });
  const status = el("div", { class: "save-status", role: "status" });
  const fields = el("div", { class: "form" });
  const suggestions = el("datalist", { id: "names-in-view" });
  const kind = () => session.kind(kindId);
  let definition = null;
  let problems = [];

  const host = {
    draft: null,
    get shapes() { return shapes; },
    named: (role) => (role === "base"
      ? Object.fromEntries([...Object.entries(kind().names), ...kind().bases.map((base) => [base, base])].filter(([other]) => other !== id))
      : session.named(role)),
    ownNames: (role) => [
      ...Object.entries(host.draft.values ?? {}).filter(([, value]) => value in host.named(role)).map(([name]) => name),
      ...(role === "reach" ? Object.keys(session.overview.stats).filter(host.schemaOfStat).map((stat) => `self.${stat}`) : []),
      ...(role === "status" ? Object.keys(host.draft.inputs ?? {}).filter((name) => host.draft.inputs[name]?.type === role) : []),
      ...(role === "region" ? declaredNames(host.draft) : []),
    ],
    schemaOfStat: (stat) => session.overview.stats[stat] === "reach" && { "x-names": "reach" },
    own: { icon: iconControl, ...(kind().role === "template" && { picture: pictureEditor(session, () => host) }) },
    changed: () => save(),
    rebuilt(path) {
      drawForm();
      const place = fields.querySelector(`[data-path="${CSS.escape(path)}"]`);
      if (place && !place.contains(document.activeElement)) place.querySelector("input, textarea, select")?.focus();
      save();
    },
  };

  function iconControl(path) {
    const drawing = svg("path", { d: path, fill: "currentColor" });
    const box = el("input", {
      "aria-label": "icon", "data-key": "icon", value: path, placeholder: "SVG path data",
      oninput: () => { host.draft.icon = box.value; },
      onchange: () => host.rebuilt("icon"),
    });
    return el("div", { class: "inline" }, box, svg("svg", { viewBox: "0 0 24 24", width: 26, "aria-hidden": "true" }, drawing));
  }

  function schema() {
    const own = shapes.definitions[kindId === "game" ? `game.${id}` : kind().role];
    const bases = { description: "Takes every field that it does not give itself from another.", "x-names": "base" };
    const abstract = { description: "Only a base for others, and no part of the game.", type: ["boolean"] };
    const header = { extends: Array.isArray(host.draft.extends) ? { ...bases, type: "array", items: bases } : bases, abstract };
    return { ...own, properties: { ...own.properties, ...(kindId === "game" ? {} : header) } };
  }

  function drawForm() {
    redraw(fields, new Form(host).record(schema(), host.draft, []));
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
    const elsewhere = [];
    for (const { steps: [itsKind, itsId, ...steps], message, fix, file, line } of problems) {
      const isHere = itsKind === kindId && itsId === id;
      const place = isHere && steps.map((_, cut) => places.get(steps.slice(0, steps.length - cut).join("."))).find(Boolean);
      const note = el("p", { class: "mark refusal" }, isHere ? "" : `${file}:${line}: `, `${message}. ${fix}`);
      if (place) place.append(note);
      else elsewhere.push(note);
    }
    const reason = problems.length ? "Not saved yet: see what is marked." : "Not saved yet: fill in the empty boxes.";
    redraw(status, unsaved.has(key) ? [el("p", { class: "row unsaved" }, el("span", {}, reason), button("Show me", showFault), button("Discard", discard)), elsewhere] : el("p", { class: "muted" }, "Saved"));
    const pieces = ["self", ...declaredNames(host.draft)];
    const names = [...Object.keys(host.draft.values ?? {}), ...pieces,
      ...pieces.flatMap((piece) => Object.keys(session.overview.stats).map((stat) => `${piece}.${stat}`))];
    redraw(suggestions, [...new Set(names)].map((value) => el("option", { value })));
  }

  function showFault() {
    const isBlank = (control) => control.value === "" && !control.matches(".adder, .reshape");
    const marked = fields.querySelector("p.mark")?.parentElement.querySelector("input, textarea, select");
    const control = marked ?? [...fields.querySelectorAll("input, textarea, select")].find(isBlank);
    control?.scrollIntoView({ block: "center" });
    control?.focus();
  }

  function drawHeading() {
    const name = kind().names[id] ?? host.draft.name ?? id;
    const source = definition && { id, name, value: definition.value };
    redraw(heading,
      el("h1", {}, el("a", { href: session.link(kindId) }, kind().plural), " › ", name),
      definition && el("div", { class: "row" },
        kindId !== "game" && button(`Copy as a new ${kind().name.toLowerCase()}`, () => askForNew(session, kindId, source)),
        el("a", { class: "button", href: session.link("-yaml", definition.file, definition.line) }, "YAML"),
        kindId !== "game" && button("Delete", () => session.inTurn(remove))));
  }

  function show(found) {
    definition = found;
    drawHeading();
    preview.show(found, found ? "" : "Its rules will be shown here once it is saved.");
  }

  function save() {
    return session.inTurn(async () => {
      const was = definition?.value ?? null;
      const value = filledIn(host.draft, was);
      problems = [];
      unsaved.set(key, { was, draft: host.draft });
      if (same(value, was)) unsaved.delete(key);
      else if (!hasBlank(value)) await send(was, value);
    }).finally(drawMarks);
  }

  async function send(was, value) {
    const answer = await session.post("definition", { kind: kindId, id, was, value });
    if (answer.rejected) {
      problems = answer.rejected;
      return;
    }
    unsaved.delete(key);
    saved(answer.overview);
    show(answer.definition);
    // Saving can bring in fields, as a new base does, or take some away, as with a withdrawn ruling.
    const result = answer.definition.value;
    const moved = Object.keys({ ...value, ...result }).filter((field) => !same(value[field], result[field]) && same(host.draft[field], value[field]));
    for (const field of moved) {
      if (field in result) host.draft[field] = structuredClone(result[field]);
      else delete host.draft[field];
    }
    if (moved.length) drawForm();
  }

  async function remove() {
    const answer = await session.post("definition", { kind: kindId, id, was: definition.value, value: null });
    if (answer.rejected) {
      dialog("It is still in use", el("ul", {}, answer.rejected.slice(0, 8).map(({ file, line, message }) => el("li", {}, `${file}:${line}: ${message}`))));
      return;
    }
    unsaved.delete(key);
    saved(answer.overview);
    toast("Deleted. Undo brings it back.");
    location.hash = session.link(kindId);
  }

  function discard() {
    unsaved.delete(key);
    problems = [];
    return session.inTurn(update);
  }

  async function update() {
    shapes ??= new Shapes(await api("/api/design/schema"));
    const exists = id in kind().names || kind().bases.includes(id);
    const found = exists ? await session.get(`definition/${kindId}/${encodeURIComponent(id)}`) : null;
    if (unsaved.has(key) && !same(unsaved.get(key).was, found?.value ?? null)) {
      unsaved.delete(key);
      problems = [];
      toast("This was changed elsewhere, so the form now shows that version.");
    }
    const pending = unsaved.get(key);
    if (!found && !pending) return session.signal.aborted || location.replace(session.link(kindId));
    const isBeingTyped = fields.querySelector("[data-typed]") && same(found?.value, definition?.value);
    if (!isBeingTyped) host.draft = pending?.draft ?? structuredClone(found.value);
    if (pending && !found && !pending.draft.extends) startFields(pending.draft);
    show(found);
    if (!isBeingTyped) drawForm();
    if (pending) save();
  }

  /** A new definition starts with the fields that it cannot do without. */
  function startFields(draft) {
    const { required = [], properties } = schema();
    for (const field of required) draft[field] ??= shapes.blankFor(properties[field]);
  }

  // A reload does not leave the box that is being typed in, so nothing else would keep its text.
  window.addEventListener("pagehide", () => {
    if (host.draft && !same(host.draft, definition?.value)) unsaved.set(key, { was: definition?.value ?? null, draft: host.draft });
  }, { signal: session.signal });
  redraw(root, el("div", { class: "beside" }, el("section", { class: "stack" }, heading, status, fields, suggestions), preview.node));
  return { update };
}
