// The Edit view's page that imports a spreadsheet, after showing what it would change.

import { button, checkbox } from "../shell/controls.js";
import { el, redraw } from "../shell/dom.js";
import { corrected, filePicker, readingView } from "./reading.js";

/** @param {{session: import("../design/session.js").Session, root: HTMLElement, act: (name: string, sent: object) => Promise<any>}} view */
export function importPage({ session, root, act }) {
  const asked = {
    files: /** @type {import("./reading.js").Upload[]} */ ([]),
    columns: /** @type {Record<string, string>} */ ({}),
    overwrite: false,
  };
  const details = el("div", { class: "stack" });
  let latest = 0;

  /** @param {Partial<typeof asked>} changes */
  async function preview(changes) {
    Object.assign(asked, changes);
    const number = ++latest;
    const reading = await session.post("sheet", { ...asked, write: false });
    if (number === latest) draw(reading);
  }

  async function write() {
    const answer = await act("sheet", { ...asked, write: true });
    if (answer?.errors.length) draw(answer);
    else if (answer) redraw(details, el("p", { role: "status" }, "Imported. Undo takes it back."));
  }

  /** @param {import("./reading.js").Reading} reading */
  function draw(reading) {
    const { changes = [], errors } = reading;
    redraw(
      details,
      readingView(reading, (header, use) => preview({ columns: corrected(asked.columns, header, use) })),
      checkbox("The sheet wins over changes made here", asked.overwrite, (/** @type {boolean} */ overwrite) =>
        preview({ overwrite }),
      ),
      !errors.length && el("h2", {}, changes.length ? "This will change" : "Nothing would change"),
      el(
        "ul",
        { class: "sheet-notes" },
        changes.map((text) => el("li", {}, text)),
      ),
      el("div", { class: "row" }, button("Import", write, { class: "primary", disabled: !changes.length })),
    );
  }

  redraw(
    root,
    el(
      "section",
      { class: "stack" },
      el("h1", {}, "Import a sheet"),
      el(
        "p",
        { class: "muted" },
        "The spreadsheet that this game was made from, or one that you downloaded here and edited.",
      ),
      filePicker((files) => preview({ files, columns: {} })),
      details,
    ),
  );
  return { update() {} };
}
