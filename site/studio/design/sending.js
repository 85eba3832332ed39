// Sends drafts to the server one at a time, and goes on trying while it is stopped.

import { ApiError, api } from "../shell/api.js";
import { currentRoute, link, selectionQuery } from "../shell/routes.js";
import { allDrafts, updateDraft } from "./drafts.js";
import { isEmpty, merge } from "./merging.js";
import { hasBlank, same, valueAt } from "./values.js";

/** @typedef {import("./drafts.js").Draft} Draft */

const RETRY_MILLISECONDS = 1000;

export const server = { isStopped: false, jobs: 0 };
/** Drafts for a game that this studio does not have. They stay stored, for the studio that does. @type {Set<Draft>} */
const strangers = new Set();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let retry = 0;

/**
 * Runs a job after those before it, so that each builds on the last one's answer.
 * @template T @param {() => T | Promise<T>} job
 */
export async function inTurn(job) {
  server.jobs += 1;
  const result = queue.then(job);
  queue = result.catch(() => {});
  try {
    return await result;
  } finally {
    server.jobs -= 1;
  }
}

/** Resolves when every waiting draft has had its answer, or the server is found to be stopped. */
export function sendDrafts() {
  const next = () => allDrafts().find((draft) => draft.state === "waiting" && !strangers.has(draft));
  return inTurn(async () => {
    clearTimeout(retry);
    for (let draft = next(); draft; draft = next()) {
      await send(draft);
      if (!server.isStopped) continue;
      retry = setTimeout(sendDrafts, RETRY_MILLISECONDS);
      return;
    }
    server.isStopped = false;
  });
}

/** A definition without the fields that were just added and hold nothing yet. @param {Draft} draft */
function filledIn({ value, was }) {
  if (value === null) return null;
  const kept = Object.entries(value).filter(([key, field]) => !isEmpty(field) || (field !== "" && was && key in was));
  return structuredClone(Object.fromEntries(kept));
}

/** @param {Draft} draft @param {any} value */
function bodyOf({ type, target, was }, value) {
  if (type === "file") return { ...target, digest: was, text: value, save: true };
  return type === "cell" ? { ...target, was, text: value } : { ...target, was, value };
}

/** @param {Draft} draft */
async function send(draft) {
  const isDefinition = draft.type === "definition";
  const value = isDefinition ? filledIn(draft) : draft.value;
  if (isDefinition && same(value, draft.was)) return updateDraft(draft, { state: "saved" });
  if (isDefinition && hasBlank(value)) return updateDraft(draft, { state: "typing", problems: [] });
  updateDraft(draft, { state: "sending" });
  // More may be typed before the answer comes, and that decides what becomes of the draft.
  const unlessRetyped = (/** @type {Draft["state"]} */ state) => (draft.state === "sending" ? state : draft.state);
  let answer;
  try {
    answer = await api(`/api/design/${draft.type}?${draft.query}&folder=${draft.folder}`, bodyOf(draft, value));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    server.isStopped = error.code === "offline";
    if (["other-folder", "unknown-pack"].includes(error.code)) strangers.add(draft);
    const waits = server.isStopped || strangers.has(draft);
    if (error.code === "clash" && draft.state !== "discarded") return rebase(draft, error.current);
    return updateDraft(draft, { state: unlessRetyped(waits ? "waiting" : "held"), reason: error.message });
  }
  server.isStopped = false;
  if (answer.rejected)
    return updateDraft(draft, { state: unlessRetyped("rejected"), problems: answer.rejected }, answer);
  readdress(draft.query, answer.overview.selection);
  const was = isDefinition ? (answer.definition?.value ?? null) : (answer.digest ?? answer.text);
  // Saving can bring in fields, as a new base does, or take some away, as with a withdrawn ruling.
  if (isDefinition) take(draft, merge(value, draft.value, was).merged);
  updateDraft(draft, { state: unlessRetyped("saved"), was, problems: [], reason: "" }, answer);
}

/** A form edits its value in place, and is drawn again only when it gets another. @param {Draft} draft @param {any} value */
function take(draft, value) {
  if (!same(draft.value, value)) draft.value = value;
}

/** Bases a draft on what the server has now. Only a definition has fields to merge.
 * @param {Draft} draft @param {any} current */
export function rebase(draft, current) {
  /** @type {Draft["clashes"]} */
  let clashes = [{ steps: [], theirs: current }];
  if (draft.type === "definition") {
    const result = merge(draft.was, draft.value, current);
    const unsettled = draft.clashes
      .filter(({ steps }) => !result.clashes.some((clash) => same(clash.steps, steps)))
      .map(({ steps }) => ({ steps, theirs: valueAt(current, steps) }))
      .filter(({ steps, theirs }) => !same(valueAt(result.merged, steps), theirs));
    take(draft, result.merged);
    clashes = [...result.clashes, ...unsettled];
  }
  const state = clashes.length ? "clash" : draft.state === "typing" ? "typing" : "waiting";
  updateDraft(draft, { was: current, clashes, state });
}

/** @param {Draft} draft @param {Draft["clashes"][number]["steps"]} steps @param {"mine" | "theirs"} winner */
export function settleClash(draft, steps, winner) {
  if (winner === "theirs" && steps.length === 0) return updateDraft(draft, { state: "discarded" });
  const value = structuredClone(draft.value);
  const holder = valueAt(value, steps.slice(0, -1));
  if (winner === "theirs" && holder && typeof holder === "object") {
    const [theirs, last] = [valueAt(draft.was, steps), steps[steps.length - 1]];
    if (theirs === undefined) delete holder[last];
    else holder[last] = structuredClone(theirs);
  }
  const clashes = draft.clashes.filter((clash) => !same(clash.steps, steps));
  updateDraft(draft, { value, clashes, state: clashes.length ? "clash" : "waiting" });
  return sendDrafts();
}

/** The first edit to a shipped game makes a mod, which from then on is part of every view's address.
 * @param {string} before @param {{pack: string, mods: never[]}} selection */
export function readdress(before, selection) {
  const route = currentRoute();
  if (before === selectionQuery(selection) || route.query !== before) return;
  history.replaceState(null, "", link(route.view, selection, ...route.path));
  window.dispatchEvent(new Event("readdressed"));
}
