"""The bot that looks some turns ahead: alpha-beta over the planner's best turns, one turn deeper at a time.

Every other team is taken to play against it. Dice do not branch the tree: a line goes on from its likeliest outcome,
and is charged the difference between that and the mean.
"""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.bots.bot import Bot
from rulewright.machine.bots.gain_cache import WORST
from rulewright.machine.bots.planning import Planner
from rulewright.machine.bots.shortlist import Shortlist
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import ACTION_WIDTH, DECIDER, NOTHING, ONE, PC, RESULT
from rulewright.machine.core.state import State, friends_of, zeros

MOST_PLIES: Final[i64] = 48  # actions in one line
MOST_TURNS: Final[i64] = 12
ROOT_WIDTH: Final[i64] = 24
PER_MAIN_ACTION: Final[i64] = 4  # at the root: ways of doing the same thing from different cells
NARROWEST: Final[i64] = 3
WIDEST: Final[i64] = 8
BREADTH: Final[i64] = 240  # further down, this over the number of actions on offer is how many are followed


class Ply:
    """The best few actions of one decision, best first, and the state that each is played into."""

    def __init__(self, planner: Planner, traits: list[int]) -> None:
        self.actions: Final = Shortlist(traits, planner.random)
        self.after: Final = planner.program.blank_state(planner.dice)
        self.main_keys: Final = zeros(ROOT_WIDTH)
        self.scores: Final = zeros(ROOT_WIDTH)

    def fill(self, planner: Planner, state: State, width: i64, per_main: i64) -> None:
        actions = self.actions
        actions.empty()
        best = planner.rank(state, state.data[DECIDER])
        while best != NOTHING:
            alike: i64 = 0
            for index in range(actions.count):
                if self.main_keys[index] == planner.main_keys[best]:
                    alike += 1
            if alike < per_main:
                self.main_keys[actions.count] = planner.main_keys[best]
                self.scores[actions.count] = planner.scores[best] >> 4
                planner.actions.load(state, best)
                actions.visit(state, planner.program.abilities[planner.actions.ability(best)])
                if actions.count == width:
                    return
            planner.scores[best] = WORST
            best = planner.best()

    def promote(self, index: i64) -> None:
        """Move an action to the front."""
        buffer = self.actions.buffer
        for place in range(index, 0, -1):
            self.scores[place], self.scores[place - 1] = self.scores[place - 1], self.scores[place]
            for slot in range(place * ACTION_WIDTH, (place + 1) * ACTION_WIDTH):
                buffer[slot], buffer[slot - ACTION_WIDTH] = buffer[slot - ACTION_WIDTH], buffer[slot]


class Search(Bot):
    def __init__(self, planner: Planner, traits: list[int], budget: i64) -> None:
        """`budget` is how many positions it may value for one action."""
        super().__init__(planner.random)
        self.planner: Final = planner
        self.program: Final = planner.program
        self.plies: Final = vec[Ply]([Ply(planner, traits) for _ in range(int(MOST_PLIES))])
        self.is_duel: Final = len(set(planner.program.world.sides.friends[1 : planner.program.world.teams + 1])) <= 2
        self.budget: Final = budget
        self.limit: i64 = 0
        self.team: i64 = 0
        self.width: i64 = 0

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
        root.fill(planner, state, ROOT_WIDTH, PER_MAIN_ACTION)
        planner.tries_all = False
        if not root.actions.count:
            return False
        self.width = max(NARROWEST, min(WIDEST, BREADTH // planner.actions.count))
        turns: i64 = 2
        while root.actions.count > 1 and turns <= MOST_TURNS and planner.steps < self.limit:
            root.promote(self._best(state, turns))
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
            bonus = root.scores[index] >> 3
            value = self._follow(state, 0, index, turns, alpha - bonus, -WORST) + bonus
            if self.planner.steps >= self.limit:
                break
            if value > alpha:
                best, alpha = index, value
        return best

    def _follow(self, state: State, depth: i64, index: i64, turns: i64, alpha: i64, beta: i64) -> i64:
        planner = self.planner
        ply = self.plies[depth]
        after = ply.after
        # A valuation is of a position that its team has just left, so with two sides the mover's is the one to ask
        judge = state.data[DECIDER] if self.is_duel else self.team
        sign = ONE if friends_of(state, self.team) >> judge & 1 else -ONE
        mean = sign * planner.play(state, after, ply.actions, index, judge)
        luck = mean - sign * planner.likeliest
        goes_on = planner.goes_on
        if depth + 1 == MOST_PLIES:
            return mean
        following = self.plies[depth + 1]
        while True:
            if not goes_on:
                turns -= 1
            if not turns or after.data[RESULT] or planner.steps >= self.limit:
                return luck + sign * planner.valuations[judge - 1].value(after)
            following.fill(planner, after, ONE if goes_on or turns == 1 else self.width, 1)
            if following.actions.count:
                return luck + self._decide(after, depth + 1, turns, alpha - luck, beta - luck)
            planner.dice.stop_forking()
            self.program.run_from(after, after.data[PC] + 1)
            goes_on = False

    def _decide(self, state: State, depth: i64, turns: i64, alpha: i64, beta: i64) -> i64:
        ours = friends_of(state, self.team) >> state.data[DECIDER] & 1
        for index in range(self.plies[depth].actions.count):
            value = self._follow(state, depth, index, turns, alpha, beta)
            if ours:
                alpha = max(alpha, value)
            else:
                beta = min(beta, value)
            if alpha >= beta:
                break
        return alpha if ours else beta
