// Patch notes for the edits so far, ready to print.

import { download } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { el, redraw } from "../shell/dom.js";
import { dialog } from "../shell/notices.js";

export function changesPage({ session, root, act }) {
  const line = ({ change, kind, id, name, detail }) =>
    el("li", {}, change === "removed" ? el("strong", {}, name) : el("a", { href: session.link(kind, id) }, name), `: ${detail}`);
  return {
    async update() {
      const { notes, isOwnGame } = await session.get("changes");
      redraw(root, el("section", { class: "stack patch-notes" },
        el("header", { class: "row spread" },
          el("h1", {}, `What changed in ${session.overview.game}`),
          notes.length > 0 && el("div", { class: "row" },
            isOwnGame && button("Start afresh", () => dialog("Start a new list?", el("p", {}, "This list is emptied, and later changes are compared with the game as it is now."),
              [{ label: "Cancel" }, { label: "Empty the list", primary: true, run: () => act("start-afresh") }])),
            button("Download Markdown", () => download(session.address("what-changed.md"))),
            button("Print", () => window.print(), { class: "primary" }))),
        session.overview.errors.length > 0 && el("p", { class: "unsaved" }, "This goes as far as the last good version."),
        notes.length === 0 && el("p", { class: "muted" }, "Nothing yet."),
        [...Map.groupBy(notes, (note) => note.section)].map(([section, group]) => [el("h2", {}, section), el("ul", {}, group.map(line))])));
    },
  };
}
