// The cards that the viewer may see, and the cover that hides them while the device changes hands.

import { button } from "../shell/controls.js";
import { el } from "../shell/dom.js";

const MOST_SHOWN = 12;

/** @typedef {{id: string, kind: string, name: string}} Definition */
/** @typedef {Definition & {team: number | null, cards: (Definition | null)[]}} Zone */

/**
 * Unknown cards are only counted, unless they lie among known ones.
 * @param {Zone} zone
 * @param {(definition: Definition) => void} explain
 */
function zoneRow(zone, explain) {
  const lastKnown = zone.cards.map(Boolean).lastIndexOf(true);
  const faces = zone.cards
    .slice(0, Math.min(lastKnown + 1, MOST_SHOWN))
    .map((card) =>
      card ? button(card.name, () => explain(card), { class: "card-face" }) : el("span", { class: "card-back" }, "?"),
    );
  const name = button(`${zone.name} (${zone.cards.length})`, () => explain(zone), { class: "quiet zone-name" });
  return el("div", { class: "zone" }, name, faces);
}

/**
 * @param {{zones: Zone[], viewer: number | null}} table
 * @param {string[]} teamNames
 * @param {(definition: Definition) => void} explain
 */
export function zoneGroups({ zones, viewer }, teamNames, explain) {
  const owners = [...new Set(zones.map((zone) => zone.team))].sort(
    (a, b) => Number(b === viewer) - Number(a === viewer),
  );
  return owners.map((team) =>
    el(
      "div",
      { class: "zone-group", style: { "--team": team ? `var(--team-${team})` : "var(--muted)" } },
      el("h2", {}, team ? teamNames[team - 1] : "Shared"),
      zones.filter((zone) => zone.team === team).map((zone) => zoneRow(zone, explain)),
    ),
  );
}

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
