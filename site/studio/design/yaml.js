// A pack's files as text, checked as they are typed, with each problem marked on its line.

import { button } from "../shell/controls.js";
import { el, redraw } from "../shell/dom.js";
import { toast } from "../shell/notices.js";
import { Kept } from "./kept.js";

const CHECK_AFTER_MILLISECONDS = 350;

/** Texts that were typed and not saved, by file. */
const typedTexts = new Kept("unsaved files");

export function fileProblems(session, problems, open) {
  return el("ul", { class: "problems" }, problems.map(({ severity, key, file, line, column, message, fix }) =>
    el("li", { class: severity },
      el("a", { href: session.link("-yaml", key || open, line) }, `${file}:${line}:${column}`),
      el("p", {}, el("strong", {}, `${severity}: `), message),
      fix ? el("p", { class: "muted" }, fix) : null)));
}

export function filePage({ session, root, saved }, named, line) {
  const chooser = el("div", { class: "row" });
  const lines = el("div", { class: "lines", "aria-hidden": "true" });
  const list = el("div", { role: "status" });
  const text = el("textarea", { "aria-label": "YAML", spellcheck: "false", wrap: "off", autocapitalize: "off" });
  const saveButton = button("Save", () => send(true), { class: "primary", "aria-keyshortcuts": "Control+S" });
  let [key, file, problems, timer] = [named, null, [], 0];

  function drawLines() {
    const here = Map.groupBy(problems.filter(({ elsewhere }) => !elsewhere), (problem) => problem.line);
    redraw(lines, text.value.split("\n").map((content, index) => {
      const [problem] = here.get(index + 1) ?? [];
      return el("div", { class: [problem?.severity, index + 1 === Number(line) && "sought"], "data-line": index + 1 },
        el("span", {}, content || " "), problem && el("em", {}, `← ${problem.message}`));
    }));
    saveButton.disabled = text.value === file.text;
  }

  function showProblems(found) {
    problems = found;
    drawLines();
    redraw(list, fileProblems(session, problems, key));
  }

  function send(save) {
    clearTimeout(timer);
    return session.inTurn(async () => {
      const sent = text.value;
      const answer = await session.post("file", { key, digest: file.digest, text: sent, save });
      if (save && answer.passes) {
        Object.assign(file, { text: sent, digest: answer.digest });
        typedTexts.delete(key);
        saved(await session.get("overview"));
      }
      if (save) toast(answer.passes ? "Saved." : "Not saved: fix the errors first.", answer.passes ? "note" : "error");
      showProblems(answer.problems);
    });
  }

  text.addEventListener("input", () => {
    typedTexts.set(key, { text: text.value, digest: file.digest });
    drawLines();
    clearTimeout(timer);
    timer = setTimeout(send, CHECK_AFTER_MILLISECONDS, false);
  });
  text.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.key !== "s" || text.readOnly) return;
    event.preventDefault();
    send(true);
  });
  redraw(root, el("section", { class: "stack" }, el("h1", {}, "YAML files"), chooser,
    el("div", { class: "source" }, el("div", {}, lines, text)), list));

  async function update() {
    const { files } = await session.get("files");
    if (!files.some((each) => each.key === key)) key = (files.find((each) => !each.key.endsWith("/pack.yaml")) ?? files[0]).key;
    const isFirst = !file;
    file = await session.get("file", { key });
    const kept = typedTexts.get(key);
    const clashes = kept && kept.digest !== file.digest;
    text.value = kept?.text ?? file.text;
    text.readOnly = !file.editable;
    redraw(chooser,
      el("select", { "aria-label": "File", onchange: (event) => { location.hash = session.link("-yaml", event.target.value); } },
        files.map((each) => el("option", { value: each.key, selected: each.key === key }, each.key))),
      file.editable ? saveButton : el("span", { class: "muted" }, "Read only: change this pack's definitions in their forms."),
      clashes && el("span", { class: "refusal" }, "The file was changed elsewhere. Saving replaces that version."),
      clashes && button("Load that version", () => { typedTexts.delete(key); return update(); }));
    showProblems(file.problems);
    if (kept && !clashes && file.editable) send(false);
    if (isFirst) lines.querySelector(".sought")?.scrollIntoView({ block: "center" });
  }

  return { update };
}
