// The cards that the viewer may see. A hand or a market is laid out to be pressed, and any other zone is a pile.

import { button } from "../../shell/controls.js";
import { el, redraw } from "../../shell/dom.js";
import { dialog } from "../../shell/notices.js";
import { teamMark, teamStyle } from "../emblems.js";
import { moveWithArrows } from "../keys.js";
import { cardFace } from "./face.js";

/** @typedef {import("./face.js").Definition} Definition */
/** @typedef {import("./face.js").Face} Face */
/** @typedef {Definition & {team: number | null, spread: boolean, used: boolean, cards: (string | null)[]}} Zone */
/**
 * @typedef {{
 *   zones: Zone[], cards: Record<string, Face>, viewer: number | null, team: number, scripted: number[],
 *   seats: {name: string}[], scene: {board: {cells: unknown[]}}
 * }} Table
 */
/** @typedef {{key?: string, usable: boolean, chosen: boolean, press: () => void, point: (on: boolean) => void}} Use */

export class Zones {
  node = el("section", { class: "zones", "aria-label": "Cards" });
  #piles = el("div", { class: "piles" });
  #spreads = el("div", { class: "spreads", onkeydown: moveWithArrows });

  /** @param {(definition: Definition) => void} explain */
  constructor(explain) {
    this.explain = explain;
    this.node.append(this.#piles, this.#spreads);
  }

  /**
   * @param {Table} table
   * @param {(zone: Zone, card: string) => Use | null} useOf What a press on a card does, if it can be played at all.
   */
  show(table, useOf = () => null) {
    const holder = table.viewer ?? table.team;
    // With no board there is room for every hand that is in view.
    const showsAll = !table.scene.board.cells.length;
    const spread = table.zones.filter(
      (zone) => zone.spread && (showsAll || [null, holder].includes(zone.team)) && zone.cards.some(Boolean),
    );
    const piled = table.zones.filter((zone) => zone.cards.length || !table.scripted.includes(zone.team ?? 0));
    const owners = [...new Set(piled.map((zone) => zone.team))].sort(
      (one, other) => Number(other === holder) - Number(one === holder),
    );
    this.node.hidden = !table.zones.length;
    redraw(
      this.#piles,
      owners.map((team) =>
        el(
          "div",
          { class: "pile-group", role: "group", "aria-label": ownerName(table, team) },
          team ? teamMark(team) : null,
          piled.filter((zone) => zone.team === team).map((zone) => this.#pile(table, zone, spread.includes(zone))),
        ),
      ),
    );
    const scrolled = this.#spreads.scrollLeft;
    redraw(
      this.#spreads,
      spread.map((zone) => this.#spread(table, zone, useOf, spread.length > 1)),
    );
    this.#spreads.scrollLeft = scrolled;
  }

  /**
   * @param {Table} table
   * @param {Zone} zone
   * @param {boolean} isSpread
   */
  #pile(table, zone, isSpread) {
    const top = !isSpread && !zone.spread && zone.cards[0] ? table.cards[zone.cards[0]].name : null;
    const open = () => {
      this.explain(zone);
      showPile(table, zone);
    };
    const label = [`${zone.name} `, el("b", {}, zone.cards.length), top ? el("span", { class: "muted" }, top) : null];
    return button(label, open, { class: "pile", "data-key": `pile:${zone.team}:${zone.id}` });
  }

  /**
   * @param {Table} table
   * @param {Zone} zone
   * @param {(zone: Zone, card: string) => Use | null} useOf
   * @param {boolean} isNamed
   */
  #spread(table, zone, useOf, isNamed) {
    const title = titleOf(table, zone);
    const known = zone.cards.flatMap((card) => card ?? []);
    const cards = [...new Set(known)].map((card) => {
      const [face, use] = [table.cards[card], useOf(zone, card)];
      const point = (/** @type {boolean} */ on) => () => (use ? use.point(on) : on && this.explain(face));
      const copies = known.filter((other) => other === card).length;
      return button(cardFace(face, copies), use?.press ?? point(true), {
        class: ["card-face", use && (use.usable ? "usable" : "unusable")],
        "data-key": use?.key ?? `card:${card}`,
        "aria-pressed": use?.chosen,
        onpointerenter: point(true),
        onfocus: point(true),
        onpointerleave: point(false),
        onblur: point(false),
      });
    });
    return el(
      "div",
      { class: "zone-cards", role: "group", "aria-label": title, style: zone.team ? teamStyle(zone.team) : null },
      isNamed ? el("h2", {}, title) : null,
      cards,
    );
  }
}

/**
 * @param {Table} table
 * @param {number | null} team
 */
function ownerName(table, team) {
  return team ? table.seats[team - 1].name : "Shared";
}

/**
 * @param {Table} table
 * @param {Zone} zone
 */
function titleOf(table, zone) {
  return zone.team ? `${ownerName(table, zone.team)}: ${zone.name}` : zone.name;
}

/**
 * The cards that are known, each with its place from the top.
 * @param {Table} table
 * @param {Zone} zone
 */
function showPile(table, zone) {
  const faces = zone.cards.flatMap((card, index) =>
    card ? el("li", { value: index + 1 }, el("div", { class: "card-face" }, cardFace(table.cards[card]))) : [],
  );
  const hidden = zone.cards.length - faces.length;
  const count = `${zone.cards.length} card${zone.cards.length === 1 ? "" : "s"}`;
  const summary = `${count}${hidden ? `, ${faces.length ? hidden : "all"} hidden from you` : ""}.`;
  const list = faces.length
    ? el("ol", { class: "pile-cards", tabindex: 0, "aria-label": "From the top" }, faces)
    : null;
  dialog(titleOf(table, zone), el("div", { class: "stack" }, el("p", {}, summary), list));
}
