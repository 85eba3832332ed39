"""The bot that plays the best turn it can see, and thinks nothing of the reply."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.bots.bot import Bot
from rulewright.machine.bots.planning import Planner
from rulewright.machine.core.layout import DECIDER, NOTHING
from rulewright.machine.core.state import State

CARE: Final[i64] = 88  # of 128: with no foresight, a team that counted its own gains in full would heal for ever


class Greedy(Bot):
    def __init__(self, planner: Planner) -> None:
        super().__init__(planner.random)
        self.planner: Final = planner

    def choose(self, state: State) -> bool:
        planner = self.planner
        best = planner.rank(state, state.data[DECIDER])
        if best == NOTHING:
            return False
        planner.actions.load(state, best)
        return not planner.program.refusal(state)
