// Plain values, as the server sends and takes them.

export const isMapping = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export const valueAt = (value, steps) => steps.reduce((inner, step) => inner?.[step], value);

/** What was typed in a box, as YAML would read it. */
export function typed(text) {
  const trimmed = text.trim();
  if (/^-?\d{1,15}$/.test(trimmed)) return Number(trimmed);
  return trimmed === "true" || trimmed === "false" ? trimmed === "true" : trimmed;
}

/** Whether some box inside is still to be filled in. */
export function hasBlank(value) {
  return typeof value === "object" && value !== null ? Object.values(value).some(hasBlank) : value === "";
}

/** The up and down arrows change a whole number by 1, or by 10 with Shift. */
export function stepByArrows(event) {
  const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!direction || typeof typed(event.target.value) !== "number") return;
  event.preventDefault();
  event.target.value = typed(event.target.value) + direction * (event.shiftKey ? 10 : 1);
  for (const type of ["input", "change"]) event.target.dispatchEvent(new Event(type, { bubbles: true }));
}
