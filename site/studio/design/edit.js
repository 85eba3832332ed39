// The Edit view's frame: the list of kinds, undo, and the page that the address names.

import { ApiError, download } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { el, redraw, redrawIfChanged } from "../shell/dom.js";
import { importPage } from "../sheets/import-page.js";
import { changesPage } from "./changes.js";
import { definitionPage } from "./definition.js";
import { allDrafts, updateDraft, watchDrafts } from "./drafts.js";
import { problemsList } from "./problems.js";
import { inTurn, sendDrafts } from "./sending.js";
import { Session } from "./session.js";
import { tablePage } from "./table.js";
import { unsavedList } from "./unsaved.js";
import { filePage } from "./yaml.js";

const DONE = { approve: "approved", picture: "added", undo: "undone", redo: "redone", "keep-trial": "kept", "delete-with-uses": "deleted", "start-afresh": "emptied", sheet: "imported" };
const MAIN_ROLES = ["piece", "ability", "status", "template", "army", "faction", "deck", "zone", "ending", "stat", "game"];
// A game with pieces looks for these even while it has none.
const ALWAYS_MAIN = ["status", "terrain"];

const count = (kind) => Object.keys(kind.names).length;

function kindLinks(session, shown, isUnfolded) {
  const item = (label, path, count) => el("a", { href: session.link(path), "aria-current": path === shown ? "page" : null },
    label, count === undefined ? null : el("small", {}, count));
  if (!session.overview.editable) return item("YAML files", "-yaml");
  const hasPieces = Object.keys(session.named("piece")).length > 0;
  const hasCards = Object.keys(session.named("zone")).length > 0;
  const isUsual = (kind) => MAIN_ROLES.includes(kind.role) || (hasCards && kind.role === "term");
  const isMain = (kind) => (hasPieces && ALWAYS_MAIN.includes(kind.role)) || (isUsual(kind) && count(kind) > 0);
  const items = (kinds) => kinds.map((kind) => item(kind.plural, kind.id, count(kind)));
  const others = session.overview.kinds.filter((kind) => !isMain(kind));
  return [
    items(session.overview.kinds.filter(isMain)),
    el("details", { open: isUnfolded ?? others.some((kind) => kind.id === shown) }, el("summary", {}, "More rules"), items(others)),
    el("hr"),
    item("What changed", "-changes"),
    item("YAML files", "-yaml"),
    item("Import a sheet", "-sheet"),
    button("Download .xlsx", () => download(session.address("definitions.xlsx")), { class: "quiet" }),
  ];
}

export async function mount(root, context) {
  const session = new Session(context);
  if (!(await session.open())) return;
  if (!session.overview.editable && context.path[0] !== "-yaml") {
    const { key, line } = session.overview.problems.find(({ severity }) => severity === "error");
    return location.replace(session.link("-yaml", key, line));
  }
  const [section, ...rest] = context.path.length ? context.path : [(session.overview.kinds.find(count) ?? session.overview.kinds[0]).id];
  const path = [section, ...rest.slice(0, 1)];
  const nav = el("nav", { class: "kinds", "aria-label": "Kinds" });
  const bar = el("div", { class: "edit-bar row" });
  const body = el("div", { class: "edit-body" });
  const refusal = el("div", { role: "alert" });
  const unsaved = el("section", { "aria-label": "Not saved", "aria-live": "polite" });
  const problems = el("section", { "aria-label": "Problems", "aria-live": "polite" });
  let page;

  /** A change that is no draft: an undo, a redo or a fix. Its refusal stays in view until the next. */
  function act(name, sent = {}) {
    sendDrafts();
    return inTurn(async () => {
      redraw(refusal);
      try {
        const answer = await session.post(name, sent, { folder: session.overview.folderId });
        session.accept(answer.overview ?? await session.get("overview"));
        await update();
        return answer;
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        redraw(refusal, el("div", { class: "row" },
          el("p", { class: "refusal" }, `Nothing was ${DONE[name.split("/")[0]] ?? "fixed"}. ${error.message}`), button("Dismiss", () => redraw(refusal))));
      }
    });
  }

  function drawFrame() {
    const { undo, redo, exists, folder } = session.overview;
    redrawIfChanged(nav, kindLinks(session, section, nav.querySelector("details")?.open));
    redrawIfChanged(bar,
      button("Undo", () => act("undo"), { disabled: !undo, "aria-keyshortcuts": "Control+Z" }),
      button("Redo", () => act("redo"), { disabled: !redo, "aria-keyshortcuts": "Control+Shift+Z" }),
      el("span", { class: "muted" }, exists ? "Edits are saved at once, in " : "Your edits will be saved as a mod, in ",
        el("code", {}, folder)));
    redrawIfChanged(problems, problemsList(session, act));
    drawUnsaved();
  }

  const drawUnsaved = () => redrawIfChanged(unsaved, unsavedList(session, path));

  async function update() {
    drawFrame();
    if (!section.startsWith("-") && !session.kind(section)) return session.signal.aborted || location.replace(session.link());
    await page.update();
    // What stood in an edit's way may have gone. A deletion waits to be asked for again.
    for (const draft of allDrafts()) if (draft.state === "held" && draft.value !== null) updateDraft(draft, { state: "waiting" });
    sendDrafts();
  }

  watchDrafts((draft, answer) => {
    if (!answer?.overview || draft.folder !== session.overview.folderId) return drawUnsaved();
    session.accept(answer.overview);
    drawFrame();
    // A page follows its own drafts. If the studio has stopped, the next look at its files makes up for this.
    if (draft.path.join("/") !== path.join("/")) inTurn(() => page.update()).catch(() => {});
  }, context.signal);
  const view = { session, root: body, act, path };
  const dock = el("div", { class: "dock" }, refusal, unsaved, problems);
  drawFrame();
  redraw(root, el("div", { class: "edit" }, nav, el("div", { class: "edit-main" }, bar, body, dock)));
  if (section === "-changes") page = changesPage(view);
  else if (section === "-sheet") page = importPage(view);
  else if (section === "-yaml") page = filePage(view, ...rest);
  else if (!session.kind(section)) return location.replace(session.link());
  else page = rest.length ? definitionPage(view, section, rest[0]) : tablePage(view, section);
  await inTurn(update);

  window.addEventListener("keydown", (event) => {
    const isTyping = event.target.matches("textarea") || event.target.dataset?.typed;
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || isTyping) return;
    event.preventDefault();
    const direction = event.shiftKey ? "redo" : "undo";
    if (session.overview[direction]) act(direction);
  }, { signal: context.signal });
  // Until a box is left, Ctrl+Z belongs to what was typed in it.
  body.addEventListener("input", (event) => { event.target.dataset.typed = "yes"; });
  body.addEventListener("change", (event) => { delete event.target.dataset.typed; }, true);
  session.watch(update);
}
