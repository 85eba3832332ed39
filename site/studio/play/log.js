// What has happened, with the arithmetic of each roll.

import { el, redraw } from "../shell/dom.js";
import { teamMark, teamStyle } from "./emblems.js";

/** Plain text, or the name of a piece or team with its team's mark. */
function run(part) {
  return part.team ? el("b", { style: teamStyle(part.team) }, teamMark(part.team), part.text) : part;
}

export class Log {
  constructor() {
    this.node = el("section", { class: "panel log", role: "log", "aria-label": "What has happened", tabindex: 0 });
    this.entries = new Map();
    new ResizeObserver(() => (this.node.scrollTop = this.node.scrollHeight)).observe(this.node);
  }

  /** Entries that are already there stay, so that a screen reader speaks only the new ones. */
  show({ log }) {
    const wanted = new Map(log.filter((entry) => entry.lines.length).map((entry) => [JSON.stringify(entry), entry]));
    for (const [key, node] of this.entries) {
      if (wanted.has(key)) continue;
      node.remove();
      this.entries.delete(key);
    }
    if (!this.entries.size) redraw(this.node, wanted.size ? null : el("p", { class: "muted" }, "Nothing has happened yet."));
    let next = null;
    for (const [key, { lines }] of [...wanted].reverse()) {
      if (!this.entries.has(key)) {
        const entry = el("div", {}, lines.map((line) => el("p", {}, line.map(run))));
        this.entries.set(key, this.node.insertBefore(entry, next));
      }
      next = this.entries.get(key);
    }
    // Scrolling now would lay the page out while it is half drawn.
    requestAnimationFrame(() => (this.node.scrollTop = this.node.scrollHeight));
  }
}
