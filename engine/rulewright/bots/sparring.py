"""Plays one set of weights against another, to check and to tune what was fitted.

A fit tells which positions go with winning, and that need not be which actions bring it about: a team with many
workshops may be ahead without one more being worth its price. Sparring asks only which weights play better.
"""

from collections.abc import Callable, Mapping, Sequence
from math import sqrt

from rulewright.bots.players import UNTRAINED, Players
from rulewright.machine.bots.bot import Bot
from rulewright.machine.bots.fair import fair
from rulewright.machine.bots.greedy import Greedy
from rulewright.machine.bots.planning import SURE, Planner, expected_score
from rulewright.machine.bots.runner import GameRunner, Start
from rulewright.machine.bots.value.valuation import PIECE, Valuation, verdict
from rulewright.machine.core import layout
from rulewright.machine.core.errors import RulesError
from rulewright.play.game import random_for

NUDGE = 0.06  # in pieces: by how much a nudge to one weight changes the worth of a turn that bears on it
RATE = 0.1  # the share of a nudge that is kept, when it does better by the usual margin
HASTE = 2  # what a win loses by taking twice as long as usual
FEWEST_PAIRS = 8
PLAIN = 3  # standard errors, at which a contest is over


def weigh(valuation: Valuation, weights: Sequence[int]) -> None:
    valuation.terms.weights[: len(weights)] = weights
    valuation.reweigh()


class Sparring:
    def __init__(self, players: Players, planner: Planner, starts: list[Start], last_turn: int, seed: int) -> None:
        program = players.assembly.program
        self._valuations, self._planner, self._starts, self._seed = players.valuations, planner, starts, seed
        self._sides, teams = program.world.sides, range(1, program.world.teams + 1)
        self._judges = {
            team: players.feature_index.valuation_for(team, UNTRAINED.weights)
            for team in teams
            if program.scripts[team] is None
        }
        self._runner = GameRunner(program, list[Bot]([fair(program, Greedy(planner))] * len(teams)), last_turn)
        self._random = random_for("nudges", seed)
        self.games = 0

    def lead(self, one: Sequence[int], other: Sequence[int]) -> float:
        """By how much the first weights do better, in two games with the same dice and with the seats swapped."""
        number = self.games // 2
        team = list(self._judges)[number // len(self._starts) % len(self._judges)]
        try:
            return self._outcome(number, team, one, other) - self._outcome(number, team, other, one)
        except RulesError:  # a real game that comes to this will report it
            return 0
        finally:
            self.games += 2

    def _outcome(self, number: int, team: int, ours: Sequence[int], theirs: Sequence[int]) -> float:
        """The result, and the margin by the first guesses, so that even a side that always loses can do better."""
        for seat, valuation in enumerate(self._valuations, 1):
            weigh(valuation, ours if self._sides.friends[team] >> seat & 1 else theirs)
        self._planner.tries_all = False
        start = self._starts[number % len(self._starts)]
        state = self._runner.play(start, random_for("sparring", self._seed, number), number, None)
        state.touched = layout.EVERYTHING
        margin, result = int(expected_score(self._judges[team].estimate(state))) / int(SURE), int(verdict(state, team))
        length = min(2, int(state.get(layout.TURN)) / int(self._planner.settings.stall_turn))
        return margin + ((result > 0) - (result < 0)) * max(0.25, 1 + HASTE * (1 - length))

    def better(self, holder: list[int], challenger: list[int], used: Callable[[], float]) -> list[int]:
        """The challenger, if it is ahead by a standard error when `used` comes to 1 or the answer is plain."""
        total, squares, pairs = 0.0, 0.0, 0
        while used() < 1 and not (pairs >= FEWEST_PAIRS and total * total >= PLAIN * PLAIN * squares > 0):
            lead = self.lead(challenger, holder)
            total, squares, pairs = total + lead, squares + lead * lead, pairs + 1
        return challenger if pairs >= FEWEST_PAIRS and total > sqrt(squares) else holder

    def tuned(self, weights: list[int], strides: Mapping[int, float], used: Callable[[], float]) -> list[int]:
        """Nudges some weights up or down at random, plays that against the opposite nudges, and moves toward the
        winner (SPSA). `strides` has how much each of those features changes in a turn, and `used` runs up to 1."""
        centre, squares, pairs = {number: float(weights[number]) for number in strides}, 4.0, 1
        one, other = list(weights), list(weights)
        while (share := used()) < 1:
            size = NUDGE * int(PIECE) * (1 - share / 2)
            nudges = {number: size / stride * (1, -1)[self._random.below(2)] for number, stride in strides.items()}
            for number, nudge in nudges.items():
                one[number], other[number] = round(centre[number] + nudge), round(centre[number] - nudge)
            lead = self.lead(one, other)
            squares, pairs = squares + lead * lead, pairs + 1
            step = RATE * (1 - share) * lead / sqrt(squares / pairs)
            for number, nudge in nudges.items():
                centre[number] += step * nudge
        return [round(centre.get(number, weight)) for number, weight in enumerate(weights)]
