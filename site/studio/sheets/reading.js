// Choosing spreadsheets, and showing what each column was taken to be so that it can be corrected.

import { el } from "../shell/dom.js";

/**
 * @typedef {{name: string, data: string}} Upload
 * @typedef {{header: string, use: string, examples: string[]}} Column
 * @typedef {object} Reading
 * @property {string} [rows]
 * @property {{value: string, label: string}[]} [uses]
 * @property {{title: string, count: number, columns: Column[]}[]} [sheets]
 * @property {string[]} [notes]
 * @property {string[]} [changes]
 * @property {string[]} errors
 */

const MOST_NOTES = 20;

/** @param {File} file @returns {Promise<Upload>} */
function upload(file) {
  return new Promise((done, failed) => {
    const reader = new FileReader();
    reader.onload = () => done({ name: file.name, data: String(reader.result).split(",").at(-1) ?? "" });
    reader.onerror = () => failed(reader.error);
    reader.readAsDataURL(file);
  });
}

/** @param {(files: Upload[]) => unknown} chosen */
export function filePicker(chosen) {
  const names = el("span", { class: "muted" }, "An Excel workbook, or CSV files");
  const onchange = async () => {
    const files = await Promise.all([...input.files].map(upload));
    if (!files.length) return;
    // The same file can then be chosen again, once it has been mended.
    input.value = "";
    names.textContent = files.map(({ name }) => name).join(", ");
    chosen(files);
  };
  const input = el("input", {
    type: "file",
    class: "unseen",
    multiple: true,
    accept: ".xlsx,.xlsm,.csv,.tsv,.txt",
    onchange,
  });
  return el(
    "div",
    { class: "row" },
    el("label", { class: "button file-picker" }, "Choose a spreadsheet…", input),
    names,
  );
}

/** @param {Reading} reading @param {(header: string, use: string) => unknown} correct */
export function readingView({ sheets = [], uses = [], notes = [], errors }, correct) {
  /** @param {Column} column @param {string} title */
  const line = ({ header, use, examples }, title) => {
    const onchange = (/** @type {Event} */ event) =>
      correct(header, /** @type {HTMLSelectElement} */ (event.target).value);
    const options = uses.map(({ value, label }) => el("option", { value, selected: value === use }, label));
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, header),
      el("td", {}, el("select", { "aria-label": `${header} is`, "data-key": `${title}:${header}`, onchange }, options)),
      el("td", { class: "muted" }, examples.join(" · ")),
    );
  };
  const headings = () => ["Column", "Is", "For example"].map((text) => el("th", { scope: "col" }, text));
  const tables = sheets
    .filter(({ columns }) => columns.length)
    .map(({ title, count, columns }) =>
      el(
        "table",
        { class: "sheet-reading" },
        el("caption", {}, `${title}: ${count} ${count === 1 ? "row" : "rows"}`),
        el("thead", {}, el("tr", {}, headings())),
        el(
          "tbody",
          {},
          columns.map((column) => line(column, title)),
        ),
      ),
    );
  const more = notes.length > MOST_NOTES ? [`… and ${notes.length - MOST_NOTES} more`] : [];
  const item = (/** @type {string} */ text) => el("li", {}, text.replace(/`([^`]*)`/g, "“$1”"));
  return [
    errors.length > 0 && el("ul", { class: "problems", role: "alert" }, errors.map(item)),
    tables,
    notes.length > 0 && el("ul", { class: "muted sheet-notes" }, [...notes.slice(0, MOST_NOTES), ...more].map(item)),
  ];
}

/**
 * The corrections with one more. Only one column can be the name, or play a given part, so the newest wins.
 * @param {Record<string, string>} columns @param {string} header @param {string} use
 */
export function corrected(columns, header, use) {
  const isShared = ["number", "tags", "text", "skip"].includes(use) || /^x\d+$/.test(use);
  const kept = Object.entries(columns).filter(([, other]) => isShared || other !== use);
  return { ...Object.fromEntries(kept), [header]: use };
}
