// Beside a table or a form: the rulebook's entry for a definition, and where each of its values came from.

import { el, redraw } from "../shell/dom.js";

const OPERATIONS = { set: "", delete: "removed", plus: "+", minus: "−", times: "×", add: "added to", remove: "cut" };

function originRow(session, { field, changes }) {
  return el("tr", {}, el("th", { scope: "row" }, field), el("td", {}, changes.map(({ operation, operand, via, file, line }) =>
    el("div", {},
      el("b", {}, `${OPERATIONS[operation]}${operand} `),
      via ? `from ${via}, ` : null,
      el("a", { href: session.link("-yaml", file, line) }, `${file}:${line}`)))));
}

export function previewPanel(session) {
  const entry = el("div");
  const holder = el("div");
  // The book's own styles apply to its entry, and to nothing else on the page.
  const sheets = ["/book-assets/entry.css", "/static/design/entry.css"].map((href) => el("link", { rel: "stylesheet", href }));
  holder.attachShadow({ mode: "open" }).append(...sheets, entry);
  const origins = el("table", { class: "origins" });
  const history = el("details", { hidden: true }, el("summary", {}, "Where each value comes from"), origins);
  const outdated = el("p", { class: "unsaved", hidden: true }, "From the last good version, until the problems are fixed.");
  const node = el("aside", { class: "preview stack", "aria-label": "Preview", tabindex: 0 }, outdated, holder, history);
  let [saved, isForetold] = [null, false];
  return {
    node,
    /** The entry as an edit that is not saved yet would leave it. */
    foretell(html) {
      const last = saved;
      this.show({ origins: [], ...last, html });
      [saved, isForetold] = [last, true];
    },
    retract() {
      if (isForetold) this.show(saved);
    },
    show(definition, absent = "") {
      [saved, isForetold] = [definition, false];
      // The server escapes a pack's words when it writes this.
      if (definition?.html) entry.innerHTML = definition.html;
      else redraw(entry, el("p", { class: "muted" }, absent || (definition?.outdated && "Its rules will be shown here once the problems are fixed.") || "This has no entry of its own in the rulebook."));
      for (const anchor of entry.querySelectorAll("a[href]")) anchor.target = "rulebook";
      outdated.hidden = !(definition?.outdated && definition.html);
      history.hidden = !definition;
      redraw(origins, el("tbody", {}, definition?.origins.map((origin) => originRow(session, origin))));
    },
  };
}
