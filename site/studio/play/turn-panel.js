// The panel of a game that says who is to act, and holds the actions, their odds and Confirm.

import { button } from "../shell/controls.js";
import { el, redraw } from "../shell/dom.js";
import { offerList, questionControls } from "./action-panel.js";
import { answerPrompt } from "./cards/face.js";
import { verdict } from "./ending.js";
import { previewBox } from "./preview.js";

/**
 * @typedef {import("./cards/playing.js").Offer} Offer
 * @typedef {{
 *   point: (offer: Offer | null) => void, press: (offer: Offer) => unknown, cancel: () => unknown,
 *   confirm: () => unknown, togglePause: () => void, showResult: () => void
 * }} Handlers
 */

/** @param {unknown} text @param {...unknown} more */
const status = (text, ...more) => el("div", { class: "row spread" }, el("p", { class: "asked" }, text), more);

/** What to do when nothing is begun. If there is only one thing that pieces can do, it is named. @param {any} draft */
function idlePrompt(draft) {
  const hasCard = draft.allOffers.some((/** @type {Offer} */ offer) => !offer.why && (offer.plays || offer.picks));
  if (draft.canAct(draft.piece) || !draft.needsPiece) return `choose an action${hasCard ? " or a card" : ""}.`;
  const purpose = draft.soleAbility ? ` for ${draft.soleAbility.name}` : "";
  return `select a ${draft.table.pieceNoun}${hasCard ? " or a card" : purpose}.`;
}

export class TurnPanel {
  #outlook = el("div", { class: "outlook", "aria-live": "polite" });
  // These stay on the page while bots play, or a press on Pause could be lost between two actions.
  #botStatus = el("p", { class: "asked" });
  #pauseButton = button("Pause", () => this.handlers.togglePause(), { "data-key": "pause" });
  #botRow = el("div", { class: "row spread" }, this.#botStatus, this.#pauseButton);

  /** @param {HTMLElement} node @param {Handlers} handlers */
  constructor(node, handlers) {
    this.node = node;
    this.handlers = handlers;
  }

  /** @param {any} draft @param {boolean} isPaused */
  show(draft, isPaused) {
    const { table } = draft;
    const seat = table.seats[table.team - 1];
    if (table.result) {
      this.node.dataset.state = "over";
      redraw(this.node, status(verdict(table), button("Result", this.handlers.showResult)));
    } else if (seat.bot) {
      this.node.dataset.state = "bot";
      this.#botStatus.textContent = `${seat.name} is ${isPaused ? "paused." : "thinking…"}`;
      this.#pauseButton.firstChild.data = isPaused ? "Resume" : "Pause";
      if (!this.#botRow.isConnected) redraw(this.node, this.#botRow);
    } else {
      this.node.dataset.state = draft.offer ? "asking" : "open";
      this.#showOffers(draft, seat.name);
    }
  }

  /** @param {any} draft @param {string} player */
  #showOffers(draft, player) {
    const { asked, answering } = draft.table;
    const scrolled = this.node.querySelector(".offer-list")?.scrollTop;
    const stuck = !draft.canAct(draft.piece) && draft.offers.find((/** @type {Offer} */ offer) => offer.piece)?.why;
    const offers = offerList(draft, this.handlers);
    redraw(
      this.node,
      asked ? answerPrompt(asked, answering) : null,
      offers,
      draft.offer ? questionControls(draft) : status([el("strong", {}, player), `: ${idlePrompt(draft)}`]),
      stuck ? el("p", { class: "why" }, stuck) : null,
      this.#outlook,
    );
    if (scrolled) offers.scrollTop = scrolled;
  }

  /** The odds, with Cancel and Confirm. @param {any} draft @param {string | null} committed The piece that must act. */
  showOutlook(draft, committed) {
    const isReady = Boolean(draft.offer && (!draft.question || draft.tried?.held));
    const canCancel = Boolean(draft.soleOffer ? draft.made.length : draft.offer || draft.piece !== committed);
    // The buttons are kept while only the odds change, so that a press on one is never lost.
    const shape = [isReady, canCancel, draft.made.length].join();
    if (this.#outlook.dataset.shape !== shape) {
      this.#outlook.dataset.shape = shape;
      const label = [draft.made.length ? "Back" : "Cancel", el("kbd", { "aria-hidden": "true" }, "Esc")];
      const buttons = [
        canCancel && button(label, this.handlers.cancel, { "data-key": "cancel" }),
        isReady && button("Confirm", this.handlers.confirm, { class: "primary" }),
      ];
      redraw(this.#outlook, el("div", { class: "odds" }), el("div", { class: "buttons" }, buttons));
    }
    redraw(this.#outlook.firstChild, previewBox(draft.preview));
  }
}
