"""The operations that `extends` and `patch` offer, and their arithmetic."""

import math
from dataclasses import dataclass
from fractions import Fraction

from rulewright.packs import literals
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Map, Seq, Value, scalar_text

ARITHMETIC = frozenset({"plus", "minus", "times"})
LISTING = frozenset({"add", "remove"})
POSITIONS = frozenset({"before", "after"})
OPERATION_KEYS = ARITHMETIC | LISTING | POSITIONS | {"set"}


class OperationError(Exception):
    """An operation that cannot apply: a message, and a fix."""


def is_removal(value: Value) -> bool:
    """`on` does not count as true here, since it may be the id of the entry to remove."""
    return (
        isinstance(value, Map)
        and value.keys() == {"remove"}
        and scalar_text(value["remove"]).lower() in ("true", "yes")
    )


def is_replacement(value: Value) -> bool:
    """Whether the result is the same whatever was there before."""
    return not isinstance(value, Map) or value.keys() == {"set"} or is_removal(value)


def is_operation(change: Map, target: Value) -> bool:
    """Whether `change` works on `target`. Any other mapping is data, and merges key by key."""
    if isinstance(target, Map) or not change:
        return False
    verbs = change.keys() - POSITIONS if "add" in change else change.keys()
    if target is None:
        return verbs <= LISTING and ("add" in change or isinstance(change["remove"], Seq))
    return verbs <= LISTING | ARITHMETIC or (isinstance(target, Seq) and is_numbered(change))


def is_numbered(change: Map) -> bool:
    """Whether its keys pick entries of a list."""
    return all(key.isascii() and key.isdigit() and len(key) < 10 for key in change)


def holds_operation(value: Map) -> bool:
    """Whether anything in a mapping needs working out, even with no value to land on."""
    for item in value.values():
        if type(item) is Map and (is_replacement(item) or is_operation(item, None) or holds_operation(item)):
            return True
    return False


@dataclass(frozen=True)
class Quantity:
    """A number or a span, kept exact through several operations and rounded down once."""

    ends: tuple[Fraction, ...]
    whole: bool
    percent: bool = False
    dice: str = ""
    """For dice such as `2d6`, whose one end is then their bonus."""

    @staticmethod
    def of(value: Value) -> "Quantity | None":
        percent = isinstance(value, str) and value.strip().endswith("%")
        if (number := literals.whole(value)) is not None:
            return Quantity((Fraction(number),), True, percent)
        if ends := literals.span(value):
            return Quantity(tuple(map(Fraction, ends)), True)
        if roll := literals.dice(value):
            return Quantity((Fraction(roll.bonus),), True, dice=str(roll._replace(bonus=0)))
        ratio = literals.fraction(value)
        return None if ratio is None else Quantity((ratio * 100 if percent else ratio,), False, percent)

    def changed(self, operation: str, operand: Value) -> "Quantity":
        amount = literals.fraction(operand)
        if amount is None:
            fix = literals.spelling_fix(operand) or "Write one such as 5, 1.5 or 3/4."
            raise OperationError(f"`{operation}` takes a number", fix)
        if self.dice and (operation == "times" or amount.denominator != 1):
            raise OperationError("dice can only have a whole number added or taken off", "Write the new dice in full.")
        if operation == "times":
            ends, whole = tuple(end * amount for end in self.ends), self.whole
        else:
            if str(operand).strip().endswith("%"):
                amount = self._points(operation, str(operand), amount)
            if len(self.ends) == 2 and amount.denominator != 1:
                raise OperationError("a span can only have a whole number added or taken off", "Write a whole number.")
            ends = tuple(end + amount if operation == "plus" else end - amount for end in self.ends)
            whole = self.whole and amount.denominator == 1
        if any(abs(end) > literals.LARGEST or end.denominator > literals.LARGEST**2 for end in ends):
            raise OperationError(f"the result is beyond the limit of {literals.LARGEST:,}", "Use a smaller number.")
        if len(ends) == 2 and ends[0] < 0:
            raise OperationError("the span would start below 0", "Change it by less, or write the new span in full.")
        return Quantity(ends, whole, self.percent, self.dice)

    def _points(self, operation: str, typed: str, share: Fraction) -> Fraction:
        if self.percent:
            return share * 100
        factor = 1 + share if operation == "plus" else 1 - share
        fix = f"Write `{operation}: {float(share * 100):g}` for points, or `times: {float(factor):g}` for a share."
        raise OperationError(f"{quoted(f'{operation}: {typed}')} could mean points or a share of the value", fix)

    def value(self) -> int | str:
        first, *second = (Fraction(math.floor(end)) if self.whole else end for end in self.ends)
        if self.dice:
            return f"{self.dice}{int(first):+}" if first else self.dice
        if second:
            return f"{first}-{second[0]}"
        if self.percent:
            return f"{first}%" if first.denominator == 1 else str(first / 100)
        return int(first) if first.denominator == 1 else str(first)
