"""Estimates with their 95% intervals."""

from math import hypot, sqrt
from statistics import NormalDist
from typing import TypedDict

Z = NormalDist().inv_cdf(0.975)
FEWEST_FOR_A_VERDICT = 20
RISK = 0.01
"""The chance that a family of comparisons shows a difference where there is none. A report has at most four: its
results or their changes, strengths, their changes, and match-ups."""
UNCLEAR = "too close to call"


class Estimate(TypedDict):
    value: float
    low: float
    high: float


def around(value: float, margin: float) -> Estimate:
    return {"value": value, "low": value - margin, "high": value + margin}


def scaled(estimate: Estimate, factor: float) -> Estimate:
    return {"value": estimate["value"] * factor, "low": estimate["low"] * factor, "high": estimate["high"] * factor}


def negated(estimate: Estimate) -> Estimate:
    return {"value": -estimate["value"], "low": -estimate["high"], "high": -estimate["low"]}


def rate(count: float, out_of: int) -> Estimate:
    """Wilson's interval, which holds near 0 and 1 too."""
    if not out_of:
        return {"value": 0.0, "low": 0.0, "high": 1.0}
    centre = (count + Z**2 / 2) / (out_of + Z**2)
    margin = Z * sqrt(count * (out_of - count) / out_of + Z**2 / 4) / (out_of + Z**2)
    low, high = centre - margin if count else 0.0, centre + margin if count < out_of else 1.0
    return {"value": count / out_of, "low": low, "high": high}


def student(degrees: float, z: float = Z) -> float:
    """Student's multiplier in place of a normal one, by Fisher's expansion."""
    degrees = max(1, degrees)
    terms = ((z**3 + z) / 4, (5 * z**5 + 16 * z**3 + 3 * z) / 96, (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384)
    return z + sum(term / degrees**power for power, term in enumerate(terms, 1))


def mean(total: int, squares: int, count: int) -> Estimate:
    """Of whole numbers, from their sum and the sum of their squares."""
    if count < 2:
        return around(total, abs(total))
    variance = (squares * count - total**2) / (count * (count - 1))
    return around(total / count, student(count - 1) * sqrt(variance / count))


def paired_rate(net: int, differing: int, count: int) -> Estimate:
    """The change in a rate, over pairs of games of which `differing` disagree. Agresti and Min's interval."""
    padded = count + 2
    interval = around(net / padded, Z * sqrt(differing + 1 - net**2 / padded) / padded)
    return {"value": net / count, "low": min(interval["low"], net / count), "high": max(interval["high"], net / count)}


def difference(one: Estimate, other: Estimate) -> Estimate:
    """Of two that rest on different games: the first less the second. Newcombe's interval."""
    value = one["value"] - other["value"]
    below = hypot(one["value"] - one["low"], other["high"] - other["value"])
    above = hypot(one["high"] - one["value"], other["value"] - other["low"])
    return {"value": value, "low": value - below, "high": value + above}


def direction(estimate: Estimate, degrees: float, comparisons: int, line: float = 0) -> int:
    """1 if it is clearly above the line, -1 if clearly below, and otherwise 0. `degrees` is how many games its
    interval rests on, and `comparisons` how many such questions are asked together."""
    strict = NormalDist().inv_cdf(1 - RISK / 2 / max(1, comparisons))
    value, widening = estimate["value"], student(degrees, strict) / student(degrees)
    low, high = value + (estimate["low"] - value) * widening, value + (estimate["high"] - value) * widening
    return (low > line) - (high < line)


def clear(estimate: Estimate, games: int, comparisons: int, line: float = 0) -> int:
    """As `direction`, and 0 for a handful of games."""
    return direction(estimate, games, comparisons, line) if games >= FEWEST_FOR_A_VERDICT else 0


def verdict(sign: int, higher: str = "higher", lower: str = "lower") -> str:
    return (UNCLEAR, higher, lower)[sign]
