// Which of a game's mods are ticked on the start page, and whether the user's edits are on.

import { checkbox } from "./controls.js";
import { el } from "./dom.js";

/**
 * @typedef {object} Pack
 * @property {string} key
 * @property {string} name
 * @property {string} description
 * @property {string} folder
 * @property {string[]} needs The keys of the mods that it requires.
 * @property {string | null} editsOf The key of the shipped pack whose edits it holds.
 */

export class ModChoice {
  /**
   * @param {Pack} game
   * @param {Pack[]} packs Its mods and its edits.
   */
  constructor(game, packs) {
    this.mods = packs.filter((pack) => !pack.editsOf);
    this.edits = packs.filter((pack) => pack.editsOf);
    this.main = this.edits.find((pack) => pack.editsOf === game.key);
    // Kept for this tab alone, so that a new visit always starts with the edits on.
    this.storageKey = `mods of ${game.key}`;
    /** @type {{ticked: string[], editsOn: boolean}} */
    this.state = JSON.parse(sessionStorage.getItem(this.storageKey) ?? "null") ?? { ticked: [], editsOn: true };
  }

  /** The keys for an address: the ticked mods, then the edits that go with them. */
  keys() {
    const edits = this.state.editsOn ? this.#fittingEdits() : [];
    return [...this.#ticked(), ...edits].map((pack) => pack.key);
  }

  /** @param {() => void} changed */
  fields(changed) {
    /** @param {Partial<ModChoice["state"]>} change */
    const update = (change) => {
      Object.assign(this.state, change);
      sessionStorage.setItem(this.storageKey, JSON.stringify(this.state));
      changed();
    };
    const edits = this.#fittingEdits();
    const toggleEdits = (/** @type {boolean} */ editsOn) => update({ editsOn });
    const boxes = this.mods.map((mod) => {
      const others = this.state.ticked.filter((key) => key !== mod.key);
      return this.#modBox(mod, (on) => update({ ticked: on ? [...others, mod.key] : others }));
    });
    const folders = edits.map((pack) => pack.folder).join(" and ");
    const where = el(
      "span",
      { class: "muted" },
      this.state.editsOn ? `In ${folders}` : `Turned off; kept in ${folders}`,
    );
    return [
      boxes.length ? el("fieldset", { class: "field" }, el("legend", {}, "Mods"), boxes) : null,
      edits.length ? el("div", {}, checkbox("My edits", this.state.editsOn, toggleEdits, "edits"), where) : null,
    ];
  }

  /**
   * @param {Pack} mod
   * @param {(on: boolean) => void} toggle
   */
  #modBox(mod, toggle) {
    const needer = this.#neederOf(mod.key);
    const hasTwin = mod.name === "My edits" || this.mods.some((other) => other !== mod && other.name === mod.name);
    const label = hasTwin ? mod.folder : mod.name;
    const box = checkbox(label, Boolean(needer) || this.state.ticked.includes(mod.key), toggle, mod.key);
    box.querySelector("input").disabled = Boolean(needer);
    const reason = needer ? el("span", { class: "muted" }, `Needed by ${needer.name}`) : null;
    return el("div", { title: mod.description }, box, reason);
  }

  #ticked() {
    return this.mods.filter((mod) => this.state.ticked.includes(mod.key));
  }

  /** @param {string} key */
  #neederOf(key) {
    const edits = this.state.editsOn && this.main ? [this.main] : [];
    return [...this.#ticked(), ...edits].find((pack) => pack.needs.includes(key));
  }

  /** Version 0.1 kept edits made with a mod in a folder of their own, which is in use whenever that mod is. */
  #fittingEdits() {
    const isOn = (/** @type {string} */ key) => this.state.ticked.includes(key) || this.#neederOf(key);
    return this.edits.filter((pack) => pack === this.main || pack.needs.every(isOn));
  }
}
