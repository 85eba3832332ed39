"""Sets of pieces, cells, numbers, abilities and teams, and the filters that narrow them.

A selector numbers its candidates, so that one interface serves to list, count, test and sample them.
"""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.masks import WORD_SHIFT, lowest
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import (
    ANY,
    AT,
    BY_AGE,
    BY_CELL,
    CELLS,
    CLASS,
    DECIDER,
    ENEMY,
    FRIENDLY,
    LARGEST,
    NOTHING,
    ONE,
    ORDER,
    OUT,
    OWN,
    PIECES,
    PRESENT,
    TEAM,
    ZERO,
)
from rulewright.machine.core.state import Amount, State, friends_of
from rulewright.machine.model.standing import Status
from rulewright.machine.model.world import World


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


class OnePiece(Selector):
    def __init__(self, register: i64, test: Filter | None) -> None:
        super().__init__(test)
        self.register: Final = register

    def size(self, state: State) -> i64:
        return 1

    def pick(self, state: State, index: i64) -> i64:
        piece = state.registers[self.register]
        return self.kept(state, piece) if piece > 0 and state.get(piece + PRESENT) else NOTHING

    def fill(self, state: State, end: i64) -> i64:
        piece = state.registers[end] = self.pick(state, 0)
        return end if piece == NOTHING else end + 1


class OnSide(Filter):
    """On the side, and passing the test if there is one."""

    def __init__(self, side: i64, you: i64, test: Filter | None = None) -> None:
        self.side: Final = side
        self.you: Final = you
        self.test: Final = test

    def passes(self, state: State, value: i64) -> bool:
        test = self.test
        return is_on_side(state, value, self.side, self.you) and (test is None or test.passes(state, value))


class OfOwnClass(Filter):
    """Of one of some classes, none of which can be held as a card. `marks` has 1 for each."""

    def __init__(self, marks: list[int]) -> None:
        self.marks: Final = vec[i64](marks)

    def passes(self, state: State, value: i64) -> bool:
        return self.marks[state.get(value + CLASS)] != 0

    def sift(self, state: State, start: i64, end: i64) -> i64:
        kept = start
        for slot in range(start, end):
            piece = state.registers[kept] = state.registers[slot]
            kept += self.marks[state.get(piece + CLASS)]
        return kept

    def narrows(self) -> bool:
        return True

    def narrow(self, state: State, word: i64, cells: i64) -> i64:
        data, first, kept = state.data, CELLS + (word << WORD_SHIFT), ZERO
        while cells:
            kept |= cells & -cells & -self.marks[data[data[first + lowest(cells)] + CLASS]]
            cells &= cells - 1
        return kept


