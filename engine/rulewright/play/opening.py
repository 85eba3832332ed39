"""Where a match starts from, and playing from there with dice that may be given."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rulewright.machine.core.dice import Random, ScriptedDice
from rulewright.machine.core.state import Journal, State
from rulewright.machine.decisions.match_core import Stepper, launch
from rulewright.play.action import MalformedAction
from rulewright.play.name_table import NameTable
from rulewright.play.setup.position import Position

Rolls = Mapping[str, int | str | Sequence[int | str]]
"""Dice by name, as a caller gives them."""
Given = dict[str, list[int | str]] | None
"""The same as lists, or None to roll from the seed."""


class Opening(NamedTuple):
    """A position, set out and ready for any number of matches to start from."""

    position: Position
    state: State
    name_table: NameTable
    order: list[int]


def begin(opening: Opening, random: Random, given: Given, journal: Journal | None) -> Stepper:
    """Play from an opening to its first decision."""
    position, staged, table, order = opening
    return launch(table.action_cache, table.piece_names, staged, order, position.opening, random, given, journal)


def take_with(stepper: Stepper, numbers: list[int], given: Given) -> int:
    """As `Stepper.take`, for an action's numbers."""
    seeded = stepper.state.dice
    if given is not None:
        stepper.state.dice = ScriptedDice(seeded.random, given)
    try:
        stepper.state.load(numbers)
        return stepper.take()
    finally:
        stepper.state.dice = seeded


def as_lists(rolls: Rolls) -> dict[str, list[int | str]]:
    return {name: _as_list(name, values) for name, values in rolls.items()}


def _as_list(name: str, given: int | str | Sequence[int | str]) -> list[int | str]:
    values = list(given) if isinstance(given, Sequence) and not isinstance(given, str) else [given]
    if not all(type(value) is int or (type(value) is str and value[:1].isalpha()) for value in values):
        raise MalformedAction(f"the roll '{name}' must be a whole number or a symbol, or a list of them")
    return values
