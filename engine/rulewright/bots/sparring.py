"""Plays one set of weights against another, to choose among fits and to tune them.

A fit tells which positions go with winning, and that need not be which actions bring it about: a team with many
workshops may be ahead without one more being worth its price. Sparring asks only which weights play better.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from math import sqrt

from rulewright.bots.players import UNTRAINED, Players
from rulewright.bots.results import result_for
from rulewright.bots.work import Allowance
from rulewright.machine.bots.bot import Bot, RandomOpening
from rulewright.machine.bots.fair import fair
from rulewright.machine.bots.greedy import Greedy
from rulewright.machine.bots.planning import Planner
from rulewright.machine.bots.runner import GameRunner, Start
from rulewright.machine.bots.value.valuation import PIECE, SURE, Valuation, expected_score
from rulewright.machine.core import layout
from rulewright.machine.core.errors import RulesError
from rulewright.play.game import random_for

NUDGE = 0.06  # in pieces: by how much a nudge to one weight changes the worth of a turn that bears on it
RATE = 0.1  # the share of a nudge that is kept, when it does better by the usual margin
HASTE = 2  # what a win loses by taking twice as long as usual
LONGEST = 3  # times the usual length, at which a game is stopped
MOST_RANDOM = 4  # turns at the start of a game with no luck, which would otherwise always go the same way
FAVOUR = 0.7  # standard errors, by which the first of some weights must be beaten


def _weigh(valuation: Valuation, weights: Sequence[int]) -> None:
    own = valuation.terms.weights
    own[:] = [*weights, *[0] * (len(own) - len(weights))]
    valuation.reweigh()


def weigh_all(players: Players, weights: Sequence[int]) -> None:
    for valuation in players.valuations:
        _weigh(valuation, weights)


class Sparring:
    def __init__(
        self, players: Players, planner: Planner, starts: list[Start], usual_turns: int, seed: int, work: Counter[str]
    ) -> None:
        program = players.assembly.program
        self._valuations, self._planner, self._starts, self._seed = players.valuations, planner, starts, seed
        self._sides, teams, self._usual_turns = program.world.sides, range(1, program.world.teams + 1), usual_turns
        self._judges = {
            team: players.feature_index.valuation_for(team, UNTRAINED.weights)
            for team in teams
            if program.scripts[team] is None
        }
        self.is_solo = len({self._sides.first_of(team) for team in self._judges}) == 1
        """Whether the only opponents are scripts, so that each set of weights can be scored by itself."""
        self._bot = RandomOpening(program, fair(program, Greedy(planner)))
        self._runner = GameRunner(program, list[Bot]([self._bot] * len(teams)), LONGEST * usual_turns)
        self._most_random = MOST_RANDOM if players.feature_index.is_luckless else 0
        self._random = random_for("nudges", seed)
        self._work = work

    def lead(self, one: Sequence[int], other: Sequence[int]) -> float:
        """By how much the first weights do better, in two games with the same dice and with the seats swapped."""
        number = self._work["sparred"] // 2
        team = list(self._judges)[number // len(self._starts) % len(self._judges)]
        try:
            return self._outcome(number, team, one, other) - self._outcome(number, team, other, one)
        except RulesError:  # a real game that comes to this will report it
            return 0
        finally:
            self._work["sparred"] += 2

    def _leads(self, entrants: Sequence[list[int]], places: list[int]) -> dict[tuple[int, int], float]:
        """One for each pair of some entrants."""
        pairs, number = combinations(places, 2), self._work["sparred"]
        if not self.is_solo:
            return {(one, other): self.lead(entrants[one], entrants[other]) for one, other in pairs}
        self._work["sparred"] += len(places)
        try:
            scores = {one: self._outcome(number, min(self._judges), entrants[one], ()) for one in places}
        except RulesError:
            return {}
        return {(one, other): scores[one] - scores[other] for one, other in pairs}

    def _outcome(self, number: int, team: int, ours: Sequence[int], theirs: Sequence[int]) -> float:
        """The result, and the margin by the first guesses, so that even a side that always loses can do better."""
        for seat, valuation in enumerate(self._valuations, 1):
            _weigh(valuation, ours if self._sides.friends[team] >> seat & 1 else theirs)
        self._planner.tries_all, self._bot.turns = False, number % (self._most_random + 1)
        start = self._starts[number % len(self._starts)]
        state = self._runner.play(start, random_for("sparring", self._seed, number), number, None)
        state.touched = layout.EVERYTHING
        margin, result = int(expected_score(self._judges[team].estimate(state))) / int(SURE), result_for(state, team)
        length = min(2, int(state.get(layout.TURN)) / self._usual_turns)
        return margin + result * max(0.25, 1 + HASTE * (1 - length))

    def best(self, entrants: Sequence[list[int]], used: Allowance) -> list[int]:
        """Each plays every other, again and again until `used` comes to 1. The worst drop out along the way."""
        entrants = [one for place, one in enumerate(entrants) if one not in entrants[:place]]
        left = list(range(len(entrants)))
        leads: dict[tuple[int, int], list[float]] = {pair: [] for pair in combinations(left, 2)}

        def standing(place: int) -> float:
            own = [(1 if pair[0] == place else -1, found) for pair, found in leads.items() if place in pair and found]
            mean = sum(sign * sum(found) / len(found) for sign, found in own) / len(entrants)
            every = [lead for _, found in own for lead in found]
            return mean + (not place) * FAVOUR * sqrt(sum(lead * lead for lead in every)) / max(1, len(every))

        while len(left) > 1 and used() < 1:
            for pair, lead in self._leads(entrants, left).items():
                leads[pair].append(lead)
            left = sorted(sorted(left, key=standing)[-max(2, round(len(entrants) * (1 - used()) + 0.5)) :])
        return entrants[max(left, key=standing)]

    def tuned(self, weights: list[int], strides: Mapping[int, float], used: Allowance) -> list[int]:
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
