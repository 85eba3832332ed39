"""Explains a definition that fails the schema, and saves what can be read of it, to find its other errors too."""

from collections.abc import Collection
from typing import NamedTuple

from rulewright.language.guesses.mending import Guess, Mender
from rulewright.language.guesses.slots import Schema, entry, slot_of
from rulewright.language.guesses.table import Definitions
from rulewright.language.guesses.telling import all_of, problems_of
from rulewright.packs.problems import Diagnostic, Problems, quoted
from rulewright.packs.shape import ShapeChecker
from rulewright.packs.tree import UNREADABLE, Map, Path, Place, Seq, Value, spot_at, value_place, walk

_DECLARING = frozenset(("choose", "inputs", "outcomes", "values", "affects", "let", "as"))


class Salvage(NamedTuple):
    problems: list[Diagnostic]
    mended: Map
    """What was meant, as far as that can be told."""
    data: Map | None
    """The same, with None for each part that cannot be read."""
    lost: set[str | Place]
    """As `Scope` takes it."""


def salvage(shape: str, data: Map, checker: ShapeChecker, game: Definitions, inherited: frozenset[str]) -> Salvage:
    guesses: list[Guess] = []
    mended, _ = Mender(data, game, inherited).mend(data, entry(shape), spot_at(data.at), "this", guesses)
    rest = Problems()
    checker.check(shape, mended, rest)
    covered = {place for guess in all_of(guesses) for place in guess.covers}
    problems = [*problems_of(guesses), *(one for one in rest.diagnostics if one.place not in covered)]
    lost: set[str | Place] = {*covered}
    spoilt = {path[:length] for path in checker.faults(shape, mended) for length in range(len(path) + 1)}
    readable = _readable(mended, entry(shape), (), spoilt, lost)
    assert isinstance(mended, Map)
    return Salvage(problems, mended, readable if isinstance(readable, Map) else None, lost)


def _readable(value: Value, schema: Schema, path: Path, spoilt: Collection[Path], lost: set[str | Place]) -> Value:
    if path not in spoilt:
        return value
    slot = slot_of(schema, value)
    if isinstance(value, Seq) and _holds_words(slot.schema.get("items")) and value:
        entries = Seq(value.at)
        for index, spot in enumerate(value.spots):
            entries.put(_readable(value[index], slot.schema["items"], (*path, index), spoilt, lost), spot)
        return entries
    is_node = slot.names and slot.fields
    if not isinstance(value, Map) or not (is_node or _holds_words(slot.schema.get("additionalProperties"))):
        _lose(value, lost)
        return None
    mapping = Map(value.at)
    for key, spot in value.spots.items():
        if slot.under(key):
            mapping.put(key, _readable(value[key], slot.under(key), (*path, key), spoilt, lost), spot)
            if mapping[key] is None:
                lost.add(value_place(spot))
            if key in _DECLARING and mapping[key] is None:
                lost.add(UNREADABLE)
        else:
            _lose(value.without(*(value.keys() - {key})), lost)
            mapping.put(UNREADABLE, None, spot)
    for key in slot.schema.get("required", ()):
        if key not in mapping:
            mapping.put(key, None, spot_at(value.at))
    return mapping


def _holds_words(schema: object) -> bool:
    return isinstance(schema, dict) and "x-family" in schema


def _lose(value: Value, lost: set[str | Place]) -> None:
    for path, part in walk(value):
        lost.update(quoted(word) for word in (*path[-1:], part) if isinstance(word, str))
