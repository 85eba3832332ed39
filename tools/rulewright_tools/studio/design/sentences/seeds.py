"""Values to offer for a place, from its schema, its words' examples and the game's own. They may hold blanks."""

from collections.abc import Iterable, Iterator

from rulewright.api.data import Path, Plain, literals, scalar_text
from rulewright.api.language import STEP, Schema
from rulewright_tools.studio.design.sentences.reading import Fields
from rulewright_tools.studio.design.sentences.shapes import Shape, expected, family_of, holds_steps, resolved, shapes_of
from rulewright_tools.studio.design.sentences.usual_values import UsualValues
from rulewright_tools.studio.design.sentences.values import BLANK, everything, rewritten, texts_in

FIRST_STEP = "lose"
_RANGES: tuple[Plain, ...] = ("1-2", 1, "1-3", "1-4")
_EVERYDAY = ("", FIRST_STEP, "pieces", "areas", "cells", "check", "piece", "none", "exists", "roll", "of", "count")
_DRASTIC = ("becomes", "at_least", "at_most")
_MOST_USUAL = 8
_CHOICE_NAMES = {"pieces": "target", "cells": "place", "areas": "area", "teams": "chosen_team"}


def takes_numbers(schema: Schema) -> bool:
    return family_of(schema) == "amount" or any(word in expected(schema) for word in ("number", "range", "one value"))


def is_figure(value: Plain) -> bool:
    return not isinstance(value, bool) and any(
        read(value) is not None for read in (literals.whole, literals.span, literals.dice, literals.fraction)
    )


class Seeds:
    def __init__(self, usual: UsualValues, definition: Fields, tags: Iterable[str]) -> None:
        """`tags` are those that others of its role have."""
        self.usual, self._tags = usual, tags
        self._taken = texts_in(definition) | {str(steps[-1]) for steps, _ in everything(definition) if steps}

    def fresh(self, name: str) -> str:
        """A name for a variable, which nothing in the definition has."""
        numbered = (name if count == 1 else f"{name}_{count}" for count in range(1, len(self._taken) + 2))
        return next(one for one in numbered if one not in self._taken)

    def choice_name(self, selector: Plain) -> str:
        verb = next(iter(selector)) if isinstance(selector, dict) else ""
        return self.fresh(_CHOICE_NAMES.get(verb, f"chosen_{verb}"))

    def of(self, schema: Schema, steps: Path) -> Iterator[Plain]:
        """Likeliest first."""
        schema = resolved(schema)
        shapes = sorted(shapes_of(schema), key=self._rarity)
        if family_of(schema) == "condition" and "true" not in schema.get("description", ""):
            shapes = [shape for shape in shapes if shape.verb]  # A test that always holds is no use.
        has_single = any(shape.type in ("single", "menu") for shape in shapes)
        for shape in shapes:
            if shape.type == "single":
                yield from self._singles(shape, family_of(schema), steps)
            elif shape.type == "menu":
                yield from shape.schema["enum"]
            elif shape.type == "bare":
                yield shape.verb
            elif shape.type == "word":
                yield from self._variants(shape)
            elif shape.type == "record":
                yield from self._records(shape, steps)
            elif shape.type == "list" and not has_single:
                yield from ([item] for item in self.of(shape.inner(0), steps))
            elif shape.type == "dictionary" and "x-keys" in shape.schema:
                yield from ({BLANK: item} for item in self.of(shape.inner(BLANK), (*steps, BLANK)))

    def _rarity(self, shape: Shape) -> tuple[int, int]:
        """Everyday words come first, then those that the game uses."""
        rank = _EVERYDAY.index(shape.verb) if shape.verb in _EVERYDAY else len(_EVERYDAY)
        return rank, -len(self.usual.uses(shape.verb))

    def _singles(self, shape: Shape, family: str, steps: Path) -> Iterator[Plain]:
        wanted = shape.schema.get("x-expects", "")
        if family == "condition" or wanted == "true or false":
            yield from (True, False)
        elif family == "amount" or wanted == "a whole number":
            yield self.usual.number(steps) or 2
            if family:
                yield from (f"{BLANK}.{BLANK}", *(one for one in self._usual(steps) if not is_figure(one)))
        elif "range" in wanted:
            yield from ("d6", "2d6", *self._usual(steps)) if "dice" in wanted else _RANGES
        elif wanted != "text":
            yield BLANK
            yield from self._tags if steps[:1] == ("tags",) else (one for one in self._usual(steps) if "." in str(one))

    def _usual(self, steps: Path) -> list[str | int]:
        return self.usual.written(steps)[:_MOST_USUAL]

    def _records(self, shape: Shape, steps: Path) -> Iterator[Plain]:
        def first(key: str) -> Plain:
            return next(self.of(shape.fields[key], (*steps, key)), None)

        if required := shape.schema.get("required"):
            yield {key: first(key) for key in required}
            return
        for key, schema in sorted(shape.fields.items(), key=lambda field: field[0] in _DRASTIC):
            if "range" in expected(schema):
                yield from ({key: one} for one in _RANGES)
            elif (seed := first(key)) is not None:
                yield {key: seed}

    def _variants(self, shape: Shape) -> Iterator[Plain]:
        """A word's example, once for each side or sort that its verb can take."""
        example = self.example(shape)
        sorts = resolved(shape.fields[shape.verb]).get("enum", ())
        if len(example) > 1 and "where" in shape.fields and "within" not in shape.fields:
            yield {shape.verb: example[shape.verb]}
        yield example
        yield from ({**example, shape.verb: sort} for sort in sorts if sort != example[shape.verb])

    def example(self, shape: Shape) -> Fields:
        """The reference's, without what only shows off, and with names of its own."""
        example: Fields = dict(shape.schema["examples"][0])
        for key, item in list(example.items()):
            is_extra = isinstance(item, dict) or (isinstance(item, list) and not holds_steps(shape.fields[key]))
            if not shape.needs(key) and (is_extra or (isinstance(item, list) and "as" in example)):
                del example[key]
        if not shape.needs("as") and not any(holds_steps(shape.fields[key]) for key in example):
            example.pop("as", None)
        if len(example) == 1 and family_of(shape.inner(shape.verb)) == "selector" and shape.verb in STEP.words:
            example[shape.verb] = BLANK
        if "within" in shape.fields and shape.verb in _CHOICE_NAMES:
            example["within"] = self.usual.nearby
        own = {
            item: self.fresh(item)
            for steps, item in everything(example)
            if steps[-1:] == ("as",) and isinstance(item, str)
        }
        renamed = rewritten(example, {**own, "target": BLANK, "nearby": self.usual.nearby})
        assert isinstance(renamed, dict)
        return renamed

    def typed(self, schema: Schema, steps: Path, text: str, now: Plain = None) -> Iterator[Plain]:
        """What a figure that was typed may mean here."""
        number = literals.whole(text)
        for shape in shapes_of(schema):
            wanted = shape.schema.get("x-expects", "")
            if shape.type == "single" and (takes_numbers(schema) or wanted == "text"):
                if number and number > 1 and "range" in wanted and "dice" not in wanted:
                    yield f"{(literals.low_to_high(now) or (1,))[0]}-{number}"
                yield text if number is None or scalar_text(number) != text else number
            elif shape.verb == "roll" and number is None and family_of(schema) == "amount":
                yield {"roll": text, "named": "damage" if FIRST_STEP in steps[-2:] else "amount"}
            elif shape.type == "record":
                for key, inner in shape.fields.items():
                    if "range" in expected(inner):
                        yield from ({key: one} for one in self.typed(inner, (*steps, key), text))
