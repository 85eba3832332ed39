// The list that opens from a part of a sentence. The server words every option, and has checked that it is valid.

import { ApiError } from "../../shell/api.js";
import { button, dropdown } from "../../shell/controls.js";
import { el, redraw } from "../../shell/dom.js";

/**
 * @typedef {(string | number)[]} Steps
 * @typedef {{asks: "part" | "typed" | "effect" | "other" | "choice" | "giving", steps: Steps, isKey?: boolean, typed?: string}} Question
 * @typedef {{label: [string, string, string], title: string, help: string, value: object}} Option
 *   A label is what is new, between the words before and after it. The value is the whole definition.
 * @typedef {{steps: Steps, isKey: boolean, title: string, summary: string}} Link
 * @typedef {{steps: Steps, label: string}} Place
 * @typedef {{kind: string, id: string, steps: Steps}} Named The definition that a part names, and where its id is.
 * @typedef {object} Answer
 * @property {string} title
 * @property {string} [help]
 * @property {{text: string, hint: string} | null} [entry]
 * @property {{title: string, options: Option[]}[]} groups
 * @property {Option[]} [actions]
 * @property {Link[]} [around]
 * @property {Link[]} [inside]
 * @property {Steps | null} [place]
 * @property {Steps | null} [step] The effect that the part is in.
 * @property {Named | null} [named]
 */

const SHOWN_AT_FIRST = 10;
const SHOWN_OF_SEVERAL = 6; // in each group
const MARGIN = 8;
const LEAST_HEIGHT = 300;

export class Menu {
  node = el("div", { class: "rule-menu", popover: "auto", role: "dialog", "aria-label": "Options" });
  /** @type {Place[]} */
  places = [];
  #asked = 0;

  /**
   * @param {(question: Question) => Promise<Answer>} ask
   * @param {(value: object) => void} pick
   * @param {(named: Named) => unknown} controlsFor Ways to open the definition that a part names, or to make another.
   * @param {(steps: Steps) => unknown} otherEffects Controls for the effects that need something made first.
   */
  constructor(ask, pick, controlsFor, otherEffects) {
    this.otherEffects = otherEffects;
    this.ask = ask;
    this.pick = pick;
    this.controlsFor = controlsFor;
    this.node.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => this.#moveFocus(event));
  }

  /** @param {HTMLElement} anchor @param {Question} question */
  open(anchor, question) {
    const { left, top, bottom } = anchor.getBoundingClientRect();
    const below = innerHeight - bottom - 2 * MARGIN;
    const opensUp = below < LEAST_HEIGHT && top > below;
    redraw(this.node, el("p", { class: "muted" }, "…"));
    if (!this.node.matches(":popover-open")) this.node.showPopover();
    Object.assign(this.node.style, {
      left: `${Math.max(MARGIN, Math.min(left, innerWidth - this.node.offsetWidth - MARGIN))}px`,
      top: opensUp ? "auto" : `${bottom + MARGIN}px`,
      bottom: opensUp ? `${innerHeight - top + MARGIN}px` : "auto",
      maxHeight: `${opensUp ? top - 2 * MARGIN : below}px`,
    });
    return this.#show(question);
  }

  close() {
    this.#asked += 1;
    if (this.node.matches(":popover-open")) this.node.hidePopover();
  }

