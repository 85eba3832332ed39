"""Counts the work of learning. A clock would make what is learnt depend on the machine."""

from collections import Counter
from collections.abc import Callable

from rulewright.bots.players import Players
from rulewright.bots.watching import FULL_EFFORT
from rulewright.machine.bots.planning import Planner

BUDGET = 3_700_000_000  # at full effort. A unit is about a nanosecond of the compiled interpreter.
COSTS = {
    "steps": 520,
    "secret steps": 1200,
    "listed": 280,
    "copied": 0.6,
    "tests": 23,
    "visits": 5,
    "described": 2000,
    "noted": 130,
    "products": 0.05,
    "games": 40_000,
    "sparred": 130_000,
}
FREE_TESTS = 12
MANY_TESTS = 300  # for a step. Those beyond are nested in others, where most are over at once.
MANY_SLOTS = 1_000  # in a state. Those beyond are mostly cells, which are only copied.
PATH_TESTS, SCRIPT_TESTS = 0.2, 1.5  # what a test costs beside the usual, where most are for paths or for scripts

Allowance = Callable[[], float]
"""Tells what share of some work has been done."""


class Work:
    def __init__(self, players: Players, planner: Planner, effort: int) -> None:
        self._players, self._planner = players, planner
        self.budget = BUDGET * effort // FULL_EFFORT
        self.counted = Counter[str]()
        """What the planner and the valuations do not count for themselves."""
        self.progress: Callable[[float], None] = lambda _: None
        has_paths = "paths" in players.feature_index.facts.conventions
        has_scripts = planner.program.world.sides.scripted
        self._test_weight = SCRIPT_TESTS if has_scripts else PATH_TESTS if has_paths else 1

    def counts(self) -> dict[str, int]:
        """Light rules cost nothing extra, so that two spellings of one learn alike."""
        planner = self._planner
        tests = max(0, int(planner.tests - FREE_TESTS * planner.steps))
        if self._test_weight == 1:
            tests -= max(0, tests - MANY_TESTS * int(planner.steps)) * 3 // 4
        return {
            "steps": planner.steps,
            "secret steps": planner.steps if planner.program.secrets is not None else 0,
            "listed": max(0, planner.listed - planner.steps // 2),
            "copied": planner.copied - max(0, planner.copied - MANY_SLOTS * planner.steps) * 3 // 4,
            "tests": int(tests * self._test_weight),
            "visits": sum(one.visits() for one in self._players.valuations),
            "described": self._players.feature_index.described,
            **self.counted,
        }

    def done(self) -> int:
        done = sum(int(count * COSTS[name]) for name, count in self.counts().items())
        self.progress(min(1, done / self.budget))
        return done

    def allowance(self, share: float) -> Allowance:
        """Of the work that is left."""
        begun = self.done()
        size = share * (self.budget - begun)
        return lambda: (self.done() - begun) / size if size > 0 else 1
