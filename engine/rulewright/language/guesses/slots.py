"""Finds the part of the schema that a value answers to."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import Any, NamedTuple

from rulewright.packs.shape import shipped_schema
from rulewright.packs.tree import Map, Seq, Value

Schema = Mapping[str, Any]
_TYPES = {"object": Map, "array": Seq}
_ALSO = {"flow": "step", "reach": "way", "standing": "status", "terrain": "status", "piece_test": "selector"}


class Slot(NamedTuple):
    """`names` are the entries of the schema that led here, such as `step` and `step.give`."""

    names: tuple[str, ...]
    schema: Schema

    @property
    def places(self) -> list[str]:
        """Where to look in guesses.yaml, the most particular first."""
        return [*reversed(self.names), *(_ALSO[name] for name in self.names if name in _ALSO), "anywhere"]

    @property
    def lacks_verb(self) -> bool:
        return "x-verbs" in self.schema

    @property
    def fields(self) -> Mapping[str, Schema]:
        fields: Mapping[str, Schema] = self.schema.get("properties", {})
        return fields

    def unknown_keys(self, mapping: Map) -> list[str]:
        is_closed = self.lacks_verb or self.schema.get("additionalProperties") is False
        return [key for key in mapping if key not in self.fields] if is_closed else []

    def under(self, key: str) -> Schema:
        """Empty for a key that does not belong."""
        return self.fields.get(key) or self.schema.get("additionalProperties") or {}


@cache
def _entries() -> Mapping[str, Schema]:
    entries: Mapping[str, Schema] = shipped_schema("definitions.schema.json")["$defs"]
    return entries


def entry(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def slot_of(schema: Schema, value: Value) -> Slot:
    names: list[str] = []
    while "$ref" in schema or "if" in schema:
        if "$ref" in schema:
            names.append(schema["$ref"].rpartition("/")[2])
            schema = _entries()[names[-1]]
        elif "type" in schema["if"]:
            schema = schema["then" if isinstance(value, _TYPES[schema["if"]["type"]]) else "else"]
        else:
            schema = schema["then" if isinstance(value, Map) and schema["if"]["required"][0] in value else "else"]
    return Slot(tuple(names), schema)


@cache
def keys_of(family: str) -> Collection[str]:
    """All that some word of the family takes."""
    words = (schema for name, schema in _entries().items() if name.startswith(f"{family}."))
    return frozenset(key for word in words for key in word["properties"])


@cache
def verbs_of(family: str) -> Collection[str]:
    return frozenset(slot_of(entry(family), Map()).schema["x-verbs"])