  /** Null if a later question has been asked meanwhile. @param {Question} question */
  async #answer(question) {
    const number = ++this.#asked;
    try {
      const answer = await this.ask(question);
      return number === this.#asked ? answer : null;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      redraw(this.node, el("p", { class: "refusal", role: "alert" }, error.message));
      return null;
    }
  }

  /** @param {Question} question */
  async #show(question) {
    const answer = await this.#answer(question);
    if (!answer) return;
    const { title, help, groups, actions = [], around = [], inside = [], place, step, named } = answer;
    const list = el("div", { class: "options" });
    const box = this.#box(question, answer, list);
    const goTo = (/** @type {Link} */ link) => () => this.#show({ asks: "part", steps: link.steps, isKey: link.isKey });
    const addTo = (/** @type {Steps} */ steps) => this.#show({ asks: "effect", steps });
    const crumbs = around.map((link) => [button(link.title, goTo(link), { class: "quiet", title: link.summary }), "›"]);
    const parts = inside.map((link) =>
      el("button", { type: "button", onclick: goTo(link) }, el("b", {}, link.title), link.summary),
    );
    const places = this.places.map(({ steps, label }) => ({ value: JSON.stringify(steps), label }));
    const moveTo = (/** @type {string} */ steps) => addTo(JSON.parse(steps));
    this.#list(list, groups, false);
    redraw(
      this.node,
      el("header", {}, crumbs, el("h2", { title: help }, title)),
      question.asks === "effect" &&
        places.length > 1 &&
        dropdown("Where", places, JSON.stringify(question.steps), moveTo),
      box,
      parts.length > 0 && el("div", { class: "parts" }, parts),
      list,
      el(
        "footer",
        {},
        question.asks === "effect" && this.otherEffects(question.steps),
        named && this.controlsFor(named),
        place && button("+ Add an effect here", () => addTo(place)),
        step && button("Replace the effect…", () => this.#show({ asks: "other", steps: step })),
        actions.map((action) => button(action.label[1], () => this.#choose(action))),
      ),
    );
    (box ?? this.node.querySelector(".options button, button"))?.focus();
    box?.select();
  }

  /**
   * One box takes a figure, or words to search the options for. A short list of names needs none.
   * @param {Question} question @param {Answer} answer @param {HTMLElement} list
   */
  #box(question, { entry, groups }, list) {
    if (!entry && groups.flatMap(({ options }) => options).length <= SHOWN_AT_FIRST) return null;
    const hint = entry?.hint ?? "Search";
    const box = el("input", { value: entry?.text ?? "", placeholder: hint, "aria-label": hint, autocomplete: "off" });
    /** @type {Promise<Option | undefined>} */
    let first = Promise.resolve(undefined);
    const search = async () => {
      const typed = box.value.trim();
      const meant = entry && typed ? await this.#answer({ ...question, asks: "typed", typed }) : { groups: [] };
      if (!meant) return undefined;
      const words = typed.toLowerCase().split(/\s+/);
      const matches = (/** @type {Option} */ { title, label }) =>
        words.every((/** @type {string} */ word) => `${title} ${label.join("")}`.toLowerCase().includes(word));
      const found = meant.groups[0]?.options.length
        ? meant.groups
        : groups.map((group) => ({ ...group, options: group.options.filter(matches) }));
      this.#list(list, found, Boolean(typed));
      const options = found.flatMap((group) => group.options);
      if (!options.length) redraw(list, el("p", { class: "muted", role: "status" }, `“${typed}” does not fit here.`));
      return typed ? options[0] : undefined;
    };
    box.addEventListener("input", () => {
      first = search();
    });
    box.addEventListener("keydown", async (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      if (box.value === entry?.text) return this.close();
      const option = await first;
      if (option) this.#choose(option);
    });
    return box;
  }

  /** @param {HTMLElement} list @param {Answer["groups"]} groups @param {boolean} showsAll */
  #list(list, groups, showsAll) {
    const showAll = () => {
      this.#list(list, groups, true);
      list.querySelector("button")?.focus({ preventScroll: true });
    };
    const most = showsAll ? Infinity : groups.length > 1 ? SHOWN_OF_SEVERAL : SHOWN_AT_FIRST;
    const drawn = groups
      .filter(({ options }) => options.length)
      .map(({ title, options }) => [
        title && el("h3", {}, title),
        options.slice(0, most).map((option) => this.#option(option)),
        options.length > most && button(`${options.length - most} more…`, showAll, { class: "more" }),
      ]);
    redraw(list, drawn);
  }

  /** @param {Option} option */
  #option(option) {
    const [before, added, after] = option.label;
    return el(
      "button",
      { type: "button", title: option.help, class: option.title && "titled", onclick: () => this.#choose(option) },
      option.title && [el("b", {}, option.title), " "],
      el("span", {}, before, el("em", {}, added), after),
    );
  }

  /** @param {Option} option */
  #choose({ value }) {
    this.close();
    this.pick(value);
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const stops = [...this.node.querySelectorAll("input, .options button")];
    if (!step || document.activeElement?.matches("select")) return;
    event.preventDefault();
    stops[stops.indexOf(document.activeElement) + step]?.focus();
  }
}
