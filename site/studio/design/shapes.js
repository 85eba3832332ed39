// Reads the JSON Schema as a form needs it: the shapes that a value may take at one place.
// A shape is {type, schema, verb?}, where type is word, bare, record, dictionary, list, menu or single.

import { isMapping } from "./values.js";

export class Shapes {
  #known = new Map();

  constructor(schema) {
    this.definitions = schema.$defs;
  }

  resolve(schema) {
    if (!schema.$ref) return schema;
    const { $ref, ...own } = schema;
    return { ...this.resolve(this.definitions[$ref.split("/").at(-1)]), ...own };
  }

  of(schema) {
    if (!this.#known.has(schema)) this.#known.set(schema, this.#read(this.resolve(schema)));
    return this.#known.get(schema);
  }

  #read(schema) {
    if (schema.if?.required) {
      return [{ type: "word", verb: schema.if.required[0], schema: this.resolve(schema.then) }, ...this.of(schema.else)];
    }
    if (schema.if) {
      const [first, others] = [this.of(schema.then), this.of(schema.else)];
      // A lone word may stand for a list of one, and the form always shows the list.
      const isListOfWords = first[0].type === "list" && others.every(({ type }) => type === "single" || type === "menu");
      return isListOfWords ? first : [...others, ...first];
    }
    if (schema.not) return [];
    if (schema.enum && schema["x-verbs"]) return schema.enum.map((verb) => ({ type: "bare", verb, schema }));
    if (schema.enum) return [{ type: "menu", schema }];
    if (schema.type === "object") return [{ type: schema.properties ? "record" : "dictionary", schema }];
    if (schema.type === "array") return [{ type: "list", schema }];
    return [{ type: "single", schema }, ...(schema.items ? [{ type: "list", schema }] : [])];
  }

  /** The shape that a value has now. */
  matching(schema, value) {
    const shapes = this.of(schema);
    const fits = ({ type, verb }) => ({
      word: isMapping(value) && verb in value,
      bare: value === verb,
      record: isMapping(value),
      dictionary: isMapping(value),
      list: Array.isArray(value),
    })[type] ?? typeof value !== "object";
    return shapes.find(fits) ?? (shapes.length === 1 ? shapes[0] : undefined);
  }

  /** A value to start from: what the shape requires, with every box empty. */
  blank({ type, verb, schema }) {
    if (type === "bare") return verb;
    if (type === "menu") return schema.enum[0];
    if (type === "single") return isFlag(schema) ? true : "";
    if (type === "list") return [];
    const needed = new Set([...(verb ? [verb] : []), ...(schema.required ?? [])]);
    return Object.fromEntries([...needed].map((key) => [key, this.blankFor(schema.properties[key])]));
  }

  blankFor(schema) {
    const shapes = this.of(schema);
    // Among several words none is the natural one, so the menu starts unchosen.
    return shapes[0].verb && shapes.length > 1 ? "" : this.blank(shapes[0]);
  }
}

export const isFlag = (schema) => schema.type?.[0] === "boolean";
