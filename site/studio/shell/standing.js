// Above Play, Rulebook and Balance: says when the game that they use is not the game as last edited.

import { allDrafts } from "../design/drafts.js";
import { api } from "./api.js";
import { el, redraw } from "./dom.js";
import { currentRoute, link } from "./routes.js";

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export async function showStanding() {
  const bar = document.getElementById("standing");
  const route = currentRoute();
  if (!route.pack || route.view === "edit") return redraw(bar);
  const answer = await api(`/api/design/standing?${route.query}`).catch(() => null);
  const now = currentRoute();
  if (!answer || now.query !== route.query || now.view !== route.view) return;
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
