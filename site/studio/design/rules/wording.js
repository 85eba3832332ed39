// An author's own wording of a rule beside the generated one, with the button that approves it.

import { button } from "../../shell/controls.js";
import { el, redraw } from "../../shell/dom.js";

/** @typedef {{generated: string, own: string, state: "" | keyof typeof STATES}} Wording */

const STATES = {
  approved: "Approved. Players read your text.",
  unapproved: "Not approved yet. Does your text say what the rule does?",
  stale: "The rule has changed since your text was approved. Does the text still say what it does?",
  withdrawn: "A mod has changed this rule, so players read the generated wording.",
};

/** @param {(text: string) => void} reword @param {(generated: string) => unknown} approve */
export function wordingPanel(reword, approve) {
  const node = el("div", { class: "wording stack" });
  const box = /** @type {HTMLTextAreaElement} */ (
    el("textarea", { "aria-label": "Your text", rows: 4, onchange: () => reword(box.value.trim()) })
  );
  const [live, generated] = [el("p", { class: "muted" }), el("p")];
  const verdict = el("div", { class: "row" });
  const both = el(
    "div",
    { class: "both" },
    el("div", {}, el("h2", {}, "Your text"), box, live),
    el("div", {}, el("h2", {}, "What the rule does"), generated),
  );
  return {
    node,
    /** @param {Wording | null | undefined} wording @param {string} typed */
    show(wording, typed) {
      if (!wording) return redraw(node);
      if (!wording.state) {
        const start = () => reword(wording.generated || "It does nothing.");
        return redraw(node, el("div", {}, button("Word it yourself", start, { class: "quiet" })));
      }
      if (document.activeElement !== box) box.value = typed;
      live.textContent = typed.includes("{{") ? wording.own : "";
      generated.textContent = wording.generated;
      const awaits = wording.state === "unapproved" || wording.state === "stale";
      redraw(
        verdict,
        el("p", { class: awaits ? "unsaved" : "muted" }, STATES[wording.state]),
        awaits ? button("Approve", () => approve(wording.generated)) : null,
        button("Use the generated wording", () => reword(""), { class: "quiet" }),
      );
      if (!node.contains(both)) redraw(node, both, verdict);
    },
  };
}
