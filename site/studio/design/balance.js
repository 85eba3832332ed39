// The Balance view: bots play the game, with and without the edits, and the lab's report says what moved.

import { openSave } from "../play/saved-games.js";
import { download } from "../shell/api.js";
import { button, checkbox, dropdown } from "../shell/controls.js";
import { el, redraw } from "../shell/dom.js";
import { lineupFields, settleLineup } from "./lineup.js";
import { inTurn } from "./sending.js";
import { pause, Session } from "./session.js";

const MOST_CHANGES_LISTED = 6;

/** What was last asked for, by pack. It outlasts a visit to another view. */
const remembered = new Map();

export async function mount(root, context) {
  const session = new Session(context);
  if (!(await session.openGame(root))) return;
  const form = el("section", { class: "stack", "aria-label": "Settings" });
  const progress = el("div", { class: "stack", role: "status" });
  const results = el("section", { class: "balance-results", "aria-label": "Results" });
  const settings = remembered.get(context.pack) ?? { bot: "greedy", games: 400, seed: 1, strength: true, compare: true, oneTeam: false, teams: 2, armies: [] };
  remembered.set(context.pack, settings);
  let [isFollowing, isComparable, isDuel] = [false, false, false];
  let offered = await session.get("balance");

  const set = (key) => (value) => { settings[key] = value; };
  const numberField = (label, value, onchange) => el("label", { class: "field" }, el("span", {}, label),
    el("input", { type: "number", min: 1, value, "data-key": label, oninput: (event) => onchange(Math.max(1, Math.round(event.target.valueAsNumber) || 1)) }));

  /** Settings that others depend on. The form is drawn again in turn, so Run always sends what it shows. */
  const choose = (key) => (value) => {
    settings[key] = value;
    return inTurn(drawForm);
  };

  const start = () => inTurn(() => session.post("balance/start", {
    ...settings, ...settleLineup(settings, offered), compare: settings.compare && isComparable, strength: settings.strength && isDuel,
    swaps: settings.swapOut ? { [settings.swapOut]: settings.swapIn } : {},
  })).then(follow);

  function comparison({ changes, teamNoun }) {
    if (!changes.length) return el("p", { class: "muted" }, "Edit something, and you can compare the game before and after.");
    if (!isComparable) return el("p", { class: "muted" }, "The unedited game cannot start this way, so nothing is compared.");
    const rest = changes.length - MOST_CHANGES_LISTED;
    return [
      checkbox("Compare with the unedited game", settings.compare, choose("compare")),
      settings.compare && checkbox(`Only ${teamNoun} 1 gets the edits`, settings.oneTeam, set("oneTeam")),
      el("ul", { class: "muted" }, changes.slice(0, MOST_CHANGES_LISTED).map((text) => el("li", {}, text)), rest > 0 && el("li", {}, `and ${rest} more`)),
    ];
  }

  // The fields that depend on nothing are made once, so that an answer never takes the one being used.
  const [lineup, comparing] = [el("div", { class: "stack" }), el("div", { class: "stack" })];

  async function drawForm() {
    const { fielded, comparable, duel, why } = await session.post("balance/lineup", settleLineup(settings, offered));
    isComparable = comparable && offered.changes.length > 0;
    redraw(lineup, lineupFields(settings, offered, fielded, choose), why && el("p", { class: "refusal" }, why));
    isDuel = duel;
    redraw(comparing, duel && checkbox("Measure each one's strength", settings.strength, set("strength")), comparison(offered));
  }

  async function replay(number) {
    await openSave(new Blob([JSON.stringify(await session.get(`balance/games/${number}`))]), session.selection);
  }

  function drawResults({ games, words, first_games: listed }) {
    let number = 1;
    const outcome = ({ winner, turns }) => `${winner ? `${words.team[0]} ${winner} won` : "no winner"}, ${turns} ${words.turn[1]}`;
    const report = () => session.address("balance/report.html");
    redraw(results,
      el("div", { class: "edit-bar row" },
        games > 0 && [
          el("label", { class: "row" }, "Game", el("input", {
            type: "number", min: 1, max: games, value: 1, list: "first-games", oninput: (event) => { number = Math.round(event.target.valueAsNumber) || 1; },
          })),
          el("datalist", { id: "first-games" }, listed.map((game) => el("option", { value: game.number }, outcome(game)))),
          button("Watch it", () => replay(Math.max(1, number))),
        ],
        button("Download the report", () => download(report()))),
      el("iframe", { title: "The report", src: report() }));
  }

  function drawProgress({ running, done, total, error, outdated }) {
    if (!running) {
      return redraw(progress, error ? el("p", { class: "refusal" }, error) : null,
        outdated && el("p", { class: "muted" }, "The rules have changed since this report. Run it again."));
    }
    // The button is made once, or a press could fall between two drawings.
    if (!progress.querySelector("progress")) {
      redraw(progress, el("progress", { "aria-label": "Games played" }), el("p", { "aria-hidden": "true" }),
        button("Stop, and show what there is", () => session.post("balance/cancel")));
    }
    Object.assign(progress.firstChild, { max: total, value: done });
    progress.children[1].textContent = `${done.toLocaleString()} of ${total.toLocaleString()} games`;
  }

  async function follow() {
    if (isFollowing) return;
    isFollowing = true;
    try {
      let status;
      do {
        if (status) await pause();
        status = await session.get("balance/status");
        drawProgress(status);
      } while (status.running && !session.signal.aborted);
      if (status.result) drawResults(status.result);
    } finally {
      isFollowing = false;
    }
  }

  redraw(results, el("p", { class: "page muted" }, "Press Run. Bots play the games, and the report shows win rates, game length and how strong each piece is, with 95% intervals."));
  await drawForm();
  redraw(form, el("h1", {}, "Balance"), lineup,
    dropdown("Bots", Object.keys(offered.bots).map((value) => ({ value, label: value })), settings.bot, set("bot")),
    el("div", { class: "columns" }, numberField("Games", settings.games, set("games")), numberField("Seed", settings.seed, set("seed"))),
    comparing);
  const runner = el("div", { class: "stack runner" }, button("Run", start, { class: "primary large" }), progress);
  redraw(root, el("div", { class: "balance" }, el("div", { class: "settings" }, form, runner), results));
  follow();
  session.watch(async () => {
    offered = await session.get("balance");
    await drawForm();
    drawProgress(await session.get("balance/status"));
  });
}
