"""Tests and amounts that take the place of simpler ones, in a game with pieces that cover several cells."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.bodies import Bodies
from rulewright.machine.core.layout import AT, CELLS, NOTHING
from rulewright.machine.core.state import Amount, State
from rulewright.machine.nodes.selectors import Filter, Selector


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
        occupant, mover = state.get(CELLS + value), state.registers[self.mover]
        return not occupant or (occupant == mover and value != state.get(mover + AT))


class CoveredCells(Selector):
    """The cells on which some pieces stand, on a board of `cells`."""

    def __init__(self, pieces: Selector, cells: i64) -> None:
        super().__init__(None)
        self.pieces: Final = pieces
        self.cells: Final = cells

    def size(self, state: State) -> i64:
        return self.cells

    def pick(self, state: State, index: i64) -> i64:
        return index if self.has(state, index) else NOTHING

    def has(self, state: State, value: i64) -> bool:
        piece = state.get(CELLS + value)
        return piece != 0 and self.pieces.has(state, piece)


class EachOnce(Selector):
    """For a selector that finds a large piece once for each of its cells."""

    def __init__(self, pieces: Selector) -> None:
        super().__init__(None)
        self.pieces: Final = pieces

    def size(self, state: State) -> i64:
        return self.pieces.size(state)

    def most(self, state: State) -> i64:
        return self.pieces.most(state)

    def pick(self, state: State, index: i64) -> i64:
        piece = self.pieces.pick(state, index)
        if piece != NOTHING:
            for earlier in range(index):
                if self.pieces.pick(state, earlier) == piece:
                    return NOTHING
        return piece

    def fill(self, state: State, end: i64) -> i64:
        start, registers = end, state.registers
        for slot in range(start, self.pieces.fill(state, start)):
            registers[end] = registers[slot]
            earliest = start
            while registers[earliest] != registers[end]:
                earliest += 1
            if earliest == end:
                end += 1
        return end

    def has(self, state: State, value: i64) -> bool:
        return self.pieces.has(state, value)


class Gap(Amount):
    def __init__(self, bodies: Bodies, start: i64, end: i64) -> None:
        self.bodies: Final = bodies
        self.start: Final = start
        self.end: Final = end

    def value(self, state: State) -> i64:
        return self.bodies.distance(state, self.start, self.end)
