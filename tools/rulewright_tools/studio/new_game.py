"""Starting a game from the start page."""

import os
from itertools import count
from pathlib import Path

from flask import Blueprint, current_app

from rulewright.api.editing import is_installed
from rulewright.api.errors import RulewrightError
from rulewright.api.packs import id_from
from rulewright_tools.authoring.from_sheets import game_from
from rulewright_tools.authoring.starting import Files, copied, free_id, rendered, write_pack
from rulewright_tools.sheets.own.reading import Reading, read_sheets
from rulewright_tools.sheets.own.usual import usual
from rulewright_tools.studio.loading.open_game import sent
from rulewright_tools.studio.loading.workspace import workspace
from rulewright_tools.studio.refusals import Json, Refusal
from rulewright_tools.studio.uploads import reading_json, sent_columns, sent_grids

routes = Blueprint("new_game", __name__, url_prefix="/api/new-game")


@routes.errorhandler(RulewrightError)
def refused(error: RulewrightError) -> Json:
    """A sheet that needs mending is an ordinary part of starting."""
    return {"errors": [str(error).removesuffix("\nNothing was written.")]}


@routes.post("/reading")
def reading() -> Json:
    return reading_json(_reading())


@routes.post("")
def create() -> Json:
    name, way = " ".join(sent("name", str).split()), sent("way", str)
    if not name:
        raise Refusal("Give the game a name.")
    with workspace().lock:
        folder = _free_folder(name)
        write_pack(folder, _files(way, folder, name))
        current_app.extensions["baselines"].forget(folder)
        return {"pack": workspace().key_of(folder)}


def _reading() -> Reading:
    rows = sent("rows", str)
    return read_sheets(sent_grids(), rows if rows in usual()["starters"] else "", sent_columns())


def _files(way: str, folder: Path, name: str) -> Files:
    if way == "sheet":
        return game_from(_reading(), folder, name)
    if way == "like":
        return copied(workspace().manifest_of(sent("like", str)).folder, free_id(folder), name)
    return rendered("game", {"id": free_id(folder), "name": name})


def _free_folder(name: str) -> Path:
    home, stem = workspace().folder, id_from(name)[:50]
    if is_installed(home):
        raise Refusal("The studio was started inside Rulewright's installation. Start it in a folder of your own.")
    folders = (home / (f"{stem}_{number}" if number > 1 else stem) for number in count(1))
    return next(folder for folder in folders if not os.path.lexists(folder))
