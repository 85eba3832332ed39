"""The Balance view's studies. One runs at a time, on a thread of its own, so that the studio goes on answering."""

import copy
import threading
from collections.abc import Iterable
from http import HTTPStatus

from flask import Blueprint, Response, current_app, jsonify

import rulewright
from rulewright.english.wording import capitalised
from rulewright.packs.problems import RulewrightError
from rulewright.play.bots import BOTS
from rulewright.play.saves import save_text
from rulewright.play.setup.position import SetupError
from rulewright_tools.balance.reports.page import report_html
from rulewright_tools.balance.reports.study import study_report
from rulewright_tools.balance.studies import Study
from rulewright_tools.balance.workers import Lab
from rulewright_tools.studio.design.desk import Desk, changes_to, sent
from rulewright_tools.studio.play.naming import as_sentence
from rulewright_tools.studio.refusals import Json, Refusal

routes = Blueprint("design_balance", __name__, url_prefix="/api/design/balance")
_REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:; frame-ancestors 'self'"


class Run:
    def __init__(self, study: Study, game: rulewright.Game) -> None:
        self.study, self.game = study, game
        self.cancelled = threading.Event()
        self.replaying = threading.Lock()
        self.progress = (0, study.games)
        self.data: Json | None = None
        self.error = ""
        self.thread = threading.Thread(target=self._work, daemon=True)

    def _work(self) -> None:
        try:
            with Lab(progress=self._advance, cancel=self.cancelled.is_set) as lab:
                self.data = self.study.run(lab)
        except RulewrightError as error:
            self.error = str(error)
        except Exception as error:  # Nobody else could report it from this thread.
            self.error = f"The games could not be played ({type(error).__name__}: {error})."

    def _advance(self, done: int, total: int) -> None:
        self.progress = (done, total)


@routes.get("")
def choices() -> Response:
    desk = Desk()
    rules = desk.game.rules
    return jsonify(
        {
            "templates": {name: template.name for name, template in rules.templates.items()},
            "template": rules.setup.template.id if rules.setup.template else next(iter(rules.templates), ""),
            "armies": [{"id": army.id, "name": army.name, "total": army.total} for army in rules.armies.values()],
            "teams": {"least": rules.teams.at_least, "most": rules.teams.at_most},
            "teamNoun": capitalised(rules.words.team[0]),
            "classes": {name: piece.name for name, piece in rules.pieces.items() if piece.fielded},
            "bots": BOTS,
            "changes": [note.text for note in changes_to(desk.game, desk.unedited)],
        }
    )


@routes.post("/lineup")
def lineup() -> Json:
    """The classes that team 1 starts with, whether it has one opponent, and whether the unedited game can start so."""
    desk, template, armies = Desk(), sent("template", str) or None, _names(sent("armies", list))
    try:
        position = desk.game.position(template, teams=armies)
    except SetupError as error:
        return {"why": as_sentence(str(error)), "fielded": [], "comparable": False, "duel": False}
    before = desk.unedited.rules
    return {
        "fielded": list(dict.fromkeys(piece.piece_class for piece in position.pieces if piece.team == 1)),
        "duel": position.teams == 2,
        "comparable": template in before.templates if template else before.armies.keys() >= set(armies),
    }


@routes.post("/start")
def start() -> Json:
    desk, swaps = Desk(), sent("swaps", dict)
    # Copies, since a game's programs are not to be shared with the threads that answer requests.
    study = Study(
        copy.copy(desk.game),
        before=copy.copy(desk.unedited) if sent("compare", bool) else None,
        one_team=sent("compare", bool) and sent("oneTeam", bool),
        template=sent("template", str) or None,
        armies=_names(sent("armies", list)),
        swaps=dict(zip(swaps, _names(swaps.values()), strict=True)),
        bots=(sent("bot", str),),
        games=sent("games", int),
        seed=sent("seed", int),
        strength=sent("strength", bool),
    )
    cancel()
    run = current_app.extensions["study"] = Run(study, desk.game)
    run.thread.start()
    return status()


@routes.post("/cancel")
def cancel() -> Json:
    if run := _latest():
        run.cancelled.set()
    return {}


@routes.get("/status")
def status() -> Json:
    run, game = _latest(), Desk().game
    if run is None or run.game.content.game.folder != game.content.game.folder:
        return {}
    is_running, data = run.thread.is_alive(), run.data
    return {
        "running": is_running,
        "done": run.progress[0],
        "total": run.progress[1],
        "error": run.error,
        "outdated": run.game is not game,
        "result": data
        and {
            "games": data["games"],
            "words": data["words"],
            "first_games": data.get("first_games", []),
        },
    }


@routes.get("/report.html")
def report() -> Response:
    run, data = _finished()
    return Response(report_html(study_report(data), run.game), headers={"Content-Security-Policy": _REPORT_POLICY})


@routes.get("/games/<int:number>")
def saved_game(number: int) -> Response:
    run, _ = _finished()
    with run.replaying:
        return Response(save_text(run.study.match(number)), mimetype="application/json")


def _names(values: Iterable[object]) -> tuple[str, ...]:
    return tuple(map(str, values))


def _latest() -> Run | None:
    run: Run | None = current_app.extensions.get("study")
    return run


def _finished() -> tuple[Run, Json]:
    run = _latest()
    if run is None or run.data is None:
        raise Refusal("Run some games first.", HTTPStatus.NOT_FOUND)
    return run, run.data
