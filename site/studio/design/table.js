// A kind's definitions as a table whose cells can be edited.

import { button } from "../shell/controls.js";
import { el, redraw } from "../shell/dom.js";
import { askForNew, draftKey, unsaved } from "./creating.js";
import { previewPanel } from "./preview.js";
import { stepByArrows } from "./values.js";

const PAGE = 100;
const MOST_COLUMNS_BESIDE = 4;
const natural = new Intl.Collator(undefined, { numeric: true });

export function tablePage({ session, root, saved }, kindId) {
  const preview = previewPanel(session);
  const holder = el("div", { class: "table-holder" });
  const message = el("p", { class: "refusal", role: "alert" });
  const state = { table: null, sort: null, descending: false, filter: "", limit: PAGE, previewed: null };
  const boxes = new Map();
  const kind = () => session.kind(kindId);
  const textOf = (row, key) => row.cells[key]?.text ?? "";
  const nameOf = (row) => kind().names[row.id] ?? row.id;

  async function showPreview(id) {
    state.previewed = id;
    const definition = id in kind().names ? await session.get(`definition/${kindId}/${encodeURIComponent(id)}`) : null;
    if (state.previewed === id) preview.show(definition, definition ? "" : "Choose a row to read its rules.");
  }

  function save(id, column, box) {
    const text = box.value;
    return session.inTurn(async () => {
      const row = state.table.rows.find((each) => each.id === id);
      const answer = await session.post("cell", { kind: kindId, id, column: column.key, text, was: textOf(row, column.key) });
      box.setAttribute("aria-invalid", Boolean(answer.rejected));
      const reasons = answer.rejected?.map(({ message: reason, fix }) => `${reason}. ${fix ?? ""}`).join(" ");
      redraw(message, reasons && `${box.getAttribute("aria-label")} was not saved: ${reasons}`);
      if (answer.rejected) return;
      saved(answer.overview);
      if (state.previewed === id) preview.show(answer.definition);
      state.table = await session.get(`table/${kindId}`);
      fillBoxes();
    });
  }

  /** Boxes are filled in place, so that an answer never takes the one being typed in. */
  function fillBoxes() {
    for (const row of state.table.rows) {
      for (const [key, box] of boxes.get(row.id) ?? []) {
        const { text = "", inherited, was } = row.cells[key] ?? {};
        if (!box.dataset.typed && box.getAttribute("aria-invalid") !== "true") box.value = text;
        box.classList.toggle("inherited", Boolean(inherited));
        box.classList.toggle("edited", was !== undefined);
        box.title = was !== undefined ? `Was ${was || "empty"}` : inherited ? "Inherited" : "";
      }
    }
  }

  function box(row, column, width) {
    if (row.cells[column.key]?.formula) return el("a", { href: session.link(kindId, row.id) }, "formula");
    const input = el("input", {
      type: "text", size: width, autocomplete: "off", "data-key": `${row.id}:${column.key}`,
      "aria-label": `${nameOf(row)}: ${column.label}`,
      list: column.choices.length && column.holds !== "list" ? `choices-${column.key}` : null,
      onchange: () => save(row.id, column, input),
      onkeydown: (event) => {
        if (event.key !== "Escape") return stepByArrows(event);
        input.removeAttribute("aria-invalid");
        delete input.dataset.typed;
        redraw(message);
        fillBoxes();
      },
    });
    boxes.get(row.id).set(column.key, input);
    return input;
  }

  function heading(label, key) {
    const order = state.descending ? "descending" : "ascending";
    return el("th", { scope: "col", "aria-sort": state.sort === key ? order : null }, button(label, () => {
      state.descending = state.sort === key && !state.descending;
      state.sort = key;
      draw();
    }, { class: "quiet", "data-key": `sort:${key}` }));
  }

  function shownRows() {
    const rows = state.table.rows.filter((row) => `${row.id} ${nameOf(row)}`.toLowerCase().includes(state.filter));
    const key = (row) => (state.sort === "name" ? nameOf(row) : textOf(row, state.sort));
    const order = (a, b) => (Number(key(a)) - Number(key(b)) || natural.compare(key(a), key(b))) * (state.descending ? -1 : 1);
    return state.sort ? rows.sort((a, b) => !key(a) - !key(b) || order(a, b)) : rows;
  }

  function draw() {
    const matching = shownRows();
    const rows = matching.slice(0, state.limit);
    const used = state.table.columns.filter(({ key }) => key !== "name" && rows.some((row) => row.cells[key]));
    // A named value that few rows have would be a column of blanks, so those share one.
    const isRare = ({ key }) => key.startsWith("values.") && rows.filter((row) => row.cells[key]).length * 3 < rows.length;
    const [columns, rare] = [used.filter((column) => !isRare(column)), used.filter(isRare)];
    const split = columns.findLastIndex(({ key }) => key.includes(".")) + 1;
    const width = (texts) => Math.min(30, Math.max(3, ...texts.map((text) => text.length)));
    const widths = new Map(columns.map(({ key }) => [key, width(rows.map((row) => textOf(row, key)))]));
    const withRare = (cells, extra) => (rare.length ? cells.toSpliced(split, 0, extra()) : cells);
    layout.classList.toggle("wide", columns.length > MOST_COLUMNS_BESIDE);
    boxes.clear();
    const line = (row) => {
      boxes.set(row.id, new Map());
      return el("tr", { onfocusin: () => state.previewed !== row.id && showPreview(row.id) },
        el("th", { scope: "row" }, el("a", { href: session.link(kindId, row.id) }, nameOf(row))),
        withRare(columns.map((column) => el("td", {}, box(row, column, widths.get(column.key)))), () =>
          el("td", {}, rare.filter(({ key }) => row.cells[key]).map((column) =>
            el("label", { class: "named" }, column.label, box(row, column, width([textOf(row, column.key)])))))));
    };
    const drafts = [...unsaved].filter(([key, { was }]) => !was && key.startsWith(draftKey(session, kindId, "")));
    redraw(holder,
      rows.length ? el("table", { class: "cells" },
        el("thead", {}, el("tr", {}, heading("Name", "name"),
          withRare(columns.map(({ label, key }) => heading(label, key)), () => el("th", { scope: "col" }, "Values")))),
        el("tbody", {}, rows.map(line))) : el("p", { class: "muted" }, "There are none."),
      columns.filter(({ choices }) => choices.length).map(({ key, choices }) =>
        el("datalist", { id: `choices-${key}` }, choices.map((value) => el("option", { value })))),
      matching.length > rows.length && button(`Show more of the ${matching.length}`, () => { state.limit += PAGE; draw(); }),
      kind().bases.length > 0 && el("p", { class: "row" }, "Bases for others to extend:",
        kind().bases.map((id) => el("a", { href: session.link(kindId, id) }, id))),
      drafts.length > 0 && el("p", { class: "row" }, "Not finished, and not saved yet:",
        drafts.map(([key, { draft }]) => el("a", { href: session.link(kindId, key.split("/").at(-1)) }, draft.name))));
    fillBoxes();
  }

  const filter = el("input", {
    type: "search", placeholder: "Find", "aria-label": `Find ${kind().plural}`,
    oninput: () => { state.filter = filter.value.toLowerCase(); draw(); },
  });
  const layout = el("div", { class: "beside tabled" },
    el("section", { class: "stack" },
      el("header", { class: "row spread" }, el("h1", {}, kind().plural), el("div", { class: "row" }, filter,
        kindId !== "game" && button(`New ${kind().name.toLowerCase()}`, () => askForNew(session, kindId), { class: "primary" }))),
      holder, message),
    preview.node);
  redraw(root, layout);

  return {
    async update() {
      state.table = await session.get(`table/${kindId}`);
      draw();
      await showPreview(state.previewed ?? state.table.rows[0]?.id);
    },
  };
}
