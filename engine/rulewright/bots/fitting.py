"""Fits weights to the training games: ridge regression on TD(λ) returns, through a logistic link.

A return rests on the weights too. Allowing for that (LSTD) carries a win's worth back through a whole game at once.

The result must not depend on the machine. So the one matrix product is of whole numbers, which is exact in any order,
and every other sum is made in a fixed order.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from math import fsum

import numpy as np
from numpy.typing import NDArray

from rulewright.bots.features.base import GUESS, Feature
from rulewright.bots.features.index import UNIT
from rulewright.bots.returns import Floats, Played, Returns
from rulewright.machine.bots.self_play import TURN_WIDTH, TrainingLog
from rulewright.machine.bots.value.valuation import PIECE

MEMORY = 0.8  # the share of its weight that a round's evidence keeps in the next
EVIDENCE = 0.15  # turns of one game tell much the same story, so each counts for this much
FORESEEN = 0.9  # the share of the change in the returns that is allowed for. All of it could run away.
FLATTEST = 0.05
MOST_FEATURES = 360
FEWEST_ENDINGS = 20
CLEAR_LEAD = 0.25
FEWEST_CHANGES = 20
MOST_TUNED = 32
GRAIN = 1024
LARGEST = 1 << 19  # in grains, so that sums of products stay exact
ROWS_AT_ONCE = 2048


def _sums(places: NDArray[np.int64], values: Floats, length: int) -> Floats:
    """The total of the values for each place, added in order."""
    return np.bincount(places, values, length).astype(np.float64, copy=False)


def _grains(values: Floats) -> Floats:
    return np.clip(np.rint(values * GRAIN), -LARGEST, LARGEST)


def _expected_scores(values: Floats) -> tuple[Floats, Floats]:
    """As `valuation.expected_score`, and its slope."""
    size = np.abs(values)
    below = size * (size + 2) + 4
    return np.sign(values) * (1 - 4 / below), 8 * (size + 1) / (below * below)


def _sudden_wins(turns: NDArray[np.int64], games: list[Played], scores: Floats) -> float:
    starts = [0, *(game.end for game in games)]
    seen = [
        float(scores[game.end - 2]) * result
        for start, game in zip(starts, games, strict=False)
        if game.end - start > 2 and (result := game.results[turns[game.end - 2, 0] - 1])
    ]
    return sum(one < CLEAR_LEAD for one in seen) / len(seen) if len(seen) >= FEWEST_ENDINGS else 0


def _batches(games: list[Played]) -> Iterator[tuple[slice, list[Played]]]:
    """The rows of a few whole games at a time, and those games as if they were first in the log."""
    first, batch = 0, list[Played]()
    for game in games:
        batch.append(game._replace(end=game.end - first))
        if game.end - first >= ROWS_AT_ONCE or (game is games[-1] and game.end > first):
            yield slice(first, game.end), batch
            first, batch = game.end, []


def _solved(matrix: Floats, targets: Floats) -> Floats:
    """By elimination. A library would add in an order that depends on the machine."""
    rows = np.column_stack((matrix, targets))
    for top in range(len(rows)):
        pivot = top + int(np.argmax(np.abs(rows[top:, top])))
        rows[[top, pivot]] = rows[[pivot, top]]
        rows[top, top:] /= rows[top, top]
        rows[top + 1 :, top:] -= rows[top + 1 :, top, None] * rows[top, top:]
    for top in reversed(range(len(rows))):
        rows[:top, -1] -= rows[:top, top] * rows[top, -1]
    return rows[:, -1]


class Fit:
    def __init__(self, features: list[Feature], sides: list[int], margin: float, work: Counter[str]) -> None:
        """`features` may grow between rounds. `sides` has a number for each team, which allies share. `margin` is
        for `Returns.of`."""
        self._features, self._sides, self._margin, self._work = features, sides, margin, work
        self._fitted: list[int] = []  # the features that have a column
        self._products: Floats = np.zeros((MOST_FEATURES, MOST_FEATURES))
        self._targets: Floats = np.zeros(MOST_FEATURES)
        self._changes: Floats = np.zeros(0)  # from the first guess, in pieces
        self._last_turns: tuple[NDArray[np.int64], Floats] = np.zeros(0, dtype=np.int64), np.zeros((0, 0))
        """Their teams, and the sizes of their features."""
        self.sudden_wins = 0.0
        """In the last round: the share of winners who were not clearly ahead one turn before the end."""

    def weights(self, share: float, is_kept: Callable[[Feature], bool] | None = None) -> list[int]:
        """`share` is how far to go from the first guesses toward the fit, which may be of only some features."""
        weights = [int(PIECE) * (one.name == GUESS) for one in self._features]
        changes = self._changes if is_kept is None else self._solve(is_kept)
        for number, change in zip(self._fitted, changes.tolist(), strict=False):
            own_share = share * share if self._features[number].is_of_place else share  # their noise does most harm
            weights[number] += round(max(-100, min(change, 100)) * own_share * int(PIECE))
        return weights

    def add(self, log: TrainingLog, games: list[Played], room: float) -> None:
        """`room` is the share of the columns that may be in use after this round."""
        turns = np.array(log.turns[: log.turn_count * TURN_WIDTH], dtype=np.int64).reshape(-1, TURN_WIDTH)
        if not len(turns):
            return
        numbers, amounts = np.array(log.features[: 2 * log.feature_count], dtype=np.int64).reshape(-1, 2).T
        rows, sizes = np.repeat(np.arange(len(turns)), np.diff(turns[:, -1], prepend=0)), amounts / UNIT
        self._admit(numbers, sizes, len(turns), int(room * MOST_FEATURES))
        is_guess = np.array([one.name == GUESS for one in self._features])
        guesses, count = _sums(rows, sizes * is_guess[numbers], len(turns)), len(self._fitted)
        column_of = np.full(len(self._features), count)
        column_of[self._fitted] = np.arange(count)
        columns, changes = column_of[numbers], np.append(self._changes, np.zeros(count + 1 - len(self._changes)))
        scores, slopes = _expected_scores(guesses + _sums(rows, sizes * changes[columns], len(turns)))
        self.sudden_wins, guessed = _sudden_wins(turns, games, scores), _expected_scores(guesses)[0]

        products, errors, floored = np.zeros((count, count)), np.zeros(len(turns)), np.maximum(slopes, FLATTEST)
        for part, batch in _batches(games):
            own = slice(*np.searchsorted(rows, (part.start, part.stop)))
            dense = np.zeros((part.stop - part.start, count + 1))
            dense[rows[own] - part.start, columns[own]] = sizes[own]
            dense, returns = dense[:, :count], Returns(turns[part], batch, self._sides)
            errors[part] = returns.of(scores[part], guessed[part], self._margin) - scores[part]
            pulls = dense * floored[part, None] - returns.slopes(dense * (FORESEEN * slopes[part, None]))
            products += _grains(dense).T @ _grains(pulls) / GRAIN / GRAIN
            self._last_turns = (turns[part, 0], dense) if not part.start else self._last_turns
        targets = _sums(columns, sizes * errors[rows], count + 1)[:count] + (products.T * changes[:count, None]).sum(0)
        trust = EVIDENCE / (0.01 + fsum((errors * errors / floored).tolist()) / len(turns))
        self._products[:count, :count] = MEMORY * self._products[:count, :count] + trust * products
        self._targets[:count] = MEMORY * self._targets[:count] + trust * targets
        self._changes = self._solve(lambda _: True)
        self._work["products"] += len(turns) * count * (count + 250)

    def strides(self) -> dict[int, float]:
        """For the general features that are most worth tuning: how much each changes in a turn, when it does."""
        teams, dense = self._last_turns
        changes, found = np.abs(np.diff(dense[np.argsort(teams, kind="stable")], axis=0)), []
        for number, column in zip(self._fitted, changes.T, strict=False):
            feature, moved = self._features[number], column[column > 0]
            if (feature.is_explored or feature.is_tuned) and len(moved) >= FEWEST_CHANGES:
                found.append((-feature.spread, -len(moved), number, float(np.median(moved))))
        return {number: stride for _, _, number, stride in sorted(found)[:MOST_TUNED]}

    def _admit(self, numbers: NDArray[np.int64], sizes: Floats, turns: int, room: int) -> None:
        """Give the free columns to the features that could account for most."""
        known = len(self._features)
        means = _sums(numbers, sizes, known) / turns
        variances = _sums(numbers, sizes * sizes, known) / turns - means * means
        spreads = np.array([one.spread for one in self._features])
        promise = (variances + means * means / 100) * spreads * spreads
        promise[self._fitted] = 0
        best = np.argsort(-promise, kind="stable")[: max(0, room - len(self._fitted))]
        self._fitted += best[promise[best] > 0].tolist()

    def _solve(self, is_kept: Callable[[Feature], bool]) -> Floats:
        features = [self._features[number] for number in self._fitted]
        kept, found = [column for column, one in enumerate(features) if is_kept(one)], np.zeros(len(features))
        spreads = np.array([features[column].spread for column in kept])
        matrix = self._products[np.ix_(kept, kept)] + np.diag(1 / (spreads * spreads))
        found[kept] = _solved(matrix, self._targets[kept])
        self._work["products"] += len(kept) ** 3 * 4
        return found
