// Work that is not saved yet. Each tab has its own, and the browser keeps it until a later page takes it over.

/**
 * @typedef {{steps: (string | number)[], theirs: any}} Clash
 * @typedef {"typing" | "waiting" | "sending" | "rejected" | "held" | "clash" | "saved" | "discarded"} State
 *   A `rejected` draft is wrong in itself. A `held` one met some other obstacle, and is tried again when files change.
 * @typedef {object} Draft
 * @property {string} key
 * @property {"cell" | "definition" | "file"} type
 * @property {string} folder The id of the folder that takes the edit.
 * @property {string} query The pack and its mods.
 * @property {string} label What the user calls it.
 * @property {string[]} path Its page in the Edit view.
 * @property {Record<string, string>} target What the server calls it.
 * @property {any} was What the edit is based on: a cell's text, a definition, or a file's digest.
 * @property {any} value
 * @property {State} state
 * @property {Clash[]} clashes
 * @property {any[]} problems Why it was rejected.
 * @property {string} reason Why it is held.
 * @typedef {(draft: Draft, answer?: any) => void} Listener
 */

const FORMAT = 1;
const STORED = "rulewright drafts ";
const BEFORE_RELOAD = "rulewright drafts before reload";

const ownName = STORED + crypto.randomUUID();
/** @type {Map<string, Draft>} */
const drafts = new Map();
/** @type {Set<Listener>} */
const listeners = new Set();
let isStored = true;

// The lock is held for as long as the page lives, which tells other tabs to leave these drafts alone.
const claimed = new Promise((done) => navigator.locks.request(ownName, () => new Promise(() => done(null))));
window.addEventListener("pagehide", () => sessionStorage.setItem(BEFORE_RELOAD, ownName));
window.addEventListener("beforeunload", (event) => isStored || event.preventDefault());

/** @param {string} name @param {Draft[]} list */
function write(name, list) {
  if (list.length) localStorage.setItem(name, JSON.stringify({ format: FORMAT, drafts: list }));
  else localStorage.removeItem(name);
}

function store() {
  try {
    write(ownName, allDrafts());
    isStored = true;
  } catch {
    isStored = false; // The browser's storage is full, so leaving the page asks first.
  }
}

/** A cell that was left half typed may hold half of a number. @param {Draft} draft @returns {Draft} */
function adopted(draft) {
  if (draft.state === "sending") return { ...draft, state: "waiting" };
  if (draft.state !== "typing" || draft.type !== "cell") return draft;
  const problems = [{ message: "you were still typing it", fix: "Press Enter in its cell to save it." }];
  return { ...draft, state: "rejected", problems };
}

/** Takes over the drafts of pages that were reloaded or closed. */
export async function adoptDrafts() {
  await claimed;
  await navigator.locks.request(`${STORED}adoption`, async () => {
    const reloaded = sessionStorage.getItem(BEFORE_RELOAD);
    sessionStorage.removeItem(BEFORE_RELOAD);
    const names = Object.keys(localStorage).filter((name) => name.startsWith(STORED) && name !== ownName);
    const living = (await navigator.locks.query()).held?.map((lock) => lock.name) ?? [];
    for (const name of names.filter((each) => each === reloaded || !living.includes(each))) {
      const stored = JSON.parse(localStorage.getItem(name) ?? "{}");
      if (stored.format !== FORMAT) continue;
      /** @type {Draft[]} */
      const theirs = stored.drafts;
      // A second draft of one thing stays where it is until the first is settled.
      const left = theirs.filter((draft) => drafts.has(draft.key));
      for (const draft of theirs.filter((each) => !left.includes(each))) {
        drafts.set(draft.key, adopted(draft));
      }
      store();
      if (isStored) write(name, left);
    }
  });
}

export const allDrafts = () => [...drafts.values()];

/** @param {Draft} draft @param {Partial<Draft>} changes @param {any} [answer] The server's, if it made the change. */
export function updateDraft(draft, changes, answer) {
  Object.assign(draft, changes);
  if (draft.state === "saved" || draft.state === "discarded") {
    if (drafts.get(draft.key) === draft) drafts.delete(draft.key);
  } else drafts.set(draft.key, draft);
  store();
  for (const listener of [...listeners]) listener(draft, answer);
}

/** @param {Listener} listener @param {AbortSignal} signal */
export function watchDrafts(listener, signal) {
  if (signal.aborted) return;
  listeners.add(listener);
  signal.addEventListener("abort", () => listeners.delete(listener));
}

/** Where the draft of one cell, definition or file is kept. */
export class DraftSlot {
  /** @param {Pick<Draft, "type" | "folder" | "query" | "path" | "target">} place */
  constructor(place) {
    this.place = place;
    this.key = JSON.stringify([place.folder, place.type, ...Object.values(place.target)]);
  }

  get draft() {
    return drafts.get(this.key);
  }

  /**
   * `was` counts only for a new draft: one that exists stays based on what it started from.
   * @param {Pick<Draft, "label" | "was" | "value" | "state">} edit
   */
  keep({ was, state, ...edit }) {
    const draft = this.draft ?? {
      ...this.place,
      ...edit,
      key: this.key,
      was,
      state,
      clashes: [],
      problems: [],
      reason: "",
    };
    updateDraft(draft, { ...edit, state: draft.clashes.length ? "clash" : state });
  }

  discard() {
    if (this.draft) updateDraft(this.draft, { state: "discarded" });
  }
}
