"""The machine's notes, decoded into one type for each thing that can happen.

A word can tell of its own step with a `Report`, and no edit here. A kind that the engine itself must understand takes a
number in notes.py, and a class and a case here; mypy then asks for its sentence."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from rulewright.language.core.names import Ref
from rulewright.language.core.reports import Report
from rulewright.language.lowering.assembly import Assembly
from rulewright.machine.core import notes
from rulewright.machine.core.notes import Note
from rulewright.play.explain import card_events
from rulewright.play.explain.card_events import OfCards, Picked

Change = Literal["paid", "gained", "lost", "set", "refilled"]


class Used(NamedTuple):
    piece: int
    ability: str
    team: int


class Chose(NamedTuple):
    """A script has made a choice, for the ability that is used next."""

    level: int
    value: int


class Changed(NamedTuple):
    how: Change
    holder: int
    stat: str
    amount: int
    """The new value, if it was set."""


class Rolled(NamedTuple):
    name: str
    value: int
    starts_sum: bool
    is_fixed: bool
    """It could have had no other value."""


class Tested(NamedTuple):
    name: str
    value: int
    needed: int
    passed: bool
    rolls_under: bool
    certain: bool
    is_total: bool
    """Its dice have been told already."""


class TeamRolled(NamedTuple):
    name: str
    value: int
    team: int
    bonus: int
    is_total: bool


class Thrown(NamedTuple):
    """A pool, whose faces and scores follow."""

    name: str
    die: str | None


class Face(NamedTuple):
    name: str
    value: int
    why: Literal["first", "reroll", "extra"]


class Scored(NamedTuple):
    label: str
    value: int
    bonus: int
    is_last: bool


class Term(NamedTuple):
    """One step in working an amount out."""

    how: Literal["start", "plus", "times", "least", "most"]
    number: int
    label: str
    divisor: int = 1


class StatusGiven(NamedTuple):
    holder: int
    status: str
    lasts: int


class StatusEnded(NamedTuple):
    holder: int
    status: str


class Moved(NamedTuple):
    piece: int
    start: int
    end: int


class Removed(NamedTuple):
    piece: int


class Summoned(NamedTuple):
    piece: int
    piece_class: str
    cell: int


class Became(NamedTuple):
    piece: int
    piece_class: str


class Learned(NamedTuple):
    piece: int
    ability: str
    place: int
    """A list's number, a higher one for no list, or NOTHING if it was forgotten."""


class Finished(NamedTuple):
    actor: int
    target: int
    outcome: str
    """As `procedure.outcome`."""


class CauseChanged(NamedTuple):
    source: Ref | None
    """The status or terrain whose doing the next changes are."""


class TurnBegan(NamedTuple):
    turn: int
    team: int
    piece: int


class RoundBegan(NamedTuple):
    round: int


class Ordered(NamedTuple):
    pass


class PutOut(NamedTuple):
    team: int
    ending: str


class Ended(NamedTuple):
    result: int
    ending: str


class Reported(NamedTuple):
    report: Report
    numbers: tuple[int, ...]


Roll = Rolled | Tested | TeamRolled
OfPool = Thrown | Face | Scored
ToPiece = Moved | Removed | Summoned | Became | Learned
Progress = TurnBegan | RoundBegan | Ordered | PutOut | Ended
Happening = (
    Used
    | Chose
    | Changed
    | Roll
    | OfPool
    | Term
    | StatusGiven
    | StatusEnded
    | ToPiece
    | Finished
    | CauseChanged
    | Progress
    | Reported
    | OfCards
)

_CHANGES: dict[int, Change] = {
    notes.PAID: "paid",
    notes.GAINED: "gained",
    notes.LOST: "lost",
    notes.ASSIGNED: "set",
    notes.REFILLED: "refilled",
}


def decoded(heard: Iterable[Note], assembly: Assembly) -> list[Happening]:
    return [_decode(note, assembly) for note in heard]


def _decode(note: Note, assembly: Assembly) -> Happening:
    kind, first, second, third, label = note
    ids = assembly.ids
    match kind:
        case notes.USED:
            return Used(first, ids["ability"][second], third)
        case notes.CHOSE:
            return Chose(first, second)
        case notes.PAID | notes.GAINED | notes.LOST | notes.ASSIGNED | notes.REFILLED:
            return Changed(_CHANGES[kind], first, ids["stat"][second], third)
        case notes.ROLLED:
            return Rolled(label, first, bool(second), bool(third))
        case notes.TESTED:
            flags = (bool(third & flag) for flag in (notes.PASSED, notes.ROLLS_UNDER, notes.CERTAIN, notes.TOTALLED))
            return Tested(label, first, second, *flags)
        case notes.TEAM_ROLLED | notes.TEAM_TOTALLED:
            return TeamRolled(label, first, second, third, kind == notes.TEAM_TOTALLED)
        case notes.THROWN:
            return Thrown(label, ids["die"][first] if first >= 0 else None)
        case notes.FACE:
            return Face(label, first, "reroll" if second == notes.REROLL else "extra" if second else "first")
        case notes.SCORED:
            return Scored(label, first, third, not second)
        case notes.BEGUN:
            return Term("start", first, label)
        case notes.ADDED:
            return Term("plus", first, assembly.rules.statuses[ids["status"][second - 1]].name if second else label)
        case notes.SCALED:
            return Term("times", first, label, second)
        case notes.LIMITED:
            return Term("least" if second else "most", first, label)
        case notes.GIVEN:
            return StatusGiven(first, ids["status"][second], third)
        case notes.CLEARED:
            return StatusEnded(first, ids["status"][second])
        case notes.MOVED:
            return Moved(first, second, third)
        case notes.REMOVED:
            return Removed(first)
        case notes.SUMMONED:
            return Summoned(first, ids["piece"][second], third)
        case notes.BECAME:
            return Became(first, ids["piece"][second])
        case notes.LEARNED:
            return Learned(first, ids["ability"][second], third)
        case notes.FINISHED:
            return Finished(first, second, label)
        case notes.WORKED:
            terrain = second - len(ids["status"])
            return CauseChanged(
                Ref("status", ids["status"][second]) if terrain < 0 else Ref("terrain", ids["terrain"][terrain])
            )
        case notes.FLOW_STEPPED | notes.ANSWER_BEGAN | notes.ANSWER_ENDED:
            return CauseChanged(None)
        case notes.TURN_BEGAN:
            return TurnBegan(first, second, third)
        case notes.ROUND_BEGAN:
            return RoundBegan(first)
        case notes.ORDERED:
            return Ordered()
        case notes.PUT_OUT:
            return PutOut(first, ids["ending"][second])
        case notes.ENDED:
            return Ended(first, ids["ending"][second])
        case _ if notes.CARD_MOVED <= kind <= notes.RAN_OUT:
            return card_events.decode(kind, first, second, third, assembly)
        case _ if report := assembly.lowering.reports.get(kind):
            return Reported(report, (first, second, third)[: len(report.roles)])
    raise ValueError(f"no happening is decoded from a note of kind {kind}")


def rolls_in(happenings: Iterable[Happening]) -> dict[str, list[int]]:
    rolls: dict[str, list[int]] = {}
    for one in happenings:
        if isinstance(one, Rolled | Face | Picked) or (isinstance(one, Tested | TeamRolled) and not one.is_total):
            rolls.setdefault(one.name, []).append(one.value)
    return rolls
