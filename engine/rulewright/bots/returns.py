"""What each turn of the training games should have been expected to score: TD(λ) returns."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rulewright.machine.bots.planning import SURE
from rulewright.machine.bots.self_play import UPSET
from rulewright.machine.core.layout import MOST_TEAMS

Floats = NDArray[np.float64]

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


def returns(
    turns: NDArray[np.int64], games: list[Played], sides: list[int], now: Floats, guessed: Floats, trace: float
) -> Floats:
    """`turns` has the log's rows. `now` and `guessed` are their expected scores, by the fit and by the first guesses.
    `trace` is λ. Luck and regret are left out, and so is all that follows an upset."""
    teams, lucks, regrets, _ = turns.T
    rows, is_duel = np.arange(len(turns)), len(set(sides)) <= 2
    game, side = np.searchsorted([one.end for one in games], rows, side="right"), np.array(sides)[teams - 1]

    # A turn is followed by the next of its game or, with three sides or more, by the next of its side
    chain = game * (int(MOST_TEAMS) + 1) + side * (not is_duel)
    order, following = np.argsort(chain, kind="stable"), rows.copy()
    following[order[:-1]] = np.where(chain[order[:-1]] == chain[order[1:]], order[1:], order[:-1])
    is_last, factor = following == rows, np.where(side[following] == side, DISCOUNT, -DISCOUNT)
    upsets, regrets = np.divmod(regrets + int(UPSET) // 2, int(UPSET))
    is_cut = np.cumsum(upsets)[following] > np.cumsum(upsets)

    results = np.array([one.results for one in games])[game, teams - 1]
    final = np.where(results != 0, results, UNDECIDED * guessed)
    final = np.where((results != 0) | np.array([one.is_over for one in games])[game], final, (final + now) / 2)

    # Each total is its own part and a share of the total ahead. Each pass looks twice as far.
    shares = np.where(is_last | is_cut, 0, trace)
    totals = np.where(is_last, final, (1 - shares) * now) + (regrets - int(UPSET) // 2 - LUCK_SHARE * lucks) / int(SURE)
    shares, ahead = shares * factor, following
    while shares.any():
        totals, shares, ahead = totals + shares * totals[ahead], shares * shares[ahead], ahead[ahead]
    # In a duel the last row is of a game that is over, which is never valued by its features
    return np.where(is_last, now if is_duel else final, np.where(is_cut, now, factor * totals[following]))
