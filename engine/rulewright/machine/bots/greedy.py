"""The bot that plays the best turn it can see. Of the reply it asks only whether that ends the game, and only
where training has shown that to matter."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.bots.bot import Bot
from rulewright.machine.bots.gain_cache import WORST
from rulewright.machine.bots.planning import Planner
from rulewright.machine.bots.shortlist import Shortlist
from rulewright.machine.bots.value.valuation import PIECE, VICTORY, verdict
from rulewright.machine.core.layout import DECIDER, DRAW, NOTHING, RESULT, ZERO
from rulewright.machine.core.state import State, friends_of

MOST_CHECKS: Final[i64] = 12
STEPS_FOR_DEALS: Final[i64] = 48  # so a wide decision is made on one deal
CLEAR_LEAD: Final[i64] = PIECE // 2  # with which it keeps the enemy from a draw

# What the enemy's reply can make of an action
SAFE: Final[i64] = 0
DRAWS: Final[i64] = 1
LOSES: Final[i64] = 2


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
        steps = planner.steps
        first = best = planner.rank(state, state.data[DECIDER])
        if planner.program.secrets is not None and planner.actions.count > 1:
            deals = min(planner.settings.deals, STEPS_FOR_DEALS // (planner.steps - steps + 1))
            return self._best_over_deals(state, deals, best)
        if not planner.settings.checks_reply or planner.actions.count < 2:
            return best
        self.threat = NOTHING
        drawing = NOTHING
        for _ in range(MOST_CHECKS):
            if planner.scores[best] < -8 * VICTORY:
                break
            risk = self._risk(state, best)
            if risk == SAFE or (risk == DRAWS and planner.value + (planner.scores[best] >> 4) < CLEAR_LEAD):
                return best if drawing == NOTHING or planner.value + (planner.scores[best] >> 4) > 0 else drawing
            if risk == DRAWS and drawing == NOTHING:
                drawing = best
            planner.scores[best] -= 16 * VICTORY
            best = planner.best()
        return first if drawing == NOTHING else drawing

    def _best_over_deals(self, state: State, deals: i64, best: i64) -> i64:
        """Rank the actions again with the secrets dealt afresh, and take the best on average. The state is itself a
        guess, and is left as the last one."""
        planner, secrets, team = self.planner, self.planner.program.secrets, state.data[DECIDER]
        assert secrets is not None
        totals: dict[int, int] = {}
        for deal in range(ZERO if deals < 2 else deals):
            if deal:
                secrets.resample(state, team, self.random)
                best = planner.rank(state, team)
            for index in range(planner.actions.count):
                key = planner.key(planner.actions, index)
                totals[key] = totals.get(key, 0) + max(planner.scores[index], -32 * VICTORY)
        for index in range(planner.actions.count if totals else ZERO):
            is_better = totals[planner.key(planner.actions, index)] > totals[planner.key(planner.actions, best)]
            if is_better and planner.scores[index] != WORST:
                best = index
        return best

    def _risk(self, state: State, index: i64) -> i64:
        """Whether, with the likeliest dice, the action ends the turn and an enemy can then end the game at once."""
        planner, replies, team = self.planner, self.replies, state.data[DECIDER]
        after, last = planner.states[1], planner.states[2]
        planner.play(state, after, planner.actions, index, team)
        if planner.goes_on or after.data[RESULT] or friends_of(state, team) >> after.data[DECIDER] & 1:
            return SAFE
        risk = SAFE
        replies.list_all(after, planner.program.act(after))
        for is_known in (True, False):
            for reply in range(replies.count):
                key = planner.key(replies, reply)
                if (key == self.threat) == is_known:
                    planner.play(after, last, replies, reply, NOTHING)
                    if verdict(last, team) < 0:
                        self.threat = key
                        return LOSES
                    if last.data[RESULT] == DRAW:
                        risk = DRAWS
        return risk
