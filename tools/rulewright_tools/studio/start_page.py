"""What the start page lists."""

from flask import Blueprint, Response, jsonify

from rulewright.packs.problems import short_path
from rulewright_tools.studio.workspace import workspace

routes = Blueprint("start_page", __name__, url_prefix="/api/packs")


@routes.get("")
def list_packs() -> Response:
    catalogue = workspace().rescan()
    keys = {found.manifest.folder: key for key, found in catalogue.packs.items()}
    packs = [
        {
            "key": key,
            "name": found.manifest.name,
            "version": found.manifest.version,
            "description": found.manifest.description,
            "folder": short_path(str(found.manifest.folder)),
            "shipped": found.shipped,
            # A mod of a game that is not listed stands on the page by itself.
            "modOf": None if game == found.manifest.folder else keys.get(game),
        }
        for key, found in catalogue.packs.items()
        if (game := found.game_folder(catalogue.problems))
    ]
    problems = [problem.to_data() for problem in catalogue.problems.diagnostics if problem.severity == "error"]
    return jsonify(packs=packs, problems=problems)
