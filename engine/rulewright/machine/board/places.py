"""The cells that a rule speaks of, which depend on where a piece stands or what was chosen."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.bodies import Bodies
from rulewright.machine.board.geometry import Region, Shape, cell_in
from rulewright.machine.board.masks import IN_WORD, WORD_SHIFT
from rulewright.machine.board.reaches import COST_SHIFT, ONTO_BITS, OPEN, Found, Reach, Row
from rulewright.machine.board.tables import CellSet
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import AT, CELLS, NOTHING, PRESENT, SELF, TEAM, YOU, ZERO
from rulewright.machine.core.state import Amount, State
from rulewright.machine.core.vectors import zeros


class PlacedCells:
    """Some cells: those of a region for the team in a register, or those of a shape put on a cell ref."""

    def __init__(self, sets: vec[CellSet], key: i64) -> None:
        self.sets: Final = sets
        self.key: Final = key  # a team's register reads just as a cell's does
        is_small = all(not one.first and len(one.words) == 1 for one in sets)
        self.bits: Final = vec[i64]([one.words[0] for one in sets if is_small])  # each set, if all are in one word

    def cells(self, state: State) -> CellSet:
        return self.sets[cell_in(state, self.key)] if len(self.sets) else self.found(state)

    def found(self, state: State) -> CellSet:
        """For a subclass that has no `sets`. Overriding `cells` would keep that from being inlined."""
        raise NotImplementedError

    def covers(self, state: State, cell: i64) -> bool:
        return self.cells(state).has(cell)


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
        self.holder = self.field = NOTHING
        self.is_own: Final = cell_ref == ~SELF and you in (YOU, ~SELF)  # so that it waits for no choice

    def start_from_body(self, bodies: Bodies, is_move: bool) -> None:
        """It starts from a piece that may cover several cells, and `is_move` if it is for that piece's own move."""
        self.bodies, self.is_move = bodies, is_move

    def read_from(self, holder: i64, field: i64) -> None:
        """`which` is simply that field of the piece in a register."""
        self.holder, self.field = holder, field

    def reach(self, state: State) -> Reach:
        if self.field != NOTHING:
            return self.reaches[state.get(state.registers[self.holder] + self.field)]
        return self.reaches[self.which.value(state)] if self.fixed is None else self.fixed

    def team(self, state: State) -> i64:
        return state.registers[self.you] if self.you >= 0 else state.get(state.registers[~self.you] + TEAM)

    def _is_from_large(self, state: State) -> bool:
        if self.bodies is None:
            return False
        piece = state.registers[~self.cell_ref]
        return self.bodies.of(state.data, piece).is_large and state.get(piece + PRESENT) != 0

    def place(self, state: State, reach: Reach) -> i64:
        """Where its row is in the reach's table, or NOTHING."""
        if not reach.words or self._is_from_large(state):
            return NOTHING
        return reach.place(cell_in(state, self.cell_ref), self.team(state))

    def row(self, state: State) -> Row:
        start, team, reach = cell_in(state, self.cell_ref), self.team(state), self.reach(state)
        if reach.path is None and self.bodies is None:
            return reach.row(start, team)
        return self._found_row(state, reach, start, team)

    def _found_row(self, state: State, reach: Reach, start: i64, team: i64) -> Row:
        if reach.path is not None:
            return reach.path.row(state, start, team)
        if not self._is_from_large(state):
            return reach.row(start, team)
        weights, count = zeros(reach.size), ZERO
        for one in self._starts(state):
            for entry in reach.row(one, team).entries:
                cell = entry >> ONTO_BITS
                cost = NOTHING if weights[cell] else self._cost_for_large(state, reach, team, cell)
                if cost != NOTHING:
                    weights[cell] = cost << COST_SHIFT | 1
                    count += 1
        return Found(reach, start, team, weights, 0, count)

    def _starts(self, state: State) -> vec[i64]:
        """A large piece's move goes from its anchor, and anything else from each cell that it covers."""
        assert self.bodies is not None
        piece = state.registers[~self.cell_ref]
        return vec[i64]([state.get(piece + AT)]) if self.is_move else self.bodies.cells(state.data, piece)

    def _cost_for_large(self, state: State, reach: Reach, team: i64, cell: i64) -> i64:
        """The piece is never in its own way."""
        data, bodies, piece, least = state.data, self.bodies, state.registers[~self.cell_ref], NOTHING
        assert bodies is not None
        is_under = not self.is_move and data[CELLS + cell] == piece
        bodies.mark(data, piece, 0)
        for start in self._starts(state):
            if least != reach.cheapest and (cell == start or not is_under):
                cost = reach.row(start, team).cost(data, cell)
                if cost != NOTHING and (least == NOTHING or cost < least):
                    least = cost
        bodies.mark(data, piece, piece)
        return least

    def most(self, state: State) -> i64:
        """An upper limit on the cells in reach, whatever is chosen."""
        reach = self.reach(state)
        if reach.path is not None and self.is_own:
            return reach.path.most(state, cell_in(state, self.cell_ref), self.team(state))
        return reach.most() if self.bodies is None else reach.size

    def candidate(self, state: State, index: i64) -> i64:
        """One of the `most` cells that may be in reach, or NOTHING."""
        path = self.reach(state).path
        if path is None or not self.is_own:
            return self.row(state).cell(index)
        return path.candidate(state, cell_in(state, self.cell_ref), self.team(state), index)

    def reaches_cell(self, state: State, cell: i64) -> bool:
        reach = self.reach(state)
        place = self.place(state, reach)
        if place != NOTHING:
            if not reach.table[place + 1 + (cell >> WORD_SHIFT)] >> (cell & IN_WORD) & 1:
                return False
            if reach.table[place] == OPEN:
                return True
        return self._cost(state, reach, cell) != NOTHING

    def narrow(self, state: State, word: i64, cells: i64) -> i64:
        """Of some cells in one word of the board, those that it reaches."""
        reach = self.reach(state)
        place = self.place(state, reach)
        if place != NOTHING:
            cells &= reach.table[place + 1 + word]
            if not cells or reach.table[place] == OPEN:
                return cells
        return self.row(state).narrow(state.data, word, cells)

    def cost(self, state: State, cell: i64) -> i64:
        """NOTHING if the cell is out of reach."""
        return self._cost(state, self.reach(state), cell)

    def _cost(self, state: State, reach: Reach, cell: i64) -> i64:
        start, team = cell_in(state, self.cell_ref), self.team(state)
        if reach.path is not None:
            return reach.path.cost(state, start, team, cell)
        if self._is_from_large(state):
            return self._cost_for_large(state, reach, team, cell)
        return reach.row(start, team).cost(state.data, cell)
