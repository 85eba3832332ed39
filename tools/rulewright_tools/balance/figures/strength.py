"""How much each class helps a team to win, fitted from games between armies that are drawn at random.

The fit is by least squares, of team 1's result on how many more of each class it has. A class's strength is what one
more such piece, in an otherwise empty place, adds to a team's chance of winning. A draw counts as half a win.
"""

from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from rulewright_tools.balance.figures import intervals
from rulewright_tools.balance.figures.comparing import NO_CHANGE
from rulewright_tools.balance.figures.summary import Data
from rulewright_tools.balance.games.jobs import Sums, part
from rulewright_tools.balance.games.musters import RandomClasses
from rulewright_tools.balance.games.random_armies import FIRST_ITEM, RandomArmies

if TYPE_CHECKING:
    from numpy import ndarray

GAMES_A_CLASS = 5


class _Fit(NamedTuple):
    slopes: "ndarray"
    covariance: "ndarray"
    degrees: int


def products_of(job: RandomArmies, sums: Sums) -> "ndarray":
    """For each cohort, the sums of the products of each pair of terms."""
    import numpy as np  # it is slow to import, and most runs fit nothing

    width = FIRST_ITEM + len(job.muster.items)
    products = np.zeros((len(job.cohorts), width, width))
    for cohort, square in enumerate(products):
        for (first, second), value in part(sums, cohort).items():
            square[first, second] = square[second, first] = value
    return products


def _fit(products: "ndarray") -> _Fit | None:
    import numpy as np

    count, games = len(products) - FIRST_ITEM, int(products[1, 1])
    degrees = games - count - 2
    if degrees < 1 or np.linalg.matrix_rank(products[FIRST_ITEM:, FIRST_ITEM:]) < count:
        return None
    inverse = np.linalg.pinv(products[1:, 1:])  # where one team always starts, two terms are the same
    fitted = inverse @ products[1:, 0]
    variance = max(0.0, products[0, 0] - fitted @ products[1:, 0]) / degrees
    return _Fit(fitted[2:] / 2, inverse[2:, 2:] * variance / 4, degrees)


def _learning_noise(cohorts: "ndarray") -> tuple[float, int]:
    """The variance that a strength has beyond that of the dice, from how far the cohorts disagree; and the degrees of
    freedom of that."""
    import numpy as np

    fits = [fit for products in cohorts if (fit := _fit(products))]
    if len(fits) < 2:
        return 0.0, 1
    seen = np.var([fit.slopes for fit in fits], axis=0, ddof=1).mean()
    expected = np.mean([fit.covariance.diagonal() for fit in fits])
    return max(0.0, float(seen - expected)) / len(fits), (len(fits) - 1) * len(fits[0].slopes)


def strengths(job: RandomArmies, sums: Sums) -> Data:
    """In a game with a budget, classes are judged by their strength for each point of it."""
    import numpy as np

    muster, cohorts = job.muster, products_of(job, sums)
    assert isinstance(muster, RandomClasses)
    game, games, count = muster.trial.game, int(cohorts[:, 1, 1].sum()), len(muster.classes)
    budget, builds = game.rules.setup.budget, muster.builds.values()
    data: Data = {"games": games, "needs": GAMES_A_CLASS * (count + 2), "budget": budget and budget.name, "classes": []}
    data["equipped"] = any(one.cards or one.lists or one.stats for each in builds for one in each)
    if games < data["needs"] or (fit := _fit(cohorts.sum(axis=0))) is None:
        return data
    noise, noise_degrees = _learning_noise(cohorts)

    def estimate(weights: "ndarray") -> tuple[intervals.Estimate, float]:
        """With its degrees of freedom, by Satterthwaite's rule."""
        of_dice, of_bots = max(1e-12, float(weights @ fit.covariance @ weights)), noise * float(weights @ weights)
        degrees = (of_dice + of_bots) ** 2 / (of_dice**2 / fit.degrees + of_bots**2 / noise_degrees)
        margin = intervals.student(degrees) * (of_dice + of_bots) ** 0.5
        return intervals.around(float(weights @ fit.slopes), margin), degrees

    costs = np.array([max(1, fmean(map(game.worth, each))) for each in builds])
    average = 1 / costs / count
    for name, unit, cost in zip(muster.classes, np.eye(count), costs.tolist(), strict=True):
        (strength, _), (edge, degrees) = estimate(unit), estimate(unit / cost - average)
        entry = {"id": name, "name": game.rules.pieces[name].name, "strength": strength, "above_average": edge}
        if budget:
            entry |= {"cost": cost, "per_point": intervals.scaled(strength, 1 / cost)}
        verdict = intervals.verdict(intervals.direction(edge, degrees, count), "above average", "below average")
        data["classes"].append(entry | {"degrees": degrees, "verdict": verdict})
    data["classes"].sort(key=lambda entry: -entry["above_average"]["value"])
    return data | {"average": float(average @ fit.slopes)}


def strength_changes(before: Data, after: Data) -> list[Data]:
    """The two fits are treated as independent, which their shared seeds make cautious."""
    changes = []
    earlier = {entry["id"]: entry for entry in before["classes"]}
    for entry in after["classes"]:
        if entry["id"] in earlier:
            old, new = earlier[entry["id"]]["strength"], entry["strength"]
            change = intervals.difference(new, old)
            degrees = min(entry["degrees"], earlier[entry["id"]]["degrees"])
            sign = intervals.direction(change, degrees, len(earlier))
            changes.append(
                {
                    "name": f"{entry['name']}: strength",
                    "before": old["value"],
                    "after": new["value"],
                    "figure": f"strength.{entry['id']}",
                    "role": "strength",
                    "is_rate": True,
                    "change": change,
                    "verdict": NO_CHANGE if old == new else intervals.verdict(sign),
                }
            )
    return changes
