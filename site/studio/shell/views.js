// The studio's views, in the order of their tabs. A module exports `mount(root, context)`, which may be async and may
// return a function that cleans up. `context` is {pack, mods, query, path, signal}; `signal` aborts on leaving.

export const VIEWS = [
  { id: "play", label: "Play", module: "../play/play.js" },
  { id: "edit", label: "Edit", module: "../design/edit.js" },
  { id: "rulebook", label: "Rulebook", module: "../design/rulebook.js" },
  { id: "balance", label: "Balance", module: "../design/balance.js" },
];
