"""Which cells a region or a shape covers."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.tables import Board, CellSet
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import AT, MOST_TEAMS
from rulewright.machine.core.state import State


class Region:
    """A set of cells for each team, since a region may be relative to whoever asks."""

    def __init__(self, by_team: list[CellSet]) -> None:
        self.by_team: Final = vec[CellSet](by_team)
        self.widest: Final[i64] = max([len(cells.cells) for cells in by_team])


class Shape:
    def __init__(self, board: Board, offsets: list[tuple[int, int]], clipped: bool, anchors: Region | None) -> None:
        covers: list[CellSet] = []
        fitting: list[int] = []
        for anchor in range(int(board.size)):
            cells = board.around(anchor, offsets)
            if clipped or len(cells) == len(offsets):
                fitting.append(anchor)
            covers.append(CellSet(cells))
        self.covers: Final = vec[CellSet](covers)
        self.widest: Final[i64] = len(offsets)
        self.is_point: Final = offsets == [(0, 0)]
        back = [(-across, -up) for across, up in offsets]
        if sorted(back) != sorted(offsets):
            covers = [CellSet(board.around(cell, back)) for cell in range(len(covers))]
        self.over: Final = vec[CellSet](covers)  # for each cell, the anchors from which it is covered
        by_team: list[CellSet] = []
        for team in range(MOST_TEAMS + 1):
            by_team.append(CellSet([cell for cell in fitting if anchors is None or anchors.by_team[team].has(cell)]))
        self.anchors: Final = Region(by_team)


def cell_in(state: State, cell_ref: i64) -> i64:
    """A cell ref is a register that holds a cell or, written as its complement, a register that holds a piece."""
    if cell_ref >= 0:
        return state.registers[cell_ref]
    return state.get(state.registers[~cell_ref] + AT)
