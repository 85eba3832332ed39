"""How much each class helps a team to win, fitted from games between armies that are drawn at random.

The fit is by least squares, of team 1's result on how many more of each class it has. A class's strength is what one
more such piece, in an otherwise empty place, adds to a team's chance of winning. A draw counts as half a win.
"""

import random
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations_with_replacement
from statistics import fmean

from rulewright.bots.batch import Runner, Trial, start_of, winner
from rulewright.play.setup.position import Placement, Position
from rulewright.play.setup.staging import check_loadout, roots_of
from rulewright_tools.balance import intervals
from rulewright_tools.balance.jobs import Play
from rulewright_tools.balance.summary import Data
from rulewright_tools.balance.trials import LabError, Sums

EMPTIED = 1 / 8  # without gaps in the ranks, only differences between classes could be seen
GAMES_A_CLASS = 5
_FIRST_CLASS = 3  # a game's terms are its result, a constant, who started, then the classes


@dataclass(frozen=True)
class Mixed:
    """The trial's position gives the places. Pieces that a quota asks for stay as they are."""

    trial: Trial

    def __post_init__(self) -> None:
        if self.trial.position.teams != 2:
            raise LabError("strength is fitted from games of two teams. Choose a template that has two.")
        if not self.classes:
            raise LabError("strength needs a class that a team may field freely, and this game has none")

    def _is_fixed(self, piece_class: str) -> bool:
        rules = self.trial.game.rules
        return any(quota.tagged in rules.pieces[piece_class].tags for quota in rules.setup.quotas.values())

    @cached_property
    def classes(self) -> list[str]:
        return [name for name, one in self.trial.game.rules.pieces.items() if one.fielded and not self._is_fixed(name)]

    @cached_property
    def builds(self) -> dict[str, list[Placement]]:
        """Each class as the game's armies equip it, or else bare."""
        builds: dict[str, list[Placement]] = {name: [] for name in self.classes}
        for army in self.trial.game.rules.armies.values():
            for member in army.pieces.values():
                name, cards, lists, stats = member.loadout
                held = {key: tuple(abilities) for key, abilities in lists.items()}
                builds.get(name, []).append(Placement(name, name, 1, "", stats, held, tuple(cards)))
        return {name: found or [Placement(name, name, 1, "")] for name, found in builds.items()}

    def _drawn(self, number: int) -> Position:
        draw, pieces, manned = random.Random(f"{self.trial.seed} {number}"), [], set()
        # A stream of its own, so that the same classes are drawn whichever armies a mod adds.
        outfitter = random.Random(f"{self.trial.seed} {number} builds")
        for piece in self.trial.position.pieces:
            if self._is_fixed(piece.piece_class):
                pieces.append(piece)
            elif draw.random() >= EMPTIED or piece.team not in manned:
                piece_class = self.classes[int(draw.random() * len(self.classes))]
                build = outfitter.choice(self.builds[piece_class])
                pieces.append(replace(build, name=piece.name, team=piece.team, at=piece.at))
            manned.add(piece.team)
        return replace(self.trial.position, pieces=tuple(pieces))

    def prepare(self) -> Play:
        game, columns = self.trial.game, {name: column for column, name in enumerate(self.classes, _FIRST_CLASS)}
        roots = roots_of(self.trial.position, game.rules).union(
            *(check_loadout(build, game.rules) for builds in self.builds.values() for build in builds)
        )
        runner = Runner(replace(self.trial, roots=roots))

        def play(numbers: range) -> Sums:
            sums: Sums = Counter()
            for number in numbers:
                position = self._drawn(number)
                openings = game.openings(position, roots)
                outcome = runner.outcome_from(start_of(openings[number % len(openings)]), number)
                terms = Counter({0: _side(winner(outcome.result)), 1: 1, 2: _side(outcome.starter)})
                for piece in position.pieces:
                    if piece.piece_class in columns:
                        terms[columns[piece.piece_class]] += _side(piece.team)
                for first, second in combinations_with_replacement(sorted(terms), 2):
                    sums[first, second] += terms[first] * terms[second]
            return sums

        return play


def _side(team: int | None) -> int:
    return {1: 1, 2: -1}.get(team or 0, 0)


def strengths(job: Mixed, sums: Sums) -> Data:
    """In a game with a budget, classes are judged by their strength for each point of it."""
    import numpy as np

    game, games, count = job.trial.game, sums[1, 1], len(job.classes)
    budget = game.rules.setup.budget
    data: Data = {"games": games, "needs": GAMES_A_CLASS * (count + 2), "budget": budget and budget.name, "classes": []}
    data["equipped"] = any(one.cards or one.lists or one.stats for builds in job.builds.values() for one in builds)
    products = np.zeros((_FIRST_CLASS + count, _FIRST_CLASS + count))
    for (first, second), value in sums.items():
        products[first, second] = products[second, first] = value
    if games < data["needs"] or np.linalg.matrix_rank(products[_FIRST_CLASS:, _FIRST_CLASS:]) < count:
        return data
    inverse = np.linalg.pinv(products[1:, 1:])  # where one team always starts, two terms are the same
    fitted = inverse @ products[1:, 0]
    degrees = games - count - 2
    variance = max(0.0, products[0, 0] - fitted @ products[1:, 0]) / degrees
    slopes, spread = fitted[2:] / 2, inverse[2:, 2:] * variance / 4

    def estimate(weights: "np.ndarray") -> intervals.Estimate:
        error = float(np.sqrt(max(0.0, weights @ spread @ weights)))
        return intervals.around(float(weights @ slopes), intervals.student(degrees) * error)

    costs = np.array([max(1, fmean(map(game.worth, builds))) for builds in job.builds.values()])
    average = 1 / costs / count
    for name, unit, cost in zip(job.classes, np.eye(count), costs.tolist(), strict=True):
        edge = estimate(unit / cost - average)
        entry = {"id": name, "name": game.rules.pieces[name].name, "strength": estimate(unit), "above_average": edge}
        if budget:
            entry |= {"cost": cost, "per_point": estimate(unit / cost)}
        data["classes"].append(entry | {"verdict": intervals.verdict(edge, games, "above average", "below average")})
    data["classes"].sort(key=lambda entry: -entry["above_average"]["value"])
    return data | {"average": float(average @ slopes)}


def strength_changes(before: Data, after: Data) -> list[Data]:
    """The two fits are treated as independent, which their shared seeds make cautious."""
    changes = []
    earlier = {entry["id"]: entry["strength"] for entry in before["classes"]}
    for entry in after["classes"]:
        if (old := earlier.get(entry["id"])) is not None:
            new = entry["strength"]
            margin = sum((one["high"] - one["value"]) ** 2 for one in (old, new)) ** 0.5
            change = intervals.around(new["value"] - old["value"], margin)
            changes.append(
                {
                    "name": f"{entry['name']}: strength",
                    "before": old["value"],
                    "after": new["value"],
                    "figure": f"strength.{entry['id']}",
                    "role": "strength",
                    "is_rate": True,
                    "change": change,
                    "verdict": "no change" if old == new else intervals.verdict(change, after["games"]),
                }
            )
    return changes
