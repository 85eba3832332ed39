"""Nodes that work out a number."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.geometry import cell_in
from rulewright.machine.board.places import Aim
from rulewright.machine.board.tables import Board
from rulewright.machine.core import notes
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import LARGEST, NOTHING, ONE, ZERO
from rulewright.machine.core.state import Amount, State, checked
from rulewright.machine.model.standing import Rule, Status
from rulewright.machine.model.stats import Stat
from rulewright.machine.model.world import World
from rulewright.machine.nodes.selectors import Selector


class Constant(Amount):
    def __init__(self, number: i64) -> None:
        self.number: Final = number

    def value(self, state: State) -> i64:
        return self.number


class Register(Amount):
    def __init__(self, register: i64) -> None:
        self.register: Final = register

    def value(self, state: State) -> i64:
        return state.registers[self.register]


class Slot(Amount):
    def __init__(self, slot: i64) -> None:
        self.slot: Final = slot

    def value(self, state: State) -> i64:
        return state.data[self.slot]


class NumberTable(Amount):
    """A number for each value of a register; 0 for an optional choice left out."""

    def __init__(self, register: i64, numbers: list[int]) -> None:
        self.register: Final = register
        self.numbers: Final = vec[i64](numbers)

    def value(self, state: State) -> i64:
        index = state.registers[self.register]
        return ZERO if index == NOTHING else self.numbers[index]


class Current(Amount):
    def __init__(self, register: i64, stat: Stat) -> None:
        self.register: Final = register
        self.stat: Final = stat

    def value(self, state: State) -> i64:
        return self.stat.read(state, state.registers[self.register])


class Spendable(Current):
    def value(self, state: State) -> i64:
        return self.stat.held(state, state.registers[self.register])


class Maximum(Amount):
    def __init__(self, register: i64, stat: Stat) -> None:
        self.register: Final = register
        self.stat: Final = stat

    def value(self, state: State) -> i64:
        return self.stat.maximum(state, state.registers[self.register])


class TeamSlot(Amount):
    def __init__(self, world: World, register: i64, stat: Stat) -> None:
        self.register: Final = register
        self.slot: Final = world.team_record(0) + stat.slot
        self.stride: Final = world.stride

    def value(self, state: State) -> i64:
        slot = self.slot + self.stride * state.registers[self.register]
        return state.data[slot]


class Told(Amount):
    """Tells an observer the number that a sum starts from."""

    def __init__(self, amount: Amount, label: str) -> None:
        self.amount: Final = amount
        self.label: Final = label

    def value(self, state: State) -> i64:
        value = self.amount.value(state)
        if state.watched:
            state.note(notes.BEGUN, value, 0, 0, self.label)
        return value


class Sum(Amount):
    """Like the next two nodes, it tells an observer its term only if it has a label."""

    def __init__(self, left: Amount, right: Amount, sign: i64, label: str | None) -> None:
        self.left: Final = left
        self.right: Final = right
        self.sign: Final = sign
        self.label: Final = label

    def value(self, state: State) -> i64:
        left = self.left.value(state)
        right = self.right.value(state) * self.sign
        if state.watched and self.label is not None:
            state.note(notes.ADDED, right, 0, 0, self.label)
        return checked(left + right)


class Product(Amount):
    def __init__(self, left: Amount, right: Amount, divisor: i64, round_up: bool, label: str | None) -> None:
        self.left: Final = left
        self.right: Final = right
        self.divisor: Final = divisor
        self.extra: Final = divisor - 1 if round_up else ZERO
        self.label: Final = label

    def value(self, state: State) -> i64:
        left = self.left.value(state)
        right = self.right.value(state)
        if state.watched and self.label is not None:
            state.note(notes.SCALED, right, self.divisor, 0, self.label)
        return checked((int(left) * int(right) + int(self.extra)) // int(self.divisor))


class Limit(Amount):
    def __init__(self, amount: Amount, limit: Amount, is_least: bool, label: str | None) -> None:
        self.amount: Final = amount
        self.limit: Final = limit
        self.is_least: Final = is_least
        self.label: Final = label

    def value(self, state: State) -> i64:
        value = self.amount.value(state)
        limit = self.limit.value(state)
        if value >= limit if self.is_least else value <= limit:
            return value
        if state.watched and self.label is not None:
            state.note(notes.LIMITED, limit, 1 if self.is_least else 0, 0, self.label)
        return limit


def roll(state: State, name: str, low: i64, high: i64, dice: i64, told: bool) -> i64:
    """It is `told` if a sum that the log shows starts from it."""
    value = state.dice.roll(name, low, high, dice)
    if state.watched:
        state.note(notes.ROLLED, value, ONE if told else ZERO, ONE if low == high else ZERO, name)
    return value


class Roll(Amount):
    def __init__(self, name: str, low: i64, high: i64, dice: i64, told: bool) -> None:
        self.name: Final = name
        self.low: Final = low
        self.high: Final = high
        self.dice: Final = dice
        self.told: Final = told

    def value(self, state: State) -> i64:
        return roll(state, self.name, self.low, self.high, self.dice, self.told)


class StatRoll(Amount):
    """Modifiers change the roll and not the span's ends: a doubled span has no odd results."""

    def __init__(self, name: str, register: i64, stat: Stat, counts_dice: bool, told: bool) -> None:
        """With `counts_dice`, the stat has a third slot, for how many dice it has beside the first."""
        self.name: Final = name
        self.counts_dice: Final = counts_dice
        self.told: Final = told
        self.register: Final = register
        self.stat: Final = stat

    def value(self, state: State) -> i64:
        piece = state.registers[self.register]
        slot = piece + self.stat.slot
        dice = 1 + state.get(slot + 2) if self.counts_dice else ONE
        rolled = roll(state, self.name, state.data[slot], state.get(slot + 1), dice, self.told)
        return self.stat.modifiers.apply(state, piece, rolled, self.told)


