"""The work that is shared out: each job turns a run of game numbers into sums."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, NamedTuple, Protocol

from rulewright.api.bots import DRAW, LOST, Figures, Learnt, Outcome, Runner, Trial, winner

SAMPLED_GAMES = 200  # so many are kept whole, to pick examples from
TALLIED_AT_RANDOM = 200  # random games are so quick that tallying them all would show

Sums = Counter[tuple[Any, ...]]
"""Whole numbers by name. Those of any games add up exactly, so a result never depends on who played which game."""

Play = Callable[[range], Sums]


class Job(Protocol):
    def prepare(self) -> Play: ...


class Sample(NamedTuple):
    """One game."""

    number: int
    """From 1."""
    outcome: Outcome
    figures: Counter[tuple[str, str, str]]


def add_sample(sums: Sums, number: int, outcome: Outcome, figures: Figures) -> None:
    sums["game", number, outcome, tuple(figures.items())] = 1


def samples(sums: Sums) -> list[Sample]:
    return [
        Sample(number + 1, outcome, Counter(dict(figures))) for number, outcome, figures in sorted(part(sums, "game"))
    ]


def add_outcome(sums: Sums, outcome: Outcome, count: int = 1) -> None:
    sums["outcome", *outcome[:-1]] += count
    sums["actions",] += outcome.actions * count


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
                outcome, figures = runner.tallied(number)
                _add_game(sums, number, outcome, figures)
            rest = numbers[len(tallied) :]
            outcomes = runner.outcomes(rest)
            for number, fields in zip(range(rest.start, SAMPLED_GAMES), outcomes, strict=False):
                add_sample(sums, number, Outcome(*fields), {})
            for fields, count in Counter(outcomes).items():
                add_outcome(sums, Outcome(*fields), count)
            return sums

        return play


def _add_game(sums: Sums, number: int, outcome: Outcome, figures: Figures) -> None:
    add_outcome(sums, outcome)
    sums["tallied",] += 1
    if number < SAMPLED_GAMES:
        add_sample(sums, number, outcome, figures)
    for stat in {name for role, name, _ in figures if role == "score"}:
        sums["scored", stat] += 1
    _add_figures(sums, figures)


def _add_figures(sums: Sums, figures: Figures) -> None:
    for key, value in figures.items():
        sums["sum", *key] += value
        sums["squares", *key] += value * value


@dataclass(frozen=True)
class Pairs:
    """The same games under two sets of rules, each played by the bots that learnt it. Its sums are under `before`,
    `after`, `change` and `control`.

    Two learnings never give the same bots, so `change` is not 0 even where the rules are alike. For `control`, each
    game is played a third time, so that one set of bots has played it under both sets of rules.
    """

    before: Trial
    after: Trial
    suffix: str = ""
    """The end of the ids of one team's copies, which are compared together with their originals."""

    def _crossed(self) -> dict[str, Trial]:
        """Each set of rules, with the other's bots."""
        old, new = self.before.learnt, self.after.learnt
        if old is None or new is None or vars(old) == vars(new):
            return {}
        if self.suffix:
            copied = {one.id for one in self.after.game.rules if one.id.endswith(self.suffix)}
            return {"after": replace(self.after, learnt=_with_copies(old, copied, self.suffix))}
        return {"after": replace(self.after, learnt=old), "before": replace(self.before, learnt=new)}

    def prepare(self) -> Play:
        runners = {"before": Runner(self.before), "after": Runner(self.after)}
        crossed = [(name, Runner(trial)) for name, trial in self._crossed().items()]
        starters = len(runners["after"].openings)

        def play(numbers: range) -> Sums:
            parts: dict[str, Sums] = {name: Counter() for name in (*runners, "change", "control")}
            for number in numbers:
                seen = {}
                for name, runner in runners.items():
                    outcome, figures = runner.tallied(number)
                    _add_game(parts[name], number, outcome, figures)
                    seen[name] = self._compared(runner, outcome, figures)
                _add_figures(parts["change"], _difference(**seen))
                if crossed:
                    name, runner = crossed[number // starters % len(crossed)]
                    seen[name] = self._compared(runner, *runner.tallied(number))
                _add_figures(parts["control"], _difference(**seen))
            return Counter({(name, *key): value for name, sums in parts.items() for key, value in sums.items()})

        return play

    def _compared(self, runner: Runner, outcome: Outcome, figures: Figures) -> Counter[tuple[str, str, str]]:
        together = Counter(headlines(outcome))
        if outcome.result:
            together["ending", runner.assembly.ids["ending"][outcome.ending], "games"] = 1
        for (role, copy, figure), value in figures.items():
            together[role, copy.removesuffix(self.suffix), figure] += value
        return together


def _difference(before: Counter[tuple[str, str, str]], after: Counter[tuple[str, str, str]]) -> Figures:
    return {key: after[key] - before[key] for key in {*before, *after} if after[key] != before[key]}


def _with_copies(learnt: Learnt, copied: set[str], suffix: str) -> Learnt:
    """What is known of a definition is known of its copy too."""

    def names(name: tuple[Any, ...]) -> "product[tuple[Any, ...]]":
        return product(*([one, f"{one}{suffix}"] if f"{one}{suffix}" in copied else [one] for one in name))

    weights = {copy: weight for name, weight in learnt.weights.items() for copy in names(name)}
    return replace(learnt, weights=weights)


def headlines(outcome: Outcome) -> Figures:
    """A lead is 1 for a win and -1 for a loss."""
    won = winner(outcome.result)
    result = f"wins.{won}" if won else {DRAW: "draws", LOST: "losses"}.get(outcome.result, "unfinished")
    figures = {result: 1, "turns": outcome.turns, "starter_wins": int(won == outcome.starter)}
    if won:
        figures |= {"starter_lead": 1 if won == outcome.starter else -1, "team_lead": 1 if won == 1 else -1}
    return {("game", "", name): value for name, value in figures.items()}


def part(sums: Sums, name: object) -> Sums:
    return Counter({key[1:]: value for key, value in sums.items() if key[0] == name})
