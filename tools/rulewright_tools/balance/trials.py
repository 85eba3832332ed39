"""What every part of the lab shares."""

from collections import Counter
from typing import Any

from rulewright.packs.problems import RulewrightError

Sums = Counter[tuple[Any, ...]]
"""Whole numbers by name. Those of any games add up exactly, so a result never depends on who played which game."""


class LabError(RulewrightError):
    """The lab cannot do what was asked."""
