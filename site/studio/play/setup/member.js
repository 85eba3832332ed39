// The team builder's form for one piece: its class, its cards, its lists of abilities and its starting stats.

import { button, dropdown } from "../../shell/controls.js";
import { el } from "../../shell/dom.js";
import { stepper } from "./fields.js";

const LARGEST_STAT = 1_000_000;

export function newMember(pieceClass, at) {
  return { class: pieceClass, at, cards: [], lists: {}, stats: {} };
}

/** `edit(change)` makes a change and redraws; `explain(definition)` shows its rules. */
export function memberFields(stock, member, edit, explain) {
  const priced = ({ name, price }) => (price ? `${name} (${price} ${stock.budget})` : name);
  const choices = (items) => items.map((item) => ({ value: item, label: priced(item), group: item.group }));
  const choosing = (change) => (item) => {
    explain(item);
    return edit(() => change(item));
  };
  const pieceClass = stock.classes.find(({ id }) => id === member.class);
  const cardOf = (id) => stock.cards.find((card) => card.id === id);

  const changeClass = (chosen) => Object.assign(member, {
    class: chosen.id,
    cards: member.cards.filter((id) => chosen.slots.includes(cardOf(id).slot)),
  });
  const slotField = (slot, index) => {
    const nth = pieceClass.slots.slice(0, index).filter((earlier) => earlier === slot).length;
    const held = member.cards.map(cardOf).filter((card) => card.slot === slot)[nth] ?? null;
    const cards = choices(stock.cards.filter((card) => card.slot === slot));
    return dropdown(`${slot[0].toUpperCase()}${slot.slice(1).replaceAll("_", " ")} card`, [{ value: null, label: "None" }, ...cards], held,
      choosing((card) => (member.cards = [...member.cards.filter((_, place) => place !== member.cards.indexOf(held?.id)), ...(card ? [card.id] : [])])), `slot:${index}`);
  };
  const listField = ({ id, name, items }) => {
    const held = member.lists[id] ?? [];
    const others = items.filter((item) => !Object.values(member.lists).flat().includes(item.id));
    const chip = (item) => button([priced(item), el("b", { "aria-hidden": "true" }, "×")], () => edit(() => held.splice(held.indexOf(item.id), 1)), {
      class: "chip", "aria-label": `Remove ${item.name}`, onpointerenter: () => explain(item), onfocus: () => explain(item),
    });
    return el("div", { class: "field" },
      dropdown(name, [{ value: null, label: "Add…" }, ...choices(others)], null, choosing((item) => (member.lists[id] = [...held, item.id]))),
      el("div", { class: "row chips" }, items.filter((item) => held.includes(item.id)).map(chip)));
  };
  const statField = ({ id, name }) => el("div", { class: "field" }, el("span", {}, name),
    stepper(name, member.stats[id] ?? 0, 0, LARGEST_STAT, (value) => edit(() => (member.stats[id] = value))));

  const classes = stock.classes.includes(pieceClass) ? choices(stock.classes) : [{ value: undefined, label: member.class }, ...choices(stock.classes)];
  return el("div", { class: "member" },
    el("div", { class: "row" }, dropdown("Class", classes, pieceClass, choosing(changeClass)), stock.stats.map(statField)),
    pieceClass?.slots.length ? el("div", { class: "row" }, pieceClass.slots.map(slotField)) : null,
    el("div", { class: "row" }, stock.lists.map(listField)));
}
