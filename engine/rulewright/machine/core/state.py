"""A position in play, and the three kinds of node that read and change one."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.dice import Dice, Random
from rulewright.machine.core.errors import RulesError
from rulewright.machine.core.ints import extend, vec
from rulewright.machine.core.layout import (
    ANY_STATUS,
    EVERYTHING,
    FRIEND_BITS,
    FRIENDS,
    LARGEST_AMOUNT,
    MOST_STEPS,
    MOST_TRIALS,
    NOTHING,
    ZERO,
)
from rulewright.machine.core.notes import Note
from rulewright.machine.core.vectors import copied, lengthened, zeros

NO_DECISION: Final = f"the rules ran for {MOST_STEPS:,} steps without asking anyone to decide"
ENDLESS_TEST: Final = f"one test of the rules led to {MOST_STEPS:,} others; nest fewer selectors"
TOO_LARGE: Final = f"an amount came to more than {LARGEST_AMOUNT:,}; limit it with `at_most`"


class Observer:
    """Hears what happens: see notes.py."""

    def note(self, state: "State", kind: i64, first: i64, second: i64, third: i64, label: str) -> None:
        raise NotImplementedError


class Journal(Observer):
    def __init__(self) -> None:
        self.notes: Final[list[Note]] = []

    def note(self, state: "State", kind: i64, first: i64, second: i64, third: i64, label: str) -> None:
        self.notes.append((int(kind), int(first), int(second), int(third), label))


class State:
    """`data` is the position, laid out as layout.py says. `restore` and `lengthen` replace it, so no step keeps it in a
    local across a call that may add a record. Everything else is scratch."""

    def __init__(self, data: vec[i64], registers: vec[i64], dice: Dice) -> None:
        self.data = data
        self.room = vec[i64]()  # empty, with the capacity for `restore` to copy into
        self.capacity: i64 = 0
        self.registers: Final = registers
        self.dice = dice
        self.touched = EVERYTHING  # a bit for each stat that has changed since a bot last worked out `worth`
        self.worth = (ZERO, ZERO, ZERO)
        self.held_worth = (ZERO, ZERO)  # as that is of stats, this is of statuses
        self.observer: Observer | None = None
        self.watched = False
        self.fuel: i64 = MOST_STEPS
        self.depth: i64 = 0
        self.nested: i64 = 0
        self.tests: i64 = 0  # counts calls of `enter`, as a measure of work
        self.triggers: Final[list[tuple[int, int, int, int, int]]] = []  # listener, piece, other, amount, cause
        self.triggered = False
        self.cause: i64 = -1  # the trigger that is running
        self.scratch: ScratchState | None = None  # kept to be used again
        self.is_scratch = False
        self.last_search: object = None  # what a path reaches; forgotten whenever that may change
        self.last_end: i64 = 0  # the cell, if that search was for one
        self.trial: State | None = None  # kept to be used again
        self.trials: i64 = 0  # how many states this one is a trial of
        self.is_supposed = False  # whether it follows an action that is only being tested
        self.question: object = None  # the one that is open, which is part of the position: see questions.py
        self.run: object = None  # how a step that may ask is being run: see resuming.py
        self.assumes_answers = False  # whether it is only for looking ahead, with nobody to ask

    def open_trial(self) -> "State":
        """A copy of the position to look ahead on, with registers and dice of its own."""
        trial = self._fresh_trial()
        trial.restore(self)
        if trial.question is not None:
            trial.question = None
        return trial

    def open_view(self) -> "State":
        """As `open_trial`, for tests alone: it shares this position."""
        trial = self._fresh_trial()
        trial.data, trial.last_search, trial.question = self.data, None, None
        return trial

    def _fresh_trial(self) -> "State":
        trial = self.trial
        if trial is None:
            if self.trials == MOST_TRIALS:
                raise RulesError(f"`can_use` is nested more than {MOST_TRIALS} deep; does an ability require itself?")
            trial = self.trial = State(vec[i64](), self.registers[:], Dice(Random(0, 0)))
            trial.trials = self.trials + 1
        trial.fuel, trial.depth, trial.is_supposed = MOST_STEPS, 0, self.is_supposed
        return trial

    def open_scratch(self) -> "ScratchState":
        scratch = self.scratch
        if scratch is None:
            scratch = self.scratch = ScratchState(self.registers, self.dice)
        scratch.begin(self)
        return scratch

    def clone(self, dice: Dice) -> "State":
        other = State(copied(self.data), copied(self.registers), dice)
        other.question = self.question
        return other

    def is_asking(self) -> bool:
        """A method, since mypyc takes an attribute that was None at one test to be None at the next."""
        return self.question is not None

    def _copy_in(self, data: vec[i64]) -> None:
        if len(data) > self.capacity:
            self.capacity = len(data)
            self.room = vec[i64](capacity=self.capacity)
        self.data = extend(self.room, data)
        self.forget_search()

    def take_position(self, data: vec[i64]) -> None:
        """As `restore`, in the middle of a step: the triggers that are waiting stay."""
        self._copy_in(data)
        self.touched = EVERYTHING

    def restore(self, other: "State") -> None:
        """Take the position of `other`, and keep these dice."""
        self._copy_in(other.data)
        self.touched, self.worth, self.held_worth = other.touched, other.worth, other.held_worth
        if self.question is not other.question:  # a test is quicker than counting references to None
            self.question = other.question
        self.forget_triggers()  # left by an action that ran past a limit

    def lengthen(self, length: i64) -> None:
        self.data = lengthened(self.data, length)

    def watch(self, observer: Observer | None) -> None:
        self.observer = observer
        self.watched = observer is not None

    def note(self, kind: i64, first: i64, second: i64, third: i64, label: str) -> None:
        """Callers test `watched` first, so that a game that nobody watches pays nothing more."""
        observer = self.observer
        if observer is not None:
            observer.note(self, kind, first, second, third, label)

    def forget_search(self) -> None:
        if self.last_search is not None:
            self.last_search = None

    def forget_triggers(self) -> None:
        if self.triggered:
            self.triggers.clear()
            self.triggered = False
            self.cause = -1

    def spend(self, steps: i64) -> None:
        self.fuel -= steps
        if self.fuel < 0:
            raise RulesError(NO_DECISION)

    def enter(self) -> None:
        """Begin a test that may run others inside it, which is how a few lines could take for ever."""
        self.nested = self.nested + 1 if self.depth else ZERO
        self.depth += 1
        self.tests += 1
        if self.nested > MOST_STEPS:
            self.depth = 0
            raise RulesError(ENDLESS_TEST)

    def leave(self) -> None:
        self.depth -= 1

    def get(self, slot: i64) -> i64:
        """Compiled, `state.data[a + b]` counts a reference to `data` up and down, and this does not."""
        return self.data[slot]

    def put(self, slot: i64, value: i64) -> None:
        self.data[slot] = value
        self.last_search = None
        self.touched = EVERYTHING

    def put_held(self, slot: i64, held: i64) -> None:
        """Every change to a held status is made here."""
        self.data[slot] = held
        self.touched |= ANY_STATUS

    def load(self, values: list[int]) -> None:
        """Fill the first registers, as with an action."""
        registers = self.registers
        for index in range(len(values)):
            registers[index] = values[index]

    def put_back(self, saved: vec[i64]) -> None:
        """As `load`, from a copy of those registers."""
        registers = self.registers
        for index in range(len(saved)):
            registers[index] = saved[index]


class ScratchState(State):
    """A copy of a state, on which each part of a step that happens all at once is worked out. It goes back to how
    it began between parts, so no part sees another's changes. Each `Effect` is made on the real state as well.

    Most steps change nothing, so it shares the real position until `part` is called."""

    def __init__(self, registers: vec[i64], dice: Dice) -> None:
        super().__init__(zeros(0), registers, dice)
        self.is_scratch = True
        self.before: Final = State(zeros(0), registers, dice)
        self.real = self.before
        self.changed = False
        self.is_parted = False

    def begin(self, real: State) -> None:
        self.real, self.dice, self.fuel, self.depth = real, real.dice, real.fuel, 0
        self.trials, self.is_supposed = real.trials, real.is_supposed
        self.watch(real.observer)
        self.data, self.question, self.last_search = real.data, real.question, None
        self.changed = self.is_parted = False
        self.forget_triggers()

    def part(self) -> None:
        """Call it before either state is changed."""
        if not self.is_parted:
            self.before.restore(self)
            self.restore(self.before)
            self.is_parted = True

    def rewind(self) -> None:
        if self.changed:
            self.restore(self.before)
            self.changed = False

    def close(self) -> None:
        self.real.fuel = self.fuel
        self.real.tests += self.tests
        self.tests = 0
        self.real = self.before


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


class Effect(Step):
    """A step that changes the state. It reads in `measure` and writes in `apply`, to suit a `ScratchState`."""

    def measure(self, state: State) -> i64:
        return 0

    def apply(self, state: State, measured: i64) -> i64:
        """Returns how much changed, where that has a meaning."""
        raise NotImplementedError

    def run(self, state: State) -> i64:
        self.commit(state, self.measure(state))
        return 0

    def commit(self, state: State, measured: i64) -> i64:
        return self._apply_to_both(state, measured) if state.is_scratch else self.apply(state, measured)

    def _apply_to_both(self, scratch: State, measured: i64) -> i64:
        assert isinstance(scratch, ScratchState)
        scratch.part()
        self.commit(scratch.real, measured)
        observer = scratch.observer
        scratch.watch(None)
        changed = self.apply(scratch, measured)
        scratch.watch(observer)
        scratch.changed = True
        return changed


def friends_of(state: State, team: i64) -> i64:
    """A bit for the team, and one for each of its allies."""
    return state.data[FRIENDS] >> FRIEND_BITS * team & 255


def value_in(state: State, register: i64) -> i64:
    return ZERO if register == NOTHING else state.registers[register]


def checked(value: int) -> i64:
    """An amount that has been worked out."""
    if value > int(LARGEST_AMOUNT) or value < -int(LARGEST_AMOUNT):
        raise RulesError(TOO_LARGE)
    return value
