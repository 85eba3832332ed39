// A pack's files as text, checked as they are typed, with each problem marked on its line.

import { button } from "../shell/controls.js";
import { el, redraw } from "../shell/dom.js";
import { problemList, toast } from "../shell/notices.js";
import { watchDrafts } from "./drafts.js";
import { inTurn, rebase, sendDrafts } from "./sending.js";

const CHECK_AFTER_MILLISECONDS = 350;

export function filePage({ session, root }, named, line) {
  const chooser = el("div", { class: "row" });
  const lines = el("div", { class: "lines", "aria-hidden": "true" });
  const theirs = el("div");
  const list = el("div", { role: "status" });
  const text = el("textarea", { "aria-label": "YAML", spellcheck: "false", wrap: "off", autocapitalize: "off" });
  const saveButton = button("Save", save, { class: "primary", "aria-keyshortcuts": "Control+S" });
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
    redraw(list, problemList(problems.filter(({ elsewhere }) => !elsewhere), (at) => session.link("-yaml", key, at)));
  }

  const slot = () => session.slot("file", { key }, ["-yaml", key]);
  const keep = (state) => slot().keep({ label: key, was: file.digest, value: text.value, state });

  async function check() {
    // Saving says so if the studio has stopped.
    const answer = await inTurn(() => session.post("file", { key, digest: file.digest, text: text.value, save: false })).catch(() => null);
    if (answer) showProblems(answer.problems);
  }

  function save() {
    clearTimeout(timer);
    keep("waiting");
    sendDrafts();
  }

  watchDrafts((draft, answer) => {
    if (!file || draft.key !== slot().key) return;
    if (answer) toast(answer.passes ? "Saved." : "Not saved: fix the errors first.", answer.passes ? "note" : "error");
    if (answer?.rejected) showProblems(answer.problems);
    else if (answer || draft.state === "discarded" || draft.was !== file.digest) inTurn(update).catch(() => {});
    if (answer?.passes) file.digest = answer.digest;
  }, session.signal);

  text.addEventListener("input", () => {
    keep("typing");
    drawLines();
    clearTimeout(timer);
    timer = setTimeout(check, CHECK_AFTER_MILLISECONDS);
  });
  text.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.key !== "s" || text.readOnly) return;
    event.preventDefault();
    save();
  });
  redraw(root, el("section", { class: "stack" }, el("h1", {}, "YAML files"), chooser,
    el("div", { class: "source" }, el("div", {}, lines, text)), theirs, list));

  async function update() {
    const { files } = await session.get("files");
    if (!files.some((each) => each.key === key)) key = (files.find((each) => !each.key.endsWith("/pack.yaml")) ?? files[0]).key;
    const isFirst = !file;
    file = await session.get("file", { key });
    if (slot().draft?.value === file.text) slot().discard();
    const kept = slot().draft;
    if (kept && kept.was !== file.digest) rebase(kept, file.digest);
    if (text.value !== (kept?.value ?? file.text)) text.value = kept?.value ?? file.text;
    redraw(theirs, kept?.state === "clash" && el("details", {}, el("summary", {}, "The version that was saved elsewhere"), el("pre", {}, file.text)));
    text.readOnly = !file.editable;
    redraw(chooser,
      el("select", { "aria-label": "File", onchange: (event) => { location.hash = session.link("-yaml", event.target.value); } },
        files.map((each) => el("option", { value: each.key, selected: each.key === key }, each.key))),
      file.editable ? saveButton : el("span", { class: "muted" }, "Read only: change this pack's definitions in their forms."));
    showProblems(file.problems);
    if (kept && file.editable) check();
    if (isFirst) lines.querySelector(".sought")?.scrollIntoView({ block: "center" });
  }

  return { update };
}
