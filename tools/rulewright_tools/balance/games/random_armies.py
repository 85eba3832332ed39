"""Games between armies that are drawn at random, from which the worth of each thing in them can be fitted."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations_with_replacement

from rulewright.api.bots import Outcome, Runner, Trial, start_of
from rulewright.api.play import Match, Opening
from rulewright.api.rules import Ref
from rulewright_tools.balance.games.jobs import SAMPLED_GAMES, Play, Sums, add_sample
from rulewright_tools.balance.games.musters import Muster

FIRST_ITEM = 3  # a game's terms are its result, a constant, who started, then the items


@dataclass(frozen=True)
class RandomArmies:
    """Its sums are the products of each game's terms, under the number of the cohort that played it. A term is from
    the side of team 1: its result, or how many more of an item it has. A sample says how many more the winner had."""

    muster: Muster
    cohorts: tuple[Trial, ...]
    sampled: int = SAMPLED_GAMES

    def _drawn(self, number: int) -> tuple[Opening, list[tuple[int, Ref]]]:
        trial = self.cohorts[0]
        openings, items = self.muster.staged(f"{trial.seed} {number}", trial.roots)
        return openings[number // len(self.cohorts) % len(openings)], items

    def match(self, number: int) -> Match:
        """Counting from 1."""
        return Runner(self.cohorts[(number - 1) % len(self.cohorts)]).match(number - 1, self._drawn(number - 1)[0])

    def prepare(self) -> Play:
        muster, runners = self.muster, [Runner(trial) for trial in self.cohorts]
        columns = {item: column for column, item in enumerate(muster.items, FIRST_ITEM)}
        signs = {0: 0} | {team: 1 if side == 1 else -1 for team, side in muster.sides.of.items()}

        def play(numbers: range) -> Sums:
            sums: Sums = Counter()
            for number in numbers:
                cohort, (opening, items) = number % len(runners), self._drawn(number)
                outcome = runners[cohort].outcome_from(start_of(opening), number)
                result = round(2 * muster.sides.score(1, outcome.result) - 1)
                terms = Counter({0: result, 1: 1, 2: signs[outcome.starter]})
                for team, item in items:
                    terms[columns[item]] += signs[team]
                for first, second in combinations_with_replacement(sorted(filter(terms.get, terms)), 2):
                    sums[cohort, first, second] += terms[first] * terms[second]
                self._note(sums, number, outcome, {item: terms[columns[item]] * result for _, item in items})
            return sums

        return play

    def _note(self, sums: Sums, number: int, outcome: Outcome, more: dict[Ref, int]) -> None:
        if number < self.sampled:
            add_sample(sums, number, outcome, {(*item, "more"): count for item, count in more.items()})
