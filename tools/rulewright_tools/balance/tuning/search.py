"""Searches values for those that bring a figure closest to a target."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

from rulewright.api.data import literals
from rulewright.api.errors import quoted, suggest
from rulewright_tools.balance.errors import LabError
from rulewright_tools.balance.figures import intervals
from rulewright_tools.balance.figures.intervals import Estimate
from rulewright_tools.balance.figures.strength import strengths
from rulewright_tools.balance.figures.summary import Data, results
from rulewright_tools.balance.findings.finding import Evidence, Finding, Words, in_100
from rulewright_tools.balance.games.jobs import Series
from rulewright_tools.balance.games.musters import RandomClasses
from rulewright_tools.balance.games.random_armies import RandomArmies
from rulewright_tools.balance.studies import FORMAT, Study
from rulewright_tools.balance.tuning.mod_writer import ModWriter, Setting, spelled
from rulewright_tools.balance.workers import Lab

MOST_CANDIDATES = 1_000
USUAL_STEPS = 6
FINALISTS = 3
MORE_GAMES = 4  # how many times as many games the finalists play, and then the winner
NEAR_ENOUGH = {"win": 0.1, "starter": 0.1, "strength": 0.07}
"""To be confirmed, the winner's whole interval must lie this near to the target."""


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

    def is_met_by(self, estimate: Estimate) -> bool:
        near = NEAR_ENOUGH[self.figure]
        return self.value - near <= estimate["low"] <= self.value <= estimate["high"] <= self.value + near

    def measure(self, study: Study, lab: Lab) -> Estimate | None:
        """None if the games do not tell."""
        if self.figure == "strength":
            muster = RandomClasses(study.trial)
            if self.piece_class not in muster.classes:
                fix = suggest(self.piece_class, muster.classes)
                raise LabError(f"{quoted(self.piece_class)} is not a class that a team may field freely. {fix}")
            job = RandomArmies(muster, tuple(lab.teach(muster.cohorts())))
            fitted = strengths(job, lab.run([job], study.games)[0])["classes"]
            return next((one["above_average"] for one in fitted if one["id"] == self.piece_class), None)
        data = results(study.trial, lab.run([Series(lab.teach([study.trial])[0], tallies=False)], study.games)[0])
        wins = data["wins"]["1"] if self.figure == "win" else data["starter"]["wins"]
        return intervals.rate(wins, data["starter"]["decided"]) if data["starter"]["decided"] else None


def tune(study: Study, ranges: Mapping[str, Sequence[str | int]], target: Target, writer: ModWriter, lab: Lab) -> Data:
    """Every setting plays the same seeds, and the best few play more. The winner's figure comes from fresh seeds,
    since the best of many noisy figures flatters."""
    current = {path: writer.current(path) for path in ranges}
    if not 0 < math.prod(map(len, ranges.values())) <= MOST_CANDIDATES:
        raise LabError(f"give from 1 to {MOST_CANDIDATES:,} combinations of values to try")
    settings: list[Setting] = [dict(zip(ranges, values, strict=True)) for values in product(*ranges.values())]
    lab.expect(study.games * (len(settings) + MORE_GAMES * (min(FINALISTS, len(settings)) + 1)))

    def tried(candidates: Sequence[Setting], games: int, seed: int) -> list[Data]:
        rows = []
        for setting in candidates:
            if not lab.stopped:
                changed = replace(study, game=writer.modded(setting), before=study.game, games=games, seed=seed)
                estimate = target.measure(changed, lab)
                if not lab.stopped:
                    rows.append({"values": setting, "games": games, "seed": seed, "estimate": estimate})
        return rows

    def miss(row: Data) -> float:
        return float(abs(row["estimate"]["value"] - target.value)) if row["estimate"] else math.inf

    survey = tried(settings, study.games, study.seed)
    best = [row["values"] for row in sorted(survey, key=miss)[:FINALISTS] if row["estimate"]]
    final = sorted(tried(best, study.games * MORE_GAMES, study.seed), key=miss)
    winner = next(iter(tried([row["values"] for row in final[:1]], study.games * MORE_GAMES, study.seed + 1)), None)
    if not (lab.stopped or (winner and winner["estimate"])):
        raise LabError("these games were too few, or too seldom decided, to measure. Raise --games or --max-turns.")
    data = {
        "format": FORMAT,
        "bots": list(study.bots),
        "stopped": lab.stopped,
        "target": {"figure": target.figure, "class": target.piece_class or None, "value": target.value},
        "current": current,
        "survey": survey,
        "finalists": final,
        "winner": winner,
        "confirmed": bool(winner and target.is_met_by(winner["estimate"])),
    }
    findings = [*study.breaches(Evidence(study.trial, {}, [], study.start)), *_findings(data, target, study)]
    return {"findings": [one.to_data() for one in findings], "unseen": list(_unseen(data, target))} | data


def _findings(data: Data, target: Target, study: Study) -> Iterator[Finding]:
    if winner := data["winner"]:
        estimate, figure = winner["estimate"], target.described(Words.in_game(study.game).team.singular)
        if data["confirmed"]:
            verdict = f"That meets the target of {100 * target.value:g}."
        elif estimate["low"] <= target.value <= estimate["high"]:
            verdict = "These games are too few to tell. Raise --games."
        else:
            verdict = f"It is the nearest found to {100 * target.value:g}. Try other values, or finer steps."
        result = f"{in_100(estimate['value'])} in 100 ({in_100(estimate['low'])} to {in_100(estimate['high'])})"
        text = f"{'Confirmed' if data['confirmed'] else 'Not confirmed'}: with {spelled(winner['values'])}, "
        text += f"{figure} is {result}. {verdict}"
        yield Finding("tuned", text, list(winner["values"]), estimate["value"], 1, 1, ["--seed", str(winner["seed"])])


def _unseen(data: Data, target: Target) -> Iterator[str]:
    why = "the games were too few to fit" if target.figure == "strength" else "no game was decided"
    for row in data["survey"]:
        if not row["estimate"]:
            yield f"With {spelled(row['values'])}, {why}."
