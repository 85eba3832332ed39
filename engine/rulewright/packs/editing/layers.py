"""One definition as the edited pack sees it: what that pack says, on top of what it gets from elsewhere."""

from collections import ChainMap
from dataclasses import dataclass

from rulewright.packs.content import Content
from rulewright.packs.merging import Edit
from rulewright.packs.problems import Problems
from rulewright.packs.resolving import Entry, Resolver
from rulewright.packs.tree import Map, Plain, to_plain


@dataclass(frozen=True)
class Layer:
    said: Edit | None
    """The pack's own definition or patch, if it has one."""
    is_patch: bool
    beneath: dict[str, Plain]


def definition_of(content: Content, kind: str, name: str) -> dict[str, Plain] | None:
    """A definition's fields after merging, and what it extends. Bases count; removed definitions do not."""
    entry = content.entries.get(kind, {}).get(name)
    return None if entry is None or entry.removal else _fields(entry)


def layer_of(content: Content, pack: str, kind: str, name: str) -> Layer:
    entry = content.entries[kind][name]
    patch = next((patch for patch in reversed(entry.patches) if patch.pack == pack), None)
    if patch is None and entry.own.pack == pack:
        own = entry.own.value if isinstance(entry.own.value, Map) else Map()
        bare = entry.own._replace(value=own.without(*own.keys() - {"extends"}))
        beneath = _resolved(content, kind, name, Entry(bare, entry.place)) if entry.bases else {}
        beneath.pop("extends", None)
        return Layer(entry.own, False, beneath)
    others = [other for other in entry.patches if other is not patch]
    return Layer(
        patch, True, _resolved(content, kind, name, Entry(entry.own, entry.place, others)) if patch else _fields(entry)
    )


def _resolved(content: Content, kind: str, name: str, stand_in: Entry) -> dict[str, Plain]:
    kinds = {kind: ChainMap({name: stand_in}, content.entries[kind])}
    order = [pack.id for pack in content.packs]
    earlier = {pack: frozenset(order[:index]) for index, pack in enumerate(order)}
    return _fields(Resolver(kinds, earlier, False, Problems()).resolve(kind, name))


def _fields(entry: Entry) -> dict[str, Plain]:
    fields: dict[str, Plain] = {"abstract": True} if entry.abstract else {}
    if entry.bases:
        fields["extends"] = entry.bases[0] if len(entry.bases) == 1 else list(entry.bases)
    return fields | {key: to_plain(value) for key, value in (entry.merged or {}).items()}
