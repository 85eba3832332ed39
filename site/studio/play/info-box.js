// The rulebook's own words on whatever the player points at.

import { api } from "../shell/api.js";
import { el, redraw } from "../shell/dom.js";

const pathOf = ({ kind, id }) => [kind, id].map(encodeURIComponent).join("/");

export class InfoBox {
  #entries = new Map();
  #shown = null;
  #heading = el("div", { class: "heading" });
  #holder = el("div");
  #text = el("div");

  /** `source` is the server's path for a game's rulebook entries. */
  constructor(source) {
    this.source = source;
    // The book's own styles apply to its entry, and to nothing else on the page.
    const sheets = ["/book-assets/entry.css", "/static/styles/entry.css"].map((href) => el("link", { rel: "stylesheet", href }));
    this.#holder.attachShadow({ mode: "open" }).append(...sheets, this.#text);
    this.node = el("section", { class: "panel info", "aria-label": "Rules", tabindex: 0 });
    // The holder stays in place, since putting it back would load its style sheets again.
    this.node.append(this.#heading, this.#holder);
    this.clear();
  }

  clear() {
    this.#shown = null;
    redraw(this.#text);
    redraw(this.#heading, el("p", { class: "muted" }, "Point at a piece, an action or a status to read its rules here."));
  }

  /** Show a definition's entry and those `related` to it, under the reason why it cannot be used, if there is one. */
  async show(definition, why = null) {
    const paths = [definition, ...(definition.related ?? [])].map(pathOf);
    const wanted = [...paths, why].join();
    if (this.#shown === wanted) return;
    this.#shown = wanted;
    const entries = await Promise.all(paths.map((path) => this.#entry(path)));
    if (this.#shown !== wanted) return;
    redraw(this.#text, entries.map(({ name, html }, index) => {
      const text = el("div");
      text.innerHTML = html; // The book's writer made this, and escaped the pack's words.
      return [index ? el("h3", {}, name) : null, text];
    }));
    for (const anchor of this.#text.querySelectorAll("a")) anchor.target = "rulebook";
    redraw(this.#heading,
      el("header", { class: "row spread" },
        el("h2", {}, entries[0].name), el("a", { href: entries[0].url, target: "rulebook" }, "In the rulebook")),
      why ? el("p", { class: "why" }, el("strong", {}, "Not now. "), why) : null);
    requestAnimationFrame(() => (this.node.scrollTop = 0));
  }

  /** Fetch an entry ahead of time. The server is slow with a game's first, which would hold up the first press. */
  prepare(definition) {
    this.#entry(pathOf(definition)).catch(() => {});
  }

  async #entry(path) {
    if (!this.#entries.has(path)) this.#entries.set(path, await api(`${this.source}/entries/${path}`));
    return this.#entries.get(path);
  }
}
