// The list of what was typed and is not saved, with the reason for each and the ways on.

import { button } from "../shell/controls.js";
import { el } from "../shell/dom.js";
import { allDrafts, updateDraft } from "./drafts.js";
import { sendDrafts, server, settleClash } from "./sending.js";
import { valueAt } from "./values.js";

/** @typedef {import("./drafts.js").Draft} Draft */
/** @typedef {import("./session.js").Session} Session */

const LONGEST_SHOWN = 80;

/** @param {any} value @returns {string} */
function inWords(value) {
  if (value === undefined || value === null || value === "") return "nothing";
  if (Array.isArray(value)) return value.map(inWords).join(", ") || "nothing";
  if (typeof value !== "object") return String(value);
  return Object.entries(value)
    .map(([key, inner]) => `${key} ${inWords(inner)}`)
    .join(", ");
}

/** @param {any} value */
function brief(value) {
  const words = inWords(value);
  return `“${words.length > LONGEST_SHOWN ? `${words.slice(0, LONGEST_SHOWN)}…` : words}”`;
}

/** @param {Session} session @param {Draft} draft @param {Draft["clashes"][number]} clash */
function clashText(session, draft, { steps, theirs }) {
  if (draft.type === "file") return "was changed elsewhere. Keeping yours replaces that version.";
  if (theirs === null) return "was deleted elsewhere. Keeping yours brings it back.";
  if (draft.value === null) return "was changed elsewhere. Keeping yours deletes it all the same.";
  const stats = session.named("stat");
  const field = steps.map((step) => (typeof step === "number" ? step + 1 : (stats[step] ?? step.replaceAll("_", " "))));
  const mine = brief(valueAt(draft.value, steps));
  return `${field.map((word) => `› ${word} `).join("")}was changed elsewhere to ${brief(theirs)}. Yours is ${mine}.`;
}

/** Why a draft needs the user, or nothing if it is only on its way. @param {Draft} draft @param {boolean} isInView */
function reasonFor(draft, isInView) {
  const verb = draft.value === null ? "deleted" : "saved";
  if (draft.state === "held") return `was not ${verb}: ${draft.reason}`;
  if (draft.state === "waiting" || draft.state === "sending") {
    return server.isStopped ? `is kept, and will be ${verb} when the studio is started again.` : "";
  }
  // A form or a file that is open marks its own faults.
  if (isInView && (draft.type !== "cell" || draft.state === "typing")) return "";
  if (draft.state === "typing") return "is not finished, and not saved yet.";
  const reasons = draft.problems.map(({ message, fix }) => `${message.replace(/\.$/, "")}. ${fix ?? ""}`.trim());
  return `was not ${verb}: ${reasons.join(" ")}`;
}

/** @param {Session} session @param {string[]} path The page that is open. */
export function unsavedList(session, path) {
  const drafts = allDrafts().filter((draft) => draft.folder === session.overview.folderId);
  const lines = drafts.flatMap((draft) => {
    /** @param {string} text @param {[string, () => unknown][]} actions */
    const line = (text, actions) =>
      el(
        "li",
        { class: "row" },
        el("p", {}, el("a", { href: session.link(...draft.path) }, draft.label), ` ${text}`),
        actions.map(([label, run]) => button(label, run, { "aria-label": `${label}: ${draft.label}` })),
      );
    if (draft.state === "clash") {
      return draft.clashes.map((clash) =>
        line(clashText(session, draft, clash), [
          ["Keep mine", () => settleClash(draft, clash.steps, "mine")],
          ["Take theirs", () => settleClash(draft, clash.steps, "theirs")],
        ]),
      );
    }
    const reason = reasonFor(draft, draft.path.join("/") === path.join("/"));
    /** @type {[string, () => unknown][]} */
    const actions = [["Discard", () => updateDraft(draft, { state: "discarded" })]];
    const again = () => {
      updateDraft(draft, { state: "waiting" });
      return sendDrafts();
    };
    return reason ? [line(reason, draft.state === "held" ? [["Try again", again], ...actions] : actions)] : [];
  });
  const heading = server.isStopped ? "Not saved: the studio has stopped" : "Not saved";
  return lines.length > 0 && [el("h2", {}, heading), el("ul", {}, lines)];
}
