"""The Balance view's requests: studies, playtests and prices."""

import copy
from collections.abc import Iterable
from dataclasses import replace
from http import HTTPStatus

from flask import Blueprint, Response, current_app, jsonify, request

from rulewright.api.bots import BOTS
from rulewright.api.english import capitalised
from rulewright.api.errors import short_path
from rulewright.api.play import Game, SetupError
from rulewright.api.saves import save_text
from rulewright_tools.balance.errors import LabError
from rulewright_tools.balance.games.musters import RandomClasses
from rulewright_tools.balance.playtest.session import playtest
from rulewright_tools.balance.reports.page import report_html
from rulewright_tools.balance.reports.playtest import playtest_report
from rulewright_tools.balance.reports.study import study_report
from rulewright_tools.balance.reports.tuning import prices_report
from rulewright_tools.balance.studies import Study
from rulewright_tools.balance.tuning.mod_writer import ModWriter
from rulewright_tools.balance.tuning.prices import suggest_prices
from rulewright_tools.balance.workers import Lab, Progress
from rulewright_tools.diff.notes import patch_notes
from rulewright_tools.studio.design.lab_runs import LabRun, Result, Runs, Work
from rulewright_tools.studio.loading.open_game import OpenGame, sent
from rulewright_tools.studio.play.naming import as_sentence
from rulewright_tools.studio.refusals import Json, Refusal

routes = Blueprint("design_balance", __name__, url_prefix="/api/design/balance")
MOST_CHANGES_LISTED = 6
_REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:; frame-ancestors 'self'"


@routes.get("")
def choices() -> Response:
    opened = OpenGame()
    rules, notes = opened.game.rules, patch_notes(opened.unedited, opened.game, MOST_CHANGES_LISTED)
    return jsonify(
        {
            "templates": {name: template.name for name, template in rules.templates.items()},
            "template": rules.setup.template.id if rules.setup.template else next(iter(rules.templates), ""),
            "armies": [{"id": army.id, "name": army.name, "total": army.total} for army in rules.armies.values()],
            "teams": {"least": rules.teams.at_least, "most": rules.teams.at_most},
            "teamNoun": capitalised(rules.words.team[0]),
            "classes": {name: piece.name for name, piece in rules.pieces.items() if piece.fielded},
            "bots": BOTS,
            "hasBudget": bool(rules.setup.budget),
            "changes": [note.text for note in notes[:MOST_CHANGES_LISTED]],
            "moreChanges": len(notes[MOST_CHANGES_LISTED:]),
        }
    )


@routes.post("/lineup")
def lineup() -> Json:
    """Team 1's classes, whether strength can be fitted, and whether the unedited game can start so."""
    opened, template, armies = OpenGame(), sent("template", str) or None, _names(sent("armies", list))
    try:
        position = opened.game.position(template, teams=armies)
    except SetupError as error:
        return {"why": as_sentence(str(error)), "fielded": [], "comparable": False, "duel": False}
    before = opened.unedited.rules
    return {
        "fielded": list(dict.fromkeys(piece.piece_class for piece in position.pieces if piece.team == 1)),
        "duel": _can_fit_strength(Study(opened.game, position=position)),
        "comparable": template in before.templates if template else before.armies.keys() >= set(armies),
    }


def _can_fit_strength(study: Study) -> bool:
    try:
        RandomClasses(study.trial)
    except LabError:
        return False
    return True


def _study_of(game: Game) -> Study:
    """On a copy, since a game's programs are not to be shared with the threads that answer requests."""
    template, armies = sent("template", str) or None, _names(sent("armies", list))
    return Study(copy.copy(game), template=template, armies=armies, seed=sent("seed", int))


def _started(work: Work, opened: OpenGame, counts_games: bool = True) -> Json:
    run = LabRun(work, opened.game, counts_games)
    current_app.extensions.setdefault("lab_runs", Runs()).start(run)
    return {"id": run.id}


