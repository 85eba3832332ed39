"""Selectors that go through the cells of a place or a reach."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.places import Aim, PlacedCells
from rulewright.machine.board.reaches import ONTO_ANY, ONTO_BITS, ONTO_EMPTY
from rulewright.machine.board.tables import CellSet
from rulewright.machine.core.layout import CELLS, EVERYTHING, LARGEST, NOTHING, TEAM, YOU, ZERO
from rulewright.machine.core.state import State
from rulewright.machine.model.world import World
from rulewright.machine.nodes.pieces import Pieces
from rulewright.machine.nodes.selectors import Filter, Selector, teams_on
from rulewright.machine.nodes.sieves import ALL_CELLS, EMPTY_CELLS, Sieve


class SmallPieces(Pieces):
    """In a game where each piece has one cell, their bits give them in order with no sorting."""

    def __init__(self, world: World, side: i64, you: i64, test: Filter | None, everywhere: CellSet) -> None:
        super().__init__(world, side, you, test)
        self.everywhere: Final = everywhere
        self.sieve: Final = Sieve(world, side, you, test)

    def fill_by_cell(self, state: State, end: i64) -> i64:
        if self.size(state) < len(self.everywhere.words):
            return super().fill_by_cell(state, end)
        return end + self.sieve.in_place(state, self.everywhere, None, end, LARGEST)


class PiecesInReach(Pieces):
    """`rest` is all of `test` but the reach. They are found from the cells in reach. A choice's candidates are listed
    `by_roster`, as `Pieces` has them."""

    def __init__(
        self, world: World, side: i64, you: i64, test: Filter | None, aim: Aim, rest: Filter | None, by_roster: bool
    ) -> None:
        super().__init__(world, side, you, test)
        self.aim: Final = aim
        self.by_roster: Final = by_roster
        self.sieve: Final = Sieve(world, side, you, rest)

    def fill(self, state: State, end: i64) -> i64:
        found = self.sieve.in_reach(state, self.aim, end, LARGEST)
        if self.by_roster and found > 1:
            self._sort_by_roster(state, end, end + found)
        return end + found

    def _sort_by_roster(self, state: State, start: i64, end: i64) -> None:
        registers, index = state.registers, ZERO
        while start < end - 1:
            piece = self.listed(state, index)
            index += 1
            for slot in range(start, end):
                if registers[slot] == piece:
                    registers[slot], registers[start] = registers[start], piece
                    start += 1
                    break

    def fill_by_cell(self, state: State, end: i64) -> i64:
        return end + self.sieve.in_reach(state, self.aim, end, LARGEST)

    def count(self, state: State, enough: i64) -> i64:
        return self.sieve.in_reach(state, self.aim, NOTHING, enough)


class Occupants(Selector):
    """The pieces in a place, found from its cells."""

    def __init__(self, world: World, place: PlacedCells, widest: i64, side: i64, you: i64, test: Filter | None) -> None:
        super().__init__(test)
        self.sieve: Final = Sieve(world, side, you, test)
        self.place: Final = place
        self.widest: Final = widest

    def size(self, state: State) -> i64:
        return len(self.place.cells(state).cells)

    def most(self, state: State) -> i64:
        return self.widest

    def pick(self, state: State, index: i64) -> i64:
        place, teams = self.place.cells(state), teams_on(state, self.sieve.side, self.sieve.you)
        piece = state.get(CELLS + place.cells[index]) if index < len(place.cells) else ZERO
        return self.kept(state, piece) if teams >> state.get(piece + TEAM) & 1 else NOTHING

    def fill(self, state: State, end: i64) -> i64:
        return end + self.sieve.in_place(state, self.place.cells(state), None, end, LARGEST)

    def count(self, state: State, enough: i64) -> i64:
        return self.sieve.count(state, self.place, enough)


class OfCells(Selector):
    """Most ask for an empty cell, so that test is made here, before any other."""

    def __init__(self, world: World, only_empty: bool, test: Filter | None) -> None:
        super().__init__(test)
        self.sieve: Final = Sieve(world, EMPTY_CELLS if only_empty else ALL_CELLS, YOU, test)
        self.only_empty: Final = only_empty

    def kept_cell(self, state: State, cell: i64) -> i64:
        return NOTHING if self.only_empty and state.get(CELLS + cell) else self.kept(state, cell)


class Cells(OfCells):
    def __init__(self, world: World, place: PlacedCells, widest: i64, only_empty: bool, test: Filter | None) -> None:
        super().__init__(world, only_empty, test)
        self.place: Final = place
        self.widest: Final = widest

    def size(self, state: State) -> i64:
        return len(self.place.cells(state).cells)

    def most(self, state: State) -> i64:
        return self.widest

    def pick(self, state: State, index: i64) -> i64:
        place = self.place.cells(state)
        return self.kept_cell(state, place.cells[index]) if index < len(place.cells) else NOTHING

    def fill(self, state: State, end: i64) -> i64:
        if len(self.sieve.narrowing):
            return end + self.sieve.in_place(state, self.place.cells(state), None, end, LARGEST)
        data, registers, start = state.data, state.registers, end
        blocking = EVERYTHING if self.only_empty else ZERO
        for cell in self.place.cells(state).cells:
            registers[end] = cell
            end += (data[CELLS + cell] & blocking) - 1 >> 63 & 1  # in place of a branch that cannot be predicted
        return self.sifted(state, start, end)

    def has(self, state: State, value: i64) -> bool:
        return self.place.covers(state, value) and self.kept_cell(state, value) != NOTHING

    def count(self, state: State, enough: i64) -> i64:
        return self.sieve.count(state, self.place, enough)


class Reached(OfCells):
    """The cells in reach. `widest` is NOTHING where the reach is known before any choice is made."""

    def __init__(self, world: World, aim: Aim, widest: i64, only_empty: bool, test: Filter | None) -> None:
        super().__init__(world, only_empty, test)
        self.aim: Final = aim
        self.widest: Final = widest

    def size(self, state: State) -> i64:
        return len(self.aim.row(state).entries)

    def most(self, state: State) -> i64:
        return self.aim.most(state) if self.widest == NOTHING else self.widest

    def pick(self, state: State, index: i64) -> i64:
        row = self.aim.row(state)
        if index >= len(row.entries):
            return NOTHING
        entry = row.entries[index]
        cell = entry >> ONTO_BITS
        if self.only_empty and state.get(CELLS + cell):
            return NOTHING
        return self.kept(state, cell) if row.is_open or row.admits(state.data, cell, entry) else NOTHING

    def fill(self, state: State, end: i64) -> i64:
        if len(self.sieve.narrowing):
            return end + self.sieve.in_reach(state, self.aim, end, LARGEST)
        onto = ONTO_EMPTY if self.only_empty else ONTO_ANY
        return self.sifted(state, end, self.aim.row(state).fill(state.data, state.registers, end, onto))

    def count(self, state: State, enough: i64) -> i64:
        return self.sieve.in_reach(state, self.aim, NOTHING, enough)

    def has(self, state: State, value: i64) -> bool:
        if self.only_empty and state.get(CELLS + value):
            return False
        return self.aim.reaches_cell(state, value) and self.kept(state, value) != NOTHING
