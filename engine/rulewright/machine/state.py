"""A position in play, and the three kinds of node that read and change one."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.dice import Dice
from rulewright.machine.errors import RulesError
from rulewright.machine.ints import extend, vec
from rulewright.machine.layout import EVERYTHING, LARGEST, MOST_STEPS, ZERO


class Observer:
    """Hears what happens: see notes.py."""

    def note(self, state: "State", kind: i64, first: i64, second: i64, third: i64, label: str) -> None:
        raise NotImplementedError


class Journal(Observer):
    def __init__(self) -> None:
        self.notes: Final[list[tuple[int, int, int, int, str]]] = []

    def note(self, state: "State", kind: i64, first: i64, second: i64, third: i64, label: str) -> None:
        self.notes.append((int(kind), int(first), int(second), int(third), label))


class State:
    """`data` is marked Final because compiled code then reads it without counting references. Only `restore` and
    `lengthen` replace it, and `outgrown` keeps the old one alive for a step that was reading it."""

    def __init__(self, data: vec[i64], registers: vec[i64], dice: Dice) -> None:
        self.data: Final = data
        self.outgrown: object = None
        self.room = vec[i64]()  # empty, with the capacity for `restore` to copy into
        self.capacity: i64 = 0
        self.registers: Final = registers
        self.dice = dice
        self.touched = EVERYTHING  # a bit for each stat that has changed since a bot last worked out `worth`
        self.worth = (ZERO, ZERO, ZERO)
        self.observer: Observer | None = None
        self.watched = False
        self.fuel: i64 = MOST_STEPS
        self.depth: i64 = 0
        self.nested: i64 = 0
        self.triggers: Final[list[tuple[int, int, int, int, int]]] = []  # listener, piece, other, amount, cause
        self.triggered = False
        self.cause: i64 = -1  # the trigger that is running

    def clone(self, dice: Dice) -> "State":
        return State(self.data[:], self.registers[:], dice)

    def restore(self, other: "State") -> None:
        """Take the position of `other`, and keep these dice."""
        if len(other.data) > self.capacity:
            self.capacity = len(other.data)
            self.room = vec[i64](capacity=self.capacity)
        self.data = extend(self.room, other.data)  # type: ignore[misc]
        self.outgrown = None
        self.touched, self.worth = other.touched, other.worth
        if self.triggered:  # left by an action that ran past a limit
            self.forget_triggers()

    def lengthen(self, length: i64) -> None:
        self.outgrown = (self.data, self.outgrown)
        self.data = lengthened(self.data, length)  # type: ignore[misc]

    def watch(self, observer: Observer | None) -> None:
        self.observer = observer
        self.watched = observer is not None

    def note(self, kind: i64, first: i64, second: i64, third: i64, label: str) -> None:
        """Callers test `watched` first, so that a game that nobody watches pays nothing more."""
        observer = self.observer
        if observer is not None:
            observer.note(self, kind, first, second, third, label)

    def forget_triggers(self) -> None:
        self.triggers.clear()
        self.triggered = False
        self.cause = -1

    def spend(self, steps: i64) -> None:
        self.fuel -= steps
        if self.fuel < 0:
            raise RulesError(f"the rules ran for {MOST_STEPS:,} steps without asking anyone to decide")

    def enter(self) -> None:
        """Begin a test that may run others inside it, which is how a few lines could take for ever."""
        self.nested = self.nested + 1 if self.depth else ZERO
        self.depth += 1
        if self.nested > MOST_STEPS:
            self.depth = 0
            raise RulesError(f"one test of the rules led to {MOST_STEPS:,} others; nest fewer selectors")

    def leave(self) -> None:
        self.depth -= 1

    def get(self, slot: i64) -> i64:
        return self.data[slot]

    def put(self, slot: i64, value: i64) -> None:
        self.data[slot] = value
        self.touched = EVERYTHING

    def load(self, values: list[int]) -> None:
        """Fill the first registers, as with an action."""
        registers = self.registers
        for index in range(len(values)):
            registers[index] = values[index]


class Amount:
    def value(self, state: State) -> i64:
        raise NotImplementedError


class Condition:
    def holds(self, state: State) -> bool:
        raise NotImplementedError


class Step:
    def run(self, state: State) -> i64:
        """Returns 0 to go on, or the number of the outcome that finishes the procedure."""
        raise NotImplementedError


def bounded(value: i64) -> i64:
    if value > LARGEST:
        return LARGEST
    return -LARGEST if value < -LARGEST else value


def zeros(length: int) -> vec[i64]:
    return vec[i64]([0] * length)


def lengthened(values: vec[i64], length: int) -> vec[i64]:
    return extend(values[:], zeros(length - len(values)))
