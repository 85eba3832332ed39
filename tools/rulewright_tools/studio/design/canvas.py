"""What the map painter draws on: a plain board of some size, with the pieces that a template lists."""

from rulewright.api.board import LARGEST_SIDE, PLAIN
from rulewright.api.play import Game, Placement, board_for
from rulewright_tools.studio.play.scene import layout_json
from rulewright_tools.studio.refusals import Json, Refusal


def canvas_json(game: Game, columns: int, rows: int, listed: Json) -> Json:
    """The template may be half written, so a piece that cannot be drawn is left for the form to report."""
    if not 0 < min(columns, rows) <= max(columns, rows) <= LARGEST_SIDE:
        raise Refusal(f"A map has from 1 to {LARGEST_SIDE} columns and rows.")
    rules = game.rules
    defaults = {name: option.default for name, option in rules.options.items()}
    board = board_for(rules, defaults, rules.teams.at_most, [PLAIN * columns] * rows, ())
    teams = {str(team): team for team in range(1, rules.teams.at_most + 1)}
    pieces = []
    for name, piece in listed.items():
        if isinstance(piece, dict):
            piece_class, team, at = (str(piece.get(key)).strip().lower() for key in ("class", "team", "at"))
            if piece_class in rules.pieces and team in teams and at in board.index:
                pieces.append(Placement(name, piece_class, teams[team], at))
    return {**layout_json(game, board, pieces), "marks": rules.catalogue.terrain_letters, "teams": len(teams)}
