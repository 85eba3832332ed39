// Starting a new definition, from a question or two or as a copy.

import { checkbox, dropdown } from "../shell/controls.js";
import { el, redraw } from "../shell/dom.js";
import { dialog } from "../shell/notices.js";
import { merge } from "./merging.js";
import { sendDrafts } from "./sending.js";

/** An ending can name a part of the board only once the game has a region. */
function regionHint(session, kind) {
  const regions = session.overview.kinds.find(({ role }) => role === "region");
  if (session.kind(kind).role !== "ending" || !regions || Object.keys(session.named("region")).length) return null;
  return el("p", { class: "muted" }, `To win by reaching a place, such as the far row, first add that place under More rules › ${regions.plural}.`);
}

/** `source` is {id, name, value} for a copy. `earlier` is what was typed before a refusal; with `made`, the page stays, and that is given the new id. With `isTrait`, a status is asked for as a class's own. */
export function askForNew(session, kind, source, earlier = {}) {
  const noun = earlier.isTrait ? "trait" : session.kind(kind).name.toLowerCase();
  const query = earlier.isTrait ? { trait: 1 } : {};
  const name = el("input", { type: "text", required: true, value: earlier.name });
  const questions = el("div", { class: "stack" });
  const answers = earlier.answers ?? {};
  let follows = earlier.follows ?? true;

  /** Each answer can change the questions that follow it. */
  async function ask() {
    const sent = JSON.stringify(answers);
    // If the studio has stopped, pressing Create says so.
    const answer = await session.post("new", { kind, name: "", answers }, query).catch(() => null);
    if (!answer || sent !== JSON.stringify(answers)) return;
    redraw(questions, answer.questions.map(({ text, options, headings, answer: chosen }) =>
      dropdown(text, options.map((label) => ({ value: label, label, group: headings[label] })), chosen, (label) => {
        answers[text] = label;
        ask();
      })));
  }

  async function create() {
    const title = name.value.trim() || `New ${noun}`;
    let answer;
    try {
      answer = await session.post("new", { kind, name: title, answers }, query);
    } catch (error) {
      return askForNew(session, kind, source, { ...earlier, name: name.value, follows, answers, refusal: error.message });
    }
    const { id } = answer;
    const { name: oldName, rulings, abstract, extends: bases, ...fields } = source?.value ?? {};
    const copy = () => (follows ? { extends: source.id, name: title } : { name: title, ...structuredClone(fields) });
    const value = source ? copy() : answer.value;
    const slot = session.slot("definition", { kind, id }, [kind, id]);
    // An unfinished one of that name is opened as it was left. A copy is added to it.
    if (!slot.draft) slot.keep({ label: title, was: null, value, state: "typing" });
    else if (source) slot.keep({ ...slot.draft, value: merge(null, slot.draft.value, value).merged });
    if (!earlier.made) {
      location.hash = session.link(kind, id);
      return;
    }
    slot.keep({ ...slot.draft, state: "waiting" });
    await sendDrafts();
    if (!slot.draft) earlier.made(id);
  }

  dialog(source ? `Copy ${source.name} as a new ${noun}` : `New ${noun}`,
    el("div", { class: "stack" },
      el("label", { class: "field" }, el("span", {}, "Name"), name),
      earlier.refusal && el("p", { class: "refusal", role: "alert" }, earlier.refusal),
      source ? checkbox(`Follow later changes to ${source.name}`, follows, (on) => { follows = on; }) : [questions, regionHint(session, kind)]),
    [{ label: "Cancel" }, { label: "Create", primary: true, run: create }]);
  name.focus();
  if (!source) ask();
}
