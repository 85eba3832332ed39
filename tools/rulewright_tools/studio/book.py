"""The rulebook and its entries: of some packs as they are now, or of a game's rules as it is played."""

import io
import mimetypes
import threading
import zipfile
from collections.abc import Mapping
from http import HTTPStatus
from importlib.resources import files
from urllib.parse import quote

from flask import Blueprint, Response, request, send_from_directory

from rulewright.api.files import cached_on_owner
from rulewright.api.packs import Content, Sources
from rulewright.api.play import Game
from rulewright_tools.book.kit.card_format import CardFormat
from rulewright_tools.book.publishing import build_book, definition_html, definition_url
from rulewright_tools.diff.chapter import changes_chapter
from rulewright_tools.studio.exports import EXPORTS, asked_format
from rulewright_tools.studio.loading.open_game import OpenGame, changes_to
from rulewright_tools.studio.loading.workspace import Selection, workspace
from rulewright_tools.studio.play.tables import tables
from rulewright_tools.studio.refusals import Json, Refusal

routes = Blueprint("book", __name__)
_SOURCE = "<any(tables, packs):source>/<name>"
_ARCHIVE = "rulebook.zip"
_EXTRAS = {"rulebook.pdf": "pdf", "cards.pdf": "cards", "rulebook.html": "single_file"}
_building = threading.Lock()


def book_address(selection: Selection) -> str:
    return _address("packs", "+".join((selection.pack, *selection.mods)))


@routes.get("/api/design/book")
def locate() -> Json:
    """Builds the book too, so that its errors reach the page and not its frame."""
    opened = OpenGame()
    _book(opened.game, opened.unedited, "")
    return {"address": book_address(opened.selection)}


@routes.get(f"/api/{_SOURCE}/entries/<kind>/<definition>")
def entry(source: str, name: str, kind: str, definition: str) -> Json:
    game, book = _played(name) if source == "tables" else workspace().game(_selection(name)), _address(source, name)
    html = definition_html(game, kind, definition, book)
    shown = game.rules.by_kind[kind][definition].name
    return {"name": shown, "html": html, "url": definition_url(kind, definition, book)}


@routes.get(f"/book/{_SOURCE}/<path:file>")
def book_file(source: str, name: str, file: str) -> Response:
    if source == "tables":
        game = unedited = _played(name)
    else:
        opened = OpenGame(_selection(name), as_chosen=True)
        game, unedited = opened.game, opened.unedited
    look = asked_format(request.args)
    if file in EXPORTS:
        return Response(_zipped(EXPORTS[file](_printable(game), look)), mimetype="application/zip")
    book = _book(game, unedited, _EXTRAS.get(file, ""), look if file == "cards.pdf" else None)
    if file != _ARCHIVE and file not in book:
        raise Refusal("The rulebook has no such page.", HTTPStatus.NOT_FOUND)
    body = _zipped(book) if file == _ARCHIVE else book[file]
    return Response(body, mimetype=mimetypes.guess_type(file)[0] or "application/octet-stream")


@routes.get("/book-assets/<path:file>")
def book_asset(file: str) -> Response:
    return send_from_directory(str(files("rulewright_tools.site.book") / "static"), file)


def _address(source: str, name: str) -> str:
    """Whose book it is goes in the path, where a page's relative links keep it."""
    return f"/book/{source}/{quote(name, safe='+')}/"


def _selection(name: str) -> Selection:
    pack, *mods = name.split("+")
    return Selection(pack, tuple(mods))


def _played(table: str) -> Game:
    with tables().lock:
        return tables()[table].match.game


def _book(game: Game, unedited: Game, extra: str, look: CardFormat | None = None) -> Mapping[str, bytes]:
    """It is built when first asked for, and again after each change."""
    with _building:
        return _built(game, unedited, extra, look)


@cached_on_owner
def _built(game: Game, unedited: Game, extra: str, look: CardFormat | None) -> Mapping[str, bytes]:
    chapters = [changes_chapter(unedited, game)] if changes_to(game, unedited) else []
    pdf, cards, single_file = (extra == option for option in _EXTRAS.values())
    return build_book(
        _printable(game), pdf=pdf, cards=cards, single_file=single_file, extra_chapters=chapters, card_format=look
    )


def _printable(game: Game) -> Game:
    """A save holds the rules, but not the chapters' own files and examples."""
    if Sources().manifest_in(game.content.game.folder):
        return game
    data = game.content.to_data()
    for chapter in game.rules.chapters.values():
        del data["definitions"][chapter.kind][chapter.id]
    return Game(Content.from_data(data))


def _zipped(book: Mapping[str, bytes]) -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in book.items():
            archive.writestr(name, data)
    return output.getvalue()
