"""A definition's values as the game reads them, however they were typed."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from rulewright.api.data import Map, Plain, Seq, Value, follow, literals
from rulewright.api.language import schema
from rulewright.api.packs import Content, shipped_schema
from rulewright.api.rules import roles_of_kinds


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


def stat_default(content: Content, kind: str, name: str, path: Sequence[str]) -> tuple[Value, str] | None:
    """For the path of a stat that a class does not give: the value that it has all the same, and that as typed."""
    definition = content.definitions.get(kind, {}).get(name)
    stat = content.definitions.get("stats", {}).get(path[1]) if len(path) == 2 and path[0] == "stats" else None
    if definition is None or stat is None or "default" not in stat or follow(definition, path) is not None:
        return None
    is_class = roles_of_kinds(content).get(kind) == "piece" and "slot" not in definition
    return (stat["default"], stat.text("default")) if is_class and stat.text("of") in ("", "piece") else None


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