class Count(Amount):
    def __init__(self, selector: Selector) -> None:
        self.selector: Final = selector

    def value(self, state: State) -> i64:
        return self.selector.count(state, LARGEST)


class Added(Amount):
    """Adds up a term for each member."""

    def __init__(self, selector: Selector) -> None:
        self.selector: Final = selector

    def term(self, state: State, member: i64) -> i64:
        raise NotImplementedError

    def value(self, state: State) -> i64:
        total: i64 = 0
        for index in range(self.selector.size(state)):
            member = self.selector.pick(state, index)
            if member != NOTHING:
                total = checked(total + self.term(state, member))
        return total


class Total(Added):
    def __init__(self, selector: Selector, stat: Stat) -> None:
        super().__init__(selector)
        self.stat: Final = stat

    def term(self, state: State, member: i64) -> i64:
        return self.stat.read(state, member)


class TotalOver(Added):
    """Of any amount, which finds the member in `register`."""

    def __init__(self, selector: Selector, register: i64, amount: Amount) -> None:
        super().__init__(selector)
        self.register: Final = register
        self.amount: Final = amount

    def term(self, state: State, member: i64) -> i64:
        state.registers[self.register] = member
        return self.amount.value(state)

    def value(self, state: State) -> i64:
        state.enter()
        total = super().value(state)
        state.leave()
        return total


class Stacks(Amount):
    def __init__(self, register: i64, rule: Rule) -> None:
        self.register: Final = register
        self.rule: Final = rule

    def value(self, state: State) -> i64:
        return self.rule.stacks(state, state.registers[self.register])


class StatusCount(Amount):
    def __init__(self, register: i64, statuses: list[Status]) -> None:
        self.register: Final = register
        self.slots: Final = vec[i64]([status.slot for status in statuses])

    def value(self, state: State) -> i64:
        count: i64 = 0
        for slot in self.slots:
            if state.get(state.registers[self.register] + slot):
                count += 1
        return count


class Distance(Amount):
    def __init__(self, board: Board, start: i64, end: i64) -> None:
        self.board: Final = board
        self.start: Final = start
        self.end: Final = end

    def value(self, state: State) -> i64:
        return self.board.distance(cell_in(state, self.start), cell_in(state, self.end))


def price_of_way(cost: i64) -> i64:
    """More than anyone can pay, where the cell is out of reach."""
    return LARGEST if cost == NOTHING else cost


class WayCost(Amount):
    def __init__(self, aim: Aim, cell_ref: i64) -> None:
        self.aim: Final = aim
        self.cell_ref: Final = cell_ref

    def value(self, state: State) -> i64:
        return price_of_way(self.aim.cost(state, cell_in(state, self.cell_ref)))


class CheapestWay(Amount):
    def __init__(self, aim: Aim) -> None:
        self.aim: Final = aim

    def value(self, state: State) -> i64:
        return self.aim.reach(state).cheapest


class Remainder(Amount):
    def __init__(self, amount: Amount, divisor: Amount) -> None:
        self.amount: Final = amount
        self.divisor: Final = divisor

    def value(self, state: State) -> i64:
        value = self.amount.value(state)
        divisor = self.divisor.value(state)
        return value % divisor if divisor > 0 else ZERO


class RollUpTo(Amount):
    """A roll from 1 to an amount. Below 2 there is nothing to roll for, and it is 1."""

    def __init__(self, name: str, high: Amount) -> None:
        self.name: Final = name
        self.high: Final = high

    def value(self, state: State) -> i64:
        high = self.high.value(state)
        return roll(state, self.name, 1, high, 1, False) if high > 1 else ONE


class Selected(Amount):
    """Works out only the amount whose place `which` gives."""

    def __init__(self, which: Amount, amounts: list[Amount]) -> None:
        self.which: Final = which
        self.amounts: Final = vec[Amount](amounts)

    def value(self, state: State) -> i64:
        return self.amounts[self.which.value(state)].value(state)
