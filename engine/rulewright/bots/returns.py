"""What each turn of the training games should have been expected to score: TD(λ) returns."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rulewright.machine.bots.self_play import UPSET
from rulewright.machine.bots.value.valuation import SURE
from rulewright.machine.core.layout import MOST_TEAMS

Floats = NDArray[np.float64]

TRACE = 0.6  # λ
DISCOUNT = 0.997
LUCK_SHARE = 0.5  # of the luck that is left out. Not all, since the planner's dice misjudge some rules of many rolls.
UNDECIDED = 0.3  # the share of the first guess at which a game with no winner is scored


class Played(NamedTuple):
    """One game in the log."""

    end: int
    """Where its turns stop."""
    results: tuple[int, ...]
    """For each team: 1 for a win, -1 for a loss, and otherwise 0."""
    is_over: bool


class Returns:
    """Luck and regret are left out of a return, and so is all that follows an upset."""

    def __init__(self, turns: NDArray[np.int64], games: list[Played], sides: list[int]) -> None:
        """`turns` has the log's rows for these games."""
        teams, lucks, regrets, _ = turns.T
        rows, self._is_duel = np.arange(len(turns)), len(set(sides)) <= 2
        game, side = np.searchsorted([one.end for one in games], rows, side="right"), np.array(sides)[teams - 1]
        self._results = np.array([one.results for one in games])[game, teams - 1]
        self._is_over = np.array([one.is_over for one in games])[game]

        # A turn is followed by the next of its game or, with three sides or more, by the next of its side
        chain = game * (int(MOST_TEAMS) + 1) + side * (not self._is_duel)
        order, following = np.argsort(chain, kind="stable"), rows.copy()
        following[order[:-1]] = np.where(chain[order[:-1]] == chain[order[1:]], order[1:], order[:-1])
        upsets, regrets = np.divmod(regrets + int(UPSET) // 2, int(UPSET))
        self._following, self._is_last = following, following == rows
        self._goes_on = ~self._is_last & (np.cumsum(upsets)[following] == np.cumsum(upsets))
        self._factors = np.where(side[following] == side, DISCOUNT, -DISCOUNT) * self._goes_on
        self._corrections = (regrets - int(UPSET) // 2 - LUCK_SHARE * lucks) / int(SURE)

        left = np.searchsorted(chain[order], chain[order], side="right") - 1 - rows
        self._layers = np.split(order[np.argsort(left, kind="stable")], np.cumsum(np.bincount(left))[:-1])[1:]
        """The rows with one turn after them, then those with two, and so on."""

    def of(self, now: Floats, guessed: Floats, margin: float) -> Floats:
        """`now` and `guessed` are the turns' expected scores, by the fit and by the first guesses. `margin` is the
        share of a result that goes by how far ahead the winner ended."""
        lead = np.maximum(0, guessed * self._results)  # or a team that hid until time ran out would lose by least
        final = np.where(self._results != 0, (1 - margin + margin * lead) * self._results, UNDECIDED * guessed)
        final = np.where((self._results != 0) | self._is_over, final, (final + now) / 2)
        own = np.where(self._is_last, final, (1 - TRACE * self._goes_on) * now) + self._corrections
        # In a duel the last row is of a game that is over, which is never valued by its features
        kept = now if self._is_duel else np.where(self._is_last, final, now)
        return np.where(self._goes_on, self._ahead(own[:, None])[:, 0], kept)

    def slopes(self, of_scores: Floats) -> Floats:
        """How each return changes with each weight, given how each expected score does."""
        found = self._ahead(of_scores * ((1 - TRACE * self._goes_on) * ~self._is_last)[:, None])
        is_kept = ~self._goes_on & (self._is_duel | ~self._is_last)
        found[is_kept] = of_scores[is_kept]
        return found

    def _ahead(self, totals: Floats) -> Floats:
        """Adds to each row a share of the total after it, and gives for each the total after it."""
        factors = self._factors[:, None]
        for rows in self._layers:
            totals[rows] += TRACE * factors[rows] * totals[self._following[rows]]
        ahead: Floats = factors * totals[self._following]
        return ahead
