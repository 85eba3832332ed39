// The shell: shows the view that the address names, under the bar of tabs.

import { adoptDrafts } from "../design/drafts.js";
import { sendDrafts } from "../design/sending.js";
import { ApiError, api } from "./api.js";
import { el, redraw, useStyles, useTeamColours } from "./dom.js";
import { problemList, toast } from "./notices.js";
import { loadPreferences, showOptions } from "./preferences.js";
import { currentRoute, link } from "./routes.js";
import { showStanding, titles } from "./standing.js";
import { VIEWS } from "./views.js";

const START = { label: "Games", module: "./start.js", styles: [] };
const NEW_GAME = { label: "New game", module: "../sheets/new-game.js", styles: [] };
const RETRY_MILLISECONDS = 1000;
let visit = new AbortController();

function drawTabs(route, shown) {
  const tabs = VIEWS.map((view) =>
    el("a", { href: link(view.id, route), "aria-current": view === shown ? "page" : null }, view.label));
  redraw(document.getElementById("views"), route.pack ? tabs : []);
  document.getElementById("selection").textContent = titles.get(route.query) ?? "";
  document.title = `${shown.label} · Rulewright`;
}

function failure(error, route) {
  return el("section", { class: "page" },
    el("h1", {}, error.message), problemList(error.problems),
    el("p", { class: "row" },
      error.code === "content" && route.pack && route.view !== "edit" ? el("a", { class: "button primary", href: link("edit", route) }, "Fix them in Edit") : null,
      el("a", { href: "#/" }, "Back to the games")));
}

/** The browser remembers a script that it failed to fetch, so only a reload will do. */
async function reloadWhenBack(signal) {
  const isBack = await api("/api/token").catch(() => false);
  if (signal.aborted) return;
  if (isBack) location.reload();
  else setTimeout(reloadWhenBack, RETRY_MILLISECONDS, signal);
}

async function show() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const route = currentRoute();
  const view = VIEWS.find(({ id }) => id === route.view) ?? (route.view === "new" ? NEW_GAME : START);
  const root = el("div", { class: "view" });
  const main = document.getElementById("view");
  drawTabs(route, view);
  useTeamColours();
  main.replaceChildren(root);
  document.getElementById("standing").replaceChildren();
  main.focus();
  document.getElementById("toasts").replaceChildren();
  try {
    // Edits go first, so that the view shows them. If the script cannot be had, asking the server says why.
    const script = import(view.module).catch((error) => api("/api/token").then(() => Promise.reject(error)));
    const [{ mount }] = await Promise.all([script, useStyles(view.styles), adoptDrafts().then(sendDrafts)]);
    if (signal.aborted) return;
    showStanding();
    await mount(root, { ...currentRoute(), signal });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    redraw(root, failure(error, route));
    if (error.code === "offline") reloadWhenBack(signal);
  }
}

// A refusal that no view handles is still shown, so that views need no try/catch of their own.
window.addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof ApiError)) return;
  event.preventDefault();
  toast(event.reason.message, "error");
});
window.addEventListener("hashchange", show);
window.addEventListener("focus", showStanding);
// A view that changes its own address, and stays, says so with this event.
window.addEventListener("readdressed", () => {
  drawTabs(currentRoute(), VIEWS.find(({ id }) => id === currentRoute().view));
  showStanding();
});
document.getElementById("options").addEventListener("click", showOptions);
await loadPreferences();
await show();
