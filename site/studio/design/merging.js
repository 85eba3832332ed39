// Joining two sets of changes to one definition, field by field.

import { isMapping, same } from "./values.js";

/** @typedef {import("./drafts.js").Clash} Clash */

/** @param {any} value */
export const isEmpty = (value) => value === "" || (typeof value === "object" && value && !Object.keys(value).length);

/** @param {any[]} list */
const isNames = (list) =>
  list.every((item) => typeof item === "string" && /^\w+$/.test(item)) && new Set(list).size === list.length;

/** Whether each entry is still at its position, so that positions say which entry is which.
 * @param {any[]} base @param {any[]} changed */
function keepsPositions(base, changed) {
  const arrivals = changed.filter((item, index) => !same(item, base[index]));
  const hasMoved = (/** @type {any} */ item) => arrivals.some((other) => same(other, item));
  return changed.length >= base.length && base.every((item, index) => same(item, changed[index]) || !hasMoved(item));
}

/**
 * `mine` and `theirs` were both made from `base`. Where they clash, the result has mine and the clash has theirs.
 * @param {any} base @param {any} mine @param {any} theirs
 * @returns {{merged: any, clashes: Clash[]}}
 */
export function merge(base, mine, theirs) {
  /** @type {Clash[]} */
  const clashes = [];

  /** @param {any} was @param {any} own @param {any} other @param {Clash["steps"]} steps @returns {any} */
  function join(was, own, other, steps) {
    if (same(own, other) || same(was, other)) return own;
    // A definition's own fields always keep my order, so that its form does not jump about.
    const isWhole = steps.length === 0 && isMapping(own) && isMapping(other);
    if (!isWhole && (same(was, own) || (was === undefined && isEmpty(own)))) return other;
    if (isMapping(own) && isMapping(other) && isMapping(was ?? {})) {
      const inner = (/** @type {any} */ value, /** @type {string} */ key) =>
        value && Object.hasOwn(value, key) ? value[key] : undefined;
      const isMineReordered = !same(
        Object.keys(own).filter((key) => inner(was, key) !== undefined),
        Object.keys(was ?? {}).filter((key) => key in own),
      );
      const keys = Object.keys(isWhole || isMineReordered ? { ...own, ...other } : { ...other, ...own });
      const entries = keys.map((key) => [
        key,
        join(inner(was, key), inner(own, key), inner(other, key), [...steps, key]),
      ]);
      return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    }
    const list = [was ?? [], own, other].every(Array.isArray) && joinLists(was ?? [], own, other, steps);
    if (list) return list;
    clashes.push({ steps, theirs: other });
    return own;
  }

  /** @param {any[]} was @param {any[]} own @param {any[]} other @param {Clash["steps"]} steps */
  function joinLists(was, own, other, steps) {
    if (keepsPositions(was, own) && keepsPositions(was, other)) {
      const [ownEnd, otherEnd] = [own.slice(was.length), other.slice(was.length)];
      return [
        ...was.map((item, index) => join(item, own[index], other[index], [...steps, index])),
        ...otherEnd,
        ...ownEnd.filter((item) => !otherEnd.some((added) => same(added, item))),
      ];
    }
    if (![was, own, other].every(isNames)) return null;
    const kept = own.filter((name) => other.includes(name) || !was.includes(name));
    return [...kept, ...other.filter((name) => !was.includes(name) && !own.includes(name))];
  }

  return { merged: structuredClone(join(base, mine, theirs, [])), clashes };
}
