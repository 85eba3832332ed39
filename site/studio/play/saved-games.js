// The list of autosaved games, and opening a saved file.

import { api } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { el, redraw } from "../shell/dom.js";
import { dialog } from "../shell/notices.js";
import { go, link } from "../shell/routes.js";

/** Open a saved game (a File, or a Blob of its text) as a replay. With a `selection`, that pack's tabs stay. */
export async function openSave(file, selection) {
  const table = await api("/api/tables/import", file);
  go("play", selection ?? table, "replay", table.id);
}

function row(table, refresh) {
  const when = new Date(table.played * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const remove = () => dialog("Delete this game?", el("p", {}, `${table.title}, last played ${when}.`), [
    { label: "Keep it", primary: true },
    { label: "Delete", run: () => api(`/api/tables/${table.id}`, {}, "DELETE").then(refresh) },
  ]);
  return el("li", { class: "panel row" },
    el("div", {}, el("strong", {}, table.title), el("p", { class: "muted" }, [table.summary, when].join(" · "))),
    table.over ? null : el("a", { class: "button", href: link("play", table, "game", table.id) }, "Continue"),
    table.damaged ? null : el("a", { class: "button quiet", href: link("play", table, "replay", table.id) }, "Replay"),
    button("Delete", remove, { class: "quiet" }));
}

export async function savedGames() {
  const list = el("ul", { class: "saved-games" });
  let pages = 1;
  const older = button("", () => {
    pages += 1;
    return refresh();
  });
  const refresh = async () => {
    const { tables, more } = await api(`/api/tables?pages=${pages}`);
    Object.assign(older, { hidden: !more, textContent: `Show older games (${more})` });
    const none = el("li", { class: "muted" }, "Every game that you play is saved here as you go.");
    redraw(list, tables.length ? tables.map((table) => row(table, refresh)) : none);
  };
  const picker = el("input", {
    type: "file",
    hidden: true,
    onchange: () => openSave(picker.files[0]).finally(() => (picker.value = "")),
  });
  await refresh();
  return el("section", { class: "stack" },
    el("div", { class: "row spread" }, el("h2", {}, "Saved games"), button("Open a saved file…", () => picker.click()), picker),
    list, older);
}
