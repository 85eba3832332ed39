"""What may be typed at the cursor."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from rulewright.api.data import Map, Value, follow
from rulewright.api.errors import Problems
from rulewright.api.language import texts_of
from rulewright.api.packs import read_manifest, shipped_packs
from rulewright.api.rules import roles_of_kinds
from rulewright_tools.lsp.context import Context


class Offer(NamedTuple):
    word: str
    sort: Literal["name", "id", "value", "key", "mapping"]
    """A `mapping` is a key that needs braces around it."""
    meaning: str = ""


def offers_at(context: Context) -> list[Offer]:
    """The likelier sorts come first."""
    found: dict[tuple[str, bool], Offer] = {}
    for offer in _keys(context) if context.cursor.is_key else _values(context):
        found.setdefault((offer.word, offer.sort in ("key", "mapping")), offer)
    return list(found.values())


def _keys(context: Context) -> Iterator[Offer]:
    cursor = context.cursor
    holder = context.shapes.at(cursor.steps[:-1])
    others = holder.value.without(cursor.word) if isinstance(holder.value, Map) else Map()
    keys = holder.holding(others).keys()
    if context.is_scenarios:
        keys |= _scenario_keys(context, others)
        keys |= {offer.word: offer.meaning for offer in _ids(context)}
    elif cursor.unpatched[2:-1] == ("values",):
        keys |= _inherited_values(context)
    elif len(cursor.steps) == 1 and context.is_rules and not others:
        keys["scenarios"] = "Tests of the rules: positions, actions and what must follow."
    yield from (Offer(key, "key", meaning) for key, meaning in keys.items() if key not in others)


def _values(context: Context) -> Iterator[Offer]:
    cursor = context.cursor
    yield from (Offer(name, "name", meaning) for name, meaning in context.nameable.names.items())
    yield from _ids(context)
    if cursor.is_dotted:
        return
    shapes = context.shapes.at(cursor.steps)
    yield from (Offer(word, "value", meaning) for word, meaning in shapes.holding("").words().items())
    if context.is_scenarios and not context.kinds and cursor.steps[2:3] == ("steps",):
        yield from (Offer(name, "name", "a piece") for name in _scenario_pieces(context))
    if context.is_manifest and cursor.steps[0] in ("requires", "after"):
        yield from _packs(context)
    for key, meaning in shapes.holding(Map()).keys().items():
        yield Offer(key, "key" if cursor.may_become_key else "mapping", meaning)
    if cursor.may_become_key and cursor.steps[-2:] == ("expect", "pieces"):
        yield from (Offer(name, "key", "a piece") for name in _scenario_pieces(context))


def _ids(context: Context) -> Iterator[Offer]:
    definitions = context.content.definitions if context.content else {}
    for kind in context.kinds:
        for name, data in definitions.get(kind, {}).items():
            yield Offer(name, "id", f"{data.text('name')} ({kind})".strip())


def _inherited_values(context: Context) -> dict[str, str]:
    steps = context.cursor.steps
    entries = context.content.entries.get(str(steps[-4]), {}) if context.content else {}
    definition = context.shapes.at(steps[:-2]).value
    bases = texts_of(definition, "extends") if isinstance(definition, Map) else ()
    each = (follow(entries[base].merged, ["values"]) for base in bases if base in entries)
    return {key: f"Its base has {one.text(key)}." for one in each if isinstance(one, Map) for key in one}


def _packs(context: Context) -> Iterator[Offer]:
    for folder in (*context.workspace.packs(), *shipped_packs().values()):
        if folder != context.pack and (manifest := read_manifest(folder, Problems())):
            yield Offer(manifest.id, "id", manifest.name)


def _scenario_pieces(context: Context) -> list[str]:
    pieces = context.shapes.at((*context.cursor.steps[:2], "pieces")).value
    return list(pieces) if isinstance(pieces, Map) else []


def _scenario_keys(context: Context, others: Map) -> dict[str, str]:
    """The pieces that an `expect` may speak of, or the choices of an action's ability."""
    content, ability = context.content, others.text("do")
    if context.cursor.steps[-3:-1] == ("expect", "pieces"):
        return dict.fromkeys(_scenario_pieces(context), "a piece")
    if content is None:
        return {}
    kinds = (kind for kind, role in roles_of_kinds(content).items() if role == "ability")
    data = next(filter(None, (content.definitions.get(kind, {}).get(ability) for kind in kinds)), Map())
    choices: Value = data.get("choose")
    return dict.fromkeys(choices, f"A choice of `{ability}`.") if isinstance(choices, Map) else {}
