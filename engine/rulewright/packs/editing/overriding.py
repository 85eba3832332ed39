"""What a pack must say for a value that it inherits, or patches, to come out as wanted."""

from rulewright.packs import operations
from rulewright.packs.editing.data import same
from rulewright.packs.tree import Map, Plain, from_plain


def override(said: Plain, beneath: Plain, current: Plain, wanted: Plain) -> Plain:
    """The pack now says `said` on top of `beneath`, which gives `current`. None is no value, or saying nothing."""
    if same(current, wanted, in_order=True):
        return said
    if same(beneath, wanted, in_order=True):
        return None
    if wanted is None:
        return {"remove": True}
    if isinstance(said, dict) and said.keys() == {"set"}:
        return {"set": wanted}
    if isinstance(wanted, dict):
        return _override_mapping(said, beneath, current, wanted)
    if isinstance(wanted, list) and isinstance(beneath, list) and not isinstance(said, list):
        return _list_operations(beneath, wanted) or wanted
    is_relative = isinstance(said, dict) and said.keys() <= {"plus", "minus"}
    if is_relative and type(wanted) is int and type(beneath) is int:
        return {"plus" if wanted > beneath else "minus": abs(wanted - beneath)}
    return wanted


def _override_mapping(said: Plain, beneath: Plain, current: Plain, wanted: dict[str, Plain]) -> Plain:
    if not isinstance(beneath, dict):
        tree = from_plain(wanted)
        looks_like_an_operation = isinstance(tree, Map) and operations.is_operation(tree, from_plain(beneath))
        return {"set": wanted} if looks_like_an_operation else wanted
    result = dict(said) if isinstance(said, dict) and isinstance(current, dict) else {}
    current = current if isinstance(current, dict) else beneath
    is_reordered = [key for key in current if key in wanted] != [key for key in wanted if key in current]
    if is_reordered or isinstance(result.get("remove"), list):
        return {"set": wanted}
    for key in {**current, **wanted}:
        result[key] = override(result.get(key), beneath.get(key), current.get(key), wanted.get(key))
    return {key: value for key, value in result.items() if value is not None} or None


def _list_operations(beneath: list[Plain], wanted: list[Plain]) -> Plain:
    """`add` and `remove`, if they can say it: unlike a whole list, they combine with other mods."""
    if not all(isinstance(item, str) for item in (*beneath, *wanted)):
        return None
    added: list[Plain] = [item for item in wanted if item not in beneath]
    removed: list[Plain] = [item for item in beneath if item not in wanted]
    if [item for item in beneath if item in wanted] + added != wanted:
        return None
    return {verb: items for verb, items in (("remove", removed), ("add", added)) if items}
