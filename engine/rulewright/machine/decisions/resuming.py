"""Stops an action, or a step of the flow, at a question, and takes it up again with the answer.

Steps keep their place on the call stack, which a position cannot hold. So a question keeps how its step began, and the
dice and answers since. To go on, the step is run again from there, unwatched, and at each earlier question the position
is put back as it stood when that was answered. The rerun therefore only finds the place, and whatever has been done to
the position since, such as dealing hidden cards again, stays done. No step needs to know of any of this.

Each answer makes several of the objects here, so mypyc is told to use a freed one again and, for those that lead to no
state, to keep them from the garbage collector."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from rulewright.machine.core.dice import Dice
from rulewright.machine.core.ints import vec
from rulewright.machine.core.scoring import Die, Scoring
from rulewright.machine.core.state import Observer, State
from rulewright.machine.core.vectors import copied

Tape = list[int | None]
"""Each result that dice gave."""


@mypyc_attr(free_list_len=1)
class Recording(Dice):
    def __init__(self, dice: Dice) -> None:
        super().__init__(dice.random)
        self.dice: Final = dice
        self.tape: Final[Tape] = []

    def _keep(self, result: int) -> int:
        self.tape.append(result)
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
        self.tape.append(result)
        return result


class Playback(Dice):
    def __init__(self, dice: Dice, tape: Tape) -> None:
        super().__init__(dice.random)
        self.tape: Final = tape
        self.place = 0

    def _next(self) -> int | None:
        self.place += 1
        return self.tape[self.place - 1]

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


@mypyc_attr(acyclic=True, free_list_len=1)
class Answer:
    """`piece` is the one that was asked, or 0 if the team was. `action` is the registers of an action. Of answers that
    are made together, each leads to the `earlier` one."""

    def __init__(self, team: i64, piece: i64, action: vec[i64], earlier: "Answer | None") -> None:
        self.team: Final = team
        self.piece: Final = piece
        self.action: Final = action
        self.earlier: Final = earlier


@mypyc_attr(acyclic=True, free_list_len=1)
class Answered:
    """An earlier question: the dice that led to it, the position in which it was answered, and the last answer that
    its step then had."""

    def __init__(self, tape: Tape, position: vec[i64], answer: Answer | None) -> None:
        self.tape: Final = tape
        self.position: Final = position
        self.answer: Final = answer


@mypyc_attr(acyclic=True, free_list_len=1)
class Beginning:
    """How an action, or a step of the flow, began. `place` is the number of its instruction."""

    def __init__(self, state: State, place: i64) -> None:
        self.position: Final = copied(state.data)
        self.registers: Final = copied(state.registers)
        self.place: Final = place


@mypyc_attr(acyclic=True, free_list_len=1)
class Progress:
    """How far it has got. It never changes, so clones of a match share it."""

    def __init__(self, beginning: Beginning, answered: list[Answered], tape: Tape) -> None:
        self.beginning: Final = beginning
        self.answered: Final = answered
        self.tape: Final = tape  # since the last answer


@mypyc_attr(free_list_len=1)
class Run:
    """One pass through an action or a step. If it `assumes`, new questions are not put to anyone."""

    def __init__(self, answered: list[Answered], assumes: bool, dice: Dice, observer: Observer | None) -> None:
        self.answered: Final = answered
        self.assumes: Final = assumes
        self.dice: Final = dice
        self.observer: Final = observer
        self.passed: i64 = 0  # how many of `answered`
        self.depth: i64 = 0  # answers that are being carried out, one inside another
        self.questions: i64 = 0
        self.is_cancelled = False

    @property
    def is_catching_up(self) -> bool:
        return self.passed < len(self.answered)

    def cue(self, state: State) -> None:
        """Set the dice and the observer for the steps up to the next question."""
        if self.is_catching_up:
            tape = self.answered[self.passed].tape
            state.dice = Playback(self.dice, tape) if tape else self.dice
            state.watch(None)
        else:
            state.dice = self.dice if self.assumes else Recording(self.dice)
            state.watch(self.observer)

    def recall(self, state: State) -> Answer | None:
        """Pass an earlier question."""
        earlier = self.answered[self.passed]
        self.passed += 1
        state.take_position(earlier.position)
        self.cue(state)
        return earlier.answer


def run_of(state: State) -> Run:
    """Steps that are run by themselves, as for odds, have nobody to ask."""
    run = state.run
    if isinstance(run, Run):
        return run
    alone = Run([], True, state.dice, state.observer)
    state.run = alone
    return alone
