"""Rows and runs of members along straight lines."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.geometry import cell_in
from rulewright.machine.board.masks import lowest
from rulewright.machine.board.rays import Rays
from rulewright.machine.board.tables import CellSet
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import LAST_BIT, NOTHING, ONE, OWN, PIECES, ZERO
from rulewright.machine.core.state import Condition, State
from rulewright.machine.nodes.members import Members, Searched
from rulewright.machine.nodes.pieces import Pieces
from rulewright.machine.nodes.selectors import Filter, Selector


def _run_length(state: State, rays: Rays, members: Members, teams: i64, way: i64) -> i64:
    """How many members follow one another from an exit on."""
    length: i64 = 0
    while way != NOTHING and members.has(state, teams, rays.target[way]):
        length += 1
        way = rays.onward[way]
    return length


class RowThrough(Condition):
    """The cell is one of an unbroken line of from `low` to `high` members."""

    def __init__(self, rays: Rays, members: Members, low: i64, high: i64, cell_ref: i64) -> None:
        self.rays: Final = rays
        self.members: Final = members
        self.low: Final = low
        self.high: Final = high
        self.cell_ref: Final = cell_ref

    def holds(self, state: State) -> bool:
        teams, cell = self.members.teams(state), cell_in(state, self.cell_ref)
        return self.members.has(state, teams, cell) and self.has_row(state, teams, cell)

    def has_row(self, state: State, teams: i64, cell: i64) -> bool:
        rays, members = self.rays, self.members
        for way in range(rays.first[cell], rays.first[cell + 1]):
            back = rays.opposite[way]
            if back < way:  # each line once
                length = _run_length(state, rays, members, teams, way) + _run_length(state, rays, members, teams, back)
                if self.low <= length + 1 <= self.high:
                    return True
        return False


class AnyRow(RowThrough):
    def __init__(self, rays: Rays, members: Members, low: i64, high: i64, block: i64) -> None:
        super().__init__(rays, members, low, high, ZERO)
        self.block: Final = block

    def holds(self, state: State) -> bool:
        members = self.members
        teams, end = members.teams(state), members.selector.fill(state, self.block)
        for slot in range(self.block, end if end - self.block >= self.low else ZERO):
            if self.has_row(state, teams, members.cell(state, state.registers[slot])):
                return True
        return False


class AnyRowInBits(Condition):
    """As `AnyRow`, for all of one team's pieces on a board that fits in one integer."""

    def __init__(self, rays: Rays, pieces: Pieces, length: i64) -> None:
        self.followed: Final = rays.followed
        self.shifts: Final = rays.shifts
        self.slot: Final = pieces.world.occupancy.slot
        self.you: Final = pieces.you
        self.length: Final = length

    def holds(self, state: State) -> bool:
        team = state.registers[self.you]
        if state.get(PIECES + team) < self.length:
            return False
        held, found = state.get(self.slot + team), ZERO
        for line in range(len(self.shifts)):
            rows, shift, followed = held, self.shifts[line], self.followed[line]
            for _step in range(self.length - 1):
                rows &= rows >> shift & followed
            found |= rows
        return found != 0


def any_row(rays: Rays, members: Members, low: i64, high: i64, block: i64) -> Condition:
    plain = members.plain
    if (
        plain is not None
        and plain.side == OWN
        and len(rays.shifts)
        and plain.world.bodies is None
        and high >= rays.size >= low
    ):
        return AnyRowInBits(rays, plain, low)
    return AnyRow(rays, members, low, high, block)


class Flanked(Searched):
    """Each run of from `low` to `high` members that starts beside a cell and has one of `closers` straight after."""

    def __init__(
        self,
        rays: Rays,
        members: Members,
        closers: Members,
        cell_ref: i64,
        low: i64,
        high: i64,
        block: i64,
        test: Filter | None,
    ) -> None:
        super().__init__(members, block, rays.size, test)
        self.rays: Final = rays
        self.closers: Final = closers
        self.cell_ref: Final = cell_ref
        self.low: Final = low
        self.high: Final = high

    def search(self, state: State) -> i64:
        return self._search(state, self.widest)

    def count(self, state: State, enough: i64) -> i64:
        return self._search(state, enough) - self.block if self.test is None else super().count(state, enough)

    def _search(self, state: State, enough: i64) -> i64:
        rays, members, closers, cell = self.rays, self.members, self.closers, cell_in(state, self.cell_ref)
        teams, kept = members.teams(state), self.block
        if not members.may_touch(state, teams, rays.around[cell]):
            return kept
        closing, first, last = closers.teams(state), rays.first[cell], rays.first[cell + 1]
        while first < last:
            begun = members.among(state, teams, rays, first, min(last, first + LAST_BIT))
            while begun and kept - self.block < enough:
                kept = self._run(state, teams, closing, first + lowest(begun), kept)
                begun &= begun - 1
            first += LAST_BIT
        return kept

    def _run(self, state: State, teams: i64, closing: i64, way: i64, start: i64) -> i64:
        """Put the run that begins at an exit in the registers from `start` on, if it is closed. Returns their end."""
        rays, end = self.rays, start
        while way != NOTHING and end - start < self.high and self.members.has(state, teams, rays.target[way]):
            state.registers[end] = rays.target[way]
            end += 1
            way = rays.onward[way]
            if way != NOTHING and end - start >= self.low and self.closers.has(state, closing, rays.target[way]):
                return end
        return start


class FirstInLine(Selector):
    """The first member of each line of cells."""

    def __init__(self, lines: list[list[int]], members: Members, test: Filter | None) -> None:
        super().__init__(test)
        self.lines: Final = vec[CellSet]([CellSet(line) for line in lines])
        self.members: Final = members

    def size(self, state: State) -> i64:
        return len(self.lines)

    def pick(self, state: State, index: i64) -> i64:
        first = self._first(state, self.members.teams(state), index)
        return NOTHING if first == NOTHING else self.kept(state, first)

    def fill(self, state: State, end: i64) -> i64:
        registers, teams, start = state.registers, self.members.teams(state), end
        for index in range(len(self.lines)):
            first = registers[end] = self._first(state, teams, index)
            end += ONE if first != NOTHING else ZERO
        return self.sifted(state, start, end)

    def _first(self, state: State, teams: i64, index: i64) -> i64:
        for cell in self.lines[index].cells:
            if self.members.has(state, teams, cell):
                return self.members.value(state, cell)
        return NOTHING
