"""What a word says of itself, so that lint, bots, the book and the interpreter need no list of words."""

from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Any, Literal, NamedTuple

from rulewright.language.core.names import Ref, Span, Variable

Convention = Literal[
    "sides",
    "allies",
    "any piece",
    "other pieces",
    "steps",
    "slides",
    "slides by facing",
    "paths",
    "sight",
    "cover",
    "large pieces",
    "patterns",
    "forced moves",
    "fractions",
    "several pieces",
    "several cells",
    "several teams",
    "several statuses",
    "all at once",
    "in order",
    "rolled order",
    "changing order",
    "piece by piece",
    "turns of pieces",
    "scripts",
    "routes",
    "questions",
    "secret answers",
    "cancelling",
]
"""A rule of the engine that the book states only if some word needs it."""


class Access(NamedTuple):
    """A part of the position that is read or written."""

    part: Literal["stat", "status", "cell", "terrain", "owner", "class", "abilities", "zone", "turn"]
    id: str = ""
    """Of the stat or status; empty for any."""
    whose: Variable | None = None
    """The piece or team, if it is always the one that a name stands for."""
    change: Literal["", "up", "down", "set"] = ""
    """How a write changes it."""

    def overlaps(self, other: "Access") -> bool:
        """Whether they may be the same thing, leaving aside whose."""
        return self.part == other.part and (self.id == other.id or not self.id or not other.id)


class Signal(NamedTuple):
    """An event that a status can wait for: its kind, and the stat, status or ability that it is about. For the end
    of a procedure, the procedure and its outcome."""

    kind: str
    subject: str = ""


class Moment(NamedTuple):
    """A point of the flow that other rules wait for."""

    kind: Literal["upkeep", "count_down", "check_endings"]
    name: str
    """`turns` or `rounds`; for the endings, what the check is called."""

    def __str__(self) -> str:
        return f"{self.kind}: {self.name}"


class Facts(NamedTuple):
    reads: tuple[Access, ...] = ()
    writes: tuple[Access, ...] = ()
    gives: tuple[Ref, ...] = ()
    """The definitions that it brings into play."""
    emits: tuple[Signal, ...] = ()
    rolls: tuple[Span | None, ...] = ()
    """None is a roll of a piece's own span."""
    tests: tuple[tuple[Access, ...], ...] = ()
    """For each branch that it takes, the reads that decide it."""
    conventions: tuple[Convention, ...] = ()
    logs: tuple[Variable, ...] = ()
    """The cells that its own line in the log names, which the action's line then leaves out."""
    allows: tuple[Ref, ...] = ()
    """The abilities, types and tags that it lets a team use."""
    reads_choices: tuple[tuple[Ref, int], ...] = ()
    """The choices that it reads from a use of some ability, by their number."""
    stacks: tuple[str, ...] = ()
    """The statuses of which it may give several stacks at once."""
    retimes: tuple[str, ...] = ()
    """The statuses that it gives for a time of its own."""
    grows: tuple[str, ...] = ()
    """The stats that it raises for good, which for a pool is its maximum."""
    card_values: tuple[str, ...] = ()
    """The named values that it reads from cards, by a field of its own and not by a path."""
    marks: tuple[Moment, ...] = ()

    @staticmethod
    def sum(parts: Iterable["Facts"]) -> "Facts":
        given = [part for part in parts if part is not NO_FACTS]
        if len(given) < 2:
            return given[0] if given else NO_FACTS
        columns = zip(*given, strict=True)
        summed: list[Any] = [tuple(dict.fromkeys(chain(*column))) if any(column) else () for column in columns]
        return Facts._make(summed)

    @property
    def adds_pieces(self) -> bool:
        return any((write.part, write.change) == ("cell", "up") for write in self.writes)

    def renamed(self, names: Mapping[Variable, Variable | None]) -> "Facts":
        """As seen from outside a procedure or a loop. None is for a name that stands for no one piece there."""

        def outside(accesses: tuple[Access, ...]) -> tuple[Access, ...]:
            return tuple(one._replace(whose=one.whose and names.get(one.whose, one.whose)) for one in accesses)

        tests = tuple(map(outside, self.tests))
        return self._replace(reads=outside(self.reads), writes=outside(self.writes), tests=tests)


NO_FACTS = Facts()


def cells_of(*placed: Variable | None) -> tuple[Access, ...]:
    """What is read in asking where some things are."""
    return tuple(Access("cell", whose=one) for one in placed if one is not None)