@routes.post("/start")
def start() -> Json:
    opened, swaps = OpenGame(), sent("swaps", dict)
    study = replace(
        _study_of(opened.game),
        before=copy.copy(opened.unedited) if sent("compare", bool) else None,
        one_team=sent("compare", bool) and sent("oneTeam", bool),
        swaps=dict(zip(swaps, _names(swaps.values()), strict=True)),
        bots=(sent("bot", str),),
        games=sent("games", int),
        strength=sent("strength", bool),
    )

    def work(lab: Lab, _progress: Progress) -> Result:
        data = study.run(lab)
        shown = [finding["game"] or 1 for finding in data["findings"]]
        return Result(data, study_report(data, with_hint=False), lambda number: study.match(shown[number]), study.match)

    return _started(work, opened)


@routes.post("/playtest")
def start_playtest() -> Json:
    opened = OpenGame()
    study, seconds = _study_of(opened.game), sent("seconds", int)

    def work(lab: Lab, progress: Progress) -> Result:
        tested = playtest(study, lab, seconds, progress)
        return Result(tested.data, playtest_report(tested, with_games=True), tested.replays.__getitem__)

    return _started(work, opened, counts_games=False)


@routes.post("/prices")
def start_prices() -> Json:
    opened = OpenGame()
    content, study = opened.game.content, replace(_study_of(opened.game), games=sent("priceGames", int))
    mods = [str(pack.folder) for pack in content.packs if pack is not content.game]
    folder = opened.folder.with_name(f"{content.packs[-1].id}-prices")

    def work(lab: Lab, _progress: Progress) -> Result:
        writer = ModWriter(str(content.game.folder), mods, folder, "prices")
        data, setting, replays = suggest_prices(replace(study, game=writer.game), writer, lab)

        def write() -> str:
            writer.check_folder()
            writer.write(setting, data["findings"][0]["text"])
            return short_path(str(folder))

        report = prices_report(data, replays, with_games=True)
        return Result(data, report, replays.__getitem__, write_mod=write if setting else None)

    return _started(work, opened)


@routes.get("/runs/<name>")
def status(name: str) -> Json:
    """Empty for a run that the studio does not have, as after it was started again."""
    if (run := _find(name)) is None:
        return {}
    is_running, result = run.thread.is_alive(), run.result
    return {
        "running": is_running,
        "learning": run.is_learning,
        "done": run.progress[0],
        "total": run.progress[1],
        "unit": "games" if run.counts_games else "seconds",
        "error": run.error,
        "outdated": run.game is not OpenGame().game,
        "result": result
        and {
            "games": result.data["games"] if result.game else 0,
            "words": result.data["words"],
            "first_games": result.data.get("first_games", []),
            "hasMod": bool(result.write_mod),
        },
    }


@routes.post("/runs/<name>/cancel")
def cancel(name: str) -> Json:
    if run := _find(name):
        run.cancelled.set()
    return {}


@routes.get("/runs/<name>/report.html")
def report(name: str) -> Response:
    run, result = _finished(name)
    page = report_html(result.report, run.game, with_buttons="framed" in request.args)
    return Response(page, headers={"Content-Security-Policy": _REPORT_POLICY})


@routes.get("/runs/<name>/<any(games, findings):series>/<int:number>")
def saved_game(name: str, series: str, number: int) -> Response:
    run, result = _finished(name)
    with run.replaying:
        if series == "games" and result.game:
            match = result.game(number)
        elif series == "findings" and 0 < number <= len(result.data["findings"]):
            match = result.finding(number - 1)
        else:
            raise Refusal("This run has no such game.", HTTPStatus.NOT_FOUND)
        return Response(save_text(match), mimetype="application/json")


@routes.post("/runs/<name>/mod")
def write_mod(name: str) -> Json:
    _, result = _finished(name)
    if result.write_mod is None:
        raise Refusal("This run suggests no change.", HTTPStatus.NOT_FOUND)
    return {"folder": result.write_mod()}


def _names(values: Iterable[object]) -> tuple[str, ...]:
    return tuple(map(str, values))


def _find(name: str) -> LabRun | None:
    runs: Runs | None = current_app.extensions.get("lab_runs")
    return runs.find(name) if runs else None


def _finished(name: str) -> tuple[LabRun, Result]:
    run = _find(name)
    if run is None or run.result is None:
        raise Refusal("That run is no longer kept. Run it again.", HTTPStatus.NOT_FOUND)
    return run, run.result
