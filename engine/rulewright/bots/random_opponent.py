"""Tries weights against `random`, in a game of two.

Where one side always loses to the other in training, nothing keeps its play sound: it may learn to hide until time runs
out. Only an opponent that it ought to beat shows that.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from math import sqrt

from rulewright.bots.players import Players
from rulewright.bots.sparring import weigh_all
from rulewright.machine.bots.bot import Bot, RandomBot
from rulewright.machine.bots.fair import fair
from rulewright.machine.bots.greedy import Greedy
from rulewright.machine.bots.planning import Planner
from rulewright.machine.bots.runner import GameRunner, Start
from rulewright.machine.bots.value.valuation import verdict
from rulewright.machine.core.dice import Random
from rulewright.machine.core.errors import RulesError
from rulewright.play.game import random_for

GAMES = 24
CLEARLY = 2  # standard errors


class RandomOpponent:
    def __init__(self, players: Players, planner: Planner, start: Start, last_turn: int, random: Random) -> None:
        program = players.assembly.program
        bots: list[Bot] = [fair(program, Greedy(planner)), RandomBot(program, random)]
        self._runners = [GameRunner(program, seated, last_turn) for seated in (bots, bots[::-1])]
        self._players, self._planner, self._start = players, planner, start

    def _setbacks(self, weights: Sequence[int]) -> Iterator[bool]:
        """For each game that is not won, whether it is lost. It stops half way if all so far were won."""
        weigh_all(self._players, weights)
        self._planner.tries_all, has_slipped = False, False
        for number in range(GAMES):
            seat = number % 2
            with suppress(RulesError):
                result = verdict(self._runners[seat].play(self._start, random_for(number), number, None), seat + 1)
                if result <= 0:
                    has_slipped = True
                    yield result < 0
            if number >= GAMES // 2 and not has_slipped:
                return

    def soundest(self, weights: list[int], others: Iterable[list[int]]) -> tuple[list[int], int]:
        """The weights, unless some others have clearly fewer setbacks; and how many games those lost."""
        setbacks = list(self._setbacks(weights))
        first = len(setbacks)
        too_many = next(count for count in range(first + 1) if first - count <= CLEARLY * sqrt(first + count))
        for other in others:
            if len(found := list(islice(self._setbacks(other), too_many))) < too_many:
                weights, setbacks, too_many = other, found, len(found)
        return weights, sum(setbacks)
