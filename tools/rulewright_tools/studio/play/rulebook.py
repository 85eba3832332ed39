"""The info box's text and the book that it links to. For a game in progress, both are of the rules as played."""

import mimetypes
from collections.abc import Mapping
from functools import lru_cache
from http import HTTPStatus
from importlib.resources import files
from urllib.parse import quote

from flask import Blueprint, Response, jsonify, send_from_directory

from rulewright.packs.content import Content
from rulewright.play.game import Game
from rulewright_tools.book.publishing import build_book, definition_html, definition_url
from rulewright_tools.studio.play.tables import tables
from rulewright_tools.studio.refusals import Refusal
from rulewright_tools.studio.workspace import Selection, workspace

routes = Blueprint("rulebook", __name__)
_SOURCE = "/api/<any(tables, packs):source>/<name>"


def _game(source: str, name: str) -> Game:
    """A table is named by its id, and a pack with its mods by their keys, joined with `+`."""
    if source == "packs":
        pack, *mods = name.split("+")
        return workspace().game(Selection(pack, tuple(mods)))
    with tables().lock:
        return tables()[name].match.game


@routes.get(f"{_SOURCE}/entries/<kind>/<definition>")
def entry(source: str, name: str, kind: str, definition: str) -> Response:
    game, book = _game(source, name), f"/api/{source}/{quote(name, safe='+')}/book/"
    html = definition_html(game, kind, definition, book)
    return jsonify(
        name=game.rules.by_kind[kind][definition].name, html=html, url=definition_url(kind, definition, book)
    )


@routes.get(f"{_SOURCE}/book/<path:file>")
def book_file(source: str, name: str, file: str) -> Response:
    book = _book(_game(source, name))
    if file not in book:
        raise Refusal("The rulebook has no such page.", HTTPStatus.NOT_FOUND)
    return Response(book[file], mimetype=mimetypes.guess_type(file)[0])


@routes.get("/book-assets/<path:file>")
def book_asset(file: str) -> Response:
    return send_from_directory(str(files("rulewright_tools.site.book") / "static"), file)


@lru_cache(maxsize=2)
def _book(game: Game) -> Mapping[str, bytes]:
    if game.content.game.folder.is_dir():
        return build_book(game)
    # A save holds the rules, but not the chapters' own files and examples, so its book has the standard chapters.
    data = game.content.to_data()
    for chapter in game.rules.chapters.values():
        del data["definitions"][chapter.kind][chapter.id]
    return build_book(Game(Content.from_data(data)))
