"""The types that a word's fields may have. Each gives its schema, and reads a value that has passed that schema."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any, Generic, TypeVar

from rulewright.language.catalogue import Reported
from rulewright.language.names import Ref, Span, Type, Variable
from rulewright.language.scope import Scope, Spot
from rulewright.packs import literals
from rulewright.packs.literals import LARGEST
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Map, Seq

T = TypeVar("T")
Schema = dict[str, Any]

MOST_DICE, MOST_FACES = 20, 100  # in one roll; exact odds count every total

SCALAR = ["string", "number", "boolean"]


class Reader(Generic[T]):
    def __init__(self, schema: Schema, read: Callable[[Spot, Scope], T]) -> None:
        self.schema = schema
        self.read = read


def expects(words: str, types: str | list[str], **more: object) -> Schema:
    return {"type": types, "x-expects": words, **more}


def by_type(json_type: str, then: Schema, otherwise: Schema) -> Schema:
    return {"if": {"type": json_type}, "then": then, "else": otherwise}


def read_each(spots: list[Spot], read: Callable[[Spot], T]) -> list[T]:
    """Reads them all before giving up, so that one run reports every problem."""
    results: list[T] = []
    for spot in spots:
        try:
            results.append(read(spot))
        except Reported:
            continue
    if len(results) < len(spots):
        raise Reported
    return results


def in_range(number: int, spot: Spot, scope: Scope, least: int = -LARGEST, most: int = LARGEST) -> int:
    if not least <= number <= most:
        scope.fail("out-of-range", spot.at, f"{quoted(spot.text)} must be from {least:,} to {most:,}")
    return number


def whole(least: int = 0, most: int = LARGEST) -> Reader[int]:
    def read(spot: Spot, scope: Scope) -> int:
        spot = scope.substituted(spot)
        number = literals.whole(spot.value)
        if number is None:
            message = f"{quoted(spot.text)} is not a whole number"
            fix = literals.spelling_fix(spot.value) or f"Write one from {least:,} to {most:,}, in digits."
            scope.fail("wrong-type", spot.at, message, fix)
        return in_range(number, spot, scope, least, most)

    return Reader(expects("a whole number", ["number", "string"]), read)


def _read_span(spot: Spot, scope: Scope, wanted: str = "a range", fix: str = "Write one such as `2-6`.") -> Span:
    spot = scope.substituted(spot)
    number = literals.whole(spot.value)
    ends = literals.span(spot.value) if number is None else (number, number)
    if ends is None:
        scope.fail(
            "wrong-type", spot.at, f"{quoted(spot.text)} is not {wanted}", literals.spelling_fix(spot.value) or fix
        )
    if ends[0] > ends[1]:
        fix = f"Write `{ends[1]}-{ends[0]}`."
        scope.fail("out-of-range", spot.at, f"the range {quoted(spot.text)} runs backwards", fix)
    return Span(in_range(ends[0], spot, scope, 0), in_range(ends[1], spot, scope, 0), "d" in spot.text.lower())


def _read_dice(spot: Spot, scope: Scope) -> Span:
    value = scope.substituted(spot)
    written = literals.dice(value.value)
    if written is None:
        return _read_span(spot, scope, "a range or dice", "Write it like `2-6`, `d6`, `2d6` or `2d6+1`.")
    count, faces, bonus = written
    if not (1 <= count <= MOST_DICE and 1 <= faces <= (MOST_FACES if count > 1 else LARGEST)):
        message = f"a roll has 1 to {MOST_DICE} dice, and if there are several, 1 to {MOST_FACES} faces on each"
        scope.fail("out-of-range", value.at, message, "Roll a range, such as `20-200`.")
    if count + bonus < 0:
        fix = f"Subtract afterwards: `{{of: {{roll: {count}d{faces}, named: ...}}, minus: {-bonus}}}`."
        scope.fail("out-of-range", value.at, f"{quoted(value.text)} can come to less than 0", fix)
    return Span(count + bonus, in_range(count * faces + bonus, value, scope, 0), True, count)


def checked_fraction(number: Fraction, spot: Spot, scope: Scope) -> Fraction:
    if not 0 <= number.numerator <= LARGEST or number.denominator > LARGEST:
        message = f"{quoted(spot.text)} must not be negative, nor have a part above {LARGEST:,}"
        scope.fail("out-of-range", spot.at, message, "Write a fraction such as `3/4`.")
    return number


def _read_flag(spot: Spot, scope: Scope) -> bool:
    spot = scope.substituted(spot)
    flag = literals.flag(spot.value)
    if flag is None:
        scope.fail("wrong-type", spot.at, f"{quoted(spot.text)} is neither true nor false", "Write `true` or `false`.")
    return flag


SPAN = Reader(expects("a range such as 2-6", ["string", "number"]), _read_span)
DICE = Reader(expects("a range such as 2-6, or dice such as d6 or 2d6+1", ["string", "number"]), _read_dice)
FLAG = Reader(expects("true or false", ["boolean", "string"]), _read_flag)
TEXT = Reader(expects("text", SCALAR), lambda spot, scope: spot.text)
NAME = Reader(expects("a name", ["string", "integer"]), lambda spot, scope: spot.text)
RAW: Reader[Spot] = Reader(expects("one value", SCALAR), lambda spot, scope: spot)
"""A scalar that its word reads later, when it knows what type it should have."""


def one_of(*words: str) -> Reader[str]:
    return Reader({"enum": list(words)}, lambda spot, scope: spot.text)


def names(role: str) -> Schema:
    return expects(f"the id of a {role.replace('_', ' ')}", ["string", "integer"], **{"x-names": role})


def ref(role: str) -> Reader[Ref]:
    return Reader(names(role), lambda spot, scope: scope.ref(spot, role))


def tag(role: str) -> Reader[str]:
    def read(spot: Spot, scope: Scope) -> str:
        spot = scope.substituted(spot)
        if spot.text not in scope.catalogue.tags(role):
            scope.unknown(spot, f"{role} tag", scope.catalogue.tags(role))
        return scope.mention(Ref("tag", spot.text), spot.at).id

    return Reader(NAME.schema, read)


def variable(*kinds: Type) -> Reader[Variable]:
    def read(spot: Spot, scope: Scope) -> Variable:
        return scope.variable(spot, *kinds)

    return Reader(expects(f"a name that stands for a {' or '.join(kinds)}", "string"), read)


def listed(item: Reader[T], least: int = 0) -> Reader[tuple[T, ...]]:
    """A list; where its entries are plain words, one may stand alone."""
    schema: Schema = {"type": "array", "items": item.schema, **({"minItems": least} if least else {})}
    if "enum" in item.schema or "string" in item.schema.get("type", ()):
        schema = by_type("array", schema, item.schema)

    def read(spot: Spot, scope: Scope) -> tuple[T, ...]:
        spots = spot.entries() if isinstance(spot.value, Seq) else [spot]
        return tuple(read_each(spots, lambda entry: item.read(entry, scope)))

    return Reader(schema, read)


def keyed(value: Reader[T], role: str = "") -> Reader[Mapping[str, T]]:
    """A mapping, whose keys are ids of the role if one is given."""

    def read(spot: Spot, scope: Scope) -> Mapping[str, T]:
        def read_entry(entry: Spot) -> tuple[str, T]:
            key = scope.ref(entry.key_spot(), role).id if role else str(entry.key)
            return key, value.read(entry, scope)

        return dict(read_each(spot.entries(), read_entry))

    return Reader({"type": "object", "additionalProperties": value.schema, **({"x-keys": role} if role else {})}, read)


def mapping_in(spot: Spot) -> Map:
    assert isinstance(spot.value, Map)  # the schema has seen to it
    return spot.value
