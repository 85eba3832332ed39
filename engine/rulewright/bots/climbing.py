"""Tries bold changes to a few weights at a time, and keeps each that wins its games.

Where resources are turned into others, a choice hangs on a small difference between large worths, which a fit gets
wrong. A plan such as "farms until the tenth turn" is then one bold change away, and no number of small ones.
"""

from collections.abc import Mapping, Sequence

from rulewright.bots.sparring import Sparring
from rulewright.bots.work import Allowance
from rulewright.machine.bots.value.valuation import PIECE
from rulewright.machine.core.dice import Random

SMALLEST = 0.1  # in pieces: a change is this, doubled up to DOUBLINGS times
DOUBLINGS = 4
FEATURE_PERCENT = 60  # of changes. The rest are to the leaning toward an ability.
TWO_PERCENT = 60  # of tries, which make two changes, since one thing may pay only with another
MOST_PAIRS = 16
CONVINCING = 1.7  # standard errors


class Climb:
    def __init__(
        self, sparring: Sparring, strides: Mapping[int, float], leanings: Sequence[Sequence[int]], random: Random
    ) -> None:
        """`strides` has how much some features change in a turn. `leanings` has each ability's features, by stage."""
        self._sparring, self._strides, self._leanings, self._below = sparring, strides, leanings, random.below
        self._features = list(strides)

    def run(self, weights: list[int], used: Allowance) -> list[int]:
        """Until `used` comes to 1."""
        while used() < 1:
            changed = list(weights)
            for _ in range(1 + (self._below(100) < TWO_PERCENT)):
                for number, change in self._change().items():
                    changed[number] += change
            if self._wins(changed, weights, used):
                weights = changed
        return weights

    def _change(self) -> dict[int, int]:
        below = self._below
        size = int(PIECE) * SMALLEST * (1 << int(below(DOUBLINGS + 1))) * (1, -1)[below(2)]
        if self._features and below(100) < FEATURE_PERCENT:
            number = self._features[below(len(self._features))]
            return {number: round(size / self._strides[number])}
        stages = self._leanings[below(len(self._leanings))]
        cut = below(len(stages))
        return dict.fromkeys((stages, stages[: cut + 1], stages[cut:], stages[cut : cut + 2])[below(4)], round(size))

    def _wins(self, changed: list[int], weights: list[int], used: Allowance) -> bool:
        """Most changes are bad or make no difference, so one is dropped as soon as it falls behind."""
        total = squares = 0.0
        for pairs in range(1, MOST_PAIRS + 1):
            lead = self._sparring.lead(changed, weights)
            total, squares = total + lead, squares + lead * lead
            if total < 0 or (not total and pairs > 1) or total * total * MOST_PAIRS < squares * pairs or used() >= 1:
                return False
            if total * total > CONVINCING * CONVINCING * squares:
                return True
        return False
