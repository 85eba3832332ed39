"""Fits weights to the training games: ridge regression on TD(λ) returns, through a logistic link.

The result must not depend on the machine. So the one matrix product is of whole numbers, which is exact in any order,
and every other sum is made in a fixed order.
"""

from math import fsum

import numpy as np
from numpy.typing import NDArray

from rulewright.bots.features.base import GUESS, Feature
from rulewright.bots.features.index import UNIT
from rulewright.bots.returns import Floats, Played, returns
from rulewright.machine.bots.self_play import TURN_WIDTH, TrainingLog
from rulewright.machine.bots.value.valuation import PIECE

MEMORY = 0.75  # the share of its weight that a round's evidence keeps in the next
EVIDENCE = 0.1  # turns of one game tell much the same story, so each counts for this much
FLATTEST = 0.05
MOST_FEATURES = 400
FEWEST_ENDINGS = 20
CLEAR_LEAD = 0.25
FEWEST_CHANGES = 20
MOST_TUNED = 32
GRAIN = 256
ROWS_AT_ONCE = 1024
ITERATIONS = 50


def _sums(places: NDArray[np.int64], values: Floats, length: int) -> Floats:
    """The total of the values for each place, added in order."""
    return np.bincount(places, values, length).astype(np.float64, copy=False)


def _expected_scores(values: Floats) -> tuple[Floats, Floats]:
    """As `planning.expected_score`, and its slope."""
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


class Fit:
    def __init__(self, features: list[Feature], sides: list[int]) -> None:
        """`features` may grow between rounds. `sides` has a number for each team, which allies share."""
        self._features, self._sides = features, sides
        self._fitted: list[int] = []  # the features that have a column
        self._products: Floats = np.zeros((MOST_FEATURES, MOST_FEATURES))
        self._targets: Floats = np.zeros(MOST_FEATURES)
        self._changes: Floats = np.zeros(MOST_FEATURES)  # from the first guess, in pieces
        self.work = 0
        nothing = np.zeros(0, dtype=np.int64)
        self._last_turns = nothing, nothing, nothing, np.zeros(0)  # teams; then features' rows, columns and sizes
        self.sudden_wins = 0.0
        """In the last round: the share of winners who were not clearly ahead one turn before the end."""

    def weights(self, share: float) -> list[int]:
        """`share` is how far to go from the first guesses toward the fit."""
        weights = [int(PIECE) * (one.name == GUESS) for one in self._features]
        for number, change in zip(self._fitted, self._changes.tolist(), strict=False):
            weights[number] += round(max(-100, min(change, 100)) * share * int(PIECE))
        return weights

    def add(self, log: TrainingLog, games: list[Played], room: float, trace: float) -> None:
        """`room` is the share of the columns that may be in use after this round, and `trace` is λ."""
        turns = np.array(log.turns[: log.turn_count * TURN_WIDTH], dtype=np.int64).reshape(-1, TURN_WIDTH)
        if not len(turns):
            return
        numbers, amounts = np.array(log.features[: 2 * log.feature_count], dtype=np.int64).reshape(-1, 2).T
        rows = np.repeat(np.arange(len(turns)), np.diff(turns[:, -1], prepend=0))
        sizes = amounts / UNIT
        self._admit(numbers, sizes, len(turns), int(room * MOST_FEATURES))
        is_guess = np.array([one.name == GUESS for one in self._features])
        guesses = _sums(rows, sizes * is_guess[numbers], len(turns))
        count = len(self._fitted)
        column_of = np.full(len(self._features), count)
        column_of[self._fitted] = np.arange(count)
        columns = column_of[numbers]
        changes = _sums(rows, sizes * np.append(self._changes[:count], 0)[columns], len(turns))
        scores, slopes = _expected_scores(guesses + changes)
        targets = returns(turns, games, self._sides, scores, _expected_scores(guesses)[0], trace)
        self.sudden_wins = _sudden_wins(turns, games, scores)
        roots = np.sqrt(np.maximum(slopes, FLATTEST))
        errors = (targets - scores) / roots
        trust = EVIDENCE / (0.01 + fsum((errors * errors).tolist()) / len(turns))
        scaled = np.clip(np.rint(sizes * roots[rows] * GRAIN), -(1 << 20), 1 << 20)
        self._products *= MEMORY
        self._targets *= MEMORY
        self._targets[:count] += _sums(columns, scaled * (changes * roots + errors)[rows], count + 1)[:count] * (
            trust / GRAIN
        )
        ends = [0, *turns[:, -1].tolist()]
        for first in range(0, len(turns), ROWS_AT_ONCE):
            last = min(len(turns), first + ROWS_AT_ONCE)
            part, dense = slice(ends[first], ends[last]), np.zeros((last - first, count + 1))
            dense[rows[part] - first, columns[part]] = scaled[part]
            dense[:, count] = 0
            self._products[:count, :count] += (dense.T @ dense)[:count, :count] * (trust / GRAIN / GRAIN)
        self._solve(count)
        part = slice(ends[min(len(turns), ROWS_AT_ONCE)])
        self._last_turns = turns[:ROWS_AT_ONCE, 0], rows[part], columns[part], sizes[part]
        self.work += len(turns) * count * count

    def strides(self) -> dict[int, float]:
        """For the general features that are most worth tuning: how much each changes in a turn, when it does."""
        teams, rows, columns, sizes = self._last_turns
        dense = np.zeros((len(teams), len(self._fitted) + 1))
        dense[rows, columns] = sizes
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

    def _solve(self, count: int) -> None:
        """By conjugate gradients, from the last round's answer."""
        spreads = np.array([self._features[number].spread for number in self._fitted])
        matrix = self._products[:count, :count] + np.diag(1 / (spreads * spreads))
        diagonal, answer = matrix.diagonal(), self._changes[:count]

        def times(vector: Floats) -> Floats:
            product: Floats = (matrix * vector[:, None]).sum(axis=0)
            return product

        residue = self._targets[:count] - times(answer)
        direction, size = np.zeros(count), 1.0
        for _ in range(ITERATIONS):
            step = residue / diagonal
            earlier, size = size, fsum((residue * step).tolist())
            if size < 1e-9:
                break
            direction = step + direction * (size / earlier)
            pushed = times(direction)
            length = size / fsum((direction * pushed).tolist())
            answer += length * direction
            residue -= length * pushed
