"""The live rulebook. It is built when first asked for, and again after each change."""

import io
import mimetypes
import threading
import zipfile
from collections.abc import Mapping
from functools import lru_cache
from http import HTTPStatus
from urllib.parse import quote

from flask import Blueprint, Response

import rulewright
from rulewright_tools.book.publishing import build_book
from rulewright_tools.diff.chapter import changes_chapter
from rulewright_tools.diff.notes import patch_notes
from rulewright_tools.studio.design.desk import Desk
from rulewright_tools.studio.refusals import Json, Refusal
from rulewright_tools.studio.workspace import Selection

routes = Blueprint("design_book", __name__)
_ARCHIVE = "rulebook.zip"
_EXTRAS = {"rulebook.pdf": "pdf", "cards.pdf": "cards", "rulebook.html": "single_file"}
_building = threading.Lock()


def book_address(selection: Selection) -> str:
    """The packs are in the path, where a page's relative links keep them."""
    return f"/book/{'+'.join(map(quote, (selection.pack, *selection.mods)))}/"


@routes.get("/api/design/book")
def locate() -> Json:
    desk = Desk()
    _files(desk, "")
    return {"address": book_address(desk.selection)}


@routes.get("/book/<packs>/<path:name>")
def book_file(packs: str, name: str) -> Response:
    pack, *mods = packs.split("+")
    files = _files(Desk(Selection(pack, tuple(mods))), _EXTRAS.get(name, ""))
    if name != _ARCHIVE and name not in files:
        raise Refusal("The rulebook has no such page.", HTTPStatus.NOT_FOUND)
    body = _zipped(files) if name == _ARCHIVE else files[name]
    return Response(body, mimetype=mimetypes.guess_type(name)[0] or "application/octet-stream")


def _files(desk: Desk, extra: str) -> Mapping[str, bytes]:
    unedited = desk.unedited
    with _building:
        return _built(desk.game, unedited, extra)


@lru_cache(maxsize=3)
def _built(game: rulewright.Game, unedited: rulewright.Game, extra: str) -> Mapping[str, bytes]:
    chapters = [changes_chapter(unedited, game)] if patch_notes(unedited, game) else []
    pdf, cards, single_file = (extra == option for option in _EXTRAS.values())
    return build_book(game, pdf=pdf, cards=cards, single_file=single_file, extra_chapters=chapters)


def _zipped(files: Mapping[str, bytes]) -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return output.getvalue()
