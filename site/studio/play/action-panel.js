// The selected piece's actions, and the question that the chosen one asks.

import { button } from "../shell/controls.js";
import { el } from "../shell/dom.js";
import { icon } from "./emblems.js";
import { moveWithArrows } from "./keys.js";

function offerButton(offer, draft, handlers, hotkey) {
  const point = () => handlers.point(offer);
  return el("button", {
    type: "button",
    class: "offer",
    "data-key": `offer:${offer.do}`,
    "aria-pressed": draft.offer === offer,
    "aria-disabled": Boolean(offer.why),
    "aria-description": offer.why,
    "aria-keyshortcuts": hotkey,
    onclick: () => handlers.press(offer),
    onpointerenter: point,
    onfocus: point,
    onpointerleave: () => handlers.point(null),
    onblur: () => handlers.point(null),
  },
  offer.icon ? icon(offer) : null,
  el("span", {}, offer.name),
  hotkey ? el("kbd", { "aria-hidden": "true" }, hotkey) : null,
  !hotkey && offer.cost ? el("small", {}, offer.cost) : null);
}

/** A type with one ability, of its own name or with no hotkey, is one button; any other is a titled list. Cards are in the hand. */
export function offerList(draft, handlers) {
  const rows = [];
  for (const type of draft.table.types) {
    const offers = draft.offers.filter((offer) => offer.type === type.id && !offer.plays);
    if (offers.length === 1 && (offers[0].name === type.name || !type.hotkey)) {
      if (!rows.at(-1)?.matches(".plain")) rows.push(el("div", { class: "offers plain" }));
      rows.at(-1).append(offerButton(offers[0], draft, handlers, type.hotkey));
    } else if (offers.length) {
      rows.push(el("div", { class: "offers", role: "group", "aria-label": type.name },
        el("h3", {}, type.name, type.hotkey ? el("kbd", {}, type.hotkey) : null),
        offers.map((offer) => offerButton(offer, draft, handlers))));
    }
  }
  return el("div", { class: "offer-list", onkeydown: moveWithArrows }, rows);
}

function slider(draft, { label, range: { least, most } }) {
  const hold = (event) => {
    const value = Math.min(most, Math.max(least, Math.round(Number(event.target.value))));
    for (const input of inputs) if (input !== event.target || event.type === "change") input.value = value;
    draft.weigh({ value }, true);
  };
  const inputs = ["range", "number"].map((type) => el("input", {
    type, min: least, max: most, value: draft.tried?.option.value ?? most, "aria-label": label, "data-key": `amount:${type}`,
    oninput: hold,
    onchange: hold,
    onkeydown: (event) => event.key === "Enter" && !event.repeat && draft.confirm(),
  }));
  return el("div", { class: "slider" }, inputs);
}

function optionButtons(draft, options) {
  return el("div", { class: "row options", onkeydown: moveWithArrows }, options.map((option) => button(option.label, () => draft.choose(option), {
    "data-key": `option:${option.value}`,
    onpointerenter: () => draft.weigh(option),
    onfocus: () => draft.weigh(option),
  })));
}

/** What the player is asked now, with the controls for any value that is not picked on the board. */
export function questionControls(draft) {
  const { offer, question, made } = draft;
  const listed = question?.options?.filter((option) => !option.cell) ?? [];
  const heading = [offer.name, ...made.map((choice) => choice.label ?? choice.value)].join(" › ");
  return [
    el("p", { class: "asked" }, el("strong", {}, heading), question ? `: ${question.prompt}` : null),
    question?.range ? slider(draft, question) : null,
    listed.length ? optionButtons(draft, listed) : null,
  ];
}
