"""Nodes that answer yes or no. None of them rolls a die."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import LARGEST, NOTHING, ONE, OUT, OWN, PIECES, TEAM, YOU
from rulewright.machine.core.state import Amount, Condition, State, friends_of
from rulewright.machine.nodes.amounts import Count, Slot, TeamSlot
from rulewright.machine.nodes.pieces import Pieces
from rulewright.machine.nodes.selectors import Filter, Selector


class Fixed(Condition):
    def __init__(self, answer: bool) -> None:
        self.answer: Final = answer

    def holds(self, state: State) -> bool:
        return self.answer


class Between(Condition):
    def __init__(self, amount: Amount, low: i64, high: i64) -> None:
        self.amount: Final = amount
        self.low: Final = low
        self.high: Final = high

    def holds(self, state: State) -> bool:
        return self.low <= self.amount.value(state) <= self.high


class SlotBetween(Condition):
    """The slot is `stride` further on for each number in the register."""

    def __init__(self, slot: i64, stride: i64, register: i64, low: i64, high: i64) -> None:
        self.slot: Final = slot
        self.stride: Final = stride
        self.register: Final = register
        self.low: Final = low
        self.high: Final = high

    def holds(self, state: State) -> bool:
        slot = self.slot + self.stride * state.registers[self.register]
        return self.low <= state.data[slot] <= self.high


class CountBetween(Condition):
    def __init__(self, selector: Selector, low: i64, high: i64) -> None:
        self.selector: Final = selector
        self.low: Final = low
        self.high: Final = high
        self.enough: Final = max(ONE, min(LARGEST, low if high >= LARGEST else high + 1))

    def holds(self, state: State) -> bool:
        return self.low <= self.selector.count(state, self.enough) <= self.high


def counted(selector: Selector, low: i64, high: i64) -> Condition:
    """That the selector has from `low` to `high` members."""
    if isinstance(selector, Pieces) and selector.side == OWN and not len(selector.other_tests):
        if selector.test is None:
            return SlotBetween(PIECES, 1, selector.you, low, high)
        if len(selector.classes) == 1:
            return SlotBetween(selector.world.census_slot(selector.classes[0], 0), 1, selector.you, low, high)
    return CountBetween(selector, low, high)


def between(amount: Amount, low: i64, high: i64) -> Condition:
    """The commonest amounts are read by the test itself."""
    if isinstance(amount, Count):
        return counted(amount.selector, low, high)
    if isinstance(amount, TeamSlot):
        return SlotBetween(amount.slot, amount.stride, amount.register, low, high)
    return SlotBetween(amount.slot, 0, YOU, low, high) if isinstance(amount, Slot) else Between(amount, low, high)


class AmongTeams(Condition):
    """The team in a register, or that of the piece in it, has its bit in `teams`."""

    def __init__(self, register: i64, of_piece: bool, teams: i64) -> None:
        self.register: Final = register
        self.of_piece: Final = of_piece
        self.teams: Final = teams

    def holds(self, state: State) -> bool:
        held = state.registers[self.register]
        return self.teams >> (state.get(held + TEAM) if self.of_piece else held) & 1 != 0


class EveryTeam(Condition):
    """Holds for each team that is still in, put in the register `each`."""

    def __init__(self, teams: i64, each: i64, condition: Condition) -> None:
        self.teams: Final = teams
        self.each: Final = each
        self.condition: Final = condition

    def holds(self, state: State) -> bool:
        holds = True
        state.enter()
        for team in range(ONE, self.teams + 1):
            if holds and not state.get(OUT + team):
                state.registers[self.each] = team
                holds = self.condition.holds(state)
        state.leave()
        return holds


class Leads(Condition):
    """One team's amount is at least `margin` above that of every enemy still in. `each` holds whose it is."""

    def __init__(self, teams: i64, team: i64, each: i64, amount: Amount, margin: i64) -> None:
        self.teams: Final = teams
        self.team: Final = team
        self.each: Final = each
        self.amount: Final = amount
        self.margin: Final = margin

    def holds(self, state: State) -> bool:
        team = state.registers[self.team]
        state.registers[self.each] = team
        limit = self.amount.value(state) - self.margin
        for rival in range(1, self.teams + 1):
            if not friends_of(state, team) >> rival & 1 and not state.get(OUT + rival):
                state.registers[self.each] = rival
                if self.amount.value(state) > limit:
                    return False
        return True


class Passes(Condition):
    def __init__(self, register: i64, test: Filter) -> None:
        self.register: Final = register
        self.test: Final = test

    def holds(self, state: State) -> bool:
        return self.test.passes(state, state.registers[self.register])


class Chosen(Condition):
    def __init__(self, register: i64) -> None:
        self.register: Final = register

    def holds(self, state: State) -> bool:
        return state.registers[self.register] != NOTHING


class Joined(Condition):
    """All of some conditions hold or, without `needs_all`, any does."""

    def __init__(self, conditions: list[Condition], needs_all: bool) -> None:
        self.conditions: Final = vec[Condition](conditions)
        self.needs_all: Final = needs_all

    def holds(self, state: State) -> bool:
        for index in range(len(self.conditions)):
            if self.conditions[index].holds(state) != self.needs_all:
                return not self.needs_all
        return self.needs_all


class Not(Condition):
    def __init__(self, condition: Condition) -> None:
        self.condition: Final = condition

    def holds(self, state: State) -> bool:
        return not self.condition.holds(state)


def negate(condition: Condition) -> Condition:
    return Fixed(not condition.answer) if isinstance(condition, Fixed) else Not(condition)


def join(conditions: list[Condition], needs_all: bool) -> Condition:
    """All or any of the conditions, less those whose answer is already known."""
    if any(isinstance(condition, Fixed) and condition.answer != needs_all for condition in conditions):
        return Fixed(not needs_all)
    unknown = [condition for condition in conditions if not isinstance(condition, Fixed)]
    if len(unknown) <= 1:
        return unknown[0] if unknown else Fixed(needs_all)
    return Joined(unknown, needs_all)
