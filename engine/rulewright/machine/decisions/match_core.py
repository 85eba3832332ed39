"""The part of a match that Python calls millions of times, and which is therefore compiled."""

from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from rulewright.machine.core.dice import Dice, Random, ScriptedDice
from rulewright.machine.core.layout import ENDING, RESULT, ZERO
from rulewright.machine.core.state import Observer, State
from rulewright.machine.decisions.action_cache import ActionCache, Lister
from rulewright.machine.model.piece_names import PieceNames

ENDED: Final[i64] = -1
LISTED: Final[i64] = -2


class Stepper:
    """Takes actions on one state. Each has its own stretch of the seed's numbers, so that a match that is rebuilt
    plays on the same."""

    def __init__(self, cache: ActionCache, state: State, names: PieceNames, steps: i64) -> None:
        self.cache: Final = cache
        self.program: Final = cache.program
        self.state: Final = state
        self.names = names
        self.steps = steps  # an action counts as soon as it is begun

    def clone(self) -> "Stepper":
        return Stepper(self.cache, self.state.clone(self.state.dice.copy()), self.names, self.steps)

    def ending(self) -> tuple[int, int]:
        return self.state.data[RESULT], self.state.data[ENDING]

    def is_over(self) -> bool:
        return self.state.data[RESULT] != 0

    def take(self, lister: Lister | None = None) -> i64:
        """Take the action in the registers. Returns its refusal; or 0, or ENDED if there is a result.

        Finding out that the next decision offers something is the first part of listing it. So a `lister` is given
        that work, and the result is LISTED if it then holds the list."""
        return self.program.refusal(self.state) or self._perform(lister)

    def take_listed(self, lister: Lister) -> i64:
        """As `take`, for an action that is known to be legal."""
        self.program.act(self.state).reckon(self.state)
        return self._perform(lister)

    def _perform(self, lister: Lister | None) -> i64:
        program, state = self.program, self.state
        self.steps += 1
        state.dice.random.seek(self.steps)
        program.perform(state)
        if lister is not None and not state.data[RESULT] and lister.finds_several(state, self.names.grown(state)):
            self.names = lister.names
            return LISTED
        program.skip_idle(state)
        self.names = self.names.grown(state)
        return ENDED if state.data[RESULT] else ZERO


def launch(
    cache: ActionCache,
    names: PieceNames,
    staged: State,
    order: list[int],
    with_opening: bool,
    random: Random,
    rolls: dict[str, list[int | str]] | None,
    observer: Observer | None,
) -> Stepper:
    """Play from a copy of a state that has been set out, to its first decision."""
    seeded = Dice(random.copy())
    state = staged.clone(seeded if rolls is None else ScriptedDice(seeded.random, rolls))
    state.watch(observer)
    cache.program.begin(state, order, with_opening)
    state.dice = seeded
    return Stepper(cache, state, names.grown(state), 0)


@mypyc_attr(allow_interpreted_subclasses=True)
class MatchCore:
    """Lists and takes actions. Whatever needs names is left to the subclass."""

    __slots__ = ("_is_listed", "_lister", "_stepper", "_taken", "_was_asked")

    def __init__(self, stepper: Stepper, taken: list[Any]) -> None:
        self._stepper: Final = stepper
        self._taken: Final = taken
        self._lister: Lister | None = None
        self._is_listed = False  # whether the lister holds this decision's actions
        self._was_asked = False  # for them; if so, the next decision's will likely be asked for too

    def legal_actions(self) -> list[Any]:
        lister, stepper = self._lister, self._stepper
        if lister is None:
            lister = self._lister = Lister(stepper.cache, stepper.names)
        if not self._is_listed:
            lister.fill(stepper.state, stepper.names)
        self._is_listed = self._was_asked = True
        return lister.actions()

    def apply(self, action: Any, rolls: Any = None) -> None:
        lister, stepper = self._lister if self._was_asked else None, self._stepper
        self._is_listed = self._was_asked = False
        try:
            mark: i64 = action.mark
            if rolls is not None or not stepper.cache.load(stepper.state, stepper.names, action, mark):
                outcome = self._take_by_name(action, rolls)
            elif lister is not None and lister.holds(mark):
                outcome = stepper.take_listed(lister)
            else:
                outcome = stepper.take(lister)
            if outcome and outcome != LISTED:
                self._answer(outcome, action)
            self._taken.append(action)
        except BaseException:
            if stepper.steps != len(self._taken):
                self._rebuild()
            raise
        self._is_listed = outcome == LISTED

    def _take_by_name(self, action: Any, rolls: Any) -> int:
        raise NotImplementedError

    def _answer(self, outcome: int, action: Any) -> None:
        """Raise for a refusal, or take note that the game has ENDED."""
        raise NotImplementedError

    def _rebuild(self) -> None:
        """Put the state back as it was before an action that broke off. Saving it first would slow every action."""
        raise NotImplementedError
