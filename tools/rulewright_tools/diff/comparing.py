"""Which fields of a definition differ in meaning, not merely in spelling."""

from collections.abc import Iterator

from rulewright.api.data import Path, Plain, literals, scalar_text
from rulewright.api.editing import differences
from rulewright_tools.diff.maps import rows_of
from rulewright_tools.naming import TEXT_FIELDS

Difference = tuple[Path, Plain, Plain]


def normal_form(value: Plain, steps: Path) -> str:
    """One spelling for a single value: `15 - 35` is `15-35`, `Yes` is `true`, and a stat of `80%` is 80."""
    if steps[-1] in TEXT_FIELDS:
        return " ".join(scalar_text(value).split())
    if span := literals.span(value):
        return f"{span[0]}-{span[1]}"
    if dice := literals.dice(value):
        return str(dice)
    if (flag := literals.flag(value)) is not None:
        return scalar_text(flag)
    whole = literals.whole(value) if steps[0] == "stats" else None
    number = literals.fraction(value) if whole is None else whole
    return scalar_text(value).strip() if number is None else str(number)


def changed_fields(old: Plain, new: Plain, *, lists_are_sets: bool) -> Iterator[Difference]:
    for steps, before, after in differences(old, new):
        one, other = _normal(before, steps), _normal(after, steps)
        if isinstance(one, list) and isinstance(other, list) and len(steps) == 1:
            is_set = lists_are_sets or steps == ("tags",)
            one, other = (sorted(items, key=str) if is_set else items for items in (one, other))
        if one != other and (one or other):
            yield steps, before, after


def _normal(value: Plain, steps: Path) -> Plain:
    if steps == ("map",):
        return [*rows_of(value)]
    if isinstance(value, dict):
        return {key: _normal(item, (*steps, key)) for key, item in value.items()}
    return [_normal(item, steps) for item in value] if isinstance(value, list) else normal_form(value, steps)
