// Adding a zipped pack on the start page, by choosing it or by dropping it there.

import { api } from "./api.js";
import { el } from "./dom.js";
import { dialog, toast } from "./notices.js";

/**
 * @param {File[]} files
 * @param {() => unknown} refresh
 */
async function addAll(files, refresh) {
  for (const file of files) {
    try {
      const added = await api(`/api/packs/zip?${new URLSearchParams({ name: file.name })}`, file);
      await refresh();
      toast(`${added.file} is now in your folder.`);
    } catch (error) {
      dialog("It was not added", el("p", {}, error instanceof Error ? error.message : String(error)));
    }
  }
}

/**
 * Gives the button. Files may be dropped anywhere in the window for as long as `page` is shown.
 * @param {HTMLElement} page
 * @param {() => unknown} refresh
 */
export function zipTaker(page, refresh) {
  const listening = new AbortController();
  /** @param {DragEvent} event */
  const take = (event) => {
    if (!page.isConnected) listening.abort();
    else if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
      if (event.type === "drop") addAll([...event.dataTransfer.files], refresh);
    }
  };
  window.addEventListener("dragover", take, { signal: listening.signal });
  window.addEventListener("drop", take, { signal: listening.signal });

  const input = el("input", { type: "file", accept: ".zip", multiple: true, hidden: true });
  input.addEventListener("change", () => {
    addAll([...input.files], refresh);
    input.value = "";
  });
  const button = el("button", { type: "button", onclick: () => input.click() }, "Add a zipped mod");
  return el("p", { class: "row" }, button, el("span", { class: "muted" }, "or drop one on this page"), input);
}
