// Starting a new definition, from nothing or as a copy.

import { checkbox } from "../shell/controls.js";
import { el } from "../shell/dom.js";
import { dialog } from "../shell/notices.js";
import { Kept } from "./kept.js";

/** Forms whose definition does not pass its checks yet, by "kind/id". */
export const unsaved = new Kept("unsaved forms");

export const draftKey = (session, kind, id) => `${session.selection.pack}/${kind}/${id}`;

/** `source` is {id, name, value} for a copy. */
export function askForNew(session, kind, source) {
  const noun = session.kind(kind).name.toLowerCase();
  const name = el("input", { type: "text", required: true });
  let follows = true;

  async function create() {
    const title = name.value.trim() || `New ${noun}`;
    const { id, outline } = await session.post("new", { kind, name: title });
    const { name: oldName, rulings, abstract, extends: bases, ...fields } = source?.value ?? outline;
    const draft = source && follows ? { extends: source.id, name: title } : { name: title, ...structuredClone(fields) };
    unsaved.set(draftKey(session, kind, id), { was: null, draft });
    location.hash = session.link(kind, id);
  }

  const box = dialog(source ? `Copy ${source.name} as a new ${noun}` : `New ${noun}`,
    el("div", { class: "stack" },
      el("label", { class: "field" }, el("span", {}, "Name"), name),
      source ? checkbox(`Follow later changes to ${source.name}`, true, (on) => { follows = on; }) : null),
    [{ label: "Cancel" }, { label: "Create", primary: true, run: create }]);
  name.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    box.querySelector(".primary").click();
  });
  name.focus();
}
