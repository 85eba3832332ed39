"""Looks ahead by sampling, for games that alpha-beta does not suit.

Each of the best few actions is followed by some turns of play, with real dice and with the secrets dealt again each
time. All meet the same deals and dice. The worse half is dropped after each round (sequential halving).

What each action's dice gave beyond their average is taken off the result, so a few rollouts tell as much as many.
"""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.bots.bot import Bot
from rulewright.machine.bots.candidates import MOST_CANDIDATES, Candidates
from rulewright.machine.bots.foresight import CERTAIN, MOST_MEANS
from rulewright.machine.bots.planning import Planner
from rulewright.machine.bots.shortlist import Shortlist
from rulewright.machine.bots.value.valuation import PIECE, expected_score, verdict
from rulewright.machine.core.dice import Dice, Random
from rulewright.machine.core.layout import DECIDER, EVERYTHING, NOTHING, ONE, PC, RESULT, TURN
from rulewright.machine.core.state import State, friends_of
from rulewright.machine.core.vectors import zeros
from rulewright.machine.decisions.sampling import Sampler

WIDTH: Final[i64] = 5
SECRET_WIDTH: Final[i64] = 8
PER_MAIN_ACTION: Final[i64] = 2
MARGIN: Final[i64] = PIECE // 5  # with no secrets, an action that the planner puts further behind is not tried
MOST_SAMPLES: Final[i64] = 100  # in a round, for every 1,000 of the budget
MOST_ACTIONS: Final[i64] = 1_000  # in one rollout
WIDEST: Final[i64] = 2_147_483_647


class Rollouts(Bot):
    def __init__(self, planner: Planner, budget: i64, turns: i64) -> None:
        """`budget` is how many positions it may value for one action, and `turns` how long a rollout is. At 0, one is
        of random actions to the end of the game, and needs no valuation."""
        super().__init__(planner.random)
        self.planner: Final = planner
        self.program: Final = planner.program
        self.budget: Final = budget
        self.turns: Final = turns
        self.root: Final = Candidates(planner)
        self.totals: Final = zeros(MOST_CANDIDATES)
        self.opinions: Final = zeros(MOST_CANDIDATES)  # the planner's own, such as that it is time to close in
        self.sampler: Final = Sampler(planner.program, planner.random)
        self.chance: Final = Random(0, 0)
        self.state: Final = planner.program.blank_state(Dice(self.chance))
        self.taken: i64 = 0  # the number of the action in the registers, in the list that it is from

    def begin_game(self, counter: i64) -> None:
        super().begin_game(counter)
        self.planner.estimates.forget()

    def choose(self, state: State) -> bool:
        planner, root = self.planner, self.root
        planner.set_stage(state)
        began = planner.steps
        is_sure = self.turns > 0 and self.program.secrets is None
        width = WIDTH if is_sure else SECRET_WIDTH if self.turns else MOST_CANDIDATES
        planner.tries_all = True
        root.fill(planner, state, width, PER_MAIN_ACTION)
        planner.tries_all = False
        if not root.actions.count:
            return False
        left: list[int] = []
        for index in range(root.actions.count):
            self.totals[index] = 0
            self.opinions[index] = expected_score(planner.value + root.gains[index]) >> 3
            if not is_sure or root.gains[0] - root.gains[index] <= MARGIN:
                left.append(int(index))
        rounds: i64 = (len(left) - 1).bit_length()
        while rounds:
            limit = planner.steps + (began + self.budget - planner.steps) // rounds
            self._sample(state, left, limit)
            ranked = sorted([(-int(self.totals[index]), index) for index in left])
            left = [index for _, index in ranked[: (len(left) + 1) // 2]]
            rounds -= 1
        root.actions.load(state, left[0])
        return not self.program.refusal(state)

    def _sample(self, state: State, indexes: list[int], limit: i64) -> None:
        samples_left = 1 + self.budget * MOST_SAMPLES // 1_000
        while samples_left and self.planner.steps < limit:
            samples_left -= 1
            seed = self.random.below(WIDEST)
            for index in indexes:
                self.totals[index] += self._roll_out(state, index, seed) + self.opinions[index]

    def _roll_out(self, start: State, index: i64, seed: i64) -> i64:
        planner, program, state, team = self.planner, self.program, self.state, start.data[DECIDER]
        state.restore(start)
        state.assumes_answers = start.is_asking()  # since the real question holds what others have sealed
        self.chance.counter = seed
        if program.secrets is not None:
            program.secrets.resample(state, team, self.chance)
        self.root.actions.load(state, index)
        has_action, mover = not program.refusal(state), team
        luck: i64 = 0
        turns, self.taken = self.turns, index
        for count in range(MOST_ACTIONS):
            mover, turn = state.data[DECIDER], state.data[TURN]
            if has_action and self.turns:
                luck += self._perform(state, planner.actions if count else self.root.actions, team)
            elif has_action:
                program.perform(state)
            else:
                program.run_from(state, state.data[PC] + 1)
            planner.steps += 1
            if state.data[DECIDER] != mover or state.data[TURN] != turn:
                turns -= 1
                self.chance.counter = seed + turns * 7_919  # so that a later turn's dice do not depend on the first's
            if state.data[RESULT] or (turns <= 0 < self.turns):
                break
            has_action = self._act(state)
        return self._score(state, mover if planner.is_duel else team, team) - luck

    def _perform(self, state: State, actions: Shortlist, team: i64) -> i64:
        """Takes an action, and returns by how much its dice were better for the team than on average."""
        planner = self.planner
        judge = state.data[DECIDER] if planner.is_duel else team
        state.touched = EVERYTHING
        mean = planner.mean_score_to(state, actions, self.taken, judge)
        is_certain = planner.dice.chance == CERTAIN and planner.dice.means_left == MOST_MEANS
        was_asking = state.is_asking()
        self.program.perform(state)
        if is_certain or was_asking or state.is_asking():
            return 0
        return self._score(state, judge, team) - (mean if friends_of(state, team) >> judge & 1 else -mean)

    def _score(self, state: State, judge: i64, team: i64) -> i64:
        if state.data[RESULT]:
            return expected_score(verdict(state, team))
        state.touched = EVERYTHING
        sign = ONE if friends_of(state, team) >> judge & 1 else -ONE
        return sign * expected_score(self.planner.valuations[judge - 1].value(state))

    def _act(self, state: State) -> bool:
        if not self.turns:
            return self.sampler.choose(state)
        best = self.planner.rank(state, state.data[DECIDER])
        if best == NOTHING:
            return False
        self.taken = best
        self.planner.actions.load(state, best)
        return not self.program.refusal(state)
