"""Looks a number up in a table. Each key gives the place of a row or column, or NOTHING."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import NOTHING
from rulewright.machine.core.state import Amount, State
from rulewright.machine.model.world import World


class PieceKey(Amount):
    """The first heading that fits a piece's class or any of its cards. `places` has that of each class."""

    def __init__(self, world: World, piece: i64, places: list[int]) -> None:
        self.world: Final = world
        self.piece: Final = piece
        self.places: Final = vec[i64](places)

    def value(self, state: State) -> i64:
        first = NOTHING
        for index in self.world.loadout(state, state.registers[self.piece]).class_indexes:
            place = self.places[index]
            if place != NOTHING and (first == NOTHING or place < first):
                first = place
        return first


class ChoiceKey(Amount):
    def __init__(self, register: i64, places: list[int]) -> None:
        self.register: Final = register
        self.places: Final = vec[i64](places)

    def value(self, state: State) -> i64:
        chosen = state.registers[self.register]
        return NOTHING if chosen == NOTHING else self.places[chosen]


class NumberKey(Amount):
    def __init__(self, amount: Amount, lows: list[int], highs: list[int]) -> None:
        self.amount: Final = amount
        self.lows: Final = vec[i64](lows)
        self.highs: Final = vec[i64](highs)

    def value(self, state: State) -> i64:
        number = self.amount.value(state)
        for place in range(len(self.lows)):
            if self.lows[place] <= number <= self.highs[place]:
                return place
        return NOTHING


class LookUp(Amount):
    def __init__(self, row: Amount, column: Amount, width: i64, entries: list[int], default: i64) -> None:
        self.row: Final = row
        self.column: Final = column
        self.width: Final = width
        self.entries: Final = vec[i64](entries)
        self.default: Final = default

    def value(self, state: State) -> i64:
        row = self.row.value(state)
        column = self.column.value(state)
        return self.default if row == NOTHING or column == NOTHING else self.entries[row * self.width + column]
