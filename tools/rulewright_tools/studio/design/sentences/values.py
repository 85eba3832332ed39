"""Plain values, changed by copying."""

from collections.abc import Iterator
from typing import cast

from rulewright.api.data import Path, Plain
from rulewright_tools.studio.design.sentences.reading import Fields

BLANK = "blank__"
"""Stands for a name that is still to be picked."""


def changed(value: Fields, steps: Path, new: Plain) -> Fields:
    """None removes. The position after a list's last appends."""
    return cast(Fields, _changed(value, steps, new))


def _changed(value: Plain, steps: Path, new: Plain) -> Plain:
    if not steps:
        return new
    step, rest = steps[0], steps[1:]
    if isinstance(step, int):
        items = value if isinstance(value, list) else []
        inner = _changed(next(iter(items[step:]), None), rest, new)
        return [*items[:step], *([] if inner is None else [inner]), *items[step + 1 :]]
    fields = value if isinstance(value, dict) else {}
    merged = {**fields, step: _changed(fields.get(step), rest, new)}
    return {key: item for key, item in merged.items() if item is not None}


def with_key(holder: Plain, old: object, new: str) -> Fields | None:
    """None if the new key is taken."""
    if not isinstance(holder, dict) or new in holder:
        return None
    return {new if key == old else key: item for key, item in holder.items()}


def everything(value: Plain, steps: Path = ()) -> Iterator[tuple[Path, Plain]]:
    """The value and all that is inside it, parents first."""
    yield steps, value
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from everything(item, (*steps, key))


def rewritten(value: Plain, words: Fields) -> Plain:
    """With each of these words replaced wherever it is a value. The name of a roll is no use of a word."""
    if isinstance(value, dict):
        return {key: item if key == "named" else rewritten(item, words) for key, item in value.items()}
    if isinstance(value, list):
        return [rewritten(item, words) for item in value]
    return words.get(value, value) if isinstance(value, str) else value


def mapping_at(fields: Fields, key: str) -> Fields:
    """Empty if the field is missing, or holds anything else."""
    found = fields.get(key)
    return found if isinstance(found, dict) else {}


def named_values(fields: Fields) -> Fields:
    return mapping_at(fields, "values")


def texts_in(value: Plain) -> set[str]:
    return {item.partition(".")[0] for _, item in everything(value) if isinstance(item, str)}


def is_inside(steps: Path, outer: Path) -> bool:
    return steps[: len(outer)] == outer
