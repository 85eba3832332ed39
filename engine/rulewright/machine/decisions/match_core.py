"""The part of a match that Python calls millions of times, and which is therefore compiled."""

from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from rulewright.machine.core.layout import END, RESULT, ZERO
from rulewright.machine.core.state import State
from rulewright.machine.decisions.action_cache import ActionCache, Lister
from rulewright.machine.decisions.program import Program

CHANGED: Final[i64] = -1
LISTED: Final[i64] = -2


class Stepper:
    """Takes actions on one state. Each has its own stretch of the seed's numbers, so that a match that is rebuilt
    plays on the same."""

    def __init__(self, program: Program, state: State, steps: i64) -> None:
        self.program: Final = program
        self.state: Final = state
        self.steps = steps  # an action counts as soon as it is begun

    def clone(self) -> "Stepper":
        return Stepper(self.program, self.state.clone(self.state.dice.copy()), self.steps)

    def take(self, lister: Lister | None = None) -> i64:
        """Take the action in the registers. Returns its refusal; or 0, or CHANGED if there are new records or a
        result.

        Finding out that the next decision offers something is the first part of listing it. So a `lister` is given
        that work, and the result is LISTED if it then holds the list."""
        program, state = self.program, self.state
        refusal, end = program.refusal(state), state.data[END]
        if refusal:
            return refusal
        self.steps += 1
        state.dice.random.seek(self.steps)
        program.perform(state)
        is_listed = lister is not None and state.data[END] == end and lister.finds_several(state)
        if not is_listed:
            program.skip_idle(state)
        return LISTED if is_listed else CHANGED if state.data[RESULT] or state.data[END] != end else ZERO


@mypyc_attr(allow_interpreted_subclasses=True)
class MatchCore:
    """Lists and takes actions. Whatever needs names is left to the subclass."""

    __slots__ = ("_cache", "_is_listed", "_lister", "_stepper", "_taken", "_was_asked")

    def __init__(self, stepper: Stepper, cache: ActionCache, taken: list[Any]) -> None:
        self._stepper: Final = stepper
        self._cache = cache
        self._taken: Final = taken
        self._lister: Lister | None = None
        self._is_listed = False  # whether the lister holds this decision's actions
        self._was_asked = False  # for them; if so, the next decision's will likely be asked for too

    def legal_actions(self) -> list[Any]:
        lister = self._lister
        if lister is None or lister.cache is not self._cache:
            lister = self._lister = Lister(self._cache)
        if not self._is_listed:
            lister.fill(self._stepper.state)
        self._is_listed = self._was_asked = True
        return lister.actions()

    def apply(self, action: Any, rolls: Any = None) -> None:
        lister = self._lister if self._was_asked else None
        self._is_listed = self._was_asked = False
        try:
            if rolls is None and self._cache.load(self._stepper.state, action, action.mark):
                outcome = self._stepper.take(lister)
            else:
                outcome = self._take_by_name(action, rolls)
            if outcome and outcome != LISTED:
                self._answer(outcome, action)
            self._taken.append(action)
        except BaseException:
            if self._stepper.steps != len(self._taken):
                self._rebuild()
            raise
        self._is_listed = outcome == LISTED

    def _take_by_name(self, action: Any, rolls: Any) -> int:
        raise NotImplementedError

    def _answer(self, outcome: int, action: Any) -> None:
        """Raise for a refusal, or catch up with what has CHANGED."""
        raise NotImplementedError

    def _rebuild(self) -> None:
        """Put the state back as it was before an action that broke off. Saving it first would slow every action."""
        raise NotImplementedError
