// On a phone there is room for one panel under the board, so tabs choose which. Other screens hide the tabs.

import { button } from "../../shell/controls.js";
import { el } from "../../shell/dom.js";

const PANES = { actions: "Actions", piece: "Stats", rules: "Rules", log: "Log" };

export class Panes {
  #tabs = Object.entries(PANES).map(([pane, label]) => button(label, () => this.show(pane), { "data-pane": pane }));
  node = el("div", { class: "panes", role: "group", "aria-label": "Panels" }, this.#tabs);

  /** @param {HTMLElement} table */
  constructor(table) {
    this.table = table;
    this.show("actions");
  }

  /** @param {string} pane */
  show(pane) {
    this.table.dataset.showing = pane;
    for (const tab of this.#tabs) tab.ariaPressed = String(tab.dataset.pane === pane);
  }
}
