"""The player's options, kept between visits."""

import json
from pathlib import Path

from flask import Blueprint, Response, jsonify, request

from rulewright.api.files import write_atomically
from rulewright_tools.studio.refusals import Refusal

_FORMAT = 1


def preference_routes(file: Path) -> Blueprint:
    routes = Blueprint("preferences", __name__, url_prefix="/api/preferences")

    @routes.get("")
    def read() -> Response:
        try:
            return jsonify(dict(json.loads(file.read_bytes())["options"]))
        except (OSError, ValueError, TypeError, KeyError):
            # The defaults serve, and the next change writes a good file.
            return jsonify({})

    @routes.put("")
    def write() -> Response:
        options = request.get_json()
        if not isinstance(options, dict) or not all(isinstance(value, bool | str) for value in options.values()):
            raise Refusal("Each option must be a word, or true or false.")
        write_atomically(file, json.dumps({"format": _FORMAT, "options": options}, indent=2))
        return jsonify(options)

    return routes
