// The Balance view: bots play the game, with and without the edits, and the lab's report says what moved.

import { openSave } from "../play/saved-games.js";
import { download } from "../shell/api.js";
import { button, checkbox, dropdown, segmented } from "../shell/controls.js";
import { el, redraw } from "../shell/dom.js";
import { toast } from "../shell/notices.js";
import { lineupFields, settleLineup } from "./lineup.js";
import { inTurn } from "./sending.js";
import { pause, Session } from "./session.js";


const USUAL_SETTINGS = { job: "start", bot: "greedy", games: 400, priceGames: 4000, seconds: 60, seed: 1, strength: true, compare: true, oneTeam: false, teams: 2, armies: [] };
const JOBS = [{ value: "start", label: "Measure" }, { value: "playtest", label: "Playtest" }, { value: "prices", label: "Prices" }];
const PURPOSES = {
  playtest: "Bots look for quick wins, unfair seats, dominant and useless choices, loops and stalling.",
  prices: "Bots play armies bought at random, to find what each thing is worth.",
};

/** This tab's settings and its run, which outlast a reload and a visit to another view. */
function recall(key) {
  try {
    return { ...USUAL_SETTINGS, ...JSON.parse(sessionStorage.getItem(key)) };
  } catch {
    return { ...USUAL_SETTINGS };
  }
}

