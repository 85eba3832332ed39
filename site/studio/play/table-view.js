// The screen that a game and a replay share: the board, with the panels around it.

import { el, redraw } from "../shell/dom.js";
import { describeTeams, preference } from "../shell/preferences.js";
import { Board } from "./board.js";
import { Zones } from "./cards/zones.js";
import { animateStep, animating } from "./effects.js";
import { hud } from "./hud.js";
import { InfoBox } from "./info-box.js";
import { Panes } from "./layout/panes.js";
import { Zoom } from "./layout/zoom.js";
import { Log } from "./log.js";
import { pieceCard } from "./piece-card.js";

export class TableView {
  table = null;
  #carded = null;

  constructor(root, table, boardHandlers) {
    this.board = new Board(boardHandlers);
    this.info = new InfoBox(`/api/tables/${table.id}`);
    this.log = new Log();
    this.hud = el("section", { class: "hud", "aria-label": "State of play" });
    this.tools = el("div", { class: "tools" });
    this.card = el("section", { class: "panel piece-card", "aria-label": "Piece", tabindex: 0 });
    this.controls = el("section", { class: "panel controls", "aria-label": "Actions" });
    this.banners = el("div", { class: "banners" });
    this.zoom = new Zoom(this.board.node);
    this.stage = el("div", { class: "stage" }, this.zoom.node, this.banners);
    this.explain = (definition) => this.info.show(definition);
    this.zones = new Zones(this.explain);
    this.teamNames = table.seats.map((seat) => seat.name);
    document.getElementById("selection").textContent = table.title;
    describeTeams(this.teamNames, table.types.find((type) => type.hotkey)?.name);
    const { cells, kind } = table.scene.board;
    const node = el("div", { class: ["table", cells.length ? `on-${kind}` : "no-board", table.zones.length > 0 && "with-cards"] });
    this.panes = new Panes(node);
    node.append(
      el("h1", { class: "unseen" }, table.title),
      this.stage, this.zones.node, el("div", { class: "desk" }, this.controls, this.info.node), this.card, this.log.node,
      el("div", { class: "strip" }, this.hud, this.panes.node, this.tools));
    redraw(root, node);
  }

  show(table) {
    const before = this.table;
    this.table = table;
    this.stage.classList.toggle("still", !animating());
    this.stage.closest(".table").dataset.step = table.step;
    this.board.show(table.scene, this.teamNames);
    this.log.show(table);
    redraw(this.hud, hud(table, this.explain), this.zoom.toggle);
    this.zones.show(table);
    if (animating() && before?.step === table.step - 1) animateStep(this.board, before, table);
  }

  piece(name) {
    return this.table.scene.pieces.find((piece) => piece.name === name);
  }

  /** The piece on a cell, if the team whose turn it is wants stats on hover. */
  hovered(cell) {
    return preference("hoverStats", this.table.team) ? this.board.pieceAt(cell) : undefined;
  }

  showCard(piece) {
    if (piece === this.#carded) return;
    this.#carded = piece;
    const none = el("p", { class: "muted" }, "Select a piece to see its stats.");
    redraw(this.card, piece ? pieceCard(piece, this.teamNames[piece.team - 1], this.explain) : none);
  }
}
