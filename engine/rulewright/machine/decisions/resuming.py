"""Stops an action, or a step of the flow, at a question, and takes it up again with the answer.

Steps keep their place on the call stack, which a position cannot hold. So a question keeps how its step began, and the
dice and answers since. To go on, the step is run again from there, unwatched, and at each earlier question the position
is put back as it stood when that was answered. The rerun therefore only finds the place, and whatever has been done to
the position since, such as dealing hidden cards again, stays done. No step needs to know of any of this."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.dice import Dice
from rulewright.machine.core.ints import vec
from rulewright.machine.core.scoring import Die, Scoring
from rulewright.machine.core.state import Observer, State

Tape = list[tuple[int | None, int]]
"""Each result that dice gave, and where their counter then stood."""


class Recording(Dice):
    def __init__(self, dice: Dice) -> None:
        super().__init__(dice.random)
        self.dice: Final = dice
        self.first: Final = dice.random.copy()
        self.tape: Final[Tape] = []

    def _keep(self, result: int) -> int:
        self.tape.append((result, int(self.random.counter)))
        return result

    def roll(self, name: str, low: i64, high: i64, dice: i64) -> i64:
        return self._keep(self.dice.roll(name, low, high, dice))

    def roll_against(self, name: str, low: i64, high: i64, dice: i64, cut: i64) -> i64:
        return self._keep(self.dice.roll_against(name, low, high, dice, cut))

    def face(self, name: str, die: Die) -> i64:
        return self._keep(self.dice.face(name, die))

    def pick(self, cards: i64) -> i64:
        return self._keep(self.dice.pick(cards))

    def foresee(self, scoring: Scoring, dice: i64) -> int | None:
        result = self.dice.foresee(scoring, dice)
        self.tape.append((result, int(self.random.counter)))
        return result


class Playback(Dice):
    def __init__(self, recording: Recording) -> None:
        super().__init__(recording.first.copy())
        self.tape: Final = recording.tape
        self.place = 0

    def _next(self) -> int | None:
        result, counter = self.tape[self.place]
        self.random.counter = counter
        self.place += 1
        return result

    def roll(self, name: str, low: i64, high: i64, dice: i64) -> i64:
        return self._next() or 0

    def roll_against(self, name: str, low: i64, high: i64, dice: i64, cut: i64) -> i64:
        return self._next() or 0

    def face(self, name: str, die: Die) -> i64:
        return self._next() or 0

    def pick(self, cards: i64) -> i64:
        return self._next() or 0

    def foresee(self, scoring: Scoring, dice: i64) -> int | None:
        return self._next()


class Answer:
    """`piece` is the one that was asked, or 0 if the team was. `action` is the registers of an action."""

    def __init__(self, team: i64, piece: i64, action: list[int]) -> None:
        self.team: Final = team
        self.piece: Final = piece
        self.action: Final = action


class Answered:
    """An earlier question: the dice that led to it, the position in which it was answered, and the answers that its
    step then had. Those are several only if they are made together."""

    def __init__(self, recording: Recording, position: State, answers: list[Answer]) -> None:
        self.recording: Final = recording
        self.position: Final = position
        self.answers: Final = answers


class Progress:
    """How far an action, or a step of the flow, has got. It never changes, so clones of a match share it."""

    def __init__(self, start: State, place: i64, answered: list[Answered], recording: Recording) -> None:
        self.start: Final = start
        self.place: Final = place  # of the instruction
        self.answered: Final = answered
        self.recording: Final = recording  # since the last answer


class Run:
    """One pass through an action or a step. If it `assumes`, new questions are not put to anyone."""

    def __init__(self, answered: list[Answered], assumes: bool, dice: Dice, observer: Observer | None) -> None:
        self.answered: Final = answered
        self.assumes: Final = assumes
        self.dice: Final = dice
        self.observer: Final = observer
        self.passed = 0  # how many of `answered`
        self.depth: i64 = 0  # answers that are being carried out, one inside another
        self.questions: i64 = 0
        self.is_cancelled = False

    @property
    def is_catching_up(self) -> bool:
        return self.passed < len(self.answered)

    def cue(self, state: State) -> None:
        """Set the dice and the observer for the steps up to the next question."""
        if self.is_catching_up:
            state.dice = Playback(self.answered[self.passed].recording)
            state.watch(None)
        else:
            state.dice = self.dice if self.assumes else Recording(self.dice)
            state.watch(self.observer)

    def recall(self, state: State) -> list[Answer]:
        """Pass an earlier question."""
        earlier = self.answered[self.passed]
        self.passed += 1
        state.take_position(earlier.position)
        self.cue(state)
        return earlier.answers


def run_of(state: State) -> Run:
    """Steps that are run by themselves, as for odds, have nobody to ask."""
    run = state.run
    if isinstance(run, Run):
        return run
    alone = Run([], True, state.dice, state.observer)
    state.run = alone
    return alone


def put_back(state: State, saved: vec[i64]) -> None:
    registers = state.registers
    for index in range(len(saved)):
        registers[index] = saved[index]
