"""Features of the stats and statuses that pieces and teams hold."""

from math import sqrt

from rulewright.bots.appraisal import Appraisal
from rulewright.bots.doublings import doublings
from rulewright.bots.features.base import GUESS, Feature, Features, guessed
from rulewright.bots.features.stops import Deeds
from rulewright.bots.status_worths import HORIZON, StatusWorth
from rulewright.language.lowering.assembly import Assembly
from rulewright.machine.bots.value import valuation
from rulewright.machine.bots.value.terms import number_at

STAGE_BOUNDS = (0, *valuation.STAGE_ENDS, 2 * valuation.STAGE_ENDS[-1])
HORIZONS = (14, 28, 56)  # what yields something each turn is worth as much as the turns that are left


class Holdings:
    def __init__(
        self, assembly: Assembly, appraisal: Appraisal, statuses: dict[str, StatusWorth], deeds: Deeds
    ) -> None:
        self._rules, self._ids, self._appraisal = assembly.rules, assembly.ids, appraisal
        self._status_worths, self._deeds = statuses, deeds

    def features(self, family: int, about: list[int], index: int) -> Features:
        """Of one term, whose block's key is `family` and `about`."""
        if family == valuation.SCORE:
            yield from self._score(self._ids["stat"][about[1]], number_at(index), about[2])
        elif family == valuation.SHARED:
            name = self._ids["status"][about[1]]
            yield Feature(("shared", name), 1, 0.4, True)
            yield Feature(("shared", name, "stacks"), sqrt(max(1, number_at(index))) - 1, 0.3)
        elif family == valuation.STAT:
            yield from self._stat(about[1], self._ids["stat"][about[2]], number_at(index))
        elif family == valuation.STATUS:
            yield from self._status(about[1], self._ids["status"][about[2]], *divmod(index, valuation.FEW_STACKS + 1))
        else:
            name, stacks = self._ids["status"][about[2]], number_at(index)
            if guess := self._status_worths.get(name):
                yield from guessed(("status", name), guess.stacked * stacks)
            yield Feature(("stacks", name), doublings(stacks) - 1, 0.1)

    def counter(self, viewer: int, stat: int, level: int) -> Features:
        """Of one of the game's own stats. It may favour one side, like a rope, or whoever acts next, like a pot."""
        name, points = self._ids["stat"][stat], number_at(level)
        rate = self._appraisal.counters(viewer)[name]
        yield from guessed(("counter", name), rate.of(points))
        yield Feature(("counter", name), points / rate.points, 0.5, True)
        yield Feature(("counter", name, "doublings"), doublings(points), 0.2)
        yield Feature(("counter", name, "for", viewer), points / rate.points, 1, True)

    def _score(self, name: str, points: int, stage: int) -> Features:
        rate = self._appraisal.scores[name]
        yield Feature(GUESS, rate.of(points), 0.5)
        yield Feature(("score", name), points / rate.points, 2, True)
        yield Feature(("score", name, "doublings"), doublings(points), 0.4, True)
        yield Feature(("score", name, "stage", stage // 4), points / rate.points, 0.6, is_tuned=True)
        yield Feature(("score", name, "stages", stage // 2), points / rate.points, 0.29)
        turn = (STAGE_BOUNDS[stage] + STAGE_BOUNDS[stage + 1]) / 2
        for end in HORIZONS:
            yield Feature(("score", name, "until", end), points / rate.points * max(0, 1 - turn / end), 2, True)
        for step in range(min(12, int(doublings(points)) + 1)):
            yield Feature(("score", name, "step", step), min(1, doublings(points) - step), 0.25, is_tuned=True)

    def _stat(self, class_index: int, name: str, points: int) -> Features:
        kind, rate = self._ids["piece"][class_index], self._appraisal.pools.get(name)
        yield from guessed((name, kind), self._deeds.get((class_index, name), 0) * points)
        if rate is None:
            yield Feature(("stat", name), doublings(points), 0.2, True)
            yield Feature(("stat", name, "points"), points / 10, 0.2)
            yield Feature(("stat", name, kind), doublings(points), 0.1)
            return
        if self._rules.stats[name].vital:
            yield from guessed((name,), self._appraisal.life(name, points) * self._appraisal.shares[class_index])
        else:
            yield Feature(GUESS, rate.of(points), 0.5)
        fill = max(0, points) / rate.points
        yield Feature(("pool", name), fill, 0.5, True)
        yield Feature(("pool", name, "root"), sqrt(fill), 0.5)
        yield Feature(("pool", name, kind), fill, 0.29)
        yield Feature(("pool", name, kind, "root"), sqrt(fill), 0.29)

    def _status(self, class_index: int, name: str, left: int, stacks: int) -> Features:
        time = min(left, HORIZON) or HORIZON
        if guess := self._status_worths.get(name):
            worth = (guess.lasting[class_index] * stacks + guess.ticking[class_index]) * time
            yield from guessed(("status", name), worth + guess.stacked * (stacks == 1))
        yield Feature(("status", name), 1, 0.15, True)
        yield Feature(("status", name, "left"), left / HORIZON, 0.1)
        yield Feature(("status", name, self._ids["piece"][class_index]), time / HORIZON, 0.1)
