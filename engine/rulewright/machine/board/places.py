"""The cells that a rule speaks of, which depend on where a piece stands or what was chosen."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.bodies import Bodies
from rulewright.machine.board.geometry import COST_SHIFT, ONTO_BITS, Found, Reach, Region, Row, Shape, cell_in
from rulewright.machine.board.tables import CellSet
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import AT, NOTHING, PRESENT, SELF, TEAM
from rulewright.machine.core.state import Amount, State, zeros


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
        self.bodies: Bodies | None = None
        self.is_move = False

    def start_from_body(self, bodies: Bodies, is_move: bool) -> None:
        """It starts from a piece that may cover several cells, and `is_move` if it is for that piece's own move."""
        self.bodies, self.is_move = bodies, is_move

    def reach(self, state: State) -> Reach:
        return self.reaches[self.which.value(state)] if self.fixed is None else self.fixed

    def team(self, state: State) -> i64:
        return state.registers[self.you] if self.you >= 0 else state.data[state.registers[~self.you] + TEAM]

    def row(self, state: State) -> Row:
        start, team, reach = cell_in(state, self.cell_ref), self.team(state), self.reach(state)
        if reach.path is None and self.bodies is None:
            return reach.row(start, team)
        return self._found_row(state, reach, start, team)

    def _found_row(self, state: State, reach: Reach, start: i64, team: i64) -> Row:
        if reach.path is not None:
            return reach.path.row(state, start, team)
        assert self.bodies is not None
        return self._body_row(state, self.bodies, reach, team)

    def _body_row(self, state: State, bodies: Bodies, reach: Reach, team: i64) -> Row:
        """A move goes from the anchor, and anything else from each cell covered. The piece is never in its own way."""
        data, piece = state.data, state.registers[~self.cell_ref]
        anchor, body = data[piece + AT], bodies.of(data, piece)
        if not body.is_large or not data[piece + PRESENT]:
            return reach.row(anchor, team)
        covered, weights = body.covers[anchor], zeros(reach.size)
        count: i64 = 0
        bodies.mark(data, piece, 0)
        for start in vec[i64]([anchor]) if self.is_move else covered.cells:
            row = reach.row(start, team)
            for entry in row.entries:
                cell = entry >> ONTO_BITS
                cost = row.cost(data, cell)
                if cost != NOTHING and (self.is_move or cell == start or not covered.has(cell)):
                    weight = cost << COST_SHIFT | 1
                    if not weights[cell]:
                        count += 1
                    if not 0 < weights[cell] < weight:
                        weights[cell] = weight
        bodies.mark(data, piece, piece)
        return Found(reach, anchor, team, weights, 0, count)

    def most(self, state: State) -> i64:
        """An upper limit on the cells in reach, whatever is chosen."""
        reach = self.reach(state)
        if reach.path is not None and self.cell_ref == ~SELF:
            return reach.path.most(state, state.registers[SELF])
        return reach.widest if self.bodies is None else reach.size

    def reaches_cell(self, state: State, cell: i64) -> bool:
        return self.row(state).reaches(state.data, cell)

    def cost(self, state: State, cell: i64) -> i64:
        return self.row(state).cost(state.data, cell)
