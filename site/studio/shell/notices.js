// Telling the user things: passing toasts, dialogs, and a pack's problems.

import { el } from "./dom.js";

const TOAST_MILLISECONDS = 5000;

export function toast(message, kind = "note") {
  const note = el("p", { class: ["toast", kind] }, message);
  document.getElementById("toasts").replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_MILLISECONDS);
}

/** Open a modal dialog. Each button is {label, run, primary}; it closes the dialog and then runs. Enter in a text box presses the primary. */
export function dialog(title, body, buttons = [{ label: "Close", primary: true }]) {
  const press = (run) => () => {
    box.close();
    run?.();
  };
  const row = buttons.map(({ label, run, primary }) =>
    el("button", { type: "button", class: primary && "primary", autofocus: Boolean(primary), onclick: press(run) }, label));
  const onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches("input[type=text]")) return;
    event.preventDefault();
    box.querySelector(".buttons .primary").click();
  };
  const box = el("dialog", { "aria-label": title, onkeydown, onclose: () => box.remove() },
    el("h2", {}, title), body, el("div", { class: "buttons" }, row));
  window.addEventListener("hashchange", () => box.close(), { once: true }); // It belongs to the screen that is left.
  document.body.append(box);
  box.showModal();
  return box;
}

/** `linkTo(line)` makes each place a link. */
export function problemList(problems, linkTo) {
  return el("ul", { class: "problems" }, problems.map(({ severity, file, line, column, message, fix }) =>
    el("li", { class: severity },
      el(linkTo ? "a" : "code", { href: linkTo?.(line) }, `${file}:${line}:${column}`),
      el("p", {}, el("strong", {}, `${severity}: `), message),
      fix ? el("p", { class: "muted" }, fix) : null)));
}
