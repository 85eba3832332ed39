"""What each thing is worth in points of the budget, fitted from games between armies that are bought at random.

A team's chance of winning is taken to rise with what it spends, and further by each thing's own error of price. The
errors are drawn toward 0 by as much as the games support (ridge regression, with its weight chosen by the marginal
likelihood), so a thing that was seldom bought keeps its price, and so does everything in a game that is fair.
"""

from collections.abc import Sequence

from rulewright_tools.balance.figures import intervals
from rulewright_tools.balance.figures.intervals import Estimate
from rulewright_tools.balance.figures.strength import products_of
from rulewright_tools.balance.games.jobs import Sums
from rulewright_tools.balance.games.random_armies import FIRST_ITEM, RandomArmies

_SPREADS = [10 ** (step / 4) for step in range(-40, -3)]  # of the errors, as variances for each point of price
_LOOSE = 1e-6  # the penalty on a term that is not to be held back


def worths(job: RandomArmies, sums: Sums, prices: Sequence[int]) -> list[Estimate] | None:
    """One for each of the muster's items. None unless spending more clearly wins more."""
    import numpy as np

    products, costs = products_of(job, sums).sum(axis=0), np.maximum(1, prices)
    games, count = int(products[1, 1]), len(costs)
    if games < 2 * intervals.FEWEST_FOR_A_VERDICT:
        return None
    # The terms become: a constant, who started, each item, and what was spent.
    spending = np.concatenate([np.zeros(FIRST_ITEM - 1), prices])
    terms = np.column_stack([np.eye(FIRST_ITEM - 1 + count), spending])
    squares, moments = terms.T @ products[1:, 1:] @ terms, terms.T @ products[1:, 0]

    def fit(spread: float) -> tuple[float, "np.ndarray", "np.ndarray"]:
        """How badly it explains the games, its slopes, and their covariance."""
        penalties = np.concatenate([[_LOOSE] * (FIRST_ITEM - 1), 1 / (spread * costs), [_LOOSE]])
        inverse = np.linalg.inv(squares + np.diag(penalties))
        slopes = inverse @ moments
        variance = max(1e-9, products[0, 0] - slopes @ moments) / (games - FIRST_ITEM)
        misfit = (games - FIRST_ITEM) * np.log(variance) - np.linalg.slogdet(inverse)[1] - np.log(penalties).sum()
        return float(misfit), slopes, inverse * variance

    _, slopes, covariance = min(map(fit, _SPREADS), key=lambda fitted: fitted[0])
    margins, a_point = intervals.Z * np.sqrt(np.abs(covariance.diagonal())), float(slopes[-1])
    if a_point <= margins[-1]:
        return None
    errors = zip(prices, slopes[FIRST_ITEM - 1 : -1].tolist(), margins[FIRST_ITEM - 1 : -1].tolist(), strict=True)
    return [intervals.around(price + error / a_point, margin / a_point) for price, error, margin in errors]
