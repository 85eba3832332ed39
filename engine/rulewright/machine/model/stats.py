"""Stats, and the modifiers that statuses lay on them."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core import notes
from rulewright.machine.core.errors import RulesError
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import (
    HELD,
    LARGEST,
    LARGEST_AMOUNT,
    LAST_BIT,
    NOTHING,
    ONE,
    ZERO,
)
from rulewright.machine.core.state import Amount, State, checked
from rulewright.machine.model.standing import Rule, Status, bits_of

BECOMES: Final[i64] = 0
PLUS: Final[i64] = 1
TIMES: Final[i64] = 2
AT_LEAST: Final[i64] = 3
AT_MOST: Final[i64] = 4

MOST_BITS: Final = 500_000  # in a factor raised to its stacks; more would take seconds to work out exactly


class Modifier:
    def __init__(self, rule: Rule, operation: i64, amount: Amount, divisor: i64) -> None:
        """The amount of a PLUS is multiplied by `divisor`, which is then 1 or -1."""
        self.rule: Final = rule
        self.operation: Final = operation
        self.amount: Final = amount
        self.divisor: Final = divisor


class Modifiers:
    """Replace, add, multiply, round down once, then limit: the order in which statuses arrived never matters."""

    def __init__(self, least: i64, most: i64) -> None:
        """They limit the result, unless `most` is NOTHING."""
        self.least: Final = least
        self.all = vec[Modifier]()
        self.bits: i64 = 0
        self.most: Final = most

    def fill(self, modifiers: list[Modifier]) -> None:
        self.all = vec[Modifier](sorted(modifiers, key=_operation))
        self.bits = bits_of([modifier.rule.status for modifier in modifiers])

    def apply(self, state: State, piece: i64, value: i64, told: bool) -> i64:
        if state.data[HELD] & self.bits:
            return self._apply(state, piece, value, told and state.watched)
        return max(self.least, value)

    def _apply(self, state: State, piece: i64, start: i64, told: bool) -> i64:
        value, divisor = int(start), 1  # of any size, so that nothing is rounded before the end
        for modifier in self.all:
            stacks = modifier.rule.stacks(state, piece)
            if not stacks:
                continue
            modifier.rule.bind(state, piece)
            state.enter()
            amount = modifier.amount.value(state)
            state.leave()
            operation = modifier.operation
            if operation == BECOMES:
                value = int(amount)
                if told:
                    state.note(notes.BEGUN, amount, 0, 0, modifier.rule.label)
            elif operation == PLUS:
                added = int(amount) * int(stacks) * int(modifier.divisor)
                value += added
                if told:
                    state.note(notes.ADDED, checked(added), 0, 0, modifier.rule.label)
            elif operation == TIMES:
                value *= _power(amount, stacks, modifier)
                divisor *= _power(modifier.divisor, stacks, modifier)
                for _ in range(stacks if told else ZERO):
                    state.note(notes.SCALED, amount, modifier.divisor, 0, modifier.rule.label)
            else:
                value, divisor = value // divisor, 1
                if value < int(amount) if operation == AT_LEAST else value > int(amount):
                    value = int(amount)
                    if told:
                        state.note(notes.LIMITED, amount, 1 if operation == AT_LEAST else 0, 0, modifier.rule.label)
        value = max(int(self.least), value // divisor)
        return self.most if self.most != NOTHING and value > int(self.most) else checked(value)


def _power(factor: int, stacks: int, modifier: Modifier) -> int:
    if stacks == 1:
        return factor
    if (factor.bit_length() - 1) * stacks > MOST_BITS:
        raise RulesError(f"{stacks:,} stacks of {modifier.rule.label} are too many to multiply by; set `most_stacks`")
    power: int = factor**stacks
    return power


def _operation(modifier: Modifier) -> int:
    return modifier.operation


class Stat:
    """A pool keeps its maximum, and a span its high end, in the slot after its own."""

    def __init__(self, index: i64, slot: i64, is_pool: bool, is_vital: bool, least: i64, most: i64, label: str) -> None:
        """`most` is NOTHING if the rules set no limit."""
        self.index: Final = index
        self.least: Final = least
        self.most: Final = LARGEST_AMOUNT if most == NOTHING else most
        self.label: Final = label
        self.slot: Final = slot
        self.bit: Final = ONE << min(index, LAST_BIT)
        self.is_pool: Final = is_pool
        self.is_vital: Final = is_vital
        self.modifiers: Final = Modifiers(least, most)
        self.losses: Final = Modifiers(0, LARGEST_AMOUNT)  # no stat holds as much, so the limit changes nothing
        self.modified = False
        self.shields = vec[Status]()

    def fill(self, modifiers: list[Modifier], losses: list[Modifier], shields: list[Status]) -> None:
        self.modifiers.fill(modifiers)
        self.losses.fill(losses)
        self.modified = bool(modifiers)
        self.shields = vec[Status](shields)

    def read(self, state: State, piece: i64) -> i64:
        value = state.get(piece + self.slot)
        if not self.modified:
            return max(self.least, value)  # cards can add up to less
        if self.is_pool:
            return min(value, self.maximum(state, piece))
        return self.modifiers.apply(state, piece, value, False)

    def write(self, state: State, record: i64, value: i64) -> None:
        state.data[record + self.slot] = value
        state.touched |= self.bit

    def fill_but(self, state: State, piece: i64, missing: i64) -> None:
        """Leave a pool so far from full, though never so far that the piece falls."""
        maximum = self.maximum(state, piece)
        self.write(state, piece, max(ONE if self.is_vital and maximum else ZERO, maximum - missing))

    def too_large(self) -> RulesError:
        return RulesError(f"{self.label} would pass {LARGEST:,}, the most that a stat holds; set its `at_most`")

    def held(self, state: State, record: i64) -> i64:
        """What there is to spend, add to or take from. A modifier's bonus to a plain number is none of it."""
        if self.is_pool and self.modified:
            return self.read(state, record)
        value = state.get(record + self.slot)
        return max(self.least, value) if self.is_pool else value

    def maximum(self, state: State, piece: i64) -> i64:
        if not self.is_pool:
            return self.most
        value = state.get(piece + self.slot + 1)
        if not self.modified or not value:
            return value
        return max(ONE if self.is_vital else ZERO, self.modifiers.apply(state, piece, value, False))
