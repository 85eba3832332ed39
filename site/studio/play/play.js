// The Play view: setting a game up, playing it, or replaying it.

import { useStyles } from "../shell/dom.js";
import { showGame } from "./game.js";
import { showReplay } from "./replay.js";
import { showSetup } from "./setup/setup.js";

export async function mount(root, context) {
  await Promise.all(["board", "table", "setup"].map((name) => useStyles(`/static/styles/${name}.css`)));
  const [screen, id] = context.path;
  if (screen === "game") await showGame(root, id, context.signal);
  else if (screen === "replay") await showReplay(root, id, context.signal);
  else await showSetup(root, context);
}
