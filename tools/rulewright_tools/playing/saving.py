"""Saving a game from the terminal, and which saved game it may replace."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from rulewright.api.files import Objection, write_guarded
from rulewright.api.play import Match
from rulewright.api.saves import SavedGame, SaveError, Seat, read_save, save_text, seating


class Saver:
    def __init__(self, seats: Sequence[Seat], autosave: Path | None, opened: Mapping[Path, bytes]) -> None:
        """`opened` is the save that is played on, as it was read."""
        self.seats, self.autosave, self._own_files = seats, autosave, dict(opened)

    def keep_up(self, match: Match) -> None:
        if self.autosave:
            self._write(match, self.autosave, over_finished=False)

    def save(self, match: Match, path: Path) -> None:
        self._write(match, path, over_finished=True)

    def _write(self, match: Match, path: Path, *, over_finished: bool) -> None:
        def is_spare(saved: SavedGame) -> bool:
            is_over = saved.played.result is not None
            is_between_bots = _is_all_bots(match, self.seats) and _is_all_bots(saved.played, saved.seats)
            is_earlier_run = is_between_bots and (is_over or saved.played.seed == match.seed)
            return _goes_on_from(match, saved.played) or is_earlier_run or (over_finished and is_over)

        data, own = save_text(match, seating(self.seats)).encode(), self._own_files.get(path.resolve())
        write_guarded({path: data}, lambda file, held: "" if held == own else unless_spare(is_spare)(file, held))
        self._own_files[path.resolve()] = data


def _is_all_bots(match: Match, seats: Sequence[Seat]) -> bool:
    return all(seat.bot or team in match.scripted for team, seat in enumerate(seats, 1))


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


def _goes_on_from(match: Match, earlier: Match) -> bool:
    """Whether it has the same start, and every action of the earlier one. The dice may differ."""
    same_start = (match.position.pieces, match.position.options) == (earlier.position.pieces, earlier.position.options)
    return same_start and match.history[: len(earlier.history)] == earlier.history
