"""The machine's side of a match that Python drives, one listed action at a time."""

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from rulewright.machine.abilities import Ability, Visitor
from rulewright.machine.dice import Dice
from rulewright.machine.ints import vec
from rulewright.machine.layout import ABILITY, CHOICE, END, RESULT, SELF, ZERO
from rulewright.machine.program import Program
from rulewright.machine.state import State

BUCKETS: Final[i64] = 8_192
MOST_KEPT: Final[i64] = 50_000
GREW: Final[i64] = -1


class Entry:
    def __init__(self, head: i64, tail: i64, action: object, following: "Entry | None") -> None:
        self.head: Final = head
        self.tail: Final = tail
        self.action: Final = action
        self.following: Final = following


class Library:
    """Keeps the object made for each action, since the same ones are listed again and again. Entries never change,
    so that matches on different threads can share one."""

    def __init__(self, make: Callable[[list[int]], object]) -> None:
        self.make: Final = make
        self.buckets = vec[Entry | None]()
        self.kept: i64 = MOST_KEPT

    def _made(self, state: State, ability: Ability) -> object:
        state.registers[ABILITY] = ability.index
        return self.make([int(state.registers[register]) for register in range(CHOICE + len(ability.choices))])

    def action(self, state: State, ability: Ability) -> object:
        choices = len(ability.choices)
        if choices > 2:
            return self._made(state, ability)
        if self.kept >= MOST_KEPT:
            self.buckets = vec[Entry | None]([None] * int(BUCKETS))
            self.kept = 0
        head = state.registers[SELF] << 20 | ability.index
        tail = state.registers[CHOICE] + 1 if choices else ZERO
        if choices == 2:
            tail |= (state.registers[CHOICE + 1] + 1) << 31
        bucket = ((head >> 20) * 157 + ability.index * 1_021 + tail + (tail >> 31) * 67) & (BUCKETS - 1)
        entry = self.buckets[bucket]
        while entry is not None:
            if entry.head == head and entry.tail == tail:
                return entry.action
            entry = entry.following
        action = self._made(state, ability)
        self.buckets[bucket] = Entry(head, tail, action, self.buckets[bucket])
        self.kept += 1
        return action


class Lister(Visitor):
    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library: Final = library
        self.actions: Final[list[object]] = []

    def visit(self, state: State, ability: Ability) -> bool:
        self.actions.append(self.library.action(state, ability))
        return False


class Seat:
    def __init__(self, program: Program, state: State, steps: i64) -> None:
        self.program: Final = program
        self.state: Final = state
        self.steps = steps
        self.is_over = state.data[RESULT] != 0

    def clone(self) -> "Seat":
        return Seat(self.program, self.state.clone(Dice(self.state.dice.random.copy())), self.steps)

    def legal(self, library: Library) -> list[object]:
        lister = Lister(library)
        self.program.walk(self.state, lister)
        return lister.actions

    def take(self, numbers: list[int]) -> i64:
        """Returns the refusal; or 0, or GREW if there are new records. If it raises, the state is as it was.

        Each action has its own stretch of the seed's numbers, so a match that is rebuilt plays on the same.
        """
        state = self.state
        before = state.data[:]
        state.dice.random.seek(self.steps + 1)
        state.load(numbers)
        try:
            refusal = self.program.apply(state)
        except BaseException:
            state.data = before
            state.forget_triggers()
            raise
        if refusal:
            return refusal
        self.steps += 1
        self.is_over = state.data[RESULT] != 0
        return ZERO if state.data[END] == before[END] else GREW
