// A warning of `check`, with its fixes.

import { button } from "../../shell/controls.js";
import { el } from "../../shell/dom.js";

/** @typedef {{steps: (string | number)[], text: string, fixes: string[], links: [string, string, string][]}} Warning */

const MOST_BUTTONS = 8;

/** @param {Warning} warning @param {(label: string) => unknown} fix @param {(kind: string, id: string) => string} addressOf */
export function warningNote({ text, fixes, links }, fix, addressOf) {
  const pages = links.map(([label, kind, id]) => el("a", { class: "button", href: addressOf(kind, id) }, label));
  const onchange = (/** @type {Event} */ event) => fix(/** @type {HTMLSelectElement} */ (event.target).value);
  const offers =
    fixes.length <= MOST_BUTTONS
      ? fixes.map((label) => button(label, () => fix(label)))
      : el(
          "select",
          { "aria-label": "Fix it", onchange },
          el("option", { selected: true, disabled: true }, "Fix it…"),
          fixes.map((label) => el("option", {}, label)),
        );
  return el("div", { class: "mark caution row", role: "note" }, el("p", {}, text), offers, pages);
}
