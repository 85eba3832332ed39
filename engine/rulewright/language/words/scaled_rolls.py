"""Finds the arithmetic that stands in for a die with a varying number of faces."""

from fractions import Fraction
from math import lcm

from rulewright.language.core.families import Amount
from rulewright.language.core.names import Span
from rulewright.language.core.voice import Voice
from rulewright.language.words.formulas import Formula
from rulewright.language.words.paths import Named
from rulewright.language.words.rolls import Roll

_MOST_FACES = 40  # no roll is a multiple of every number up to more than this


def uniform_up_to(amount: Amount, voice: Voice) -> Named | None:
    """S, if the amount is a roll of 1 to N times S, divided by N and rounded up, and every S that there can be goes
    into N. Each number from 1 to S is then as likely as the next."""
    scaling = _product(amount)
    if scaling is None or not isinstance(scaling.times, Fraction) or scaling.round != "up":
        return None
    inner = scaling.of
    product = _product(inner.source if isinstance(inner, Named) and inner.variable in voice.inlined else inner)
    if product is None:
        return None
    for roll, size in ((product.of, product.times), (product.times, product.of)):
        if isinstance(roll, Roll) and isinstance(roll.roll, Span) and not roll.is_pool and isinstance(size, Named):
            span, most = roll.roll, size.highest(voice)
            is_flat = span.low == span.dice == 1 and scaling.times == Fraction(1, span.high)
            if is_flat and most and most <= _MOST_FACES and span.high % lcm(*range(1, most + 1)) == 0:
                return size
    return None


def _product(amount: Amount | None) -> Formula | None:
    return amount if isinstance(amount, Formula) and not (amount.plus or amount.minus or amount.is_limited) else None