class Pieces(Selector):
    """It reads whole rosters: one team's, all the others' or everyone's. With allies, it sifts everyone's."""

    def __init__(self, world: World, side: i64, you: i64, test: Filter | None) -> None:
        is_sifted = world.sides.has_allies and side in (FRIENDLY, ENEMY)
        super().__init__(OnSide(side, you, test) if is_sifted else test)
        self.world: Final = world
        self.side: Final = ANY if is_sifted else OWN if side == FRIENDLY else side
        self.you: Final = you
        self.whose: Final = side
        tests = [] if test is None else test.parts()
        of_class = [one for one in tests if isinstance(one, OfOwnClass)][:1]
        self.marks: Final = of_class[0].marks if of_class else vec[i64]()
        self.classes: Final = vec[i64]([index for index in range(len(self.marks)) if self.marks[index]])
        self.other_tests: Final = vec[Filter]([one for one in tests if not of_class or one is not of_class[0]])

    def fill(self, state: State, end: i64) -> i64:
        start = end
        if self.side == ENEMY:
            for team in range(ONE, self.world.teams + 1):
                if team != state.registers[self.you]:
                    end = self._copy_roster(state, team, end)
        else:
            end = self._copy_roster(state, state.registers[self.you] if self.side == OWN else ZERO, end)
        return self.sifted(state, start, end)

    def _copy_roster(self, state: State, team: i64, end: i64) -> i64:
        data, registers = state.data, state.registers
        roster, count = self.world.roster(team), data[PIECES + team]
        for index in range(count):
            registers[end + index] = data[roster + index]
        return end + count

    def size(self, state: State) -> i64:
        if self.side == OWN:
            return state.get(PIECES + state.registers[self.you])
        if self.side == ENEMY:
            return state.data[PIECES] - state.get(PIECES + state.registers[self.you])
        return state.data[PIECES]

    def pick(self, state: State, index: i64) -> i64:
        piece = self.listed(state, index)
        return NOTHING if piece == NOTHING else self.kept(state, piece)

    def listed(self, state: State, index: i64) -> i64:
        """As `pick`, with no test."""
        team: i64 = 0
        if self.side == OWN:
            team = state.registers[self.you]
        elif self.side == ENEMY:
            you = state.registers[self.you]
            team = ONE + ONE if you == 1 else ONE
            while team < self.world.teams and index >= state.get(PIECES + team):
                index -= state.get(PIECES + team)
                team += ONE + ONE if team + 1 == you else ONE
            if team > self.world.teams:
                return NOTHING
        if index >= state.get(PIECES + team):
            return NOTHING
        return state.get(self.world.roster(team) + index)

    def has(self, state: State, value: i64) -> bool:
        return (
            state.get(value + PRESENT) != 0
            and is_on_side(state, value, self.side, self.you)
            and self.kept(state, value) != NOTHING
        )

    def count(self, state: State, enough: i64) -> i64:
        if self.test is None:
            return self.size(state)
        teams, found = teams_on(state, self.whose, self.you), ZERO
        for team in range(ONE, self.world.teams + 1):
            if teams >> team & 1 and found < enough:
                some = self._of_class(state, team)
                found += self._passing(state, team, some, enough - found) if some and len(self.other_tests) else some
        return found

    def _of_class(self, state: State, team: i64) -> i64:
        """How many of a team's pieces are of the classes that it asks for, if it asks."""
        found = ZERO if len(self.marks) else state.get(PIECES + team)
        for index in range(len(self.classes)):
            found += state.get(self.world.census_slot(self.classes[index], team))
        return found

    def _passing(self, state: State, team: i64, left: i64, enough: i64) -> i64:
        """How many of those pass the other tests."""
        slot, found = self.world.roster(team), ZERO
        while left and found < enough:
            piece = state.data[slot]
            slot += 1
            if not len(self.marks) or self.marks[state.get(piece + CLASS)]:
                left -= 1
                found += ONE if passes_all(state, self.other_tests, piece) else ZERO
        return found


def passes_all(state: State, tests: vec[Filter], value: i64) -> bool:
    for index in range(len(tests)):
        if not tests[index].passes(state, value):
            return False
    return True


def is_on_side(state: State, piece: i64, side: i64, you: i64) -> bool:
    return side == ANY or teams_on(state, side, you) >> state.get(piece + TEAM) & 1 != 0


def teams_on(state: State, side: i64, you: i64) -> i64:
    """A bit for each team on a side, as the team in a register sees it. Bit 0, for an empty cell, is never set."""
    if side == ANY:
        return ~ONE
    if side == OWN:
        return ONE << state.registers[you]
    friends = friends_of(state, state.registers[you])
    return friends if side == FRIENDLY else ~(friends | ONE)


class Holders(Selector):
    """The pieces that hold a status themselves. They can only be gathered."""

    def __init__(self, world: World, status: Status) -> None:
        super().__init__(None)
        self.world: Final = world
        self.status: Final = status

    def fill(self, state: State, end: i64) -> i64:
        return holders(state, self.world, self.status, end)


