"""What every selector and every filter is, and how members are gathered in order.

A selector numbers its candidates, so that one interface serves to list, count, test and sample them.
"""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.ints import append, vec
from rulewright.machine.core.layout import (
    ANY,
    AT,
    BY_AGE,
    BY_CELL,
    DECIDER,
    FRIENDLY,
    LARGEST,
    NOTHING,
    ONE,
    OWN,
    TEAM,
)
from rulewright.machine.core.state import State, friends_of
from rulewright.machine.core.vectors import ranked, sort_ranked


class Filter:
    def passes(self, state: State, value: i64) -> bool:
        raise NotImplementedError

    def sift(self, state: State, start: i64, end: i64) -> i64:
        """Of the values in some registers, keep those that pass, and return where they stop."""
        registers, kept = state.registers, start
        for slot in range(start, end):
            value = registers[slot]
            if self.passes(state, value):
                registers[kept] = value
                kept += 1
        return kept

    def parts(self) -> list["Filter"]:
        """The tests that it is made of, all of which must pass."""
        return [self]

    def narrows(self) -> bool:
        """Whether it has `narrow`, which is quicker than testing one by one."""
        return False

    def narrow(self, state: State, word: i64, cells: i64) -> i64:
        """Of some cells in one word of the board, those that pass, or whose pieces do."""
        raise NotImplementedError


class Selector:
    def __init__(self, test: Filter | None) -> None:
        self.test: Final = test

    def size(self, state: State) -> i64:
        raise NotImplementedError

    def pick(self, state: State, index: i64) -> i64:
        """The candidate with that number, or NOTHING if there is none or it fails the filter."""
        raise NotImplementedError

    def most(self, state: State) -> i64:
        """An upper limit on `size` that holds whatever the earlier choices are, or NOTHING if none is known."""
        return self.size(state)

    def kept(self, state: State, value: i64) -> i64:
        return value if self.test is None or self.test.passes(state, value) else NOTHING

    def sifted(self, state: State, start: i64, end: i64) -> i64:
        return end if self.test is None or end == start else self.test.sift(state, start, end)

    def fill(self, state: State, end: i64) -> i64:
        """Copy the members into the registers from `end` on, and return where they stop."""
        registers = state.registers
        for index in range(self.size(state)):
            value = self.pick(state, index)
            if value != NOTHING:
                registers[end] = value
                end += 1
        return end

    def collected(self, state: State) -> vec[i64]:
        """As `fill`, for a caller that has no registers for them."""
        found = vec[i64]()
        for index in range(self.size(state)):
            value = self.pick(state, index)
            if value != NOTHING:
                found = append(found, value)
        return found

    def fill_by_cell(self, state: State, end: i64) -> i64:
        """As `fill`, for pieces in the order of their cells."""
        return _sorted(state, end, self.fill(state, end), BY_CELL)

    def has(self, state: State, value: i64) -> bool:
        for index in range(self.size(state)):
            if self.pick(state, index) == value:
                return True
        return False

    def count(self, state: State, enough: i64) -> i64:
        """How many there are, counting no further than `enough`."""
        found: i64 = 0
        for index in range(self.size(state)):
            if self.pick(state, index) != NOTHING:
                found += 1
                if found >= enough:
                    break
        return found


def passes_all(state: State, tests: vec[Filter], value: i64) -> bool:
    for index in range(len(tests)):
        if not tests[index].passes(state, value):
            return False
    return True


def teams_on(state: State, side: i64, you: i64) -> i64:
    """A bit for each team on a side, as the team in a register sees it. Bit 0, for an empty cell, is never set."""
    if side == ANY:
        return ~ONE
    if side == OWN:
        return ONE << state.registers[you]
    friends = friends_of(state, state.registers[you])
    return friends if side == FRIENDLY else ~(friends | ONE)


def gather(state: State, selector: Selector, block: i64, order: i64) -> i64:
    """Copy a selector's members into the registers from `block` on, in that order."""
    end = selector.fill_by_cell(state, block) if order == BY_CELL else selector.fill(state, block)
    if order == BY_AGE:
        _sorted(state, block, end, order)
    state.spend(1 + end - block)
    return end


def _sorted(state: State, start: i64, end: i64, order: i64) -> i64:
    if end > start + 1:
        data, registers = state.data, state.registers
        for slot in range(start, end):
            registers[slot] = ranked(registers[slot], _rank(data, registers[slot], order))
        sort_ranked(registers, start, end)
    return end


def _rank(data: vec[i64], piece: i64, order: i64) -> i64:
    if order == BY_CELL:
        return data[piece + AT]
    return piece if data[piece + TEAM] == data[DECIDER] else piece + LARGEST
