"""Finds a selector's members among some cells, a word of the board at a time, and so in the order of their cells."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.geometry import cell_in
from rulewright.machine.board.masks import WORD_SHIFT, Mask, bit_count, lowest
from rulewright.machine.board.places import Aim, PlacedCells
from rulewright.machine.board.reaches import OPEN, Row
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import ANY, CELLS, ENEMY, EVERYTHING, FRIENDLY, NOTHING, OWN, ZERO
from rulewright.machine.core.state import State
from rulewright.machine.model.world import World
from rulewright.machine.nodes.selectors import Filter, passes_all, teams_on

# In place of a side, where the members are cells
EMPTY_CELLS: Final[i64] = -1
ALL_CELLS: Final[i64] = -2


class Sieve:
    """Each search returns how many it finds, and may stop at `enough`. It puts them in the registers from `block` on,
    unless that is NOTHING."""

    def __init__(self, world: World, side: i64, you: i64, test: Filter | None) -> None:
        tests = [] if test is None else test.parts()
        self.occupancy: Final = world.occupancy
        self.side: Final = side
        self.you: Final = you
        self.of_pieces: Final = side >= 0
        self.is_of_allies: Final = world.sides.has_allies and side in (FRIENDLY, ENEMY)
        # Without allies, the cells wanted are the sum of some of these, bit by bit
        self.with_everyone: Final = EVERYTHING if side in (ANY, ENEMY, EMPTY_CELLS) else ZERO
        self.with_own: Final = EVERYTHING if side in (FRIENDLY, OWN, ENEMY) else ZERO
        self.with_all_cells: Final = ZERO if self.of_pieces else EVERYTHING
        self.narrowing: Final = vec[Filter]([one for one in tests if one.narrows()])
        self.one_by_one: Final = vec[Filter]([one for one in tests if not one.narrows()])
        self.is_plain: Final = not tests

    def in_place(self, state: State, place: Mask, row: Row | None, block: i64, enough: i64) -> i64:
        """With a `row`, only those that it reaches."""
        found = ZERO
        for index in range(len(place.words)):
            word = place.first + index
            cells = self._narrowed(state, word, place.words[index]) if found < enough else ZERO
            if cells and row is not None:
                cells = row.narrow(state.data, word, cells)
            if cells:
                found = self._keep(state, word, cells, block, found, enough)
        return found

    def is_one_word(self, place: PlacedCells) -> bool:
        """Whether `bits_in` serves for it."""
        return self.is_plain and len(place.bits) > 0

    def bits_in(self, state: State, place: PlacedCells) -> i64:
        return place.bits[cell_in(state, place.key)] & self.wanted(state, 0)

    def count(self, state: State, place: PlacedCells, enough: i64) -> i64:
        if self.is_one_word(place):
            return bit_count(self.bits_in(state, place))
        return self._count_by_word(state, place, enough)

    def _count_by_word(self, state: State, placed: PlacedCells, enough: i64) -> i64:
        place = placed.cells(state)
        if not self.is_plain:
            return self.in_place(state, place, None, NOTHING, enough)
        found = ZERO
        for index in range(len(place.words)):
            found += bit_count(place.words[index] & self.wanted(state, place.first + index))
        return found

    def in_reach(self, state: State, aim: Aim, block: i64, enough: i64) -> i64:
        reach, found = aim.reach(state), ZERO
        place = aim.place(state, reach)
        if place == NOTHING:
            row = aim.row(state)
            return self.in_place(state, row, row, block, enough)
        for word in range(reach.words):
            cells = reach.table[place + 1 + word]
            if cells and found < enough:
                cells = self._narrowed(state, word, cells)
                if cells and reach.table[place] != OPEN:
                    cells = aim.row(state).narrow(state.data, word, cells)
                if cells:
                    found = self._keep(state, word, cells, block, found, enough)
        return found

    def wanted(self, state: State, word: i64) -> i64:
        """The cells in that word that hold what it looks for, before any test."""
        if self.is_of_allies:
            return self.occupancy.held(state.data, teams_on(state, self.side, self.you), word)
        everyone = self.occupancy.slot + word * (self.occupancy.teams + 1)
        own = everyone + state.registers[self.you]
        return state.data[everyone] & self.with_everyone ^ state.data[own] & self.with_own ^ self.with_all_cells

    def _narrowed(self, state: State, word: i64, cells: i64) -> i64:
        cells &= self.wanted(state, word)
        index: i64 = 0
        while cells and index < len(self.narrowing):
            cells = self.narrowing[index].narrow(state, word, cells)
            index += 1
        return cells

    def _keep(self, state: State, word: i64, cells: i64, block: i64, found: i64, enough: i64) -> i64:
        if block == NOTHING and not len(self.one_by_one):
            return found + bit_count(cells)
        registers = state.registers
        while cells and found < enough:
            cell = (word << WORD_SHIFT) + lowest(cells)
            value = state.get(CELLS + cell) if self.of_pieces else cell
            cells &= cells - 1
            if passes_all(state, self.one_by_one, value):
                if block != NOTHING:
                    registers[block + found] = value
                found += 1
        return found
