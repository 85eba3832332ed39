"""One set of bots and seeds, on which a playtest's questions are tried."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rulewright.api.bots import Trial
from rulewright.api.play import Match
from rulewright.api.rules import Definition
from rulewright_tools.balance.figures import intervals
from rulewright_tools.balance.figures.intervals import Estimate
from rulewright_tools.balance.figures.summary import results
from rulewright_tools.balance.findings.finding import Evidence, Finding
from rulewright_tools.balance.games.jobs import Sample, Sums, samples
from rulewright_tools.balance.games.musters import Muster
from rulewright_tools.balance.games.probes import Probe, Tactic, lacks_chance
from rulewright_tools.balance.games.random_armies import RandomArmies
from rulewright_tools.balance.workers import Lab

USUAL_GAMES = 1_500
TACTIC_GAMES = 200
RANDOM_ARMY_GAMES = 3_000
FEWEST_GAMES = 8
OWN_PLAY = Tactic()


class Shown(NamedTuple):
    finding: Finding
    replay: Callable[[int], Match]
    """Gives the finding's game, from its number."""


class Question(NamedTuple):
    topic: str
    """What it looks for, to follow "Time ran out before looking for"."""
    cost: float
    """Its share of the time, beside the others'."""
    ask: Callable[["Bench"], Iterator[Shown]]
    is_proof: bool = False
    """What it finds needs no confirming."""
    is_suspected: bool = False
    """The games so far have screened it already."""


class Played(Evidence):
    def __init__(self, probe: Probe, sums: Sums, start: Sequence[Definition]) -> None:
        super().__init__(probe.trial, results(probe.trial, sums), samples(sums), start)
        self.match = probe.match

    def shown(self, finding: Finding) -> Shown:
        return Shown(finding, self.match)

    def score(self, side: int, games: Sequence[Sample] | None = None) -> Estimate:
        games = self.games if games is None else games
        return intervals.rate(sum(self.sides.score(side, game.outcome.result) for game in games), len(games))

    @property
    def best_first(self) -> list[int]:
        """The sides that no script plays."""
        return sorted(self.sides.played, key=lambda side: -self.score(side)["value"])

    def uses(self, ability: str, side: int | None = None) -> int:
        return sum(self.uses_in(game, ability, side) for game in self.games)

    def uses_in(self, game: Sample, ability: str, side: int | None = None) -> int:
        return sum(game.figures["ability", ability, str(one)] for one in ([side] if side else self.sides.played))


class Bench:
    def __init__(self, trial: Trial, start: Sequence[Definition], lab: Lab) -> None:
        self.trial, self.rules, self.lab, self._start = trial, trial.game.rules, lab, start
        self.played: dict[tuple[Tactic, str], Played] = {}
        self.games, self._slips = 0, lacks_chance(trial)
        self.deadline = 0.0
        """For the question at hand. Learning puts it off."""
        self.comparisons = 0
        """How many suspicions it is to judge. At 0 it only screens, and is easily persuaded."""
        self.was_short = False
        """Whether the question at hand got too few games to tell."""

    def _run(self, job: Probe | RandomArmies, games: int, share: float) -> Sums:
        [sums] = self.lab.run([job], games, share * (self.deadline - self.lab.clock()))
        played = sum(count for key, count in sums.items() if key[0] == "outcome" or key[1:] == (1, 1))
        self.games += played
        self.was_short |= played < min(games, intervals.FEWEST_FOR_A_VERDICT)
        return sums

    def play(self, tactic: Tactic, bot: str = "", share: float = 1, max_turns: int = 0, games: int = 0) -> Played:
        """`share` is of the time that the question has left. The same games are never played twice."""
        if (tactic, bot) not in self.played:
            trial = replace(self.trial, max_turns=min(max_turns or self.trial.max_turns, self.trial.max_turns))
            probe = Probe(
                replace(trial, bots=(bot,) * len(trial.bots)) if bot else trial, tactic, self._slips and not bot
            )
            is_usual = tactic == OWN_PLAY and not max_turns
            most = USUAL_GAMES if is_usual else TACTIC_GAMES * (1 + bool(self.comparisons))
            games = min(games or most, most)
            self.played[tactic, bot] = Played(probe, self._run(probe, games, share), self._start)
        return self.played[tactic, bot]

    @property
    def usual(self) -> Played:
        return self.play(OWN_PLAY)

    @property
    def at_random(self) -> Played:
        return self.play(OWN_PLAY, "random")

    def play_drawn(self, muster: Muster) -> tuple[RandomArmies, Sums]:
        began, cohorts = self.lab.clock(), muster.cohorts(1)
        job = RandomArmies(muster, tuple(self.lab.teach(cohorts) if began < self.deadline else cohorts))
        self.deadline += self.lab.clock() - began
        return job, self._run(job, RANDOM_ARMY_GAMES, 1)

    def exceeds(self, estimate: Estimate, games: int, line: float) -> bool:
        if not self.comparisons:
            return games >= FEWEST_GAMES and estimate["value"] + estimate["low"] > 2 * line
        return games >= FEWEST_GAMES and intervals.direction(estimate, games, self.comparisons, line) > 0

    def is_often(self, count: float, games: int, line: float) -> bool:
        return self.exceeds(intervals.rate(count, games), games, line)

    def beats(self, one: Played, other: Played, side: int, by: float) -> bool:
        """Whether a side scores more in the first games than in the second."""
        gap = intervals.difference(one.score(side), other.score(side))
        return self.exceeds(gap, min(len(one.games), len(other.games)), by)
