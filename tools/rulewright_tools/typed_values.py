"""A definition's values as the game reads them, however they were typed."""

from functools import cache
from typing import Any

from rulewright.api.data import Map, Plain, Seq, Value, literals
from rulewright.api.language import schema
from rulewright.api.packs import shipped_schema


def as_read(value: Value, path: tuple[str, ...], text: str = "") -> Plain:
    """`"90"` and `90.0` are 90, `Yes` is true, and a name stays as typed. `path` leads from the definition."""
    if isinstance(value, Map):
        return {key: as_read(item, (*path, key), value.text(key)) for key, item in value.items()}
    if isinstance(value, Seq):
        return [as_read(item, path, value.text(index)) for index, item in enumerate(value)]
    if value is None:
        return None
    if path and path[0] in _text_fields():
        return text or value
    may_be_a_share = str(value).endswith("%") and (path[:1] == ("values",) or path[-1:] == ("times",))
    if (number := literals.whole(value)) is not None and not may_be_a_share:
        return number
    if ends := literals.low_to_high(value):
        return f"{ends[0]}-{ends[1]}"
    flag = literals.flag(value)
    return value if flag is None else flag


@cache
def _text_fields() -> set[str]:
    entries = shipped_schema(schema.FILE)["$defs"].values()
    return {key for entry in entries for key, field in entry.get("properties", {}).items() if _holds_text(field)}


def _holds_text(field: Any) -> bool:
    if not isinstance(field, dict):
        return False
    return field.get("x-expects") == "text" or any(
        _holds_text(field.get(key)) for key in ("else", "additionalProperties")
    )
