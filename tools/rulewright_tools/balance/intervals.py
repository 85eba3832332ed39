"""Estimates with their 95% intervals."""

from math import sqrt
from statistics import NormalDist
from typing import TypedDict

Z = NormalDist().inv_cdf(0.975)
FEWEST_FOR_A_VERDICT = 20


class Estimate(TypedDict):
    value: float
    low: float
    high: float


def around(value: float, margin: float) -> Estimate:
    return {"value": value, "low": value - margin, "high": value + margin}


def scaled(estimate: Estimate, factor: float) -> Estimate:
    return {"value": estimate["value"] * factor, "low": estimate["low"] * factor, "high": estimate["high"] * factor}


def rate(count: int, out_of: int) -> Estimate:
    """Wilson's interval, which holds near 0 and 1 too."""
    if not out_of:
        return {"value": 0.0, "low": 0.0, "high": 1.0}
    centre = (count + Z**2 / 2) / (out_of + Z**2)
    margin = Z * sqrt(count * (out_of - count) / out_of + Z**2 / 4) / (out_of + Z**2)
    low, high = centre - margin if count else 0.0, centre + margin if count < out_of else 1.0
    return {"value": count / out_of, "low": low, "high": high}


def student(degrees: int) -> float:
    """Student's multiplier in place of Z, by Fisher's expansion."""
    degrees = max(1, degrees)
    terms = ((Z**3 + Z) / 4, (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96, (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384)
    return Z + sum(term / degrees**power for power, term in enumerate(terms, 1))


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


def verdict(change: Estimate, count: int, higher: str = "higher", lower: str = "lower") -> str:
    if count >= FEWEST_FOR_A_VERDICT and (change["low"] > 0 or change["high"] < 0):
        return higher if change["low"] > 0 else lower
    return "too close to call"
