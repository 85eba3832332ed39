"""Selectors that go through the cells of a place or a reach."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.geometry import ONTO_ANY, ONTO_BITS, ONTO_EMPTY
from rulewright.machine.board.masks import WORD_SHIFT, Occupancy, lowest
from rulewright.machine.board.places import Aim, PlacedCells
from rulewright.machine.core.layout import (
    CELLS,
    EVERYTHING,
    NOTHING,
    TEAM,
    ZERO,
)
from rulewright.machine.core.state import State
from rulewright.machine.nodes.selectors import Filter, Selector, teams_on


class Occupants(Selector):
    """The pieces in a place, found from its cells."""

    def __init__(
        self, occupancy: Occupancy, place: PlacedCells, widest: i64, side: i64, you: i64, test: Filter | None
    ) -> None:
        super().__init__(test)
        self.occupancy: Final = occupancy
        self.place: Final = place
        self.widest: Final = widest
        self.side: Final = side
        self.you: Final = you

    def size(self, state: State) -> i64:
        return len(self.place.cells(state).cells)

    def most(self, state: State) -> i64:
        return self.widest

    def _occupant(self, state: State, cell: i64, teams: i64) -> i64:
        piece = state.data[CELLS + cell]
        return self.kept(state, piece) if teams >> state.data[piece + TEAM] & 1 else NOTHING

    def pick(self, state: State, index: i64) -> i64:
        place = self.place.cells(state)
        return (
            self._occupant(state, place.cells[index], teams_on(state, self.side, self.you))
            if index < len(place.cells)
            else NOTHING
        )

    def fill(self, state: State, end: i64) -> i64:
        place, teams = self.place.cells(state), teams_on(state, self.side, self.you)
        for index in range(len(place.cells)):
            piece = self._occupant(state, place.cells[index], teams)
            if piece != NOTHING:
                state.registers[end] = piece
                end += 1
        return end

    def count(self, state: State, enough: i64) -> i64:
        place, teams, found = self.place.cells(state), teams_on(state, self.side, self.you), ZERO
        if self.test is None:
            return self.occupancy.count(state.data, teams, place)
        for index in range(len(place.words)):
            cells = place.words[index] & self.occupancy.held(state.data, teams, place.first + index)
            while cells and found < enough:
                if self.test.passes(state, state.data[CELLS + (place.first + index << WORD_SHIFT) + lowest(cells)]):
                    found += 1
                cells &= cells - 1
        return found


class OfCells(Selector):
    """Most ask for an empty cell, so that test is made here, before any other."""

    def __init__(self, only_empty: bool, test: Filter | None) -> None:
        super().__init__(test)
        self.only_empty: Final = only_empty

    def kept_cell(self, state: State, cell: i64) -> i64:
        return NOTHING if self.only_empty and state.data[CELLS + cell] else self.kept(state, cell)


class Cells(OfCells):
    def __init__(self, place: PlacedCells, widest: i64, only_empty: bool, test: Filter | None) -> None:
        super().__init__(only_empty, test)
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
        data, registers, start = state.data, state.registers, end
        blocking = EVERYTHING if self.only_empty else ZERO
        for cell in self.place.cells(state).cells:
            registers[end] = cell
            end += (data[CELLS + cell] & blocking) - 1 >> 63 & 1  # in place of a branch that cannot be predicted
        return self.sifted(state, start, end)

    def has(self, state: State, value: i64) -> bool:
        return self.place.covers(state, value) and self.kept_cell(state, value) != NOTHING

    def count(self, state: State, enough: i64) -> i64:
        found: i64 = 0
        for cell in self.place.cells(state).cells:
            if self.kept_cell(state, cell) != NOTHING:
                found += 1
                if found >= enough:
                    break
        return found


class Reached(OfCells):
    """The cells in reach. `widest` is NOTHING where the reach is known before any choice is made."""

    def __init__(self, aim: Aim, widest: i64, only_empty: bool, test: Filter | None) -> None:
        super().__init__(only_empty, test)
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
        if self.only_empty and state.data[CELLS + cell]:
            return NOTHING
        return self.kept(state, cell) if row.is_open or row.admits(state.data, cell, entry) else NOTHING

    def fill(self, state: State, end: i64) -> i64:
        onto = ONTO_EMPTY if self.only_empty else ONTO_ANY
        return self.sifted(state, end, self.aim.row(state).fill(state.data, state.registers, end, onto))

    def count(self, state: State, enough: i64) -> i64:
        row, found = self.aim.row(state), ZERO
        for entry in row.entries:
            cell = entry >> ONTO_BITS
            if row.admits(state.data, cell, entry) and self.kept_cell(state, cell) != NOTHING:
                found += 1
                if found >= enough:
                    break
        return found

    def has(self, state: State, value: i64) -> bool:
        return self.aim.reaches_cell(state, value) and self.kept_cell(state, value) != NOTHING
