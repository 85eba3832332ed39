"""Problems with their places and fixes, and the exceptions that carry them."""

from rulewright.packs.problems import (
    ContentError,
    Diagnostic,
    Problems,
    RulewrightError,
    closest,
    quoted,
    short_path,
    suggest,
    where,
)

__all__ = [
    "ContentError",
    "Diagnostic",
    "Problems",
    "RulewrightError",
    "closest",
    "quoted",
    "short_path",
    "suggest",
    "where",
]
