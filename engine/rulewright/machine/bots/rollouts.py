"""Looks ahead by sampling, for games that alpha-beta does not suit.

Each of the best few actions is followed by some turns of play, with real dice and with the secrets dealt again each
time. All meet the same deals and dice. The worse half is dropped after each round (sequential halving).
"""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.bots.bot import Bot
from rulewright.machine.bots.candidates import MOST_CANDIDATES, Candidates
from rulewright.machine.bots.planning import Planner, expected_score
from rulewright.machine.bots.value.valuation import verdict
from rulewright.machine.core.dice import Dice, Random
from rulewright.machine.core.layout import DECIDER, EVERYTHING, NOTHING, ONE, PC, RESULT, TURN
from rulewright.machine.core.state import State, friends_of, zeros
from rulewright.machine.decisions.sampling import Sampler

WIDTH: Final[i64] = 8
PER_MAIN_ACTION: Final[i64] = 2
PLANNER_VOTES: Final[i64] = 2  # the planner's own opinion counts as so many rollouts
MOST_SAMPLES: Final[i64] = 100  # in a round, for every 1,000 of the budget
MOST_TURNS: Final[i64] = 12
MOST_ACTIONS: Final[i64] = 1_000  # in one rollout
WIDEST: Final[i64] = 2_147_483_647


class Rollouts(Bot):
    def __init__(self, planner: Planner, budget: i64, is_random: bool) -> None:
        """`budget` is how many positions it may value for one action. With `is_random`, a rollout is of random actions
        to the end of the game, and needs no valuation."""
        super().__init__(planner.random)
        self.planner: Final = planner
        self.program: Final = planner.program
        self.budget: Final = budget
        self.is_random: Final = is_random
        self.root: Final = Candidates(planner)
        self.totals: Final = zeros(MOST_CANDIDATES)
        self.sampler: Final = Sampler(planner.program, planner.random)
        self.chance: Final = Random(0, 0)
        self.state: Final = planner.program.blank_state(Dice(self.chance))

    def begin_game(self, counter: i64) -> None:
        super().begin_game(counter)
        self.planner.estimates.forget()

    def choose(self, state: State) -> bool:
        planner, root = self.planner, self.root
        planner.set_stage(state)
        began = planner.steps
        planner.tries_all = True
        root.fill(planner, state, MOST_CANDIDATES if self.is_random else WIDTH, PER_MAIN_ACTION)
        planner.tries_all = False
        if not root.actions.count:
            return False
        for index in range(root.actions.count):
            self.totals[index] = PLANNER_VOTES * expected_score(planner.value + root.gains[index])
        # The cheaper a decision is, the further a rollout can afford to go
        turns = max(self.program.world.teams, 2, min(MOST_TURNS, self.budget // 150 // (planner.steps - began + 1)))
        left = [int(index) for index in range(root.actions.count)]
        rounds: i64 = (len(left) - 1).bit_length()
        while rounds:
            limit = planner.steps + (began + self.budget - planner.steps) // rounds
            self._sample(state, left, turns, limit)
            ranked = sorted([(-int(self.totals[index]), index) for index in left])
            left = [index for _, index in ranked[: (len(left) + 1) // 2]]
            rounds -= 1
        root.actions.load(state, left[0])
        return not self.program.refusal(state)

    def _sample(self, state: State, indexes: list[int], turns: i64, limit: i64) -> None:
        samples_left = 1 + self.budget * MOST_SAMPLES // 1_000
        while samples_left and self.planner.steps < limit:
            samples_left -= 1
            seed = self.random.below(WIDEST)
            for index in indexes:
                self.totals[index] += self._roll_out(state, index, seed, turns)

    def _roll_out(self, start: State, index: i64, seed: i64, turns: i64) -> i64:
        planner, program, state, team = self.planner, self.program, self.state, start.data[DECIDER]
        state.restore(start)
        self.chance.counter = seed
        if program.secrets is not None:
            program.secrets.resample(state, team, self.chance)
        self.root.actions.load(state, index)
        has_action, mover = not program.refusal(state), team
        for _ in range(MOST_ACTIONS):
            mover, turn = state.data[DECIDER], state.data[TURN]
            if has_action:
                program.perform(state)
            else:
                program.run_from(state, state.data[PC] + 1)
            planner.steps += 1
            if state.data[DECIDER] != mover or state.data[TURN] != turn:
                turns -= 1
                self.chance.counter = seed + turns * 7_919  # so that a later turn's dice do not depend on the first's
            if state.data[RESULT] or (turns <= 0 and not self.is_random):
                break
            has_action = self._act(state)
        if state.data[RESULT]:
            return expected_score(verdict(state, team))
        judge = mover if planner.is_duel else team
        state.touched = EVERYTHING
        sign = ONE if friends_of(state, team) >> judge & 1 else -ONE
        return sign * expected_score(planner.valuations[judge - 1].value(state))

    def _act(self, state: State) -> bool:
        if self.is_random:
            return self.sampler.choose(state)
        best = self.planner.rank(state, state.data[DECIDER])
        if best == NOTHING:
            return False
        self.planner.actions.load(state, best)
        return not self.program.refusal(state)
