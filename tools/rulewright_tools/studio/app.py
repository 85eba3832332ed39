"""The studio's web application, put together from its parts."""

import mimetypes
from importlib.resources import files
from pathlib import Path

from flask import Flask, Response
from flask.json.provider import DefaultJSONProvider

from rulewright_tools.studio import book, new_game, start_page
from rulewright_tools.studio.design import (
    balance,
    forecast,
    importing,
    reading,
    refactoring,
    starting,
    warnings,
    writing,
)
from rulewright_tools.studio.design import files as yaml_files
from rulewright_tools.studio.design.presentation import routes as presentation
from rulewright_tools.studio.design.sentences import routes as sentences
from rulewright_tools.studio.design.trials import routes as trials
from rulewright_tools.studio.guards import guard
from rulewright_tools.studio.loading.baselines import Baselines
from rulewright_tools.studio.loading.last_good import LastGood
from rulewright_tools.studio.loading.workspace import Workspace
from rulewright_tools.studio.play import setup_routes, table_routes
from rulewright_tools.studio.play.tables import Tables
from rulewright_tools.studio.preferences import preference_routes
from rulewright_tools.studio.refusals import answer_failures


def create_app(workspace: Workspace, home: Path) -> Flask:
    """`home` is the folder for the user's options and autosaves."""
    # Windows takes these from its registry, where other programs change them, and browsers refuse a wrong one.
    for ending, kind in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
        mimetypes.add_type(kind, ending)
    app = Flask(__name__, static_folder=str(files("rulewright_tools.site.studio")), static_url_path="/static")
    # Forms and rules both depend on the order of keys.
    provider = app.json = DefaultJSONProvider(app)
    provider.sort_keys = False
    workspace.last_good = LastGood(home / "last-good")
    app.extensions["workspace"] = workspace
    app.extensions["baselines"] = Baselines(home / "baselines")
    app.extensions["tables"] = Tables(home / "games")
    guard(app)
    answer_failures(app)
    app.register_blueprint(preference_routes(home / "options.json"))
    for part in (start_page, book, setup_routes, table_routes, reading, writing, yaml_files, balance):
        app.register_blueprint(part.routes)
    for part in (sentences, starting, warnings, trials, presentation, new_game, importing, refactoring, forecast):
        app.register_blueprint(part.routes)

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    return app
