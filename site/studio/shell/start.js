// The start page: the games and mods that were found, and the games in progress.

import { api } from "./api.js";
import { el, redraw } from "./dom.js";
import { ModChoice } from "./mod-choice.js";
import { problemList } from "./notices.js";
import { link } from "./routes.js";
import { savedGames } from "../play/saved-games.js";
import { VIEWS } from "./views.js";
import { zipTaker } from "./zipped-packs.js";

function origin(pack) {
  return el("span", { class: "muted" }, [pack.version, pack.shipped ? null : pack.folder].filter(Boolean).join(" · "));
}

function gameCard(game, packs) {
  const choice = new ModChoice(game, packs);
  const links = el("div", { class: "row" });
  const boxes = el("div", { class: "stack" });
  const draw = () => {
    redraw(boxes, choice.fields(draw));
    redraw(links, VIEWS.map((view, index) => el("a", {
      class: ["button", index ? "quiet" : "primary"],
      href: link(view.id, { pack: game.key, mods: choice.keys() }),
      "aria-label": `${view.label}: ${game.name}`,
    }, view.label)));
  };
  draw();
  return el("article", { class: "panel game-card", "aria-label": game.name },
    el("img", { src: `/api/packs/${encodeURIComponent(game.key)}/cover.svg`, alt: "" }),
    el("div", { class: "stack" },
      el("header", {}, el("h2", {}, game.name), origin(game)),
      game.description ? el("p", {}, game.description) : null,
      packs.length ? boxes : null),
    links);
}

export async function mount(root) {
  const [{ packs, problems }, saved] = await Promise.all([api("/api/packs"), savedGames()]);
  const games = packs.filter((pack) => !pack.modOf).sort((a, b) => a.shipped - b.shipped);
  const examples = games.filter((game) => game.example);
  const cards = (listed) =>
    el("div", { class: "game-cards" }, listed.map((game) => gameCard(game, packs.filter((pack) => pack.modOf === game.key))));
  const page = el("div", { class: "page" });
  redraw(root, page);
  redraw(page,
    el("header", { class: "row spread" }, el("h1", {}, "Choose a game"), el("a", { class: "button primary", href: link("new") }, "New game")),
    zipTaker(page, () => mount(root)),
    cards(games.filter((game) => !game.example)),
    problems.length ? [el("h2", {}, "Packs that could not be read"), problemList(problems)] : null,
    saved,
    examples.length ? [el("h2", {}, "Examples"), cards(examples)] : null);
}
