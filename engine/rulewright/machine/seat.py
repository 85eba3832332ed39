"""The machine's side of a match that Python drives, one listed action at a time."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.dice import Dice
from rulewright.machine.layout import END, RESULT, ZERO
from rulewright.machine.library import Library, Lister
from rulewright.machine.program import Program
from rulewright.machine.state import State

CHANGED: Final[i64] = -1


class Seat:
    def __init__(self, program: Program, state: State, steps: i64) -> None:
        self.program: Final = program
        self.state: Final = state
        self.steps = steps
        self.before: State | None = None  # kept from one action to the next, to save making it

    def clone(self) -> "Seat":
        return Seat(self.program, self.state.clone(Dice(self.state.dice.random.copy())), self.steps)

    def legal(self, library: Library) -> list[object]:
        lister = Lister(library)
        self.program.walk(self.state, lister)
        return lister.actions

    def take(self, numbers: list[int]) -> i64:
        """Returns the refusal; or 0, or CHANGED if there are new records or a result. If it raises, the state is as
        it was. Each action has its own stretch of the seed's numbers, so a match that is rebuilt plays on the same."""
        state, before = self.state, self.before
        if before is None:
            before = self.before = state.clone(state.dice)
        else:
            before.restore(state)
        state.dice.random.seek(self.steps + 1)
        state.load(numbers)
        try:
            refusal = self.program.apply(state)
        except BaseException:
            state.restore(before)
            raise
        if refusal:
            return refusal
        self.steps += 1
        return CHANGED if state.data[RESULT] or state.data[END] != before.data[END] else ZERO
