"""Makes a piece of rule fit its game: each name that means nothing there is replaced by the likeliest that does."""

from collections.abc import Iterator
from typing import NamedTuple

from rulewright.api.data import Path, Plain
from rulewright.api.editing import value_at
from rulewright.api.language import Cells
from rulewright.api.rules import Variable
from rulewright_tools.studio.design.sentences.reading import DefinitionReader, Fault, Fields, Reading
from rulewright_tools.studio.design.sentences.shapes import schema_at, shape_of
from rulewright_tools.studio.design.sentences.usual_values import usual_values_of
from rulewright_tools.studio.design.sentences.values import BLANK, changed, is_inside, with_key

_MOST_READINGS = 24  # for one piece of rule

_PLACE = "place"  # what the language's examples call a chosen cell


class Fitted(NamedTuple):
    value: Fields
    reading: Reading


class Fitter:
    def __init__(self, reader: DefinitionReader) -> None:
        self.reader, self.usual = reader, usual_values_of(reader.rules)
        self._readings_left = 0

    def fitted(self, value: Fields, fresh: Path) -> Fitted | None:
        """`fresh` leads to what is new. Outside it, only a variable that has lost its meaning is replaced."""
        self._readings_left = _MOST_READINGS
        return self._search(value, fresh, frozenset())

    def _search(self, value: Fields, fresh: Path, settled: frozenset[tuple[Path, bool]]) -> Fitted | None:
        self._readings_left -= 1
        reading = self.reader.read(value)
        if not reading.faults:
            return None if BLANK in str(value) else Fitted(value, reading)
        fault = reading.faults[0]
        is_new = is_inside(fault.steps, fresh) and fault.steps != fresh
        is_stale = bool(fault.types) and not is_inside(fault.steps, fresh)
        is_next_part = bool(fault.known) and str(value_at(value, fault.steps)).endswith(f".{fault.text}")
        is_settled = (fault.steps, fault.is_key) in settled and not is_next_part
        if fault.text != BLANK and (is_settled or not (is_new or is_stale)):
            return None
        for steps, mended in self._mendings(value, fault, may_drop=is_new):
            if self._readings_left <= 0:
                break
            if found := self._search(
                mended, steps if fault.steps == fresh else fresh, settled | {(steps, fault.is_key)}
            ):
                return found
        return None

    def _mendings(self, value: Fields, fault: Fault, may_drop: bool) -> Iterator[tuple[Path, Fields]]:
        yield from self._with_a_choice(value, fault)
        yield from self.replacements(value, fault)
        if may_drop:
            holder = value_at(value, fault.steps[:-1])
            shape = shape_of(schema_at(self.reader.schema, value, fault.steps[:-1]), holder)
            is_last_test = fault.steps[-2:-1] == ("except",) and isinstance(holder, dict) and len(holder) == 1
            if shape and shape.fields and not shape.needs(fault.steps[-1]) and not is_last_test:
                yield fault.steps, changed(value, fault.steps, None)

    def _with_a_choice(self, value: Fields, fault: Fault) -> Iterator[tuple[Path, Fields]]:
        """A step that needs a cell, or a second piece, brings the choice of one with it."""
        if "choose" not in self.reader.schema["properties"] or fault.steps[:1] == ("choose",):
            return
        taken = _beside(value, fault)
        free = {one.type for one in fault.in_view if one.name not in taken}
        near: Fields = {"within": self.usual.nearby} if any(one.origin == "self" for one in fault.in_view) else {}
        if fault.text == _PLACE:
            if "cell" not in free and (fault.types or "area" not in free):
                yield fault.steps, changed(value, ("choose", _PLACE), {"cells": "empty", **near})
        elif "piece" in fault.types and taken and not {"piece", "set"} & free:
            name = "target" if value_at(value, ("choose", "target")) is None else "second_piece"
            chosen = changed(value, ("choose", name), {"pieces": "own" if fault.text == "self" else "enemy", **near})
            yield fault.steps, changed(chosen, fault.steps, name)

    def replacements(self, value: Fields, fault: Fault) -> Iterator[tuple[Path, Fields]]:
        """The definition with each thing that could take the faulty name's place, and the steps to that place."""
        written = fault.steps[-1] if fault.is_key else value_at(value, fault.steps)
        parts = str(written).split(".")
        if not fault.steps or (fault.text not in parts and fault.text != written):
            return
        for name in self._candidates(value, fault):
            new = name
            if fault.text != written:
                place = parts.index(fault.text)
                new = ".".join([*parts[:place], str(name), *parts[place + 1 :]])
            if not fault.is_key:
                yield fault.steps, changed(value, fault.steps, new)
            elif renamed := with_key(value_at(value, fault.steps[:-1]), written, str(new)):
                yield (*fault.steps[:-1], str(new)), changed(value, fault.steps[:-1], renamed)

    def _candidates(self, value: Fields, fault: Fault) -> list[Plain]:
        if not fault.types:
            # A message may list a pattern, such as `loses.STAT`, whose last part is then picked in its turn.
            ids = (".".join(BLANK if part.isupper() else part for part in name.split(".")) for name in fault.known)
            ranked = self.usual.ranked(tuple(ids), fault.steps)
            places = [one.name for one in fault.in_view if one.type in ("cell", "area")]
            return [*places, *ranked] if fault.text == _PLACE else [*ranked, *places]
        fitting = [one for one in fault.in_view if one.type in fault.types and one.name not in _beside(value, fault)]
        if fault.text == _PLACE:
            fitting.sort(key=lambda one: one.type != "cell")
        names: list[Plain] = [one.name for one in fitting]
        areas = [one for one in fault.in_view if _may_hold_pieces(one) and "set" in fault.types]
        covered: list[Plain] = [{"pieces": "any", "inside": one.name} for one in areas]
        return [*covered, *names] if all(one.origin in ("self", "you") for one in fitting) else [*names, *covered]


def _may_hold_pieces(place: Variable) -> bool:
    return place.type == "area" or (isinstance(place.about, Cells) and place.about.cells != "empty")


def _beside(value: Fields, fault: Fault) -> list[str]:
    """The pieces that the same word names already: nothing is pushed away from itself."""
    holder = value_at(value, fault.steps[:-1])
    said = [item for key, item in holder.items() if key != fault.steps[-1]] if isinstance(holder, dict) else []
    return [one.name for one in fault.in_view if one.type == "piece" and one.name in said]
