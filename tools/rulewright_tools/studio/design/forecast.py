"""A definition's entry as a cell's edit would leave it, ahead of the checks that saving waits for."""

from flask import Blueprint, request

from rulewright.api.editing import Edit
from rulewright.api.errors import RulewrightError
from rulewright.api.play import Game
from rulewright_tools.book.publishing import definition_html
from rulewright_tools.studio.book import book_address
from rulewright_tools.studio.design.cell_names import cell_names
from rulewright_tools.studio.design.writing import cell_at
from rulewright_tools.studio.loading.open_game import EditedGame
from rulewright_tools.studio.loading.workspace import workspace
from rulewright_tools.studio.refusals import Json, Refusal

routes = Blueprint("design_forecast", __name__, url_prefix="/api/design")
MOST_DEFINITIONS = 3_000
"""In a larger game, a forecast takes nearly as long as the saving that it holds up."""


@routes.get("/forecast/<kind>/<name>")
def forecast(kind: str, name: str) -> Json:
    """Nothing is written. It has no `html` if anything is wrong, which saving will tell of."""
    with workspace().lock:
        opened = EditedGame()
        if opened.loaded.now.errors or sum(map(len, opened.game.content.definitions.values())) > MOST_DEFINITIONS:
            return {}
        try:
            column, current = cell_at(opened, kind, name, request.args["column"])
            value = cell_names(opened.game, kind).read(request.args["text"], column, current)
            drafted = opened.editor.draft([Edit(kind, name, column.steps, value)])
            game = Game(drafted.content, drafted.problems)
            return {"html": definition_html(game, kind, name, base=book_address(opened.selection))}
        except (RulewrightError, Refusal):
            return {}
