"""Reads an ability's choices, and what each point of a chosen number costs."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from rulewright.language.core.families import Amount
from rulewright.language.core.names import Variable
from rulewright.language.core.readers import read_each
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.selecting import SELECTOR, Selector
from rulewright.language.vocabulary.stats import COUNTABLE, stat_named
from rulewright.language.words.effects import owner_of
from rulewright.language.words.formulas import Formula
from rulewright.language.words.paths import Named, segment
from rulewright.packs.problems import quoted

ACTION_KEYS = ("piece", "do", "rolls")
"""The keys of a written action that are not its choices."""


def read_choices(raw: RawValue, scope: Scope) -> Mapping[str, Selector]:
    def read_one(entry: RawValue) -> tuple[str, Selector]:
        inner = scope.inner()
        chosen = inner.choice = scope.declare(entry.raw_key(), "unknown", "choice")
        selector = SELECTOR.read(entry, inner)
        chosen.optional = selector.optional
        if entry.key in ACTION_KEYS:
            scope.fail(
                "name-taken", entry.raw_key().at, f"every action has a {quoted(entry.key)}", "Rename the choice."
            )
        if selector.type == "status":
            scope.fail("wrong-type", entry.at, "a status cannot be chosen", "Choose a piece, and visit its statuses.")
        if selector.optional and (selector.type not in ("piece", "ability", "card") or selector.pays):
            scope.fail(
                "misplaced",
                entry.at,
                "only a choice of a piece that pays nothing, an ability or a card can be optional",
            )
        if selector.pays and (selector.type != "piece" or owner_of(selector.pays, entry.at, scope) != "piece"):
            scope.fail("misplaced", entry.at, "only a chosen piece can pay, and only with its own stats")
        for stat in selector.pays:
            stat_named(segment(entry, stat), scope, *COUNTABLE)
        return str(entry.key), selector

    return dict(read_each(raw.entries(), read_one))


class PointCost(NamedTuple):
    rate: Fraction
    free: int
    """How many points a `plus` below 0 takes off first."""


def cost_per_point(price: Amount, chosen: Variable) -> PointCost | None:
    """What each point of a chosen number costs, where the price is at least that."""
    rate, free = Fraction(1), 0
    if isinstance(price, Formula) and not price.minus and price.at_most is None and isinstance(price.times, Fraction):
        free = -sum(min(0, term.constant or 0) for term in price.plus)
        rate, price = price.times, price.of
    return PointCost(rate, free) if rate and isinstance(price, Named) and price.variable is chosen else None
