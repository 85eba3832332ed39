"""The cells that pieces cover, in a game where some cover several. A piece's AT is its anchor: its shape's `O`."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.masks import Occupancy
from rulewright.machine.board.tables import Board, CellSet
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import AT, CELLS, CLASS, LARGEST
from rulewright.machine.core.state import State


class Body:
    """For each anchor, the cells covered, and whether they are all on the board with no wall among them."""

    def __init__(self, board: Board, covers: vec[CellSet], size: i64) -> None:
        self.covers: Final = covers
        self.is_large: Final = size > 1
        self.fits: Final = vec[i64]([int(len(one.cells) == size and not _is_parted(board, one)) for one in covers])

    def has_room(self, data: vec[i64], anchor: i64, piece: i64) -> bool:
        """Whether it fits there, with no other piece in the way."""
        for cell in self.covers[anchor].cells:
            if data[CELLS + cell] and data[CELLS + cell] != piece:
                return False
        return self.fits[anchor] != 0


def _is_parted(board: Board, covered: CellSet) -> bool:
    for cell in covered.cells:
        for other in covered.cells:
            if board.has_walls and board.is_walled(cell, other):
                return True
    return False


class Bodies:
    def __init__(self, board: Board, occupancy: Occupancy, by_class: list[Body]) -> None:
        self.board: Final = board
        self.occupancy: Final = occupancy
        self.by_class: Final = vec[Body](by_class)

    def of(self, data: vec[i64], piece: i64) -> Body:
        return self.by_class[data[piece + CLASS]]

    def cells(self, data: vec[i64], piece: i64) -> vec[i64]:
        return self.of(data, piece).covers[data[piece + AT]].cells

    def mark(self, data: vec[i64], piece: i64, occupant: i64) -> None:
        """Write the piece, or 0, on each of its cells."""
        for cell in self.cells(data, piece):
            self.occupancy.put(data, cell, occupant)

    def distance(self, state: State, start_ref: i64, end_ref: i64) -> i64:
        """Between the nearest cells of two cell refs."""
        least, ends = LARGEST, self._cells_in(state, end_ref)
        for start in self._cells_in(state, start_ref):
            for end in ends:
                least = min(least, self.board.distance(start, end))
        return least

    def _cells_in(self, state: State, cell_ref: i64) -> vec[i64]:
        if cell_ref >= 0:
            return vec[i64]([state.registers[cell_ref]])
        return self.cells(state.data, state.registers[~cell_ref])
