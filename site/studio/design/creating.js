// Starting a new definition, from nothing or as a copy.

import { checkbox } from "../shell/controls.js";
import { el } from "../shell/dom.js";
import { dialog } from "../shell/notices.js";
import { merge } from "./merging.js";

/** `source` is {id, name, value} for a copy. `earlier` is what was typed before a refusal. */
export function askForNew(session, kind, source, earlier = {}) {
  const noun = session.kind(kind).name.toLowerCase();
  const name = el("input", { type: "text", required: true, value: earlier.name });
  let follows = earlier.follows ?? true;

  async function create() {
    const title = name.value.trim() || `New ${noun}`;
    let answer;
    try {
      answer = await session.post("new", { kind, name: title });
    } catch (error) {
      return askForNew(session, kind, source, { name: name.value, follows, refusal: error.message });
    }
    const { id, outline } = answer;
    const { name: oldName, rulings, abstract, extends: bases, ...fields } = source?.value ?? outline;
    const value = source && follows ? { extends: source.id, name: title } : { name: title, ...structuredClone(fields) };
    const slot = session.slot("definition", { kind, id }, [kind, id]);
    // An unfinished one of that name is opened as it was left. A copy is added to it.
    if (!slot.draft) slot.keep({ label: title, was: null, value, state: "typing" });
    else if (source) slot.keep({ ...slot.draft, value: merge(null, slot.draft.value, value).merged });
    location.hash = session.link(kind, id);
  }

  const box = dialog(source ? `Copy ${source.name} as a new ${noun}` : `New ${noun}`,
    el("div", { class: "stack" },
      el("label", { class: "field" }, el("span", {}, "Name"), name),
      earlier.refusal && el("p", { class: "refusal", role: "alert" }, earlier.refusal),
      source ? checkbox(`Follow later changes to ${source.name}`, follows, (on) => { follows = on; }) : null),
    [{ label: "Cancel" }, { label: "Create", primary: true, run: create }]);
  name.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    box.querySelector(".primary").click();
  });
  name.focus();
}
