"""Learns which of a wide decision's actions are worth trying, by Weitzman's rule for search at a price.

Trying a class's ability costs some steps, and may turn up a gain. Its threshold is the gain in hand at which the
improvement to be expected only just pays for those steps. The price of a step is raised until decisions are quick, or
until recorded decisions show that too much would be missed.

Nothing is pruned in a long turn, where it would have a piece strike from where it stands though it could move first.
Nor where old gains are no guide: a script's reply is part of each gain, and so are the odds of a third side.
"""

from collections import defaultdict, deque

from rulewright.machine.bots.value.valuation import PIECE

Try = tuple[int, int, int, bool]
"""Of a group of actions: its kind, its best gain, its steps, and whether it is of moves."""

NARROW = 40  # steps for a decision, below which everything is tried
QUICK = 20  # steps for a decision, at which the price stops rising
PRICES = (5, 10, 20, 40, 80, 160, 320)
MOST_MISSED = 0.08  # the share of the best gains that pruning may lose
LONG_TURN = 3  # actions
FEWEST_TRIES = 12
MOST_DECISIONS = 600
LARGEST_GAIN = 8 * int(PIECE)


class Pruning:
    def __init__(self, is_duel: bool) -> None:
        """`is_duel` is whether the game has two sides, and no script."""
        self._is_duel = is_duel
        self._decisions: deque[list[Try]] = deque(maxlen=MOST_DECISIONS)
        self.is_narrow = True
        """Whether a decision has few actions, or few kinds of them."""
        self.thresholds: dict[int, int] = {}

    def add(self, decisions: list[list[Try]], actions_a_turn: float) -> None:
        """Of decisions in which everything was tried."""
        for tries in decisions[-MOST_DECISIONS:]:
            self._decisions.append(
                [(one[0], max(-LARGEST_GAIN, min(one[1], LARGEST_GAIN)), one[2], one[3]) for one in tries]
            )
        by_kind: defaultdict[int, list[Try]] = defaultdict(list)
        for tries in self._decisions:
            for one in tries:
                by_kind[one[0]].append(one)
        count, (best, steps) = len(self._decisions), self._replay({})
        self.is_narrow = steps <= NARROW * count or sum(map(len, self._decisions)) <= 2 * count
        self.thresholds = {}
        known = {kind: tries for kind, tries in sorted(by_kind.items()) if len(tries) >= FEWEST_TRIES}
        is_safe = actions_a_turn < LONG_TURN and self._is_duel
        for price in PRICES if is_safe and steps > NARROW * count else ():
            thresholds = {kind: _threshold(tries, price) for kind, tries in known.items()}
            found, steps = self._replay(thresholds)
            if best - found > MOST_MISSED * best:
                break
            self.thresholds = thresholds
            if steps <= QUICK * count:
                break

    def _replay(self, thresholds: dict[int, int]) -> tuple[int, int]:
        """The gain that the recorded decisions would have found, and their steps."""
        found = steps = 0
        for tries in self._decisions:
            best: int | None = None
            for kind, gain, own_steps, _ in sorted(
                tries, key=lambda one: (one[3], -thresholds.get(one[0], LARGEST_GAIN))
            ):
                if best is None or kind not in thresholds or thresholds[kind] > best:
                    best, steps = gain if best is None else max(best, gain), steps + own_steps
            found += max(0, best or 0)
        return found, steps


def _threshold(tries: list[Try], price: int) -> int:
    cost, total = price * sum(one[2] for one in tries), 0
    gains = sorted((one[1] for one in tries), reverse=True)
    for count, gain in enumerate(gains, 1):
        total += gain
        if count == len(gains) or total - count * gains[count] >= cost:
            break
    return max((total - cost) // count, gains[len(gains) // 2])  # what mostly beats the gain in hand is always tried
