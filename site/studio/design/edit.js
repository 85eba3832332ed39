// The Edit view's frame: the list of kinds, undo, and the page that the address names.

import { download } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { el, redraw } from "../shell/dom.js";
import { changesPage } from "./changes.js";
import { definitionPage } from "./definition.js";
import { Session } from "./session.js";
import { tablePage } from "./table.js";
import { filePage, fileProblems } from "./yaml.js";

const MAIN_ROLES = ["piece", "ability", "status", "template", "army", "faction"];

function kindLinks(session, shown) {
  const item = (label, path, count) => el("a", { href: session.link(path), "aria-current": path === shown ? "page" : null },
    label, count === undefined ? null : el("small", {}, count));
  if (!session.overview.playable) return item("YAML files", "-yaml");
  const count = (kind) => Object.keys(kind.names).length;
  const isMain = (kind) => MAIN_ROLES.includes(kind.role) && count(kind) > 0;
  const items = (kinds) => kinds.map((kind) => item(kind.plural, kind.id, count(kind)));
  const others = session.overview.kinds.filter((kind) => !isMain(kind));
  return [
    items(session.overview.kinds.filter(isMain)),
    el("details", { open: others.some((kind) => kind.id === shown) }, el("summary", {}, "More rules"), items(others)),
    el("hr"),
    item("What changed", "-changes"),
    item("YAML files", "-yaml"),
    button("Download .xlsx", () => download(session.address("definitions.xlsx")), { class: "quiet" }),
  ];
}

export async function mount(root, context) {
  const session = new Session(context);
  if (!(await session.open())) return;
  if (!session.overview.playable && context.path[0] !== "-yaml") {
    const { key, line } = session.overview.problems.find(({ severity }) => severity === "error");
    return location.replace(session.link("-yaml", key, line));
  }
  const [section, ...rest] = context.path.length ? context.path : [session.overview.kinds[0].id];
  const nav = el("nav", { class: "kinds", "aria-label": "Kinds" });
  const bar = el("div", { class: "edit-bar row" });
  const banner = el("div", { class: "stack", role: "alert" });
  const body = el("div", { class: "edit-body" });
  let page;

  const step = (direction) => session.inTurn(async () => {
    await session.post(direction);
    await session.refresh();
    await update();
  });

  function drawFrame() {
    const { undo, redo, exists, folder, broken, playable, problems } = session.overview;
    redraw(nav, kindLinks(session, section));
    redraw(bar,
      button("Undo", () => step("undo"), { disabled: !undo, "aria-keyshortcuts": "Control+Z" }),
      button("Redo", () => step("redo"), { disabled: !redo, "aria-keyshortcuts": "Control+Shift+Z" }),
      el("span", { class: "muted" }, exists ? "Edits are saved at once, in " : "Your edits will be saved as a mod, in ",
        el("code", {}, folder)));
    redraw(banner, broken && [
      el("p", {}, el("strong", {}, "A file has errors. "),
        playable ? "The last good version is shown, and can still be played." : "Fix them here, and the game opens."),
      fileProblems(session, problems.filter(({ severity }) => severity === "error")),
    ]);
  }

  async function update() {
    drawFrame();
    await page.update();
  }

  const view = { session, root: body, saved: (overview) => { session.accept(overview); drawFrame(); } };
  drawFrame();
  redraw(root, el("div", { class: "edit" }, nav, el("div", { class: "edit-main" }, bar, banner, body)));
  if (section === "-changes") page = changesPage(view);
  else if (section === "-yaml") page = filePage(view, ...rest);
  else if (!session.kind(section)) return location.replace(session.link());
  else page = rest.length ? definitionPage(view, section, rest[0]) : tablePage(view, section);
  await page.update();

  window.addEventListener("keydown", (event) => {
    const isTyping = event.target.matches("textarea") || event.target.dataset?.typed;
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || isTyping) return;
    event.preventDefault();
    const direction = event.shiftKey ? "redo" : "undo";
    if (session.overview[direction]) step(direction);
  }, { signal: context.signal });
  // Until a box is left, Ctrl+Z belongs to what was typed in it.
  body.addEventListener("input", (event) => { event.target.dataset.typed = "yes"; });
  body.addEventListener("change", (event) => { delete event.target.dataset.typed; }, true);
  session.watch(update);
}
