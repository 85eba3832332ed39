"""Checks a position's map, and lays it out."""

from collections.abc import Mapping, Sequence

from rulewright.board.maps import MapError, map_rows
from rulewright.board.topology import Board
from rulewright.language.rules import Rules
from rulewright.play.setup.position import SetupError


def as_rows(written: Sequence[str]) -> tuple[str, ...]:
    """One text may stand for a list, with a line for each entry."""
    return tuple(written.strip().splitlines() if isinstance(written, str) else map(str, written))


def board_for(
    rules: Rules, options: Mapping[str, int | bool], teams: int, rows: Sequence[str], walls: Sequence[str]
) -> Board:
    try:
        if (rows or walls) and not rules.has_board:
            raise MapError("this game has no board", "Delete it.", "map" if rows else "walls")
        return rules.board.laid_out(options, teams, map_rows(rows, ()) if rows else (), as_rows(walls))
    except MapError as error:
        raise SetupError(str(error), key=error.key, entry=error.entry) from None
