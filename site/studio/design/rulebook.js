// The Rulebook view: the book as it is now, following every change, with its downloads.

import { download } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { el, redraw } from "../shell/dom.js";
import { toast } from "../shell/notices.js";
import { Session } from "./session.js";

const DOWNLOADS = { "rulebook.pdf": "PDF", "rulebook.html": "One HTML file", "rulebook.zip": "Web site" };
const FOR_THE_TABLE = { "cards.pdf": "Print-and-play kit", "card-images.zip": "Card images", "tabletop-simulator.zip": "Tabletop Simulator" };
const CARD_CHOICES = {
  size: ["Card size", { poker: "Poker", bridge: "Bridge", tarot: "Tarot", mini: "Mini", square: "Square" }],
  backs: ["Card backs", { "two-sided": "Two-sided", "fold-over": "Fold-over", none: "Fronts only" }],
  colour: ["Colours", { full: "Full colour", low: "Low ink" }],
};

export async function mount(root, context) {
  const session = new Session(context);
  if (!(await session.openGame(root))) return;
  const { address } = await session.get("book");
  const frame = el("iframe", { title: "The rulebook", src: `${address}index.html` });
  const menus = Object.entries(CARD_CHOICES).map(([name, [label, choices]]) =>
    el("select", { name, "aria-label": label }, Object.entries(choices).map(([value, text]) => el("option", { value }, text))));
  const save = (name) => () => {
    toast(`Making ${name}…`);
    const query = name in FOR_THE_TABLE ? `?${new URLSearchParams(menus.map((menu) => [menu.name, menu.value]))}` : "";
    download(address + name + query);
  };
  redraw(root, el("div", { class: "rulebook" },
    el("div", { class: "edit-bar row" }, el("span", { class: "muted" }, "Download:"),
      Object.entries(DOWNLOADS).map(([name, label]) => button(label, save(name))),
      el("a", { href: `${address}index.html`, target: "rulebook" }, "Open in its own tab"),
      el("span", { class: "row" }, menus, Object.entries(FOR_THE_TABLE).map(([name, label]) => button(label, save(name))))),
    frame));
  session.watch(async () => {
    await session.get("book");
    frame.contentWindow?.location.reload();
  });
}
