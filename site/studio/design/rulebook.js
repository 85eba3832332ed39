// The Rulebook view: the book as it is now, following every change, with its downloads.

import { download } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { el, redraw } from "../shell/dom.js";
import { toast } from "../shell/notices.js";
import { Session } from "./session.js";

const DOWNLOADS = { "rulebook.pdf": "PDF", "cards.pdf": "Print-and-play kit", "rulebook.html": "One HTML file", "rulebook.zip": "Web site" };

export async function mount(root, context) {
  const session = new Session(context);
  if (!(await session.openGame(root))) return;
  const { address } = await session.get("book");
  const frame = el("iframe", { title: "The rulebook", src: `${address}index.html` });
  const save = (name) => () => {
    toast(`Making ${name}…`);
    download(address + name);
  };
  redraw(root, el("div", { class: "rulebook" },
    el("div", { class: "edit-bar row" }, el("span", { class: "muted" }, "Download:"),
      Object.entries(DOWNLOADS).map(([name, label]) => button(label, save(name))),
      el("a", { href: `${address}index.html`, target: "rulebook" }, "Open in its own tab")),
    frame));
  session.watch(async () => {
    await session.get("book");
    frame.contentWindow?.location.reload();
  });
}
