"""The types that a word's fields may have. Each gives its schema, and reads a value that has passed that schema."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any, Generic, TypeVar

from rulewright.english.wording import indefinite
from rulewright.language.core.catalogue import Reported
from rulewright.language.core.names import Ref, Span, Type, Variable
from rulewright.language.core.scope import RawValue, Scope
from rulewright.packs import literals
from rulewright.packs.literals import LARGEST
from rulewright.packs.problems import closest, did_you_mean, quoted
from rulewright.packs.tree import Map, Seq

T = TypeVar("T")
Schema = dict[str, Any]

MOST_DICE, MOST_FACES = 20, 100  # in one roll; exact odds count every total

SCALAR = ["string", "number", "boolean"]


class Reader(Generic[T]):
    def __init__(self, schema: Schema, read: Callable[[RawValue, Scope], T]) -> None:
        self.schema = schema
        self.read = read


def expects(words: str, types: str | list[str], **more: object) -> Schema:
    return {"type": types, "x-expects": words, **more}


def by_type(json_type: str, then: Schema, otherwise: Schema) -> Schema:
    return {"if": {"type": json_type}, "then": then, "else": otherwise}


def read_each(raws: list[RawValue], read: Callable[[RawValue], T]) -> list[T]:
    """Reads them all before giving up, so that one run reports every problem."""
    results: list[T] = []
    for raw in raws:
        try:
            results.append(read(raw))
        except Reported:
            continue
    if len(results) < len(raws):
        raise Reported
    return results


def in_range(number: int, raw: RawValue, scope: Scope, least: int = -LARGEST, most: int = LARGEST) -> int:
    if not least <= number <= most:
        scope.fail("out-of-range", raw.at, f"{quoted(raw.text)} must be from {least:,} to {most:,}")
    return number


def whole(least: int = 0, most: int = LARGEST) -> Reader[int]:
    def read(raw: RawValue, scope: Scope) -> int:
        raw = scope.substituted(raw)
        number = literals.whole(raw.value)
        if number is None:
            message = f"{quoted(raw.text)} is not a whole number"
            fix = literals.spelling_fix(raw.value) or f"Write one from {least:,} to {most:,}, in digits."
            scope.fail("wrong-type", raw.at, message, fix)
        return in_range(number, raw, scope, least, most)

    return Reader(expects("a whole number", ["number", "string"]), read)


def _read_span(raw: RawValue, scope: Scope, wanted: str = "a range", fix: str = "Write one such as `2-6`.") -> Span:
    raw = scope.substituted(raw)
    number = literals.whole(raw.value)
    ends = literals.span(raw.value) if number is None else (number, number)
    if ends is None and raw.key == "range" and (stat := raw.text.rpartition("-")[2].strip()).startswith("self."):
        fix = f"Take out `range`, and beside `within` add `where: {{check: {{distance_to: NAME}}, at_most: {stat}}}`."
    if ends is None:
        scope.fail("wrong-type", raw.at, f"{quoted(raw.text)} is not {wanted}", literals.spelling_fix(raw.value) or fix)
    if ends[0] > ends[1]:
        fix = f"Write `{ends[1]}-{ends[0]}`."
        scope.fail("out-of-range", raw.at, f"the range {quoted(raw.text)} runs backwards", fix)
    return Span(in_range(ends[0], raw, scope, 0), in_range(ends[1], raw, scope, 0), "d" in raw.text.lower())


def read_dice(raw: RawValue, scope: Scope, counted_apart: bool = False) -> Span:
    """With `counted_apart`, another field says how many dice there are."""
    value = scope.substituted(raw)
    written, text = literals.dice(value.value), quoted(value.text)
    if written is None:
        fix = "Write it like `2-6`, `d6`, `2d6+1`, `4d6kh3`, `2d20kl1`, `d6!` or `6d6>=5`."
        if raw.text in scope.catalogue.ids("stat"):
            fix = did_you_mean(raw.text, f"self.{raw.text}") if raw.key == "roll" else fix
        elif raw.text.isidentifier() and raw.text not in scope.values and not any(map(str.isdigit, raw.text)):
            likely = closest(raw.text, scope.values)
            fix = (
                did_you_mean(raw.text, likely) if likely else f"{fix} Or list it under this definition's own `values`."
            )
        return _read_span(raw, scope, "a range or dice", fix)
    number, faces, bonus = written[:3]
    if not (1 <= number <= MOST_DICE and 1 <= faces <= (LARGEST if number == 1 and written.is_summed else MOST_FACES)):
        message = f"a roll has 1 to {MOST_DICE} dice, and unless it is one plain die, 1 to {MOST_FACES} faces on each"
        scope.fail(
            "out-of-range", value.at, message, "Roll a range, such as `20-200`, or give the number under `dice`."
        )
    if abs(written.keep) > number and not counted_apart:
        scope.fail("out-of-range", value.at, f"{text} keeps more dice than it rolls", f"Keep at most {number}.")
    if written.target > faces:
        fix = "This counts dice, each by itself. To compare their total, use `test` with `at_least`."
        scope.fail("out-of-range", value.at, f"no face of a d{faces} reaches {written.target}", fix)
    if written.explodes and faces == 1:
        scope.fail("out-of-range", value.at, "a die with one face would always explode", "Give it more faces.")
    span = Span.of(written)
    if span.low < 0:
        fix = f"Subtract afterwards: `{{of: {{roll: {written._replace(bonus=0)}, named: ...}}, minus: {-bonus}}}`."
        scope.fail("out-of-range", value.at, f"{text} can come to less than 0", fix)
    in_range(span.high, value, scope, 0)
    return span


def checked_fraction(number: Fraction, raw: RawValue, scope: Scope) -> Fraction:
    if not 0 <= number.numerator <= LARGEST or number.denominator > LARGEST:
        message = f"{quoted(raw.text)} must not be negative, nor have a part above {LARGEST:,}"
        scope.fail("out-of-range", raw.at, message, "Write a fraction such as `3/4`.")
    return number


def _read_flag(raw: RawValue, scope: Scope) -> bool:
    raw = scope.substituted(raw)
    flag = literals.flag(raw.value)
    if flag is None:
        scope.fail("wrong-type", raw.at, f"{quoted(raw.text)} is neither true nor false", "Write `true` or `false`.")
    return flag


SPAN = Reader(expects("a range such as 2-6", ["string", "number"]), _read_span)
DICE = Reader(expects("a range such as 2-6, or dice such as d6 or 2d6+1", ["string", "number"]), read_dice)
FLAG = Reader(expects("true or false", ["boolean", "string"]), _read_flag)
TEXT = Reader(expects("text", SCALAR), lambda raw, scope: raw.text)
NAME = Reader(expects("a name", ["string", "integer"]), lambda raw, scope: raw.text)
RAW: Reader[RawValue] = Reader(expects("one value", SCALAR), lambda raw, scope: raw)
"""A scalar that its word reads later, when it knows what type it should have."""


def one_of(*words: str) -> Reader[str]:
    return Reader({"enum": list(words)}, lambda raw, scope: raw.text)


def names(role: str) -> Schema:
    return expects(f"the id of {indefinite(role.replace('_', ' '))}", ["string", "integer"], **{"x-names": role})


def ref(role: str) -> Reader[Ref]:
    return Reader(names(role), lambda raw, scope: scope.ref(raw, role))


def defined(role: str, cls: type[T]) -> Reader[T]:
    """As `ref`, for a word that needs the definition itself."""
    return Reader(names(role), lambda raw, scope: scope.definition(raw, role, cls))


def tag(role: str) -> Reader[str]:
    def read(raw: RawValue, scope: Scope) -> str:
        raw = scope.substituted(raw)
        if raw.text not in scope.catalogue.tags(role):
            scope.unknown(raw, f"{role} tag", scope.catalogue.tags(role))
        return scope.mention(Ref("tag", raw.text), raw.at).id

    return Reader(NAME.schema, read)


def variable(*kinds: Type) -> Reader[Variable]:
    def read(raw: RawValue, scope: Scope) -> Variable:
        return scope.variable(raw, *kinds)

    return Reader(expects(f"a name that stands for a {' or '.join(kinds)}", "string"), read)


PLACED = variable("piece", "cell", "area")


def listed(item: Reader[T], least: int = 0) -> Reader[tuple[T, ...]]:
    """A list; where its entries are plain words, one may stand alone."""
    schema: Schema = {"type": "array", "items": item.schema, **({"minItems": least} if least else {})}
    if "enum" in item.schema or "string" in item.schema.get("type", ()):
        schema = by_type("array", schema, item.schema)

    def read(raw: RawValue, scope: Scope) -> tuple[T, ...]:
        raws = raw.entries() if isinstance(raw.value, Seq) else [raw]
        return tuple(read_each(raws, lambda entry: item.read(entry, scope)))

    return Reader(schema, read)


def keyed(value: Reader[T], role: str = "") -> Reader[Mapping[str, T]]:
    """A mapping, whose keys are ids of the role if one is given."""

    def read(raw: RawValue, scope: Scope) -> Mapping[str, T]:
        def read_entry(entry: RawValue) -> tuple[str, T]:
            key = scope.ref(entry.raw_key(), role).id if role else str(entry.key)
            return key, value.read(entry, scope)

        return dict(read_each(raw.entries(), read_entry))

    return Reader({"type": "object", "additionalProperties": value.schema, **({"x-keys": role} if role else {})}, read)


def mapping_in(raw: RawValue) -> Map:
    assert isinstance(raw.value, Map)  # the schema has seen to it
    return raw.value
