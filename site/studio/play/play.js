// The Play view: setting a game up, playing it, or replaying it.

import { showGame } from "./game.js";
import { showReplay } from "./replay.js";
import { showSetup } from "./setup/setup.js";

export async function mount(root, context) {
  const [screen, id] = context.path;
  if (screen === "game") await showGame(root, id, context.signal);
  else if (screen === "replay") await showReplay(root, id, context.signal);
  else await showSetup(root, context);
}
