// A board whose cells come out too small to press can be enlarged, and is then moved about by scrolling.

import { button } from "../../shell/controls.js";
import { el } from "../../shell/dom.js";

/** In pixels. Pieces that stand in lines show their names, and need more. */
const ROOMY = { grid: 46, lines: 72 };
const CRAMPED = 0.75;

export class Zoom {
  #isOn = false;
  toggle = button("Zoom", () => this.#switch(), { class: "zoom", "aria-pressed": false, hidden: true });

  /** @param {HTMLElement} frame The element that a board fits itself into. */
  constructor(frame) {
    this.frame = frame;
    this.node = el("div", { class: "board-window" }, frame);
    new ResizeObserver(() => this.#fit()).observe(this.node, { box: "border-box" });
  }

  /** Bring into view the first cell that has one of these marks, unless one with it is in view already. */
  follow(marks = [".selected", ".able", ".last"]) {
    if (!this.#isOn) return;
    const cells = marks.map((mark) => [...this.frame.querySelectorAll(`.cell${mark}`)]).find((some) => some.length);
    const view = this.node.getBoundingClientRect();
    const boxes = cells?.map((cell) => cell.getBoundingClientRect()) ?? [];
    const isInView = (/** @type {DOMRect} */ box) =>
      box.left >= view.left && box.right <= view.right && box.top >= view.top && box.bottom <= view.bottom;
    if (!boxes.length || boxes.some(isInView)) return;
    const [{ x, y, width, height }] = boxes;
    this.node.scrollBy(x + width / 2 - view.x - view.width / 2, y + height / 2 - view.y - view.height / 2);
  }

  #switch() {
    this.#isOn = !this.#isOn;
    this.toggle.ariaPressed = String(this.#isOn);
    this.#fit();
    this.follow();
  }

  #fit() {
    const { scrollLeft, scrollTop } = this.node;
    Object.assign(this.frame.style, { minWidth: "", minHeight: "" });
    const [board, cell] = [".board", ".cell"].map((part) => this.frame.querySelector(part));
    if (!board || !cell) return;
    const [whole, one] = [board, cell].map((part) => part.getBoundingClientRect());
    const share = one.width / ROOMY[board.matches(".lines") ? "lines" : "grid"];
    this.toggle.hidden = share > CRAMPED;
    if (!this.#isOn || this.toggle.hidden || !share) return;
    Object.assign(this.frame.style, { minWidth: `${whole.width / share}px`, minHeight: `${whole.height / share}px` });
    this.node.scrollTo(scrollLeft, scrollTop);
  }
}
