"""Looks some turns ahead: alpha-beta over the planner's best actions, one turn deeper at a time.

Every other side is taken to play against it. Dice do not branch the tree: a line goes on from its likeliest outcome,
and is charged the difference between that and the mean.
"""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.bots.bot import Bot
from rulewright.machine.bots.candidates import MOST_CANDIDATES, Candidates
from rulewright.machine.bots.gain_cache import WORST, GainCache
from rulewright.machine.bots.planning import Planner
from rulewright.machine.bots.settings import UNLIMITED
from rulewright.machine.bots.value.valuation import VICTORY
from rulewright.machine.core.layout import DECIDER, ONE, PC, RESULT, TURN, ZERO
from rulewright.machine.core.state import State, friends_of
from rulewright.machine.core.vectors import zeros

MOST_PLIES: Final[i64] = 120  # actions in one line
MOST_TURNS: Final[i64] = 24
PER_MAIN_ACTION: Final[i64] = 4  # at the root
DECIDED: Final[i64] = VICTORY * 3 // 4
KEY_MASK: Final[i64] = 0x3FFF_FFFF
NARROWEST: Final[i64] = 3
WIDEST: Final[i64] = 8
BREADTH: Final[i64] = 240  # below the root, this over the number of actions on offer is how many are followed


class Search(Bot):
    def __init__(self, planner: Planner, budget: i64) -> None:
        """`budget` is how many positions it may value for one action."""
        super().__init__(planner.random)
        self.planner: Final = planner
        self.program: Final = planner.program
        self.plies: Final = [Candidates(planner)]
        self.budget: Final = budget
        self.limit: i64 = 0
        self.best_actions: Final = GainCache()  # by line: the key of the action that did best there last time
        self.lines: Final = zeros(MOST_PLIES + 1)  # by depth: a key of the actions so far, in whatever order
        self.value: i64 = 0  # of the best action, at the last depth
        self.team: i64 = 0
        self.width: i64 = 0
        self.is_exhausted = False  # whether every line so far has been followed to the end of the game

    def begin_game(self, counter: i64) -> None:
        super().begin_game(counter)
        self.planner.estimates.forget()

    def choose(self, state: State) -> bool:
        planner = self.planner
        root = self.plies[0]
        self.team = state.data[DECIDER]
        planner.set_stage(state)
        self.limit = planner.steps + self.budget
        planner.tries_all = True
        root.fill(planner, state, MOST_CANDIDATES, PER_MAIN_ACTION)
        planner.tries_all = False
        if not root.actions.count:
            return False
        self.width = max(NARROWEST, min(WIDEST, BREADTH // planner.actions.count))
        self.is_exhausted = root.actions.count == 1
        turns: i64 = 2
        self.best_actions.forget()
        while not self.is_exhausted and turns <= MOST_TURNS and planner.steps < self.limit:
            self.is_exhausted = True
            best = self._best(state, turns)
            if self.value < -DECIDED and turns > 2:  # all lose, and the last depth's choice loses latest
                break
            root.promote(best)
            if self.value > DECIDED:
                break
            turns += 1
        root.actions.load(state, 0)
        return not self.program.refusal(state)

    def _best(self, state: State, turns: i64) -> i64:
        """Of the actions that the budget lets it follow to the end. The best so far is followed first."""
        root = self.plies[0]
        best: i64 = 0
        alpha = WORST
        for index in range(root.actions.count):
            # What the planner sees, such as closing in, counts for a little: a gain now beats the same gain later
            bonus = root.gains[index] >> 3
            value = self._follow(state, 0, index, turns, alpha - bonus, -WORST) + bonus
            if self.planner.steps >= self.limit:
                break
            if value > alpha:
                best, alpha = index, value
        self.value = alpha if self.planner.steps < self.limit else ZERO
        return best

    def _follow(self, state: State, depth: i64, index: i64, turns: i64, alpha: i64, beta: i64) -> i64:
        planner = self.planner
        ply = self.plies[depth]
        after, mover, turn = ply.after, state.data[DECIDER], state.data[TURN]
        # A valuation is of a position that its team has just left, so with two sides the mover's is the one to ask
        judge = mover if planner.is_duel else self.team
        sign = ONE if friends_of(state, self.team) >> judge & 1 else -ONE
        mean = sign * planner.play(state, after, ply.actions, index, judge)
        luck = mean - sign * planner.likeliest
        if depth + 1 == MOST_PLIES:
            return mean
        if depth + 1 == len(self.plies):
            self.plies.append(Candidates(planner))
        following = self.plies[depth + 1]
        key = (planner.key(ply.actions, index) * 7 + mover) & KEY_MASK
        self.lines[depth + 1] = self.lines[depth] + ((key * key >> 13 ^ key) & KEY_MASK) * 40_503
        while True:
            is_new_turn = after.data[DECIDER] != mover or after.data[TURN] != turn
            if is_new_turn:
                turns -= 1
            if not turns or after.data[RESULT] or planner.steps >= self.limit:
                self.is_exhausted = self.is_exhausted and after.data[RESULT] != 0
                return luck + sign * planner.valuations[judge - 1].value(after)
            if turns == 1 and planner.is_duel:  # a reply that is good enough to cut off ends the ranking
                is_ours = friends_of(after, self.team) >> after.data[DECIDER] & 1
                planner.enough = beta - luck if is_ours else luck - alpha
            following.fill(planner, after, self.width if is_new_turn and turns > 1 else ONE, 1)
            planner.enough = UNLIMITED
            if following.actions.count:
                if is_new_turn and planner.actions.count == 1 and depth < MOST_TURNS:
                    turns += 1  # a forced action uses up no depth
                return luck + self._decide(after, depth + 1, turns, alpha - luck, beta - luck)
            mover, turn = after.data[DECIDER], after.data[TURN]
            planner.dice.stop_forking()
            self.program.run_from(after, after.data[PC] + 1)

    def _decide(self, state: State, depth: i64, turns: i64, alpha: i64, beta: i64) -> i64:
        ours = friends_of(state, self.team) >> state.data[DECIDER] & 1
        ply, line = self.plies[depth], self.lines[depth]
        known = self.best_actions.recall(line)
        for index in range(ONE, ply.actions.count):
            if self.planner.key(ply.actions, index) == known:
                ply.promote(index)
        for index in range(ply.actions.count):
            value = self._follow(state, depth, index, turns, alpha, beta)
            if value > alpha if ours else value < beta:
                if ply.actions.count > 1:
                    self.best_actions.remember(line, self.planner.key(ply.actions, index))
                if ours:
                    alpha = value
                else:
                    beta = value
            if alpha >= beta:
                break
        return alpha if ours else beta
