"""The cells that a rule speaks of, which depend on where a piece stands or what was chosen."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.geometry import CellSet, Reach, Region, Row, Shape, cell_in
from rulewright.machine.ints import vec
from rulewright.machine.layout import ZERO
from rulewright.machine.state import Amount, State


class Place:
    """Some cells: those of a region for the team in a register, or those of a shape put on a spot."""

    def __init__(self, sets: vec[CellSet], key: i64) -> None:
        self.sets: Final = sets
        self.key: Final = key  # a team's register reads just as a cell's does

    def cells(self, state: State) -> CellSet:
        return self.sets[cell_in(state, self.key)]

    def covers(self, state: State, cell: i64) -> bool:
        return self.sets[cell_in(state, self.key)].marks[cell] != 0


class RegionPlace(Place):
    def __init__(self, region: Region, you: i64) -> None:
        super().__init__(region.by_team, you)


class AreaPlace(Place):
    def __init__(self, shape: Shape, spot: i64) -> None:
        super().__init__(shape.covers, spot)


class Aim:
    """A reach, used from a spot by a team. `which` says which of `reaches` it is, as a stat can."""

    def __init__(self, reaches: list[Reach], which: Amount | None, spot: i64, you: i64) -> None:
        self.reaches: Final = vec[Reach](reaches)
        self.which: Final = which
        self.spot: Final = spot
        self.you: Final = you

    def reach(self, state: State) -> Reach:
        which = self.which
        return self.reaches[ZERO if which is None else which.value(state)]

    def row_of(self, state: State, reach: Reach) -> Row:
        return reach.row(cell_in(state, self.spot), state.registers[self.you])

    def row(self, state: State) -> Row:
        return self.row_of(state, self.reach(state))

    def cost(self, state: State, cell: i64) -> i64:
        reach = self.reach(state)
        return reach.cost(state.data, self.row_of(state, reach), cell)
