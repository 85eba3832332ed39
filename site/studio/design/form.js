// A form for any value that the schema describes. It knows no word of the language.

import { button } from "../shell/controls.js";
import { el } from "../shell/dom.js";
import { isFlag } from "./shapes.js";
import { stepByArrows, typed, valueAt } from "./values.js";

const SHAPE_LABELS = { single: "a value", menu: "a word", list: "several", record: "details", dictionary: "details" };
const LONG_TEXT = 60;

// A board to draw on comes before the fields that only spell it out.
const FIRST_FIELDS = ["name", "map", "picture"];
const rank = (key) => (FIRST_FIELDS.includes(key) ? FIRST_FIELDS.indexOf(key) : FIRST_FIELDS.length);

const words = (key) => String(key).replaceAll("_", " ");

/**
 * `host` gives: draft (the value, changed in place), shapes, named(role), ownNames(role), schemaOfStat(id), own (controls for whole
 * fields, by key), changed() after typing, and rebuilt(focusKey) after a change that needs the form drawn again.
 */
export class Form {
  constructor(host) {
    this.host = host;
    this.shapes = host.shapes;
  }

  #set(steps, value) {
    valueAt(this.host.draft, steps.slice(0, -1))[steps.at(-1)] = value;
  }

  #rebuild(steps, value, focus = steps) {
    this.#set(steps, value);
    this.host.rebuilt(focus.join("."));
  }

  /** A name for assistive technology, which cannot see the nesting: "do 1 lose life". */
  #label(steps) {
    return steps.map((step) => (typeof step === "number" ? step + 1 : words(step))).join(" ");
  }

  #menu(label, prompt, options, chosen, choose, attributes = {}) {
    return el("select", {
      "aria-label": label, "data-key": label, ...attributes,
      onchange: (event) => choose(options[event.target.selectedIndex - (chosen < 0 ? 1 : 0)], event),
    }, chosen < 0 && el("option", { selected: true, disabled: true, value: "" }, prompt),
    options.map(({ text, title, value }, index) => el("option", { selected: index === chosen, title, value }, text)));
  }

  #shapeOptions(schema) {
    return this.shapes.of(schema).map((shape) =>
      ({ shape, value: shape.verb ?? shape.type, text: shape.verb ? words(shape.verb) : SHAPE_LABELS[shape.type], title: shape.schema.description }));
  }

  control(schema, value, steps) {
    const shape = this.shapes.matching(schema, value);
    const options = this.#shapeOptions(schema);
    if (options.length === 1) return this.#shaped(shape, value, steps);
    const isSingle = shape?.type === "single" || shape?.type === "menu";
    // Beside a box that is filled in, the other forms shrink to an arrow.
    const isOpen = isSingle && value === "";
    const chooser = this.#menu(`Form of ${this.#label(steps)}`, isOpen ? "or a word…" : "choose…", options,
      isOpen ? -1 : options.findIndex((each) => each.shape === shape), (option) => this.#rebuild(steps, this.shapes.blank(option.shape)),
      { class: isSingle && !isOpen ? "reshape" : "verb", title: isSingle ? "Write this another way" : shape?.schema.description });
    if (isSingle) return el("div", { class: "inline" }, this.#shaped(shape, value, steps), chooser);
    if (shape?.type === "word") return this.record(shape.schema, value, steps, { verb: shape.verb, chooser });
    return el("div", { class: "fields" }, chooser, shape && this.#shaped(shape, value, steps));
  }

  #shaped({ type, schema, verb }, value, steps) {
    if (type === "bare") return null;
    if (type === "list") return this.#list(schema, value, steps);
    if (type === "single" || type === "menu") return this.#single(schema, value, steps);
    return this.record(schema, value, steps, { verb });
  }

  #single(schema, value, steps) {
    const label = this.#label(steps);
    const choices = this.#choices(schema);
    if (choices) {
      const known = value === "" || choices.some((choice) => choice.value === String(value));
      const options = known ? choices : [...choices, { value: String(value), text: String(value) }];
      return this.#menu(label, "choose…", options, options.findIndex((option) => option.value === String(value)),
        (option) => this.#rebuild(steps, isFlag(schema) ? typed(option.value) : option.value));
    }
    const isText = schema["x-expects"] === "text";
    const isLong = isText && (String(value).length > LONG_TEXT || String(value).includes("\n"));
    const box = el(isLong ? "textarea" : "input", {
      "aria-label": label, "data-key": label, value: String(value), autocomplete: "off", spellcheck: String(isText),
      rows: isLong ? Math.min(12, String(value).split("\n").length + 2) : null,
      list: isText || isLong ? null : "names-in-view", placeholder: isText ? null : schema["x-expects"],
      oninput: () => this.#set(steps, isText ? box.value : typed(box.value)),
      onchange: () => this.host.changed(),
      onkeydown: isText ? null : stepByArrows,
    });
    return box;
  }

  #choices(schema) {
    if (isFlag(schema)) return [{ value: "true", text: "yes" }, { value: "false", text: "no" }];
    if (schema.enum) return schema.enum.map((value) => ({ value, text: words(value) }));
    if (!schema["x-names"]) return null;
    const named = Object.entries(this.host.named(schema["x-names"])).map(([value, text]) => ({ value, text }));
    return [...named, ...this.host.ownNames(schema["x-names"]).map((value) => ({ value, text: `(${value})` }))];
  }

  #list(schema, value, steps) {
    const items = Array.isArray(value) ? value : [value];
    const options = this.#shapeOptions(schema.items);
    const label = this.#label(steps);
    const add = (item) => this.#rebuild(steps, [...items, item], [...steps, items.length]);
    const move = (index, by) => button(by < 0 ? "↑" : "↓",
      () => this.#rebuild(steps, items.toSpliced(index, 1).toSpliced(index + by, 0, items[index]), [...steps, index + by]),
      { class: "quiet tool", "aria-label": `Move ${label} ${index + 1} ${by < 0 ? "up" : "down"}`, disabled: !(index + by in items) });
    const choices = options.length === 1 && this.#choices(options[0].shape.schema);
    let adder = button("+ add", () => add(this.shapes.blank(options[0].shape)), { class: "quiet adder", "aria-label": `Add to ${label}` });
    if (options.length > 1) adder = this.#adder(label, options, ({ shape }) => add(this.shapes.blank(shape)), schema.items["x-family"]);
    else if (choices) adder = this.#adder(label, choices.filter((choice) => !items.includes(choice.value)), (choice) => add(choice.value));
    const isFlat = items.every((item) => typeof item !== "object") && options.length === 1;
    return el("div", { class: ["items", isFlat && "flat"] }, items.map((item, index) =>
      el("div", { class: "item", "data-path": [...steps, index].join(".") },
        this.control(schema.items, item, Array.isArray(value) ? [...steps, index] : steps),
        el("div", { class: "tools" }, !isFlat && items.length > 1 && [move(index, -1), move(index, 1)],
          this.#remover([...steps, index], () => this.#rebuild(steps, items.toSpliced(index, 1)))))), adder);
  }

  #adder(label, options, choose, noun = "add") {
    return options.length > 0 && this.#menu(`Add to ${label}`, `+ ${noun}…`, options, -1, choose, { class: "adder" });
  }

  #remover(steps, remove) {
    return button("✕", remove, { class: "quiet tool", "aria-label": `Remove ${this.#label(steps)}` });
  }

  /** A mapping: the keys that it has, then a way to add each that it may have. */
  record(schema, value, steps, { verb, chooser } = {}) {
    const { properties = {}, required = [], additionalProperties: others } = schema;
    const names = schema["x-keys"] && this.host.named(schema["x-keys"]);
    const isPlainValue = (inner) => inner && this.shapes.of(inner).length === 1 && this.shapes.of(inner)[0].type === "single";
    const holdsStats = schema["x-keys"] === "stat" && isPlainValue(others);
    const inner = (key) => properties[key] || (holdsStats && this.host.schemaOfStat(key)) || others || {};
    const add = (key) => this.#rebuild([...steps, key], this.shapes.blankFor(inner(key)));
    const remove = (key) => () => {
      delete value[key];
      this.host.rebuilt(steps.join("."));
    };
    const row = (key) => {
      const own = steps.length === 0 && this.host.own[key];
      const control = own ? own(value[key]) : this.control(inner(key), value[key], [...steps, key]);
      return el("div", { class: ["entry", control.matches(".fields, .stack, .items:not(.flat)") && "nested"], "data-path": [...steps, key].join(".") },
        key === verb && chooser ? chooser : el("span", { class: "key", title: properties[key]?.description }, names?.[key] ?? words(key)),
        control,
        el("div", { class: "tools" }, key !== verb && !required.includes(key) && this.#remover([...steps, key], remove(key))));
    };
    const label = this.#label(steps) || "this definition";
    const offered = names
      ? Object.entries(names).map(([key, text]) => ({ value: key, text }))
      : Object.entries(properties).map(([key, { description }]) => ({ value: key, text: words(key), title: description }));
    const namer = others && !names && el("input", {
      class: "adder", placeholder: "+ type a new name", "aria-label": `Add a name to ${label}`, "data-key": `Add a name to ${label}`,
      onchange: () => {
        const key = namer.value.trim().toLowerCase().replaceAll(/\s+/g, "_");
        // Drawing the form again removes this box, which must not happen while the browser is still leaving it.
        if (key && !(key in value)) setTimeout(add, 0, key);
      },
    });
    const keys = Object.keys(value).sort((a, b) => (b === verb) - (a === verb) || (steps.length ? 0 : rank(a) - rank(b)));
    return el("div", { class: "fields" }, keys.map(row),
      el("div", { class: "adders" }, this.#adder(label, offered.filter((option) => !(option.value in value)), (option) => add(option.value)), namer));
  }
}
