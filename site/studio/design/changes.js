// Patch notes for the edits so far, ready to print.

import { download } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { el, redraw } from "../shell/dom.js";

export function changesPage({ session, root }) {
  const line = ({ change, kind, id, name, detail }) =>
    el("li", {}, change === "removed" ? el("strong", {}, name) : el("a", { href: session.link(kind, id) }, name), `: ${detail}`);
  return {
    async update() {
      const { notes } = await session.get("changes");
      redraw(root, el("section", { class: "stack patch-notes" },
        el("header", { class: "row spread" },
          el("h1", {}, `What changed in ${session.overview.game}`),
          notes.length > 0 && el("div", { class: "row" },
            button("Download Markdown", () => download(session.address("what-changed.md"))),
            button("Print", () => window.print(), { class: "primary" }))),
        session.overview.errors.length > 0 && el("p", { class: "unsaved" }, "This goes as far as the last good version."),
        notes.length === 0 && el("p", { class: "muted" }, "Nothing yet."),
        [...Map.groupBy(notes, (note) => note.section)].map(([section, group]) => [el("h2", {}, section), el("ul", {}, group.map(line))])));
    },
  };
}
