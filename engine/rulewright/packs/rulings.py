"""Withdraws a ruling when a patch changes the rule that it explains."""

from collections.abc import Mapping

from rulewright.packs.merging import Change, Field
from rulewright.packs.tree import Map, follow

NOT_RULES = frozenset({"name", "plural", "flavor", "text", "notes", "details", "icon", "art", "rulings"})


def without_stale_rulings(before: Map, after: Map, changes: list[Change], earlier: Mapping[str, frozenset[str]]) -> Map:
    rulings = after.get("rulings")
    if not isinstance(rulings, Map):
        return after
    effective = [change for change in changes if follow(before, change.field) != follow(after, change.field)]
    stale = []
    for key in rulings:
        authors = {change.pack for change in changes if _overlap(change.field, ("rulings", key))}
        aware = authors.union(*(earlier[author] for author in authors))
        if any(change.pack not in aware and _concerns(key, change.field) for change in effective):
            stale.append(key)
    if not stale:
        return after
    kept = rulings.without(*stale)
    result = after.without() if kept else after.without("rulings")
    if kept:
        result["rulings"] = kept
    return result


def _concerns(ruling: str, field: Field) -> bool:
    if ruling == "all":
        return not field or field[0] not in NOT_RULES
    return _overlap(tuple(ruling.split(".")), field)


def _overlap(one: Field, other: Field) -> bool:
    """Whether the fields are the same, or one is inside the other."""
    return one[: len(other)] == other[: len(one)]
