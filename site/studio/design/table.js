// A kind's definitions as a table whose cells can be edited.

import { button } from "../shell/controls.js";
import { el, redraw } from "../shell/dom.js";
import { askForNew } from "./creating.js";
import { watchDrafts } from "./drafts.js";
import { previewPanel } from "./preview.js";
import { inTurn, sendDrafts, server } from "./sending.js";
import { stepByArrows } from "./values.js";

const PAGE = 100;
const LONGEST_FORECAST = 200; // The text goes in an address.
const MOST_COLUMNS_BESIDE = 4;
const natural = new Intl.Collator(undefined, { numeric: true });

export function tablePage({ session, root }, kindId) {
  const preview = previewPanel(session);
  const holder = el("div", { class: "table-holder" });
  const state = { table: null, sort: null, descending: false, filter: "", limit: PAGE, previewed: null, shape: "", isDrawing: false };
  const boxes = new Map();
  const kind = () => session.kind(kindId);
  const textOf = (row, key) => row.cells[key]?.text ?? "";
  const nameOf = (row) => kind().names[row.id] ?? row.id;

  async function showPreview(id) {
    state.previewed = id;
    let absent = "Choose a row to read its rules.";
    const failed = (error) => { absent = error.message; };
    const definition = id in kind().names ? await session.get(`definition/${kindId}/${encodeURIComponent(id)}`).catch(failed) : null;
    if (state.previewed === id) preview.show(definition, definition ? "" : absent);
  }

  /** The entry is shown before the edit is saved, which waits for the whole game to be checked. */
  function forecast(id, column, text) {
    if (state.previewed !== id || server.isStopped || text.length > LONGEST_FORECAST) return;
    inTurn(async () => {
      const answer = await session.get(`forecast/${kindId}/${encodeURIComponent(id)}`, { column, text }).catch(() => null);
      if (answer?.html && state.previewed === id) preview.foretell(answer.html);
    });
  }

  const slotOf = (id, key) => session.slot("cell", { kind: kindId, id, column: key }, [kindId]);

  /** Boxes are filled in place, so that an answer never takes the one being typed in. */
  function fillBox(row, key) {
    const box = boxes.get(row.id)?.get(key);
    if (!box) return;
    const { text = "", inherited, was } = row.cells[key] ?? {};
    const { draft } = slotOf(row.id, key);
    if (box.value !== (draft?.value ?? text)) box.value = draft?.value ?? text;
    if (!draft) delete box.dataset.typed;
    box.setAttribute("aria-invalid", ["rejected", "held", "clash"].includes(draft?.state));
    box.placeholder = row.defaults[key] ?? "";
    box.classList.toggle("pending", Boolean(draft));
    box.classList.toggle("inherited", Boolean(inherited));
    box.classList.toggle("edited", was !== undefined);
    box.title = draft ? "Not saved yet" : was !== undefined ? `Was ${was || "empty"}` : inherited ? "Inherited" : "";
  }

  function fillBoxes() {
    for (const row of state.table.rows) for (const key of boxes.get(row.id)?.keys() ?? []) fillBox(row, key);
  }

  const rowOf = (id) => state.table?.rows.find((row) => row.id === id);

  watchDrafts((draft, answer) => {
    const { kind: itsKind, id, column } = draft.target;
    const row = draft.type === "cell" && itsKind === kindId && draft.folder === session.overview.folderId && rowOf(id);
    if (row && (answer?.overview || draft.state === "clash")) row.cells[column] = { ...row.cells[column], text: draft.was };
    if (row) fillBox(row, column);
    if (row && ["rejected", "held", "clash", "discarded"].includes(draft.state)) preview.retract();
    if (!row || !answer?.overview) return;
    if (state.previewed === id) preview.show(answer.definition);
    inTurn(load).catch(() => {}); // If the studio has stopped, the next look at its files makes up for it.
  }, session.signal);

  function box(row, column, width) {
    if (row.cells[column.key]?.formula) return el("a", { href: session.link(kindId, row.id) }, "formula");
    const label = `${nameOf(row)}: ${column.label}`;
    const slot = () => slotOf(row.id, column.key);
    const keep = (next) => slot().keep({ label, was: textOf(rowOf(row.id), column.key), value: input.value, state: next });
    const send = () => {
      keep("waiting");
      forecast(row.id, column.key, input.value);
      sendDrafts();
    };
    const save = () => !state.isDrawing && slot().draft?.state === "typing" && send();
    const input = el("input", {
      type: "text", size: width, autocomplete: "off", "data-key": `${row.id}:${column.key}`, "aria-label": label,
      list: column.choices.length && column.holds !== "list" ? `choices-${column.key}` : null,
      oninput: () => keep("typing"),
      onchange: save,
      // A box that was drawn with its draft in it has no change of its own to report.
      onblur: () => document.hasFocus() && save(),
      onkeydown: (event) => {
        if (event.key === "Enter" && slot().draft) send();
        else if (event.key === "Escape") slot().discard();
        else stepByArrows(event);
      },
    });
    input.value = slot().draft?.value ?? textOf(row, column.key);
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
    const aboutOf = (row) => kindId === "game" && el("td", { class: "muted about" }, session.overview.settings[row.id]?.replaceAll("`", ""));
    const used = kindId === "game" ? [] : state.table.columns.filter(({ key }) => key !== "name" && rows.some((row) => row.cells[key] || slotOf(row.id, key).draft));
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
        el("th", { scope: "row" }, el("a", { href: session.link(kindId, row.id) }, nameOf(row))), aboutOf(row),
        withRare(columns.map((column) => el("td", {}, box(row, column, widths.get(column.key)))), () =>
          el("td", {}, rare.filter(({ key }) => row.cells[key]).map((column) =>
            el("label", { class: "named" }, column.label, box(row, column, width([textOf(row, column.key)])))))));
    };
    state.isDrawing = true; // Removing a box counts as leaving it, which must not save half of a number.
    redraw(holder,
      rows.length ? el("table", { class: "cells" },
        el("thead", {}, el("tr", {}, heading("Name", "name"), kindId === "game" && el("th", { scope: "col" }, "What it sets"),
          withRare(columns.map(({ label, key }) => heading(label, key)), () => el("th", { scope: "col" }, "Values")))),
        el("tbody", {}, rows.map(line))) : el("p", { class: "muted" }, "There are none. ", !state.filter && kind().about.replaceAll("`", "")),
      columns.filter(({ choices }) => choices.length).map(({ key, choices }) =>
        el("datalist", { id: `choices-${key}` }, choices.map((value) => el("option", { value })))),
      matching.length > rows.length && button(`Show more of the ${matching.length}`, () => { state.limit += PAGE; draw(); }),
      kind().bases.length > 0 && el("p", { class: "row" }, "Bases for others to extend:",
        kind().bases.map((id) => el("a", { href: session.link(kindId, id) }, id.replaceAll("_", " ")))));
    state.isDrawing = false;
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
      holder),
    preview.node);
  redraw(root, layout);

  /** The table is drawn again only when it has other rows or columns. */
  async function load() {
    state.table = await session.get(`table/${kindId}`);
    const { columns, rows } = state.table;
    const shape = JSON.stringify([columns, kind().bases, rows.map((row) => [row.id, nameOf(row)])]);
    const lacksBox = (row) => kindId !== "game" && boxes.has(row.id) && Object.entries(row.cells).some(([key, { formula }]) =>
      key !== "name" && columns.some((column) => column.key === key) && Boolean(formula) === boxes.get(row.id).has(key));
    if (shape === state.shape && !rows.some(lacksBox)) return fillBoxes();
    state.shape = shape;
    draw();
  }

  return {
    async update() {
      await load();
      await showPreview(state.previewed ?? state.table.rows[0]?.id);
    },
  };
}
