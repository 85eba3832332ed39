"""Comparing and changing plain values."""

from collections.abc import Iterator

from rulewright.packs.problems import RulewrightError
from rulewright.packs.tree import Path, Plain, scalar_text


class EditError(RulewrightError):
    """An edit that cannot be made. Nothing was written."""


def same(one: Plain, other: Plain, *, in_order: bool = False) -> bool:
    """Whether two values say the same thing: 90 and "90" do, 1 and true do not."""
    if isinstance(one, dict) and isinstance(other, dict):
        keys_agree = list(one) == list(other) if in_order else one.keys() == other.keys()
        return keys_agree and all(same(item, other[key], in_order=in_order) for key, item in one.items())
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(same(a, b, in_order=in_order) for a, b in zip(one, other, strict=True))
    if isinstance(one, str | int) and isinstance(other, str | int):
        return scalar_text(one) == scalar_text(other)
    return one is None and other is None


def differences(old: Plain, new: Plain, steps: Path = ()) -> Iterator[tuple[Path, Plain, Plain]]:
    """Each field that differs, with both of its values. Lists differ as a whole, and None is no value."""
    if isinstance(old, dict | None) and isinstance(new, dict | None):
        before, after = old or {}, new or {}
        for key in {**before, **after}:
            yield from differences(before.get(key), after.get(key), (*steps, key))
    elif not same(old, new):
        yield steps, old, new


def value_at(data: Plain, steps: Path) -> Plain:
    """The value that the steps lead to, or None if there is none."""
    for step in steps:
        if isinstance(data, dict):
            data = data.get(str(step))
        elif isinstance(data, list) and isinstance(step, int) and 0 <= step < len(data):
            data = data[step]
        else:
            return None
    return data


def put(data: Plain, steps: Path, value: Plain) -> None:
    """Set a value in place, making the mappings on the way. None removes; the position after a list's last appends."""
    step, rest = steps[0], steps[1:]
    if isinstance(data, dict):
        key = str(step)
        if rest and (value is not None or key in data):
            if data.get(key) is None:
                data[key] = {}
            put(data[key], rest, value)
        elif value is None:
            data.pop(key, None)
        else:
            data[key] = value
    elif isinstance(data, list) and isinstance(step, int) and 0 <= step < len(data) + (not rest):
        if rest:
            put(data[step], rest, value)
        else:
            data[step : step + 1] = [] if value is None else [value]
    else:
        raise EditError(f"there is no '{step}' inside that value")
