"""What a team decides to do, and the ways in which that can be refused."""

from collections.abc import Mapping
from types import MappingProxyType

from rulewright.machine.core.errors import RollError as RollError
from rulewright.machine.core.errors import RulesError as RulesError
from rulewright.packs.problems import RulewrightError

Choice = str | int | None


class IllegalAction(RulewrightError):
    """The rules forbid the action. The message names the rule."""


class MalformedAction(RulewrightError):
    """The action names something that does not exist, or has a missing or extra choice."""


class Action:
    """A piece (None for an action of the whole team), an ability's id, and a value for each of its choices: pieces
    and cells by name, abilities by id. An optional choice that is left out is absent."""

    __slots__ = ("_choices", "_do", "_piece", "mark")

    def __init__(self, piece: str | None, do: str, choices: Mapping[str, Choice] | None = None) -> None:
        self._piece, self._do, self._choices = piece, do, dict(choices or {})
        self.mark = 0  # for one that a match listed: where its cache keeps the machine's numbers for it

    @property
    def piece(self) -> str | None:
        return self._piece

    @property
    def do(self) -> str:
        return self._do

    @property
    def choices(self) -> Mapping[str, Choice]:
        return MappingProxyType(self._choices)

    def _key(self) -> object:
        return self.piece, self.do, frozenset(item for item in self.choices.items() if item[1] is not None)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Action) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __reduce__(self) -> tuple[object, ...]:
        return Action, (self.piece, self.do, dict(self.choices))

    def __repr__(self) -> str:
        return f"Action({self.piece!r}, {self.do!r}, {dict(self.choices)!r})"

    def __str__(self) -> str:
        choices = (f"{name}={value}" for name, value in self.choices.items() if value is not None)
        return " ".join([*filter(None, [self.piece]), self.do, *choices])
