"""What the start page lists."""

import re
from io import BytesIO
from pathlib import PureWindowsPath

from flask import Blueprint, Response, jsonify, request

from rulewright.api.errors import Problems, quoted, short_path
from rulewright.api.files import limits, unpack, write_guarded
from rulewright_tools.book.drawing.colours import Colours
from rulewright_tools.book.drawing.cover import cover_svg
from rulewright_tools.book.writing.front import write_front
from rulewright_tools.book.writing.game_index import GameIndex
from rulewright_tools.comments import without_comments
from rulewright_tools.studio.edits import edits_folders, upkeep
from rulewright_tools.studio.loading.workspace import Selection, workspace
from rulewright_tools.studio.refusals import Refusal

routes = Blueprint("start_page", __name__, url_prefix="/api/packs")
routes.register_blueprint(upkeep)


@routes.get("")
def list_packs() -> Response:
    catalogue = workspace().rescan()
    keys = {found.manifest.folder: key for key, found in catalogue.packs.items()}
    edits = edits_folders(catalogue)
    packs = [
        {
            "key": key,
            "name": found.manifest.name,
            "version": found.manifest.version,
            "description": without_comments(found.manifest.description),
            "folder": short_path(str(found.manifest.folder)),
            "shipped": found.shipped,
            "example": found.manifest.is_example,
            # A mod of a game that is not listed stands on the page by itself.
            "modOf": keys.get(needed[0]) if needed[1:] else None,
            "needs": [keys[folder] for folder in needed[1:-1] if folder in keys],
            "editsOf": edits.get(found.manifest.folder),
        }
        for key, found in catalogue.packs.items()
        if (needed := found.needed_folders(catalogue.problems))
    ]
    problems = [problem.to_data() for problem in catalogue.problems.diagnostics if problem.severity == "error"]
    return jsonify(packs=packs, problems=problems)


@routes.post("/zip")
def add_zip() -> Response:
    """Keeps a zipped pack in the studio's folder, as it is."""
    given = PureWindowsPath(request.args.get("name", ""))
    if given.suffix.lower() != ".zip":
        raise Refusal(f"{quoted(given.name)} is not a zip file. Zip the folder that holds pack.yaml.")
    if (request.content_length or 0) > limits.ZIP_BYTES:
        raise Refusal(f"{quoted(given.name)} is larger than the limit of {limits.ZIP_BYTES // limits.MEGABYTE} MB.")
    data, stem = request.get_data(), re.sub(r"[^\w .()+-]", "_", given.stem).strip(". ")[:60]
    path = workspace().folder / f"{stem or 'mod'}.zip"
    unpack(given.name, BytesIO(data))
    write_guarded({path: data})
    return jsonify(file=path.name, key=workspace().key_of(path))


@routes.get("/<key>/cover.svg")
def cover(key: str) -> Response:
    """The art of the game's rulebook; with no pieces on it while the game has errors."""
    game = workspace().load(Selection(key)).game
    front = write_front(GameIndex(game), Problems()) if game else None
    art = cover_svg(front.icons if front else (), front.colours if front else Colours(), 1100, 480, 300)
    return Response(art, mimetype="image/svg+xml")
