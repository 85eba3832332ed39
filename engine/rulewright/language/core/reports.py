"""A line of the log that a word words for itself, so that a new step needs no kind of event of its own."""

from collections.abc import Callable
from typing import NamedTuple


class Report(NamedTuple):
    """`Lowering.report` gives it a kind of note, which the word's machine node passes to `State.note`."""

    kind: str
    """Its `Event.kind`."""
    roles: tuple[str, ...]
    """What each of the note's numbers is, up to three: "holder" (the record of a piece or team), "team", "cell",
    "number", or the role of a definition, such as "status"."""
    sentence: Callable[..., str]
    """Is given the name of each."""
    stat: str = ""
    """The stat of its holder whose change it tells of, if any. Whoever may not see that stat is not told."""
    ability: str | None = None
    """The id of the ability that it tells of, if that is the same every time."""
