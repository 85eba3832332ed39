"""The work that is shared out: each job turns a run of game numbers into sums."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from rulewright.bots.batch import DRAW, LOST, Figures, Outcome, Runner, Trial, winner
from rulewright_tools.balance.trials import Sums

LISTED_GAMES = 20
TALLIED_AT_RANDOM = 200  # random games are so quick that tallying them all would show

Play = Callable[[range], Sums]


class Job(Protocol):
    def prepare(self) -> Play: ...


@dataclass(frozen=True)
class Series:
    trial: Trial
    tallies: bool = True

    def prepare(self) -> Play:
        runner = Runner(self.trial)

        def play(numbers: range) -> Sums:
            sums: Sums = Counter()
            tallied = numbers if self.trial.thinks else numbers[: max(0, TALLIED_AT_RANDOM - numbers.start)]
            if not self.tallies:
                tallied = numbers[:0]
            for number in tallied:
                _add_game(sums, number, *runner.tallied(number))
            for (*outcome, actions), count in Counter(runner.outcomes(numbers[len(tallied) :])).items():
                sums["outcome", *outcome] += count
                sums["actions",] += actions * count
            return sums

        return play


def _add_game(sums: Sums, number: int, outcome: Outcome, figures: Figures) -> None:
    sums["outcome", *outcome[:-1]] += 1
    sums["actions",] += outcome.actions
    sums["tallied",] += 1
    if number < LISTED_GAMES:
        sums["game", number, outcome.result, outcome.starter, outcome.turns] = 1
    _add_figures(sums, figures)


def _add_figures(sums: Sums, figures: Figures) -> None:
    for key, value in figures.items():
        sums["sum", *key] += value
        sums["squares", *key] += value * value


@dataclass(frozen=True)
class Pairs:
    """The same games under two sets of rules. Its sums are under `before`, `after` and `change`."""

    before: Trial
    after: Trial
    suffix: str = ""
    """The end of the ids of one team's copies, which are compared together with their originals."""

    def prepare(self) -> Play:
        runners = {"before": Runner(self.before), "after": Runner(self.after)}

        def play(numbers: range) -> Sums:
            parts: dict[str, Sums] = {name: Counter() for name in (*runners, "change")}
            for number in numbers:
                seen = []
                for name, runner in runners.items():
                    outcome, figures = runner.tallied(number)
                    _add_game(parts[name], number, outcome, figures)
                    together = Counter(headlines(outcome))
                    for (role, copy, figure), value in figures.items():
                        together[role, copy.removesuffix(self.suffix), figure] += value
                    seen.append(together)
                before, after = seen
                _add_figures(parts["change"], {key: after[key] - before[key] for key in {*before, *after}})
            return Counter({(name, *key): value for name, sums in parts.items() for key, value in sums.items()})

        return play


def headlines(outcome: Outcome) -> Figures:
    """A lead is 1 for a win and -1 for a loss."""
    won = winner(outcome.result)
    result = f"wins.{won}" if won else {DRAW: "draws", LOST: "losses"}.get(outcome.result, "unfinished")
    figures = {result: 1, "turns": outcome.turns, "starter_wins": int(won == outcome.starter)}
    if won:
        figures |= {"starter_lead": 1 if won == outcome.starter else -1, "team_lead": 1 if won == 1 else -1}
    return {("game", "", name): value for name, value in figures.items()}


def part(sums: Sums, name: str) -> Sums:
    return Counter({key[1:]: value for key, value in sums.items() if key[0] == name})
