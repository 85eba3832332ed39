"""The files that `sim` writes, and how it knows its own."""

import re
from pathlib import Path

from rulewright.packs.writing.guard import write_guarded
from rulewright.play.game import Match

_REPORT = re.compile(rb"\s*<!doctype html>.{0,400}<title>Balance report: ", re.DOTALL)


def unless_report(_path: Path, data: bytes) -> str:
    return "" if _REPORT.match(data) else "is not an earlier report"


def save_game(path: Path, match: Match, number: int) -> None:
    """Replaces only a game that `sim` saved, and that nobody has played on from."""
    from rulewright.play.saves import SavedGame, save_text
    from rulewright_tools.playing.saving import unless_spare

    def is_spare(saved: SavedGame) -> bool:
        if saved.extras:
            return saved.extras.keys() == {"sim"}
        # It does not say what saved it, so it must be over or be this very game.
        return saved.played.result is not None or saved.played.seed == match.seed

    write_guarded({path: save_text(match, {"sim": {"game": number}})}, unless_spare(is_spare))
