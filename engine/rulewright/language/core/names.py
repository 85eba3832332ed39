"""What a name in the rules can stand for."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rulewright.packs.tree import Place


class Ref(NamedTuple):
    """A definition. Ids are unique within a role, whichever of a game's kinds they are listed under."""

    role: str
    id: str


class Mention(NamedTuple):
    """One definition naming another, or a tag (whose role is `tag`), under a word of the language."""

    source: Ref
    target: Ref
    word: str
    at: Place


class Span(NamedTuple):
    """A range of whole numbers. As a roll, it is the total of some like dice, and perhaps of a bonus."""

    low: int
    high: int
    is_die: bool = False
    """Whether it was written as dice."""
    dice: int = 1

    @property
    def faces(self) -> int:
        return (self.high - self.low) // self.dice + 1

    def __str__(self) -> str:
        if self.is_die:
            bonus = f"{self.low - self.dice:+}".replace("-", "\N{MINUS SIGN}") if self.low != self.dice else ""
            return f"{self.dice if self.dice > 1 else ''}d{self.faces}{bonus}"
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


# `set` is a name for a selector; `unknown` is a name whose declaration has an error
Type = Literal["piece", "cell", "area", "team", "number", "flag", "ability", "status", "term", "set", "unknown"]
Origin = Literal["self", "you", "choice", "member", "input", "result", "event"]

TYPE_WORDS: dict[str, str] = {
    "piece": "a piece",
    "cell": "a cell",
    "area": "an area",
    "team": "a team",
    "number": "a number",
    "flag": "true or false",
    "ability": "an ability",
    "status": "a status",
    "term": "a term",
    "set": "a set",
}


@dataclass(eq=False)
class Variable:
    """A name that stands for something in play. Every use of the name shares this one object."""

    name: str
    type: Type
    origin: Origin
    about: object = None
    """An area's shape, the selector of a set or of a member, or the ids that a status or term may have."""
    optional: bool = False
    pools: set[str] = field(default_factory=set)
    """The optional pools that a piece is known to have."""
    is_given: bool = False
    """For a status: whether some step gives it."""
