"""A line of a match's log."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Event:
    kind: str
    """action, paid, roll, gained, lost, set, status, status_ended, moved, removed, summoned, became, learned, outcome,
    turn, round, order, out, end, card, shown, shuffle, refill, empty, seen, unseen,
    or a kind that a word reports for itself."""
    text: str
    step: int
    """The number, from 1, of the action that led to it; 0 for the start of the game."""
    piece: str | None = None
    subject: str | None = None
    """The id of the ability, stat, status, class or ending, or the name of the roll or outcome."""
    amount: int | None = None
    cell: str | None = None
    terms: tuple[str, ...] = ()
    """The arithmetic behind the amount."""

    def __str__(self) -> str:
        return self.text
