// A rule as the sentences that the book prints, each part of which can be pressed. It knows no word of the language.

import { ApiError } from "../../shell/api.js";
import { button } from "../../shell/controls.js";
import { el, redraw } from "../../shell/dom.js";
import { toast } from "../../shell/notices.js";
import { askForNew } from "../creating.js";
import { sendDrafts } from "../sending.js";
import { valueAt } from "../values.js";
import { Menu } from "./menu.js";

/**
 * @typedef {import("./menu.js").Question} Question
 * @typedef {{space: string, text: string, steps?: import("./menu.js").Steps, isKey?: boolean, isValue?: boolean, title?: string}} Span
 * @typedef {object} Sentence
 * @property {{depth: number, bullet: string, spans: Span[]}[] | null} lines Null if the rule cannot be read.
 * @property {import("./menu.js").Link[]} others The fields that no word shows.
 * @property {import("./menu.js").Place[]} places Where an effect can be added.
 * @property {boolean} canChoose
 */

/**
 * @param {import("../session.js").Session} session
 * @param {{kind: string, id: string}} target
 * @param {{pick: (value: object) => void, unreadable: () => void}} host
 */
export function sentencePanel(session, target, host) {
  const text = el("div", { class: "sentences" });
  const tools = el("div", { class: "row" });
  let wanted = "";
  /** The definition that the words on the page are of. @type {object} */
  let shown = {};
  const menu = new Menu(
    (question) => session.post("menu", { isKey: false, ...question, ...target, value: shown }),
    host.pick,
    controlsFor,
    newStatusControl,
  );
  const node = el("section", { class: "rule", "aria-label": "Rule" }, text, tools, menu.node);

  /** @param {import("./menu.js").Named} named */
  function controlsFor({ kind, id, steps }) {
    const { name, names } = session.kind(kind);
    const useInstead = (/** @type {string} */ made) => {
      const value = structuredClone(shown);
      valueAt(value, steps.slice(0, -1))[steps[steps.length - 1]] = made;
      host.pick(value);
    };
    const create = () => {
      menu.close();
      askForNew(session, kind, undefined, { made: useInstead });
    };
    return [
      el("a", { class: "button", href: session.link(kind, id) }, `Open ${names[id]}`),
      button(`New ${name.toLowerCase()}…`, create),
    ];
  }

  /** The kind of a role that has the most definitions. @param {string} role */
  const usualKind = (role) => kindsOf(role)[0];

  /** @param {string} role @returns {{id: string, name: string, names: object}[]} */
  function kindsOf(role) {
    const count = (/** @type {{names: object}} */ { names }) => Object.keys(names).length;
    const kinds = session.overview.kinds.filter((/** @type {{role: string}} */ kind) => kind.role === role);
    return kinds.sort((/** @type {{names: object}} */ a, /** @type {{names: object}} */ b) => count(b) - count(a));
  }

  /** @param {import("./menu.js").Steps} steps */
  function newStatusControl(steps) {
    const give = async (/** @type {string} */ typed) => {
      const [option] = (await menu.ask({ asks: "giving", steps, typed })).groups[0].options;
      if (option) host.pick(option.value);
      else toast("The status is made, but there is nobody here to give it to. Add a choice first.");
    };
    if (!Object.keys(session.named("piece")).length) return null;
    return button("Give a new status…", () => {
      menu.close();
      askForNew(session, usualKind("status").id, undefined, { made: give });
    });
  }

  /** A class's rules are its abilities and the statuses that it starts with. Each is opened once it is the class's. */
  function ownRules() {
    /** @param {string} label @param {string} kind @param {"abilities" | "starts_with"} field */
    const maker = (label, kind, field) => {
      const made = async (/** @type {string} */ id) => {
        host.pick({ ...shown, [field]: [valueAt(shown, [field]) ?? [], id].flat() });
        await sendDrafts();
        location.hash = session.link(kind, id);
      };
      return button(label, () => askForNew(session, kind, undefined, { made, isTrait: field === "starts_with" }));
    };
    /** @param {string} role @param {string} field */
    const links = (role, field) =>
      [valueAt(shown, [field]) ?? []].flat().map((/** @type {any} */ held) => {
        const id = held.status ?? held;
        const kind = kindsOf(role).find(({ names }) => id in names);
        return kind && el("a", { class: "button other", href: session.link(kind.id, id) }, valueAt(kind.names, [id]));
      });
    return [
      maker("+ New ability", usualKind("ability").id, "abilities"),
      maker("+ New trait", usualKind("status").id, "starts_with"),
      links("ability", "abilities"),
      links("status", "starts_with"),
    ];
  }

  /** @param {Question} question @returns {(event: Event) => unknown} */
  const opener = (question) => (event) => menu.open(/** @type {HTMLElement} */ (event.currentTarget), question);

  /** A button cannot break across lines, so a part is a span that acts as one. @param {Span} span */
  function part({ space, text: words, steps, isKey, isValue, title }) {
    if (!steps) return space + words;
    const open = opener({ asks: "part", steps, isKey });
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      open(event);
    };
    const key = `${steps.join(".")}${isKey ? " key" : ""}`;
    const attributes = { role: "button", tabindex: 0, title, "aria-haspopup": "dialog", "data-key": key };
    return [space, el("span", { ...attributes, class: isValue ? "value" : "clause", onclick: open, onkeydown }, words)];
  }

  /** @param {Question} question @param {string} style @param {...unknown} label */
  function tool(question, style, ...label) {
    const key = `${question.asks} ${question.steps[0]}`;
    return el("button", { type: "button", class: style, "data-key": key, onclick: opener(question) }, label);
  }

  /** @param {Sentence} sentence */
  function draw({ lines, others, places, canChoose }) {
    if (!lines) {
      redraw(text, el("p", { class: "muted" }, "This will read as a sentence once the fields below are complete."));
      redraw(tools);
      return host.unreadable();
    }
    menu.places = places;
    redraw(
      text,
      lines.map(({ depth, bullet, spans }) =>
        el("p", { style: { "--depth": depth }, "data-bullet": bullet || null }, spans.map(part)),
      ),
    );
    redraw(
      tools,
      places.length > 0 && tool({ asks: "effect", steps: places[0].steps }, "primary", "+ Add an effect"),
      canChoose && tool({ asks: "choice", steps: [] }, "", "+ Add a choice"),
      tool({ asks: "part", steps: [] }, places.length ? "" : "primary", "+ Add a rule"),
      session.kind(target.kind).role === "piece" && ownRules(),
      others.map(({ steps, title, summary }) =>
        tool({ asks: "part", steps }, "other", el("span", { class: "muted" }, `${title}: `), summary),
      ),
    );
  }

  return {
    node,
    /** @param {object} value */
    async show(value) {
      const asked = JSON.stringify(value);
      if (asked === wanted) return;
      wanted = asked;
      node.ariaBusy = "true";
      try {
        const sentence = await session.post("sentence", { ...target, value });
        if (asked !== wanted) return;
        shown = JSON.parse(asked);
        menu.close();
        node.inert = false;
        draw(sentence);
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        // Words that are out of date would undo the edits since. The next change asks again.
        wanted = "";
        node.inert = true;
      }
      node.ariaBusy = null;
    },
  };
}
