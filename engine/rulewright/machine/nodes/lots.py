"""Other ways to number a choice's candidates, with which the `random` bot wastes fewer draws.

They have only `most` and `pick`. Each member has exactly one number below `most`."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.layout import CELLS, NOTHING, ZERO
from rulewright.machine.core.state import State
from rulewright.machine.nodes.by_cell import PiecesInReach, Reached
from rulewright.machine.nodes.selectors import Selector


class PathLots(Selector):
    """By the cells that a path would reach with nothing in its way, so that most draws need no search."""

    def __init__(self, cells: Reached) -> None:
        super().__init__(None)
        self.cells: Final = cells

    def most(self, state: State) -> i64:
        return self.cells.aim.most(state)

    def pick(self, state: State, index: i64) -> i64:
        cell = self.cells.aim.candidate(state, index)
        return cell if cell != NOTHING and self.cells.has(state, cell) else NOTHING


class NearbyLots(Selector):
    """By the cells in reach, while those are fewer than the pieces."""

    def __init__(self, pieces: PiecesInReach) -> None:
        super().__init__(None)
        self.pieces: Final = pieces

    def most(self, state: State) -> i64:
        return min(self.pieces.size(state), self.pieces.aim.most(state))

    def pick(self, state: State, index: i64) -> i64:
        pieces = self.pieces
        if pieces.size(state) <= pieces.aim.most(state):
            return pieces.pick(state, index)
        cell = pieces.aim.row(state).cell(index)
        piece = ZERO if cell == NOTHING else state.get(CELLS + cell)
        return piece if piece and pieces.has(state, piece) else NOTHING


class ExactLots(Selector):
    """By the members themselves, gathered in `block`. It is for a first choice, since `most` waits for no other."""

    def __init__(self, selector: Selector, block: i64) -> None:
        super().__init__(None)
        self.selector: Final = selector
        self.block: Final = block

    def most(self, state: State) -> i64:
        return self.selector.fill_by_cell(state, self.block) - self.block

    def pick(self, state: State, index: i64) -> i64:
        return state.registers[self.block + index] if index < self.most(state) else NOTHING
