"""Tests and amounts that take the place of simpler ones, in a game with pieces that cover several cells."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.bodies import Bodies
from rulewright.machine.core.layout import AT, CELLS
from rulewright.machine.core.state import Amount, State
from rulewright.machine.nodes.selectors import Filter


class CoversOne(Filter):
    """Tests a piece by its cells, of which one must pass."""

    def __init__(self, bodies: Bodies, test: Filter) -> None:
        self.bodies: Final = bodies
        self.test: Final = test

    def passes(self, state: State, value: i64) -> bool:
        for cell in self.bodies.cells(state.data, value):
            if self.test.passes(state, cell):
                return True
        return False


class EmptyFor(Filter):
    """Empty, or about to be left by the piece in a register if it moves there."""

    def __init__(self, mover: i64) -> None:
        self.mover: Final = mover

    def passes(self, state: State, value: i64) -> bool:
        occupant, mover = state.data[CELLS + value], state.registers[self.mover]
        return not occupant or (occupant == mover and value != state.data[mover + AT])


class Gap(Amount):
    def __init__(self, bodies: Bodies, start: i64, end: i64) -> None:
        self.bodies: Final = bodies
        self.start: Final = start
        self.end: Final = end

    def value(self, state: State) -> i64:
        return self.bodies.distance(state, self.start, self.end)
