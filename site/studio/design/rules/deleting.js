// Before a definition is deleted: what uses it, and an offer to remove those uses too.

import { el } from "../../shell/dom.js";
import { dialog } from "../../shell/notices.js";

/** @typedef {import("../session.js").Session} Session */

/**
 * @param {{session: Session, act: (name: string, sent: object) => Promise<any>}} view
 * @param {{kind: string, id: string}} target
 * @param {string} name
 * @param {() => void} deleteAlone
 */
export async function askToDelete({ session, act }, target, name, deleteAlone) {
  // If the studio has stopped, the deletion waits among the edits that are not saved.
  const answer = await session.get(`uses/${target.kind}/${encodeURIComponent(target.id)}`).catch(() => null);
  /** @type {{title: string, path: string[]}[]} */
  const uses = answer?.uses ?? [];
  if (!uses.length) return deleteAlone();
  const items = uses.map(({ title, path }) =>
    el("li", {}, path.length ? el("a", { href: session.link(...path), onclick: () => box.close() }, title) : title),
  );
  const body = el(
    "div",
    { class: "stack" },
    el("p", {}, "It is used in:"),
    el("ul", { class: "uses" }, items),
    el(
      "p",
      { class: "muted" },
      "Removing its uses takes it out of each rule, and deletes each scenario. Undo brings all of it back.",
    ),
  );
  const buttons = [
    { label: "Cancel" },
    { label: "Delete only it", run: deleteAlone },
    { label: "Delete it and its uses", primary: true, run: () => act("delete-with-uses", target) },
  ];
  const box = dialog(`Delete ${name}?`, body, /** @type {any} */ (buttons));
}
