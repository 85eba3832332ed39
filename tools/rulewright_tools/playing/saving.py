"""Which saved game a new one may replace."""

from collections.abc import Callable
from pathlib import Path

from rulewright.api.files import Objection
from rulewright.api.play import Match
from rulewright.api.saves import SavedGame, SaveError, read_save


def unless_spare(is_spare: Callable[[SavedGame], bool]) -> Objection:
    """Objects to every file but a saved game that `is_spare` gives up."""

    def objection(path: Path, _data: bytes) -> str:
        try:
            saved = read_save(path)
        except SaveError:
            return "is not a saved game that can be opened"
        if is_spare(saved):
            return ""
        return "holds another game" if saved.played.result else "holds another game, which is still in progress"

    return objection


def goes_on_from(match: Match, earlier: Match) -> bool:
    """Whether it has the same start, and every action of the earlier one. The dice may differ."""
    same_start = (match.position.pieces, match.position.options) == (earlier.position.pieces, earlier.position.options)
    return same_start and match.history[: len(earlier.history)] == earlier.history
