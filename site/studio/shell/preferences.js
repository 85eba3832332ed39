// The player's options. The server keeps them, so they hold whichever port or browser is used.

import { api } from "./api.js";
import { checkbox, segmented } from "./controls.js";
import { el } from "./dom.js";
import { dialog } from "./notices.js";

const DEFAULTS = { fullscreen: false, layout: "auto", turnMessage: true, blink: true, animate: true };
const TEAM_DEFAULTS = { hoverStats: true, autoChoose: true };
const LAYOUTS = [
  { value: "auto", label: "Fit the window" },
  { value: "standard", label: "Standard" },
  { value: "wide", label: "Widescreen" },
];
const shortWindow = matchMedia("(max-height: 700px), (min-aspect-ratio: 3/2)");
let chosen = {};
let teamNames = ["Team 1", "Team 2"];
let firstAction = null;

/** An option's value; give the team's number for those that each team sets for itself. */
export function preference(name, team) {
  return team ? (chosen[`${name}${team}`] ?? TEAM_DEFAULTS[name]) : (chosen[name] ?? DEFAULTS[name]);
}

/** Let the dialog speak of the game at hand: its teams, and the action that selecting a piece can choose. */
export function describeTeams(names, action) {
  teamNames = names;
  firstAction = action;
}

function apply() {
  const layout = preference("layout");
  document.body.dataset.layout = layout === "auto" ? (shortWindow.matches ? "wide" : "standard") : layout;
  document.body.classList.toggle("blink", preference("blink"));
}

function applyFullscreen() {
  if (preference("fullscreen") === Boolean(document.fullscreenElement)) return;
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.();
  change?.catch(() => {}); // A browser may forbid it, and the window is then as good.
}

function choose(name, value) {
  chosen[name] = value;
  apply();
  if (name === "fullscreen") applyFullscreen();
  return api("/api/preferences", chosen, "PUT");
}

export async function loadPreferences() {
  chosen = await api("/api/preferences");
  apply();
  shortWindow.addEventListener("change", apply);
  // Browsers go fullscreen only in answer to a click, so a remembered choice waits for the first one.
  if (preference("fullscreen")) window.addEventListener("click", applyFullscreen, { once: true });
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement && preference("fullscreen")) choose("fullscreen", false);
    // The fullscreen page is laid over an open dialog, until the dialog is shown again.
    for (const box of document.querySelectorAll("dialog[open]")) {
      box.removeAttribute("open");
      box.remove();
      document.body.append(box);
      box.showModal();
    }
  });
}

export function showOptions() {
  const toggle = (label, name, team = "") =>
    checkbox(label, preference(name, team), (value) => choose(`${name}${team}`, value), `${name}${team}`);
  dialog("Options", el("div", { class: "stack" },
    segmented("Layout", LAYOUTS, preference("layout"), (value) => choose("layout", value)),
    el("div", { class: "columns" },
      toggle("Fullscreen", "fullscreen"),
      toggle("Announce each turn", "turnMessage"),
      toggle("Blink the selected piece", "blink"),
      toggle("Animate actions", "animate")),
    el("div", { class: "columns" }, teamNames.map((name, index) =>
      el("fieldset", { class: "field" },
        el("legend", {}, name),
        toggle("Show stats on hover", "hoverStats", index + 1),
        toggle(`Choose ${firstAction ?? "the first action"} on selecting`, "autoChoose", index + 1))))));
}
