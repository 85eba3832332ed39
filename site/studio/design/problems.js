// The Problems list: what the saved edits have left wrong, each with a link and its fixes.

import { button } from "../shell/controls.js";
import { el } from "../shell/dom.js";

/**
 * @typedef {object} Problem
 * @property {string} key
 * @property {string} title
 * @property {string} text
 * @property {(string | number)[]} steps Its kind, id and field. Empty if only its file can show it.
 * @property {string} file
 * @property {number} line
 * @property {string} group
 * @property {string[]} fixes
 */

/** What fixing a whole group is called. @param {Problem[]} group */
function labelForAll(group) {
  const isAlike = new Set(group.map(({ fixes }) => fixes[0])).size === 1;
  return isAlike ? `${group[0].fixes[0]} (all ${group.length})` : `Fix all ${group.length} ${group[0].group}`;
}

/** @param {import("./session.js").Session} session @param {(path: string, body: object) => unknown} act */
export function problemsList(session, act) {
  /** @type {{errors: Problem[], playable: boolean}} */
  const { errors, playable } = session.overview;
  if (!errors.length) return null;
  const fixable = errors.filter(({ fixes }) => fixes.length);
  const groups = [...new Set(fixable.map(({ group }) => group))]
    .map((name) => fixable.filter(({ group }) => group === name))
    .filter((group) => group.length > 1);

  /** @param {Problem} problem */
  const line = ({ key, title, text, steps, file, line: number, fixes }) => {
    const href = steps.length ? session.link(...steps.slice(0, 2)) : session.link("-yaml", file, number);
    const offers = fixes.map((label, index) =>
      button(label, () => act("fix", { key, label }), { class: index > 0 && "quiet", "data-key": `${key} ${label}` }),
    );
    return el("li", { class: "row" }, el("p", {}, el("a", { href }, title), el("br"), text), offers);
  };
  const standing = playable
    ? "Play, Rulebook and Balance use the last good version until then."
    : "The game can be played once they are fixed.";
  return [
    el(
      "header",
      { class: "row" },
      el("h2", {}, errors.length === 1 ? "1 problem to fix" : `${errors.length} problems to fix`),
      el("p", { class: "muted" }, standing),
      groups.map((group) =>
        button(labelForAll(group), () => act("fix-all", { group: group[0].group }), {
          class: "primary",
          title: "Applies the first fix of each",
        }),
      ),
    ),
    el("ul", {}, errors.map(line)),
  ];
}
