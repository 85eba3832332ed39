// Saving a team or a deck among the user's edits, with a question if it has no name or the name is taken.

import { el } from "../../shell/dom.js";
import { dialog, toast } from "../../shell/notices.js";

/** @typedef {{noun: string, list: {name: string}, send: (replace: boolean) => Promise<any>}} Saving */

/**
 * @param {any} setup
 * @param {Saving} saving
 */
function askForName(setup, saving) {
  const input = el("input", { type: "text", value: saving.list.name, maxlength: 60 });
  const run = () => {
    Object.assign(saving.list, { name: input.value, edited: true });
    return save(setup, saving);
  };
  const field = el("label", { class: "field" }, el("span", {}, "A name with a letter or a digit in it"), input);
  const buttons = [
    { label: "Cancel", primary: false },
    { label: "Save", primary: true, run },
  ];
  dialog(`Name this ${saving.noun}`, field, buttons);
  input.focus();
  input.select();
}

/**
 * @param {any} setup
 * @param {Saving} saving
 * @returns {Promise<unknown>}
 */
export async function save(setup, saving, replace = false) {
  const { unnamed, taken, file, unusedEdits, ...lists } = await saving.send(replace);
  if (unnamed) return askForName(setup, saving);
  if (taken) {
    const why = el("p", {}, `A saved ${saving.noun} has this name. To keep both, give this one another.`);
    const buttons = [
      { label: "Cancel", primary: true },
      { label: "Replace", primary: false, run: () => save(setup, saving, true) },
    ];
    return dialog(`Replace ${taken}?`, why, buttons);
  }
  Object.assign(setup.game, lists);
  setup.adopt(unusedEdits);
  await setup.draw();
  return toast(`Saved in ${file}. It is now among the ready ${saving.noun}s.`);
}
