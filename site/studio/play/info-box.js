// The rulebook's own words on whatever the player points at.

import { api } from "../shell/api.js";
import { el, redraw } from "../shell/dom.js";

export class InfoBox {
  #entries = new Map();
  #shown = null;
  #holder = el("div");
  #text = el("div");

  /** `source` is the server's path for a game's rulebook entries. */
  constructor(source) {
    this.source = source;
    // The book's own styles apply to its entry, and to nothing else on the page.
    const sheets = ["/book-assets/entry.css", "/static/styles/entry.css"].map((href) => el("link", { rel: "stylesheet", href }));
    this.#holder.attachShadow({ mode: "open" }).append(...sheets, this.#text);
    this.node = el("section", { class: "panel info", "aria-label": "Rules", tabindex: 0 });
    redraw(this.node, el("p", { class: "muted" }, "Point at a piece, an action or a status to read its rules here."));
  }

  /** Show the entry of a definition, given as {kind, id}, under the reason why it cannot be used, if there is one. */
  async show({ kind, id }, why = null) {
    const key = `${encodeURIComponent(kind)}/${encodeURIComponent(id)}`;
    if (this.#shown === key + why) return;
    this.#shown = key + why;
    if (!this.#entries.has(key)) this.#entries.set(key, api(`${this.source}/entries/${key}`));
    const entry = await this.#entries.get(key).catch((error) => {
      this.#entries.delete(key);
      throw error;
    });
    if (this.#shown !== key + why) return;
    this.#text.innerHTML = entry.html; // The book's writer made this, and escaped the pack's words.
    for (const anchor of this.#text.querySelectorAll("a")) anchor.target = "rulebook";
    redraw(this.node,
      el("header", { class: "row spread" }, el("h2", {}, entry.name), el("a", { href: entry.url, target: "rulebook" }, "In the rulebook")),
      why ? el("p", { class: "why" }, el("strong", {}, "Not now. "), why) : null,
      this.#holder);
    this.node.scrollTop = 0;
  }
}
