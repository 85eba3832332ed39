"""What the map painter draws on: a plain board of some size, with the pieces that a template lists."""

from rulewright.api.board import LARGEST_SIDE, PLAIN
from rulewright.api.errors import RulewrightError
from rulewright.api.play import Game, Placement, board_for
from rulewright.api.rules import Rules, Template
from rulewright_tools.studio.design.fixes.boards import template_board
from rulewright_tools.studio.play.scene import layout_json
from rulewright_tools.studio.refusals import Json, Refusal


def template_json(rules: Rules, kind: str, name: str) -> Json:
    """For a template on a grid: its columns and rows, and the pieces of its picture, which the painter shows too."""
    template = rules.by_kind.get(kind, {}).get(name)
    if not isinstance(template, Template) or rules.board.lines:
        return {}
    try:
        board = template_board(template, rules)
    except RulewrightError:
        return {}
    if not all(board.size):
        return {}
    is_drawn = template.picture and (len(template.picture[0]), len(template.picture)) == board.size
    placed = template.pictured(board) if is_drawn else ()
    pictured = {f"pictured {at}": {"class": piece, "team": team, "at": at} for piece, team, at in placed}
    return {"mapSize": board.size, "pictured": pictured}


def canvas_json(game: Game, columns: int, rows: int, listed: Json) -> Json:
    """The template may be half written, so a piece that cannot be drawn is left for the form to report."""
    if not 0 < min(columns, rows) <= max(columns, rows) <= LARGEST_SIDE:
        raise Refusal(f"A map has from 1 to {LARGEST_SIDE} columns and rows.")
    rules = game.rules
    board = board_for(rules, game.settle_options(), rules.teams.at_most, [PLAIN * columns] * rows, ())
    teams = {str(team): team for team in range(1, rules.teams.at_most + 1)}
    pieces = []
    for name, piece in listed.items():
        if isinstance(piece, dict):
            piece_class, team, at = (str(piece.get(key)).strip().lower() for key in ("class", "team", "at"))
            if piece_class in rules.pieces and team in teams and at in board.index:
                pieces.append(Placement(name, piece_class, teams[team], at))
    return {**layout_json(game, board, pieces), "marks": rules.catalogue.terrain_letters, "teams": len(teams)}
