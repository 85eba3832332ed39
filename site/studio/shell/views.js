// The studio's views, in the order of their tabs. A module exports `mount(root, context)`, which may be async.
// `context` is {pack, mods, query, path, signal}; `signal` aborts on leaving.

const PLAY_STYLES = ["board", "table", "setup", "cards", "phone"].map((name) => `/static/styles/${name}.css`);
const DESIGN_STYLES = ["/static/design/design.css"];

export const VIEWS = [
  { id: "play", label: "Play", module: "../play/play.js", styles: PLAY_STYLES },
  { id: "edit", label: "Edit", module: "../design/edit.js", styles: DESIGN_STYLES },
  { id: "rulebook", label: "Rulebook", module: "../design/rulebook.js", styles: DESIGN_STYLES },
  { id: "balance", label: "Balance", module: "../design/balance.js", styles: DESIGN_STYLES },
];
