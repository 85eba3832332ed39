"""The schema as the sentence editor needs it: the shapes that a value may take at one place."""

from functools import cache
from typing import Any, Literal, NamedTuple

from rulewright.api.data import Path, Plain
from rulewright.api.language import Schema
from rulewright.api.language import schema as language_schema
from rulewright.api.packs import ShapeChecker, shipped_schema


class Shape(NamedTuple):
    type: Literal["word", "bare", "record", "dictionary", "list", "menu", "single"]
    schema: Schema
    verb: str = ""

    @property
    def fields(self) -> dict[str, Schema]:
        found: dict[str, Schema] = self.schema.get("properties", {})
        return found

    def needs(self, key: object) -> bool:
        return key == self.verb or key in self.schema.get("required", ())

    def inner(self, key: str | int) -> Schema:
        """The schema of what it holds under a key or at a position."""
        found: Any = self.schema.get("items") if self.type == "list" else self.fields.get(str(key))
        return resolved(found or self.schema.get("additionalProperties") or {})


@cache
def entries() -> dict[str, Schema]:
    found: dict[str, Schema] = shipped_schema(language_schema.FILE)["$defs"]
    return found


@cache
def shape_checker() -> ShapeChecker:
    return ShapeChecker(shipped_schema(language_schema.FILE))


def resolved(schema: Schema) -> Schema:
    if "$ref" not in schema:
        return schema
    own = {key: value for key, value in schema.items() if key != "$ref"}
    return {**resolved(entries()[schema["$ref"].rpartition("/")[2]]), **own}


def shapes_of(schema: Schema) -> list[Shape]:
    schema = resolved(schema)
    if "required" in schema.get("if", {}):
        return [Shape("word", resolved(schema["then"]), schema["if"]["required"][0]), *shapes_of(schema["else"])]
    if "if" in schema:
        return [*shapes_of(schema["else"]), *shapes_of(schema["then"])]
    if "not" in schema:
        return []
    if "enum" in schema:
        return (
            [Shape("bare", schema, verb) for verb in schema["enum"]] if "x-verbs" in schema else [Shape("menu", schema)]
        )
    if schema.get("type") == "object":
        return [Shape("record" if "properties" in schema else "dictionary", schema)]
    return [Shape("list" if schema.get("type") == "array" else "single", schema)]


def shape_of(schema: Schema, value: Plain) -> Shape | None:
    """The one that a value has."""

    def fits(shape: Shape) -> bool:
        if isinstance(value, dict):
            return shape.type in ("record", "dictionary") or (shape.type == "word" and shape.verb in value)
        if isinstance(value, list):
            return shape.type == "list"
        return shape.type in ("menu", "single") or (shape.type == "bare" and shape.verb == value)

    return next(filter(fits, shapes_of(schema)), None)


def schema_at(schema: Schema, value: Plain, steps: Path) -> Schema:
    """Empty if the steps lead nowhere."""
    for step in steps:
        shape = shape_of(schema, value)
        if shape is None or not isinstance(value, dict | list):
            return {}
        schema = shape.inner(step)
        value = value.get(str(step)) if isinstance(value, dict) else next(iter(value[int(step) :]), None)
    return resolved(schema)


def family_of(schema: Schema) -> str:
    """A step of the flow is edited as any other step is."""
    family = str(schema.get("x-family", ""))
    return "step" if family == "flow" else family


def holds_steps(schema: Schema) -> bool:
    return family_of(resolved(schema).get("items", {})) == "step"


def expected(schema: Schema) -> str:
    """What a single value must be, in the schema's words."""
    return next((str(shape.schema.get("x-expects", "")) for shape in shapes_of(schema) if shape.type == "single"), "")
