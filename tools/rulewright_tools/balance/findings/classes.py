"""Which classes stand out by their strength."""

from collections.abc import Iterator
from dataclasses import dataclass

from rulewright.api.rules import Rules
from rulewright_tools.balance.figures.summary import Data
from rulewright_tools.balance.findings.finding import Finding, example, in_100, of_100, path_of
from rulewright_tools.balance.games.jobs import Sample


@dataclass(frozen=True)
class Fitted:
    """Strengths, with a sample of the games between random armies that they come from."""

    data: Data
    games: list[Sample]
    offset: int = 0
    """How many games are numbered before these."""

    def game_for(self, name: str, sign: int) -> int | None:
        """One that the side with more of a class won, or with -1 lost."""
        number = example(self.games, lambda game: sign * game.figures["piece", name, "more"])
        return number and number + self.offset


def outlier(fitted: Fitted, entry: Data, rules: Rules) -> Finding:
    """For one of the fit's classes. Its size is its strength over an average class's."""
    name, worth, budget = entry["name"], entry["strength"]["value"], fitted.data["budget"]
    usual, sign = fitted.data["average"] * entry.get("cost", 1), 1 if entry["above_average"]["value"] > 0 else -1
    ratio = worth / usual if usual > 0 else 1 + sign
    degree = f"{'much ' * (not 2 / 3 < ratio < 3 / 2)}{'stronger' if sign > 0 else 'weaker'}"
    rival = f"its {budget} buy on average" if budget else "the average class"
    text = (
        f"The {name} is {degree} than {rival}: one more {name} is worth {of_100(worth, 'win')}, against"
        f" {in_100(usual)}."
    )
    weight = 0.3 + min(1, abs(ratio - 1)) * (0.9 if sign > 0 else 0.6)
    about = [path_of(rules.pieces[entry["id"]])]
    return Finding("class", text, about, ratio, weight, fitted.game_for(entry["id"], sign))


def outliers(fitted: Fitted, rules: Rules) -> Iterator[Finding]:
    return (outlier(fitted, one, rules) for one in fitted.data["classes"] if one["verdict"].endswith("average"))
