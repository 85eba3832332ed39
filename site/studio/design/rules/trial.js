// "Try it": an ability, used at once on a small board, with its odds.

import { Board } from "../../play/board.js";
import { previewBox } from "../../play/preview.js";
import { ApiError } from "../../shell/api.js";
import { button, dropdown, segmented } from "../../shell/controls.js";
import { el, redraw } from "../../shell/dom.js";

/**
 * @typedef {object} Trial
 * @property {{value: string, label: string}[]} classes
 * @property {string} user
 * @property {string} other
 * @property {boolean} isLent The user's class has the ability only for this trial.
 * @property {string} [whyNot] If there is one, there is none of what follows.
 * @property {string[]} teams
 * @property {any} before
 * @property {any} after
 * @property {{selected: string[], legal: string[], chosen: string[]}} marks
 * @property {any} odds
 * @property {string[]} log
 */

const STYLES = ["/static/styles/board.css", "/static/design/rules/trial.css"];
const MOMENTS = [
  { value: "before", label: "Before" },
  { value: "after", label: "After" },
];

/**
 * @param {import("../session.js").Session} session
 * @param {{id: string}} target
 * @param {(name: string, sent: object) => Promise<any>} act Makes a change that Undo can take back.
 */
export function trialPanel(session, target, act) {
  const settings = { id: target.id, user: "", other: "", enemyAt: "", aim: "", seed: 0 };
  /** @type {"before" | "after"} */
  let moment = "after";
  /** @type {Trial | null} */
  let trial = null;
  let asked = 0;
  const board = new Board(/** @type {any} */ ({ onpress: press }));
  const odds = el("div", { class: "odds" });
  const stage = el("div");
  // The board's styles share class names with the form's, and so are kept apart.
  const sheets = STYLES.map((href) => el("link", { rel: "stylesheet", href }));
  stage.attachShadow({ mode: "open" }).append(...sheets, board.node, odds);
  const [cast, result, kept] = [
    el("div", { class: "cast" }),
    el("div", { class: "stack" }),
    el("p", { role: "status" }),
  ];
  const node = el(
    "section",
    { class: "trial", "aria-label": "Try it" },
    el("h2", {}, "Try it"),
    cast,
    stage,
    result,
    kept,
  );

  /** @param {string} cell */
  function press(cell) {
    return run(trial?.marks.legal.includes(cell) ? { aim: cell } : { enemyAt: cell, aim: cell });
  }

  /** @param {Partial<typeof settings>} changes */
  async function run(changes = {}) {
    Object.assign(settings, changes, { id: target.id });
    const number = ++asked;
    try {
      const answer = await session.post("trial", settings);
      if (number !== asked) return;
      trial = answer;
      draw(answer);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      redraw(result, el("p", { class: "refusal" }, error.message));
    }
  }

  async function keep() {
    const answer = await act("keep-trial", settings);
    if (answer) redraw(kept, "Kept as a scenario, in ", el("code", {}, answer.file));
  }

  /** @param {Trial} shown */
  function draw(shown) {
    const { classes, user, other, whyNot } = shown;
    redraw(
      cast,
      classes.length > 1 && [
        dropdown("Used by", classes, user, (/** @type {string} */ chosen) => run({ user: chosen })),
        dropdown("Among", classes, other, (/** @type {string} */ chosen) => run({ other: chosen })),
      ],
    );
    stage.hidden = Boolean(whyNot);
    if (whyNot) return redraw(result, el("p", { class: "unsaved" }, whyNot));
    board.show(shown[moment], shown.teams);
    board.mark(shown.marks);
    redraw(odds, previewBox(shown.odds));
    const showMoment = (/** @type {typeof moment} */ chosen) => {
      moment = chosen;
      draw(shown);
    };
    const userName = classes.find(({ value }) => value === user)?.label;
    redraw(
      result,
      el(
        "ol",
        { class: "happened", "aria-label": "What happened" },
        shown.log.map((line) => el("li", {}, line)),
      ),
      el(
        "div",
        { class: "row" },
        segmented("Show the board", MOMENTS, moment, showMoment),
        button("Roll again", () => run({ seed: settings.seed + 1 })),
        button(shown.isLent ? `Give it to ${userName} and keep as a scenario` : "Keep as a scenario", keep),
      ),
      !board.node.hidden &&
        el("p", { class: "muted" }, "Press a marked place to aim there, or another to move the enemy."),
    );
  }

  return { node, run };
}
