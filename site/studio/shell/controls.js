// Form controls that the views share.

import { el } from "./dom.js";

/** A row of radio buttons. `choices` are {value, label, disabled}. */
export function segmented(label, choices, chosen, onchange, key = label) {
  return el("fieldset", { class: "field" },
    el("legend", {}, label),
    el("div", { class: "segmented" }, choices.map(({ value, label: text, disabled }) =>
      el("label", {},
        el("input", {
          type: "radio", name: key, checked: value === chosen, disabled,
          "data-key": `${key}:${value}`, onchange: () => onchange(value),
        }),
        el("span", {}, text)))));
}

/** A drop-down list. `choices` are {value, label, group}; values may be of any type. */
export function dropdown(label, choices, chosen, onchange, key = label) {
  const groups = Map.groupBy(choices, (choice) => choice.group);
  const listed = [...groups.values()].flat();
  return el("label", { class: "field" },
    el("span", {}, label),
    el("select", { "data-key": key, onchange: (event) => onchange(listed[event.target.selectedIndex].value) },
      [...groups].map(([group, members]) => {
        const options = members.map(({ value, label: text }) => el("option", { selected: value === chosen }, text));
        return group ? el("optgroup", { label: group }, options) : options;
      })));
}

export function checkbox(label, checked, onchange, key = label) {
  return el("label", { class: "check" },
    el("input", { type: "checkbox", checked, "data-key": key, onchange: (event) => onchange(event.target.checked) }),
    el("span", {}, label));
}

export function button(label, onclick, attributes = {}) {
  return el("button", { type: "button", "data-key": attributes["aria-label"] ?? label, onclick, ...attributes }, label);
}
