// Keeping secrets at one screen: the cover while the device changes hands, and a word before a file shows them.

import { download } from "../../shell/api.js";
import { button } from "../../shell/controls.js";
import { el } from "../../shell/dom.js";
import { dialog } from "../../shell/notices.js";

/**
 * Covers the whole screen until the next player says that they have it.
 * @param {string} name
 * @param {AbortSignal} signal
 */
export function handOver(name, signal) {
  const cover = document.createElement("dialog");
  cover.className = "hand-over";
  cover.setAttribute("aria-label", "Pass the device");
  cover.append(
    el("h2", {}, `Pass the device to ${name}`),
    button("Show my side", () => cover.close(), { class: "primary" }),
  );
  cover.addEventListener("cancel", (event) => event.preventDefault());
  cover.addEventListener("close", () => cover.remove());
  signal.addEventListener("abort", () => cover.remove());
  document.body.append(cover);
  cover.showModal();
}

/**
 * Nothing, once the game is over or if it has no secrets.
 * @param {{guarded: boolean}} table
 * @param {string} what
 */
export function showsEverything(table, what) {
  return table.guarded
    ? el("p", { class: "why" }, `This game is not over, and ${what} shows everything that is hidden from the players.`)
    : null;
}

/** @param {{id: string, guarded: boolean}} table */
export function saveButton(table) {
  const save = () => download(`/api/tables/${table.id}/save`);
  const buttons = [
    { label: "Cancel", primary: true },
    { label: "Download", primary: false, run: save },
  ];
  const press = () => (table.guarded ? dialog("Save this game?", showsEverything(table, "its file"), buttons) : save());
  return button("Save", press, { title: "Download this game as a file" });
}
