// Above Play, Rulebook and Balance: says when the game that they use is not the game as last edited.

import { allDrafts } from "../design/drafts.js";
import { api } from "./api.js";
import { el, redraw } from "./dom.js";
import { currentRoute, link } from "./routes.js";

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** The names of the packs that each query chooses, once the server has given them. @type {Map<string, string>} */
export const titles = new Map();

export async function showStanding() {
  const bar = document.getElementById("standing");
  const route = currentRoute();
  if (!route.pack) return redraw(bar);
  const answer = await api(`/api/design/standing?${route.query}`).catch(() => null);
  const now = currentRoute();
  if (!answer || now.query !== route.query || now.view !== route.view) return;
  if (answer.title) {
    titles.set(route.query, answer.title);
    redraw(document.getElementById("selection"), answer.title);
  }
  if (route.view === "edit") return redraw(bar);
  const unsaved = allDrafts().filter(({ folder }) => folder === answer.folderId).length;
  const notes = [
    answer.playable &&
      answer.errors &&
      `This is the last good version: the game has ${counted(answer.errors, "problem")}.`,
    unsaved && `This is without ${counted(unsaved, "unsaved edit")}.`,
  ].filter(Boolean);
  const text = `${notes.join(" ")} `;
  redraw(bar, notes.length > 0 && el("p", {}, text, el("a", { href: link("edit", route) }, "Go to Edit")));
}
