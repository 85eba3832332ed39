// The page that starts a game: a small one, a copy of another, or one made from a spreadsheet.

import { api } from "../shell/api.js";
import { dropdown, segmented } from "../shell/controls.js";
import { el, redraw } from "../shell/dom.js";
import { go } from "../shell/routes.js";
import { corrected, filePicker, readingView } from "./reading.js";

const WAYS = [
  {
    value: "sheet",
    label: "My spreadsheet",
    about:
      "Each row becomes a piece or a card, with simple rules to start from. The sheet needs only a row of headers.",
  },
  { value: "like", label: "A copy of a game", about: "All of its rules, pieces and rulebook become yours to change." },
  { value: "blank", label: "A blank game", about: "A small board and two plain units, which already play." },
];
const ROWS = [
  { value: "pieces", label: "A piece on a board" },
  { value: "cards", label: "A card in a deck" },
];

/** @param {HTMLElement} root */
export async function mount(root) {
  /** @type {{packs: {key: string, name: string, modOf: string | null}[]}} */
  const { packs } = await api("/api/packs");
  const games = packs.filter((pack) => !pack.modOf).map(({ key, name }) => ({ value: key, label: name }));
  const asked = {
    way: "sheet",
    like: games[0]?.value,
    rows: "",
    files: /** @type {import("./reading.js").Upload[]} */ ([]),
    columns: /** @type {Record<string, string>} */ ({}),
  };
  /** @type {import("./reading.js").Reading} */
  let reading = { errors: [] };
  let [latest, isBusy] = [0, false];
  const name = el("input", { required: true, autocomplete: "off" });
  const [ways, details] = [el("div", { class: "stack" }), el("div", { class: "stack" })];
  const submit = el("button", { class: "primary large" }, "Create the game");
  const picker = filePicker((files) => {
    name.value ||= files[0].name
      .replace(/\.\w+$/, "")
      .replace(/[_-]+/g, " ")
      .replace(/^./, (first) => first.toUpperCase());
    const isSame = files[0].name === asked.files[0]?.name && reading.sheets;
    return read(isSame ? { files } : { files, rows: "", columns: {} });
  });

  /** @param {Partial<typeof asked>} changes */
  async function read(changes) {
    Object.assign(asked, changes);
    const number = ++latest;
    const answer = await api("/api/new-game/reading", asked);
    if (number !== latest) return;
    reading = answer;
    draw();
  }

  /** @param {Event} event */
  async function create(event) {
    event.preventDefault();
    isBusy = submit.disabled = true;
    try {
      const answer = await api("/api/new-game", { ...asked, name: name.value });
      if (answer.pack) go("edit", { pack: answer.pack });
      else reading = { ...reading, errors: answer.errors };
    } finally {
      isBusy = false;
      draw();
    }
  }

  function draw() {
    const isSheet = asked.way === "sheet";
    const choose = (/** @type {string} */ way) => {
      asked.way = way;
      reading = { errors: [] };
      return way === "sheet" && asked.files.length ? read({}) : draw();
    };
    redraw(
      ways,
      segmented("Start from", WAYS, asked.way, choose),
      el("p", { class: "muted" }, WAYS.find(({ value }) => value === asked.way)?.about),
    );
    picker.hidden = !isSheet;
    redraw(
      details,
      asked.way === "like" &&
        dropdown("Game to copy", games, asked.like, (/** @type {string} */ like) => Object.assign(asked, { like })),
      reading.rows &&
        segmented("Each row is", ROWS, reading.rows, (/** @type {string} */ rows) => read({ rows, columns: {} })),
      readingView(reading, (header, use) =>
        read({ rows: reading.rows, columns: corrected(asked.columns, header, use) }),
      ),
    );
    submit.disabled = isBusy || (isSheet && (!reading.sheets || reading.errors.length > 0));
  }

  draw();
  redraw(
    root,
    el(
      "form",
      { class: "page new-game", onsubmit: create },
      el("h1", {}, "New game"),
      el("label", { class: "field" }, el("span", {}, "Name"), name),
      ways,
      picker,
      details,
      el("div", { class: "buttons" }, el("a", { class: "button quiet", href: "#/" }, "Cancel"), submit),
    ),
  );
  name.focus();
}
