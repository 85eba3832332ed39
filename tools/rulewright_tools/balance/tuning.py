"""Searches values for those that bring a figure closest to a target."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

from rulewright.packs import literals
from rulewright.packs.problems import quoted, suggest
from rulewright_tools.balance import intervals
from rulewright_tools.balance.intervals import Estimate
from rulewright_tools.balance.jobs import Series
from rulewright_tools.balance.strength import Mixed, strengths
from rulewright_tools.balance.studies import FORMAT, Study
from rulewright_tools.balance.summary import Data, results
from rulewright_tools.balance.trials import LabError
from rulewright_tools.balance.workers import Lab
from rulewright_tools.balance.workshop import Setting, Workshop

MOST_CANDIDATES = 1_000
USUAL_STEPS = 6
FINALISTS = 3
MORE_GAMES = 4  # how many times as many games the finalists play, and then the winner


def read_values(text: str) -> list[str | int]:
    """`LOW..HIGH`, `LOW..HIGH:STEP`, or values with commas between."""
    if ".." not in text:
        items = [item.strip() for item in text.split(",") if item.strip()]
        return list(dict.fromkeys(map(_value, items)))
    found = re.fullmatch(r"(-?\d{1,9})\s*\.\.\s*(-?\d{1,9})(?:\s*:\s*([1-9]\d{0,8}))?", text)
    if not found or int(found[1]) > int(found[2]):
        raise LabError(f"{quoted(text)} is not a range. Write it as 80..120, or with a step as 80..120:5.")
    low, high = int(found[1]), int(found[2])
    if not found[3]:
        return list(dict.fromkeys(low + round((high - low) * step / USUAL_STEPS) for step in range(USUAL_STEPS + 1)))
    return list(range(low, high + 1, int(found[3]))[: MOST_CANDIDATES + 1])


def _value(typed: str) -> str | int:
    """`50%` keeps its sign, since as a share it is a half and not fifty."""
    number = literals.whole(typed)
    return typed if number is None or typed.endswith("%") else number


@dataclass(frozen=True)
class Target:
    figure: str
    """`win` (team 1's share of decided games), `starter` (the starter's), or `strength`."""
    value: float
    piece_class: str = ""
    """For strength, which is measured from the average class's."""

    @staticmethod
    def read(text: str) -> "Target":
        found = re.fullmatch(
            r"(?:(win|starter)|strength:([^=\s]+))(?:\s*=\s*([-+]?\d{1,3}(?:\.\d+)?)%?)?", text.strip()
        )
        if not found or not (found[2] or 0 <= float(found[3] or 0) <= 100):
            raise LabError(f"{quoted(text)} is not a target. Write win=50, starter=50 or strength:CLASS.")
        return Target(found[1] or "strength", float(found[3] or (50 if found[1] else 0)) / 100, found[2] or "")

    def described(self, team: str) -> str:
        """`team` is the game's word for one."""
        if self.figure == "strength":
            return f"the strength of {self.piece_class} above the average"
        return f"{f'{team} 1' if self.figure == 'win' else 'the starter'}'s share of decided games"

    def measure(self, study: Study, lab: Lab) -> Estimate | None:
        """None if the games do not tell."""
        if self.figure == "strength":
            job = Mixed(study.trial)
            if self.piece_class not in job.classes:
                fix = suggest(self.piece_class, job.classes)
                raise LabError(f"{quoted(self.piece_class)} is not a class that a team may field freely. {fix}")
            fitted = strengths(job, lab.run([job], study.games)[0])["classes"]
            return next((one["above_average"] for one in fitted if one["id"] == self.piece_class), None)
        data = results(study.trial, lab.run([Series(study.trial, tallies=False)], study.games)[0])
        wins = data["wins"]["1"] if self.figure == "win" else data["starter"]["wins"]
        return intervals.rate(wins, data["starter"]["decided"]) if data["starter"]["decided"] else None


def tune(study: Study, ranges: Mapping[str, Sequence[str | int]], target: Target, workshop: Workshop, lab: Lab) -> Data:
    """Every setting plays the same seeds, and the best few play more. The winner's figure comes from fresh seeds,
    since the best of many noisy figures flatters."""
    current = {path: workshop.current(path) for path in ranges}
    if not 0 < math.prod(map(len, ranges.values())) <= MOST_CANDIDATES:
        raise LabError(f"give from 1 to {MOST_CANDIDATES:,} combinations of values to try")
    settings: list[Setting] = [dict(zip(ranges, values, strict=True)) for values in product(*ranges.values())]
    lab.expect(study.games * (len(settings) + MORE_GAMES * (min(FINALISTS, len(settings)) + 1)))

    def tried(candidates: Sequence[Setting], games: int, seed: int) -> list[Data]:
        rows = []
        for setting in candidates:
            if not lab.stopped:
                changed = replace(study, game=workshop.modded(setting), before=study.game, games=games, seed=seed)
                if (estimate := target.measure(changed, lab)) and not lab.stopped:
                    rows.append({"values": setting, "games": games, "seed": seed, "estimate": estimate})
        return rows

    def miss(row: Data) -> float:
        return float(abs(row["estimate"]["value"] - target.value))

    survey = tried(settings, study.games, study.seed)
    best = [row["values"] for row in sorted(survey, key=miss)[:FINALISTS]]
    final = sorted(tried(best, study.games * MORE_GAMES, study.seed), key=miss)
    winner = next(iter(tried([row["values"] for row in final[:1]], study.games * MORE_GAMES, study.seed + 1)), None)
    if winner is None and not lab.stopped:
        raise LabError("these games were too few, or too seldom decided, to measure. Raise --games or --max-turns.")
    return {
        "format": FORMAT,
        "bots": list(study.bots),
        "stopped": lab.stopped,
        "target": {"figure": target.figure, "class": target.piece_class or None, "value": target.value},
        "current": current,
        "survey": survey,
        "finalists": final,
        "winner": winner,
        "confirmed": bool(winner and winner["estimate"]["low"] <= target.value <= winner["estimate"]["high"]),
    }
