"""The cells that a rule speaks of, which depend on where a piece stands or what was chosen."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.geometry import Reach, Region, Row, Shape, cell_in
from rulewright.machine.board.tables import CellSet
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import TEAM
from rulewright.machine.core.state import Amount, State


class PlacedCells:
    """Some cells: those of a region for the team in a register, or those of a shape put on a cell ref."""

    def __init__(self, sets: vec[CellSet], key: i64) -> None:
        self.sets: Final = sets
        self.key: Final = key  # a team's register reads just as a cell's does

    def cells(self, state: State) -> CellSet:
        return self.sets[cell_in(state, self.key)]

    def covers(self, state: State, cell: i64) -> bool:
        return self.sets[cell_in(state, self.key)].has(cell)


class RegionCells(PlacedCells):
    def __init__(self, region: Region, you: i64) -> None:
        super().__init__(region.by_team, you)


class ShapeCells(PlacedCells):
    def __init__(self, shape: Shape, cell_ref: i64) -> None:
        super().__init__(shape.covers, cell_ref)


class Aim:
    """A reach, used from a cell by a team. Unless it is `fixed`, `which` says which of `reaches` it is. `you` is the
    team's register or, written as its complement, the register of one of its pieces."""

    def __init__(self, fixed: Reach | None, reaches: list[Reach], which: Amount, cell_ref: i64, you: i64) -> None:
        self.fixed: Final = fixed
        self.reaches: Final = vec[Reach](reaches)
        self.which: Final = which
        self.cell_ref: Final = cell_ref
        self.you: Final = you

    def reach(self, state: State) -> Reach:
        return self.reaches[self.which.value(state)] if self.fixed is None else self.fixed

    def team(self, state: State) -> i64:
        return state.registers[self.you] if self.you >= 0 else state.data[state.registers[~self.you] + TEAM]

    def row(self, state: State) -> Row:
        start, team, reach = cell_in(state, self.cell_ref), self.team(state), self.reach(state)
        return reach.row(start, team) if reach.path is None else reach.path.row(state, start, team)

    def cost(self, state: State, cell: i64) -> i64:
        return self.row(state).cost(state.data, cell)
