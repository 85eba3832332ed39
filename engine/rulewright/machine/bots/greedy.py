"""The bot that plays the best turn it can see. Of the reply it asks only whether that wins, and only in a game where
practice has shown that to matter."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.bots.bot import Bot
from rulewright.machine.bots.planning import Planner
from rulewright.machine.bots.shortlist import Shortlist
from rulewright.machine.bots.value.valuation import VICTORY, verdict
from rulewright.machine.core.layout import DECIDER, NOTHING, RESULT
from rulewright.machine.core.state import State, friends_of

MOST_CHECKS: Final[i64] = 12


class Greedy(Bot):
    def __init__(self, planner: Planner) -> None:
        super().__init__(planner.random)
        self.planner: Final = planner
        self.replies: Final = Shortlist([trait for trait in planner.traits], planner.random)
        self.threat: i64 = NOTHING  # the key of the last reply that won

    def begin_game(self, counter: i64) -> None:
        super().begin_game(counter)
        self.planner.estimates.forget()

    def choose(self, state: State) -> bool:
        best = self.best(state)
        if best == NOTHING:
            return False
        self.planner.actions.load(state, best)
        return not self.planner.program.refusal(state)

    def best(self, state: State) -> i64:
        """The number of the action to take, in the planner's list, or NOTHING."""
        planner = self.planner
        planner.set_stage(state)
        first = best = planner.rank(state, state.data[DECIDER])
        if not planner.settings.checks_reply or planner.actions.count < 2:
            return best
        self.threat = NOTHING
        for _ in range(MOST_CHECKS):
            if planner.scores[best] < -8 * VICTORY:
                break
            if not self._loses(state, best):
                return best
            planner.scores[best] -= 16 * VICTORY
            best = planner.best()
        return first

    def _loses(self, state: State, index: i64) -> bool:
        """Whether, with the likeliest dice, the action ends the turn and an enemy can then win with one action."""
        planner, replies, team = self.planner, self.replies, state.data[DECIDER]
        after, last = planner.states[1], planner.states[2]
        planner.play(state, after, planner.actions, index, team)
        if planner.goes_on or after.data[RESULT] or friends_of(state, team) >> after.data[DECIDER] & 1:
            return False
        replies.list_all(after, planner.program.act(after))
        for is_known in (True, False):
            for reply in range(replies.count):
                key = planner.key(replies, reply)
                if (key == self.threat) == is_known:
                    planner.play(after, last, replies, reply, NOTHING)
                    if verdict(last, team) < 0:
                        self.threat = key
                        return True
        return False
