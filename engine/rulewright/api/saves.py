"""Saved games: writing, reading and rewinding them."""

from rulewright.play.saves import (
    SavedGame,
    SaveError,
    Seat,
    parse_save,
    read_save,
    rewind,
    save_text,
    seating,
    write_save,
)

__all__ = ["SaveError", "SavedGame", "Seat", "parse_save", "read_save", "rewind", "save_text", "seating", "write_save"]
