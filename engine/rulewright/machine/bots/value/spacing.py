"""How any two cells lie to each other, as a small number."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.tables import Board
from rulewright.machine.core.ints import vec
from rulewright.machine.core.vectors import zeros

FARTHEST: Final[i64] = 39  # the spacings up to this are plain distances
CLOSE: Final[i64] = 2  # cells this near are also told apart by the offset between them
SPACINGS: Final[i64] = 128


class Spacing:
    def __init__(self, board: Board) -> None:
        self.board: Final = board
        self.offsets: Final[list[tuple[int, int, int]]] = []  # distance, across and up, of those past FARTHEST
        self.rows: Final = vec[vec[i64]]([zeros(0) for _ in range(int(board.size))])

    def row(self, cell: i64) -> vec[i64]:
        row = self.rows[cell]
        return row if len(row) else self._make_row(cell)

    def _make_row(self, cell: i64) -> vec[i64]:
        board = self.board
        row = zeros(board.size)
        for other in range(board.size):
            distance = row[other] = min(board.distance(cell, other), FARTHEST)
            if not board.depth and 0 < distance <= CLOSE:
                offset = (int(distance), int(board.xs[other] - board.xs[cell]), int(board.ys[other] - board.ys[cell]))
                if offset not in self.offsets:
                    self.offsets.append(offset)
                row[other] = FARTHEST + 1 + self.offsets.index(offset)
        self.rows[cell] = row
        return row
