"""What a handful of like dice comes to, and in how many ways it comes to each result."""

from math import comb, sqrt
from typing import Final

from mypy_extensions import i64

MOST_EXTRA_ROLLS: Final[i64] = 9  # of one exploding die, so that every roll ends and has exact odds
MOST_WORK: Final = 1_000_000  # multiplications spent on one distribution
FIELD_BITS: Final = 20  # a roll that is counted in several ways has all its counts in one number, this far apart

Ways = dict[int, int]


def field_of(result: int, index: int, fields: int) -> int:
    """One of the counts in a result that has so many."""
    return result if fields == 1 else result >> (index * FIELD_BITS) & ((1 << FIELD_BITS) - 1)


class Die:
    """`numbers` is what each face is called in a scenario or a save; `symbols` gives that number for a symbol's name.
    `index` is its place among the game's own dice, or NOTHING."""

    def __init__(self, index: i64, numbers: list[int], symbols: dict[str, int]) -> None:
        self.index: Final = index
        self.numbers: Final = numbers
        self.symbols: Final = symbols


class Scoring:
    """Each face has a score. A die that first shows a `rerolled` face is rolled once more. If it `explodes`, its last
    face adds another roll. `keep` is how many of the highest count, or of the lowest if negative, or 0 for all."""

    def __init__(
        self, die: Die, scores: list[int], rerolled: list[bool], explodes: bool, keep: i64, fields: i64
    ) -> None:
        self.die: Final = die
        self.scores: Final = scores
        self.rerolled: Final = rerolled
        self.explodes: Final = explodes
        self.keep: Final = keep
        self.fields: Final = fields
        self.one: Final = self._one_die()
        self._outcomes: Final[dict[int, Outcomes | None]] = {0: Outcomes({0: 1})}
        self._spreads: Final[dict[int, list[tuple[int, int, float]] | None]] = {}

    def _one_die(self) -> Ways:
        faces, again = len(self.scores), sum(self.rerolled)
        after = {0: 1}
        for _ in range(MOST_EXTRA_ROLLS if self.explodes else 0):
            after = self._followed_by([1] * faces, after)
        return self._followed_by([(0 if one else faces) + again if again else 1 for one in self.rerolled], after)

    def _followed_by(self, weights: list[int], after: Ways) -> Ways:
        """One roll, whose last face also scores what comes `after`."""
        scale = sum(after.values())
        ways = {self.scores[-1] + score: weights[-1] * count for score, count in after.items()}
        for face in range(len(weights) - 1):
            ways[self.scores[face]] = ways.get(self.scores[face], 0) + weights[face] * scale
        return ways

    def _drops(self, dice: int) -> bool:
        return 0 < abs(int(self.keep)) < dice

    def outcomes(self, dice: int) -> "Outcomes | None":
        """None if there are too many to count."""
        if dice not in self._outcomes:
            ways = self._kept(dice) if self._drops(dice) else self._summed(dice)
            self._outcomes[dice] = None if ways is None else Outcomes(ways)
        return self._outcomes[dice]

    def _summed(self, dice: int) -> Ways | None:
        fewer = max([known for known in list(self._outcomes) if known < dice])
        start = self._outcomes[fewer]
        if start is None:
            return None
        ways, work = dict(zip(start.results, start.ways, strict=True)), 0
        for _ in range(dice - fewer):
            work += len(ways) * len(self.one)
            if work > MOST_WORK:
                return None
            more: Ways = {}
            for total, count in ways.items():
                for score, weight in self.one.items():
                    more[total + score] = more.get(total + score, 0) + count * weight
            ways = more
        return ways

    def _kept(self, dice: int) -> Ways | None:
        """Goes from the best score to the worst, deciding how many of the dice show each."""
        keep, worse, work = abs(int(self.keep)), sum(self.one.values()), 0
        partial: list[Ways] = [{0: 1} if placed == 0 else {} for placed in range(keep)]
        done: Ways = {}
        for score in sorted(self.one, reverse=self.keep > 0):
            weight = self.one[score]
            worse -= weight
            for placed in range(keep - 1, -1, -1):
                left, wanted = dice - placed, keep - placed
                work += wanted * (len(partial[placed]) + 1)
                if work > MOST_WORK:
                    return None
                enough: int = (weight + worse) ** left
                for alike in range(wanted):
                    chosen: int = comb(left, alike) * weight**alike
                    enough -= chosen * worse ** (left - alike)
                    if alike:
                        _add_shifted(partial[placed + alike], partial[placed], alike * score, chosen)
                _add_shifted(done, partial[placed], wanted * score, enough)
        return done

    def spreads(self, dice: int) -> list[tuple[int, int, float]] | None:
        """For each count: a low result, a high one and the chance of the low, with the true mean and about the true
        variance. None if those are not known."""
        if dice not in self._spreads:
            outcomes = self.outcomes(dice) if self._drops(dice) else Outcomes(self.one)
            times = 1 if self._drops(dice) else dice
            self._spreads[dice] = (
                None if outcomes is None else [self._spread(outcomes, times, n) for n in range(int(self.fields))]
            )
        return self._spreads[dice]

    def _spread(self, outcomes: "Outcomes", times: int, index: int) -> tuple[int, int, float]:
        values = [field_of(result, index, self.fields) for result in outcomes.results]
        first = sum([values[n] * outcomes.ways[n] for n in range(len(values))]) * times
        second = sum([values[n] * values[n] * outcomes.ways[n] for n in range(len(values))]) * times
        mean = first / outcomes.every
        deviation = sqrt(max(0.0, second / outcomes.every - mean * mean / max(1, times)))
        low = max(min(values) * times, min(round(mean - deviation), first // outcomes.every))
        high = min(max(values) * times, max(round(mean + deviation), -(-first // outcomes.every)))
        return low, high, 1.0 if low == high else (high - mean) / (high - low)


class Outcomes:
    """Each result that can come up, from the lowest, with its `ways` out of `every`."""

    def __init__(self, ways: Ways) -> None:
        self.results: Final = sorted([result for result, count in ways.items() if count])
        self.ways: Final = [ways[result] for result in self.results]
        self.every: Final = sum(self.ways)


def _add_shifted(total: Ways, ways: Ways, shift: int, times: int) -> None:
    for result, count in ways.items():
        total[result + shift] = total.get(result + shift, 0) + count * times
