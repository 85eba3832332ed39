"""Selectors of pieces that read the rosters, and the tests of side and class that they know."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.masks import WORD_SHIFT, any_of, lowest
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import (
    ANY,
    CELLS,
    CLASS,
    ENEMY,
    FRIENDLY,
    NOTHING,
    ONE,
    OWN,
    PIECES,
    PRESENT,
    TEAM,
    ZERO,
)
from rulewright.machine.core.state import State
from rulewright.machine.model.standing import Status
from rulewright.machine.model.world import World
from rulewright.machine.nodes.selectors import Filter, Selector, passes_all, teams_on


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
            you, team = state.registers[self.you], ONE
            while team == you or (team < self.world.teams and index >= state.get(PIECES + team)):
                index -= ZERO if team == you else state.get(PIECES + team)
                team += 1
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


def is_on_side(state: State, piece: i64, side: i64, you: i64) -> bool:
    return side == ANY or teams_on(state, side, you) >> state.get(piece + TEAM) & 1 != 0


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
        end += any_of(data[piece + field])
        slot += 1
    return end
