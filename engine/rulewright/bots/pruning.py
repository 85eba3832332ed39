"""Learns which of a wide decision's actions are worth trying, by Weitzman's rule for search at a price.

Trying a class's ability costs some steps, and may turn up a gain. Its threshold is the gain in hand at which the
improvement to be expected only just pays for those steps.
"""

from collections import defaultdict, deque

from rulewright.machine.bots.value.valuation import PIECE

NARROW = 40  # steps for a decision, below which everything is tried
PRICE = 20  # of a step, in a decision that is twice as wide or more
FEWEST_TRIES = 12
MOST_TRIES = 400
LARGEST_GAIN = 8 * int(PIECE)


class Pruning:
    def __init__(self) -> None:
        self._tries: defaultdict[int, deque[tuple[int, int]]] = defaultdict(lambda: deque(maxlen=MOST_TRIES))
        self._steps = self._decisions = self._groups = 0
        self.thresholds: dict[int, int] = {}

    @property
    def is_narrow(self) -> bool:
        """Whether a decision has few actions, or few kinds of them."""
        return self._steps <= NARROW * self._decisions or self._groups <= 2 * self._decisions

    def add(self, tries: list[tuple[int, int, int]], decisions: int) -> None:
        """Each try is a kind of group, its best gain and its steps."""
        self._steps += sum(steps for _, _, steps in tries)
        self._decisions += decisions
        self._groups += len(tries)
        price = min(PRICE, PRICE * (self._steps // max(1, self._decisions) - NARROW) // NARROW)
        for kind, gain, steps in tries:
            self._tries[kind].append((min(gain, LARGEST_GAIN), steps))
        known = {kind: found for kind, found in self._tries.items() if price > 0 and len(found) >= FEWEST_TRIES}
        self.thresholds = {kind: _threshold(found, price) for kind, found in sorted(known.items())}


def _threshold(tries: deque[tuple[int, int]], price: int) -> int:
    cost, total = price * sum(steps for _, steps in tries), 0
    gains = sorted((gain for gain, _ in tries), reverse=True)
    for count, gain in enumerate(gains, 1):
        total += gain
        if count == len(gains) or total - count * gains[count] >= cost:
            break
    return (total - cost) // count
