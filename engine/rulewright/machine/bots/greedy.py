"""The bot that plays the best turn it can see, and thinks nothing of the reply."""

from typing import Final

from rulewright.machine.bots.bot import Bot
from rulewright.machine.bots.planning import Planner
from rulewright.machine.core.layout import DECIDER, NOTHING
from rulewright.machine.core.state import State


class Greedy(Bot):
    def __init__(self, planner: Planner) -> None:
        super().__init__(planner.random)
        self.planner: Final = planner

    def choose(self, state: State) -> bool:
        planner = self.planner
        planner.set_stage(state)
        best = planner.rank(state, state.data[DECIDER])
        if best == NOTHING:
            return False
        planner.actions.load(state, best)
        return not planner.program.refusal(state)
