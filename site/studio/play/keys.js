// Hotkeys for one screen.

/** `actions` maps keys, such as "F1", "m" or "Control+Z", to functions. They hold until `signal` aborts. */
export function listenForKeys(signal, actions) {
  const byKey = new Map(Object.entries(actions).map(([key, action]) => [key.toLowerCase(), action]));
  window.addEventListener("keydown", (event) => {
    const action = byKey.get(`${event.ctrlKey || event.metaKey ? "control+" : ""}${event.key}`.toLowerCase());
    const typing = event.target.matches("input[type=text], input[type=number]") && event.key.length === 1;
    if (!action || typing || event.altKey || event.defaultPrevented || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    action();
  }, { signal });
}

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** A keydown handler for a list of buttons, by which the arrow keys go round it. */
export function moveWithArrows(event) {
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const place = buttons.indexOf(event.target);
  if (!STEPS[event.key] || place < 0) return;
  event.preventDefault();
  buttons.at((place + STEPS[event.key]) % buttons.length).focus();
}