export async function mount(root, context) {
  const session = new Session(context);
  if (!(await session.openGame(root))) return;
  const form = el("section", { class: "stack", "aria-label": "Settings" });
  const progress = el("div", { class: "stack", role: "status" });
  const results = el("section", { class: "balance-results", "aria-label": "Results" });
  const storageKey = `balance ${context.pack}`;
  const settings = recall(storageKey);
  let [isFollowing, isComparable, isDuel] = [false, false, false];
  let offered = await session.get("balance");

  const set = (key) => (value) => {
    settings[key] = value;
    sessionStorage.setItem(storageKey, JSON.stringify(settings));
  };
  const ofRun = (path = "") => `balance/runs/${settings.run}${path}`;
  const numberField = (label, value, onchange) => el("label", { class: "field" }, el("span", {}, label),
    el("input", { type: "number", min: 1, value, "data-key": label, oninput: (event) => onchange(Math.max(1, Math.round(event.target.valueAsNumber) || 1)) }));

  /** Settings that others depend on. The form is drawn again in turn, so Run always sends what it shows. */
  const choose = (key) => (value) => {
    set(key)(value);
    return inTurn(drawForm);
  };

  const start = () => inTurn(() => session.post(`balance/${settings.job}`, {
    ...settings, ...settleLineup(settings, offered), compare: settings.compare && isComparable, strength: settings.strength && isDuel,
    swaps: settings.swapOut ? { [settings.swapOut]: settings.swapIn } : {},
  })).then(({ id }) => {
    set("run")(id);
    redraw(results);
    return follow();
  });
  const runButton = button("Run", start, { class: "primary large" });

  function comparison({ changes, moreChanges, teamNoun }) {
    if (!changes.length) return el("p", { class: "muted" }, "Edit something, and you can compare the game before and after.");
    if (!isComparable) return el("p", { class: "muted" }, "The unedited game cannot start this way, so nothing is compared.");
    return [
      checkbox("Compare with the unedited game", settings.compare, choose("compare")),
      settings.compare && checkbox(`Only ${teamNoun} 1 gets the edits`, settings.oneTeam, set("oneTeam")),
      el("ul", { class: "muted" }, changes.map((text) => el("li", {}, text)), moreChanges > 0 && el("li", {}, `and ${moreChanges} more`)),
    ];
  }

  // The fields that depend on nothing are made once, so that an answer never takes the one being used.
  const [lineup, amounts, comparing] = [1, 2, 3].map(() => el("div", { class: "stack" }));

  function drawAmounts() {
    const [label, key] = { start: ["Games", "games"], playtest: ["Seconds", "seconds"], prices: ["Games", "priceGames"] }[settings.job];
    redraw(amounts,
      settings.job === "start" && dropdown("Bots", Object.keys(offered.bots).map((value) => ({ value, label: value })), settings.bot, set("bot")),
      el("div", { class: "columns" }, numberField(label, settings[key], set(key)), numberField("Seed", settings.seed, set("seed"))));
  }

  function chooseJob(job) {
    set("job")(job);
    drawAmounts();
    return inTurn(drawForm);
  }

  async function drawForm() {
    const { fielded, comparable, duel, why } = await session.post("balance/lineup", settleLineup(settings, offered));
    isComparable = comparable && offered.changes.length > 0;
    redraw(lineup, lineupFields(settings, offered, settings.job === "start" ? fielded : null, choose), why && el("p", { class: "refusal" }, why));
    isDuel = duel;
    if (settings.job in PURPOSES) redraw(comparing, el("p", { class: "muted" }, PURPOSES[settings.job]));
    else redraw(comparing, duel && checkbox("Measure each one's strength", settings.strength, set("strength")), comparison(offered));
  }

  async function replay(path) {
    await openSave(new Blob([JSON.stringify(await session.get(ofRun(path)))]), session.selection);
  }

  /** The report runs no script of its own, so its buttons are served from here. */
  function serveButtons(event) {
    event.target.contentDocument?.addEventListener("click", ({ target }) => {
      if (target.dataset?.finding) replay(`/findings/${target.dataset.finding}`).catch((error) => toast(error.message, "error"));
    });
  }

  async function writeMod() {
    const { folder } = await session.post(ofRun("/mod"));
    toast(`Wrote the mod ${folder}.`);
  }

  function drawResults({ games, words, first_games: listed, hasMod }) {
    let number = 1;
    const outcome = ({ winner, turns }) => `${winner ? `${words.team[0]} ${winner} won` : "no winner"}, ${turns} ${words.turn[1]}`;
    const report = (query) => session.address(ofRun("/report.html"), query);
    redraw(results,
      el("div", { class: "edit-bar row" },
        games > 0 && [
          el("label", { class: "row" }, "Game", el("input", {
            type: "number", min: 1, max: games, value: 1, list: "first-games", oninput: (event) => { number = Math.round(event.target.valueAsNumber) || 1; },
          })),
          el("datalist", { id: "first-games" }, listed.map((game) => el("option", { value: game.number }, outcome(game)))),
          button("Watch it", () => replay(`/games/${Math.max(1, number)}`)),
        ],
        hasMod && button("Write these prices as a mod", writeMod),
        button("Download the report", () => download(report()))),
      el("iframe", { title: "The report", src: report({ framed: 1 }), onload: serveButtons }));
  }

  function drawProgress({ running, learning, done, total, unit, error, outdated }) {
    runButton.hidden = Boolean(running);
    if (!running) {
      return redraw(progress, error ? el("p", { class: "refusal" }, error) : null,
        outdated && el("p", { class: "muted" }, "The rules have changed since this report. Run it again."));
    }
    // The button is made once, or a press could fall between two drawings.
    if (!progress.querySelector("progress")) {
      redraw(progress, el("progress", { "aria-label": "Progress" }), el("p", { "aria-hidden": "true" }),
        button("Stop, and show what there is", () => session.post(ofRun("/cancel"))));
    }
    Object.assign(progress.firstChild, { max: total, value: done });
    progress.children[1].textContent = learning ? "The bots are learning this game." : `${done.toLocaleString()} of ${total.toLocaleString()} ${unit}`;
  }

  async function follow() {
    if (isFollowing) return;
    isFollowing = true;
    try {
      let status;
      do {
        if (status) await pause();
        status = await session.get(ofRun());
        drawProgress(status);
      } while (status.running && !session.signal.aborted);
      if (status.result) drawResults(status.result);
    } finally {
      isFollowing = false;
    }
  }

  redraw(results, el("p", { class: "page muted" }, "Press Run. Bots play the games, and the report opens with what they found, each with a game to watch."));
  const jobs = JOBS.filter(({ value }) => value !== "prices" || offered.hasBudget);
  if (!jobs.some(({ value }) => value === settings.job)) settings.job = "start";
  await drawForm();
  drawAmounts();
  redraw(form, el("h1", {}, "Balance"), segmented("What to do", jobs, settings.job, chooseJob), lineup, amounts, comparing);
  const runner = el("div", { class: "stack runner" }, runButton, progress);
  redraw(root, el("div", { class: "balance" }, el("div", { class: "settings" }, form, runner), results));
  follow();
  session.watch(async () => {
    offered = await session.get("balance");
    await drawForm();
    drawProgress(await session.get(ofRun()));
  });
}
