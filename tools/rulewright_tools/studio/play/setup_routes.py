"""Requests from the setup screens."""

import random

from flask import Blueprint, Response, jsonify

from rulewright.api.bots import BOTS
from rulewright.api.english import capitalised
from rulewright.api.language import RollForOrder
from rulewright.api.play import NO_SYMMETRY, Game, Position, check_teams
from rulewright.api.rules import Option
from rulewright_tools.studio.edits import unused_edits
from rulewright_tools.studio.loading.workspace import requested, workspace
from rulewright_tools.studio.play import armies, decks, requests
from rulewright_tools.studio.play.custom import custom_json, placing_of
from rulewright_tools.studio.play.naming import title_of
from rulewright_tools.studio.play.quick import quick_json
from rulewright_tools.studio.play.saved_lists import ready_armies, ready_decks, save_army, save_deck
from rulewright_tools.studio.play.table_json import table_json
from rulewright_tools.studio.play.tables import seats_from, tables
from rulewright_tools.studio.refusals import Json, Refusal

routes = Blueprint("setup", __name__, url_prefix="/api/setup")

_SYMMETRIES = {NO_SYMMETRY: "None", "top_bottom": "Top & bottom", "left_right": "Left & right", "diagonal": "Diagonal"}


def _asked(shape: requests.Shape) -> tuple[Game, Json]:
    game, asked = workspace().game(requested()), requests.body(shape)
    check_teams(asked["teams"], game.rules)
    return game, asked


def _option_json(option: Option, default: int | bool) -> Json:
    shown = {"id": option.id, "name": option.name, "default": default}
    if option.is_flag:
        return {**shown, "choices": [{"value": False, "label": "No"}, {"value": True, "label": "Yes"}]}
    if option.choices:
        labels = option.labels or map(str, option.choices)
        choices = zip(option.choices, labels, strict=True)
        return {**shown, "choices": [{"value": value, "label": label} for value, label in choices]}
    return {**shown, "range": {"least": option.limits.low, "most": option.limits.high}}


def _sides_json(game: Game, count: int) -> list[Json | None]:
    """Each team's side, in a match of so many."""
    sides = (game.rules.teams.side_of(team, count) for team in range(1, count + 1))
    return [{"name": side.name, "scripted": bool(side.script)} if side else None for side in sides]


@routes.get("")
def describe() -> Response:
    game = workspace().game(requested())
    rules, words, placing = game.rules, game.rules.words, game.rules.setup.placing
    builds = bool(rules.setup.budget or rules.armies)
    is_quick = bool(rules.templates) or rules.starts_empty
    ways = [way for way, offered in (("quick", is_quick), ("custom", placing), ("armies", builds)) if offered]
    if not ways:
        raise Refusal("This game has no way to start yet. Give it a template.")
    usual = game.position() if is_quick else Position((), game.settle_options(), rules.teams.at_least)
    types = sorted(rules.ability_types.values(), key=lambda ability_type: not ability_type.hotkey)
    return jsonify(
        title=title_of(game.content.packs),
        unusedEdits=unused_edits(game.content.packs),
        ways=ways,
        options=[_option_json(option, usual.options[option.id]) for option in rules.options.values()],
        teams={"least": rules.teams.at_least, "most": rules.teams.at_most, "usual": usual.teams},
        sides={count: _sides_json(game, count) for count in range(rules.teams.at_least, rules.teams.at_most + 1)},
        teamNoun=capitalised(words.team[0]),
        pieceNoun=words.piece[0],
        bots=list(BOTS),
        choosesFirst=not rules.flow.played(RollForOrder),
        usualFirst=None if rules.teams.first == "random" else 1,
        firstAction=types[0].name,
        symmetries=[
            {"value": name, "label": _SYMMETRIES[name]}
            for name in (NO_SYMMETRY, *(placing.symmetries if placing else ()))
        ],
        stock=armies.stock_json(game) if builds else None,
        armies=ready_armies(game) if builds else [],
        deckStock=decks.stock_json(game),
        decks=ready_decks(game) if rules.decks else [],
    )


@routes.post("/quick")
def quick() -> Response:
    game, asked = _asked(requests.QUICK)
    return jsonify(quick_json(game, asked["options"], asked["teams"], asked["like"]))


@routes.post("/custom")
def custom() -> Response:
    return jsonify(custom_json(*_asked(requests.CUSTOM)))


@routes.post("/armies")
def weigh_armies() -> Response:
    return jsonify(armies.armies_json(*_asked(requests.ARMIES)))


@routes.post("/save-army")
def keep_army() -> Response:
    saved = save_army(*_asked(requests.ARMY))
    game = workspace().game(requested())
    return jsonify(**saved, armies=ready_armies(game), unusedEdits=unused_edits(game.content.packs))


@routes.post("/deck")
def check_deck() -> Response:
    game, asked = _asked(requests.DECK)
    return jsonify(faults=decks.faults_of(game, asked["cards"]))


@routes.post("/save-deck")
def keep_deck() -> Response:
    saved = save_deck(*_asked(requests.NAMED_DECK))
    game = workspace().game(requested())
    return jsonify(**saved, decks=ready_decks(game), unusedEdits=unused_edits(game.content.packs))


@routes.post("/start")
def start() -> Response:
    game, asked = _asked(requests.START)
    options, first = asked["options"], asked["first"]
    if first is None and game.rules.teams.first != "random" and not game.rules.flow.played(RollForOrder):
        first = random.randint(1, asked["teams"])
    if "plan" in asked:
        position = placing_of(game, options, asked["plan"]).position()
    elif "armies" in asked:
        position = armies.position_of(game, asked, first)
    else:
        position = game.position(asked.get("template") or None, options, asked["teams"], first)
    position = decks.with_decks(position, asked.get("decks", []))
    seats = seats_from(asked["seats"], position.teams)
    with tables().lock:
        return jsonify(table_json(tables().new(game.start_from(position), seats, requested())))
