"""What a name in the rules can stand for."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rulewright.machine.core.scoring import MOST_EXTRA_ROLLS
from rulewright.packs.literals import Dice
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
    notation: Dice | None = None
    """For dice that are not simply added up."""

    @staticmethod
    def of(written: Dice) -> "Span":
        counted = min(written.number, abs(written.keep) or written.number)
        low, high = (0, 1) if written.target else (1, written.faces)
        high *= 1 + MOST_EXTRA_ROLLS * written.explodes
        ends = (counted * low + written.bonus, counted * high + written.bonus)
        return Span(*ends, True, written.number, None if written.is_summed else written)

    @property
    def faces(self) -> int:
        return self.notation.faces if self.notation else (self.high - self.low) // self.dice + 1

    @property
    def written(self) -> Dice:
        """A range is taken as one die, with no bonus."""
        return self.notation or Dice(self.dice, self.faces, (self.low - self.dice) * self.is_die)

    def __str__(self) -> str:
        if self.is_die:
            return str(self.written).replace("-", "\N{MINUS SIGN}")
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


# `set` is a name for a selector; `unknown` is a name whose declaration has an error
Type = Literal["piece", "cell", "area", "team", "number", "flag", "ability", "status", "term", "card", "set", "unknown"]
Origin = Literal["self", "you", "choice", "member", "input", "result", "event", "game"]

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
    "card": "a card",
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


GAME = Variable("game", "team", "game")
"""What holds the game's own stats. The machine keeps them as those of a team 0."""
