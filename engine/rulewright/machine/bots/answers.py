"""Foresees how the questions that an action raises will be answered."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.bots.foresight import Foresight
from rulewright.machine.bots.gain_cache import WORST
from rulewright.machine.bots.shortlist import Shortlist
from rulewright.machine.bots.value.valuation import Valuation
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import DECIDER, MOST_STEPS
from rulewright.machine.core.state import State
from rulewright.machine.decisions.acting import Act
from rulewright.machine.decisions.program import Program
from rulewright.machine.decisions.questions import is_secret

FORESEEN: Final[i64] = 2  # questions of one action. The rules assume the answers to any more.


class Answers:
    def __init__(self, program: Program, valuations: vec[Valuation], actions: Shortlist) -> None:
        self.program: Final = program
        self.valuations: Final = valuations
        self.actions: Final = actions
        self.dice: Final = Foresight()
        self.trial: Final = program.blank_state(self.dice)
        self.steps: i64 = 0  # positions valued for the last action

    def perform(self, state: State, act: Act) -> bool:
        """As `Act.perform`, with each team giving the answer that is best for it."""
        self.steps = 0
        state.assumes_answers = False
        try:
            return self._perform(state, act)
        finally:
            state.assumes_answers = True

    def _perform(self, state: State, act: Act) -> bool:
        program = self.program
        goes_on = act.perform(state)
        for asked in range(FORESEEN):
            if not state.is_asking():
                break
            state.assumes_answers = asked == FORESEEN - 1 or is_secret(state)
            self.actions.list_all(state, program.act(state))
            if not self.actions.count:
                break
            self.actions.load(state, self._best(state))
            program.act(state).reckon(state)
            goes_on = program.act(state).perform(state)
        return goes_on

    def _best(self, state: State) -> i64:
        """A secret answer is as likely as the next."""
        actions, trial, act = self.actions, self.trial, self.program.act(state)
        if is_secret(state):
            return actions.random.below(actions.count)
        best: i64 = 0
        top = WORST
        for index in range(actions.count):
            self.dice.begin()
            self.dice.stop_forking()
            trial.restore(state)
            actions.load(trial, index)
            act.reckon(trial)
            trial.fuel = MOST_STEPS
            act.perform(trial)
            value = self.valuations[state.data[DECIDER] - 1].value(trial)
            if value > top:
                best, top = index, value
        self.steps += actions.count
        return best
