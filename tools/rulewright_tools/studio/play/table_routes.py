"""Requests about games in progress."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

from flask import Blueprint, Response, jsonify, request, send_file

from rulewright.api.packs import id_from
from rulewright.api.play import Action, IllegalAction
from rulewright.api.saves import parse_save, save_text
from rulewright.api.scenarios import scenario_text
from rulewright_tools.studio.loading.workspace import workspace
from rulewright_tools.studio.play import requests
from rulewright_tools.studio.play.asking import answer_json
from rulewright_tools.studio.play.table import GameTable
from rulewright_tools.studio.play.table_json import table_json
from rulewright_tools.studio.play.tables import seats_from, seats_of, tables
from rulewright_tools.studio.refusals import Json, Refusal

routes = Blueprint("tables", __name__, url_prefix="/api/tables")


@contextmanager
def _held(name: str, asked: Json | None = None) -> Iterator[GameTable]:
    """The table, for this request alone, and at the revision that the request was meant for."""
    with tables().lock:
        table = tables()[name]
        if asked:
            table.expect(asked["revision"])
        yield table


def _action(asked: Json) -> Action:
    return Action(asked["action"]["piece"], asked["action"]["do"], asked["action"]["choices"])


def _number(name: str) -> int:
    number = request.args.get(name, type=int)
    if number is None or number < 0:
        raise Refusal(f"The {name} must be a whole number, from 0.")
    return number


@routes.get("")
def list_tables() -> Response:
    with tables().lock:
        return jsonify(tables().listing(_number("pages") if "pages" in request.args else 1))


@routes.post("/import")
def open_file() -> Response:
    raw = request.get_data()
    saved = parse_save(raw.decode(json.detect_encoding(raw), "replace"))
    with tables().lock:
        return jsonify(table_json(tables().new(saved.match(), seats_of(saved), None)))


@routes.get("/<name>")
def show(name: str) -> Response:
    with _held(name) as table:
        if "step" in request.args:
            return jsonify(table_json(table, _number("step"), _number("side") if "side" in request.args else None))
        if not table.match.result and any(seat.bot for seat in table.seats):
            tables().bots.prepare(table.file)
        return jsonify(table_json(table))


@routes.delete("/<name>")
def delete(name: str) -> Response:
    with tables().lock:
        tables().delete(name)
    return jsonify({})


@routes.post("/<name>/ask")
def ask(name: str) -> Response:
    asked = requests.body(requests.ACTION)
    with _held(name) as table:
        # A question that an action overtook changes nothing, and its answer is no longer wanted.
        if asked["revision"] != table.revision:
            return jsonify(stale=True)
        if table.viewer not in (None, table.match.team):  # the answer would show what the bot holds
            raise Refusal("It is a bot's turn.")
        return jsonify(answer_json(table.shown, _action(asked), table.naming()))


@routes.post("/<name>/actions")
def act(name: str) -> Response:
    asked = requests.body(requests.ACTION)
    with _held(name, asked) as table:
        if table.bot:
            raise Refusal("It is a bot's turn.")
        try:
            table.act(_action(asked))
        except IllegalAction as error:
            raise IllegalAction(table.naming().sentence(str(error))) from None
        return jsonify(table_json(table))


@routes.post("/<name>/bot")
def let_bot_act(name: str) -> Response:
    """If the game changes while the bot thinks, as on an undo, its action is dropped."""
    revision = requests.body(requests.REVISION)["revision"]
    with _held(name) as table:
        bot = table.bot if revision == table.revision else None
        steps = list(zip(table.match.history, table.match.rolls(), strict=True))
    action = tables().bots.choose(table.file, steps, bot) if bot else None
    with _held(name) as table:
        if action and revision == table.revision:
            table.act(action)
        return jsonify(table_json(table))


@routes.post("/<name>/undo")
def undo(name: str) -> Response:
    with _held(name, requests.body(requests.REVISION)) as table:
        table.undo()
        return jsonify(table_json(table))


@routes.post("/<name>/branch")
def play_on(name: str) -> Response:
    asked = requests.body(requests.BRANCH)
    with _held(name) as table:
        seats = seats_from(asked["seats"], table.match.position.teams)
        return jsonify(table_json(tables().new(table.at(asked["step"]), seats, table.origin)))


@routes.get("/<name>/save")
def download(name: str) -> Response:
    with _held(name) as table:
        text = save_text(table.match, table.seating())
        file = f"{table.match.game.content.main.id}-{table.id[:4]}-{table.length}.json"
    return send_file(BytesIO(text.encode()), "application/json", as_attachment=True, download_name=file)


@routes.get("/<name>/scenario")
def scenario(name: str) -> Response:
    title, start = request.args.get("name", "").strip() or "A position from play", _number("step")
    with _held(name) as table:
        end = start + _number("actions")
        # Where two packs share an id, the one that the game was set up from is meant.
        packs, chosen = workspace().packs(), (table.origin.pack, *table.origin.mods) if table.origin else ()
        known = [packs[key].manifest.folder for key in (*chosen, *packs) if key in packs]
        text = scenario_text(table.at(end), title, start, end, workspace().folder, known)
        return jsonify(text=text, file=f"{id_from(title)}.yaml")