def holders(state: State, world: World, status: Status, end: i64) -> i64:
    """For a status that pieces hold."""
    slot, data, registers, field = world.roster(0), state.data, state.registers, status.slot
    last, full = slot + data[PIECES], end + data[status.holders]
    while end < full and slot < last:
        piece = registers[end] = data[slot]
        end += -data[piece + field] >> 63 & 1  # a sum in place of a branch that cannot be predicted
        slot += 1
    return end


class Numbers(Selector):
    """From `low` to `high`. `ceiling`, if there is one, is never below `high` and needs no earlier choice."""

    def __init__(self, low: i64, high: Amount, ceiling: Amount | None, test: Filter | None) -> None:
        super().__init__(test)
        self.low: Final = low
        self.high: Final = high
        self.ceiling: Final = ceiling

    def size(self, state: State) -> i64:
        return max(0, min(self.high.value(state), LARGEST) - self.low + 1)

    def most(self, state: State) -> i64:
        ceiling = self.ceiling
        return NOTHING if ceiling is None else max(0, min(ceiling.value(state), LARGEST) - self.low + 1)

    def pick(self, state: State, index: i64) -> i64:
        return self.kept(state, self.low + index) if index < self.size(state) else NOTHING

    def has(self, state: State, value: i64) -> bool:
        return value >= self.low and self.pick(state, value - self.low) != NOTHING


class Listed(Selector):
    def __init__(self, values: list[int], test: Filter | None) -> None:
        super().__init__(test)
        self.values: Final = vec[i64](values)

    def size(self, state: State) -> i64:
        return len(self.values)

    def pick(self, state: State, index: i64) -> i64:
        return self.kept(state, self.values[index])


class HeldAbilities(Selector):
    def __init__(self, world: World, piece: i64, place: i64, test: Filter | None) -> None:
        super().__init__(test)
        self.world: Final = world
        self.piece: Final = piece
        self.place: Final = place

    def _members(self, state: State) -> vec[i64]:
        return self.world.loadout(state, state.registers[self.piece]).lists[self.place].abilities

    def size(self, state: State) -> i64:
        return len(self._members(state))

    def pick(self, state: State, index: i64) -> i64:
        return self.kept(state, self._members(state)[index])


class Teams(Selector):
    """Those still in the game, in turn order."""

    def __init__(self, teams: i64, side: i64, you: i64, test: Filter | None) -> None:
        super().__init__(test)
        self.teams: Final = teams
        self.side: Final = side
        self.you: Final = you

    def size(self, state: State) -> i64:
        return self.teams

    def pick(self, state: State, index: i64) -> i64:
        team = state.get(ORDER + index)
        if state.get(OUT + team) or not teams_on(state, self.side, self.you) >> team & 1:
            return NOTHING
        return self.kept(state, team)


class TeamOf(Selector):
    def __init__(self, piece: i64) -> None:
        super().__init__(None)
        self.piece: Final = piece

    def size(self, state: State) -> i64:
        return 1

    def pick(self, state: State, index: i64) -> i64:
        return state.get(state.registers[self.piece] + TEAM)


def gather(state: State, selector: Selector, block: i64, order: i64) -> i64:
    """Copy a selector's members into the registers from `block` on, in that order."""
    end = selector.fill_by_cell(state, block) if order == BY_CELL else selector.fill(state, block)
    if order == BY_AGE and end > block + 1:
        _sorted(state, block, end, order)
    state.spend(1 + end - block)
    return end


def _sorted(state: State, start: i64, end: i64, order: i64) -> i64:
    data, registers = state.data, state.registers
    for unsorted in range(start + 1, end):
        piece, slot = registers[unsorted], unsorted
        rank = _rank(data, piece, order)
        while slot > start and _rank(data, registers[slot - 1], order) > rank:
            registers[slot] = registers[slot - 1]
            slot -= 1
        registers[slot] = piece
    return end


def _rank(data: vec[i64], piece: i64, order: i64) -> i64:
    if order == BY_CELL:
        return data[piece + AT]
    return piece if data[piece + TEAM] == data[DECIDER] else piece + LARGEST
