"""Works out each definition: its bases, then its own fields, then the patches."""

from collections.abc import Hashable, Iterable, Mapping, MutableMapping, Sequence, Set
from dataclasses import dataclass, field

from rulewright.packs import limits, literals, operations
from rulewright.packs.manifest import entries
from rulewright.packs.merging import Change, Edit, Field, Merger, Written
from rulewright.packs.problems import Problems, closest, quoted, suggest, where
from rulewright.packs.rulings import without_stale_rulings
from rulewright.packs.tree import Map, Place, child, follow, key_place, walk

_HEADER = ("extends", "abstract")
UNINHERITED = frozenset(("name", "text", "rulings"))
_UNINHERITED_BY_CHAPTERS = UNINHERITED - {"text"}  # a chapter's `text` names its file


@dataclass(slots=True)
class Entry:
    """One definition, from what was written to what it comes to."""

    own: Edit
    place: Place
    patches: list[Edit] = field(default_factory=list)
    merged: Map | None = None
    bases: tuple[str, ...] = ()
    changes: Sequence[Change] = ()
    removed_entries: Set[tuple[Field, Hashable]] = frozenset()
    depth: int = 0
    size: int = 0
    abstract: bool = False
    removal: Change | None = None
    broken: bool = False
    built_on: list[tuple[str, str, "Entry"]] | None = None
    """The kind, id and entry of each definition that went into it. None if working it out reported anything."""
    _cached: dict[object, object] = field(init=False, repr=False, compare=False)
    """For `cached_on_owner`. An entry that a later load uses again keeps it."""


class LastEntries(dict[str, dict[str, Entry]]):
    """The entries of the last load, by kind and id."""


def report_unknown_kind(kind: str, place: Place, known: Iterable[str], problems: Problems) -> None:
    problems.error("unknown-kind", place, f"{quoted(kind)} is not a kind", suggest(kind, known))


class Resolver:
    def __init__(
        self,
        kinds: Mapping[str, MutableMapping[str, Entry]],
        earlier: Mapping[str, frozenset[str]],
        incomplete: bool,
        problems: Problems,
        kind_places: Mapping[str, Place] | None = None,
        last: LastEntries | None = None,
    ) -> None:
        self.kinds, self.earlier, self.incomplete, self.problems = kinds, earlier, incomplete, problems
        self.kind_places = kind_places or {}
        self.last = last or LastEntries()
        self.inherited = 0
        self._used: list[tuple[str, str, Entry]] = []

    def resolve(self, kind: str, name: str, heirs: tuple[str, ...] = ()) -> Entry:
        entry = self.kinds[kind][name]
        if entry.merged is not None:
            return entry
        if kind in self.last and (last := self.last[kind].get(name)) and self._still_holds(last, entry, (*heirs, name)):
            self.kinds[kind][name] = last
            self.inherited += sum(self.kinds[kind][base].size for base in last.bases)
            return last
        errors_before, reported = self.problems.errors_reported, self.problems.reported
        outer, self._used = self._used, []
        merger = Merger(f"{kind}.{name}", self.earlier, self.problems)
        header = self._header(entry, merger)
        base = self._inherit(kind, entry, header, (*heirs, name))
        entry.merged = Map(entry.place) if entry.broken else self._merge(entry, base, merger)
        entry.changes, entry.removed_entries = merger.changes, merger.already_removed
        entry.broken |= self.problems.errors_reported > errors_before
        entry.built_on = None if entry.broken or self.problems.reported > reported else self._used
        self._used = outer
        return entry

    def _still_holds(self, last: Entry, entry: Entry, chain: tuple[str, ...]) -> bool:
        """A file that has not changed gives the very same values, so they are compared by identity."""
        if last.built_on is None or last.own.value is not entry.own.value or len(last.patches) != len(entry.patches):
            return False
        if last.patches and any(
            old.value is not new.value for old, new in zip(last.patches, entry.patches, strict=True)
        ):
            return False
        for kind, name, before in last.built_on:
            is_base = name in last.bases
            if name not in self.kinds.get(kind, ()) or (
                is_base and (name in chain or len(chain) > limits.EXTENDS_CHAIN)
            ):
                return False
            used = self.resolve(kind, name, chain if is_base else ())
            if used is not before or self.inherited + used.size > limits.INHERITED_VALUES:
                return False
        return True

    def _header(self, entry: Entry, merger: Merger) -> Map:
        """`extends` and `abstract`, which are settled first since they decide what the rest lands on."""
        own = _only_header(entry.own)
        patches = [patch for patch in map(_only_header, entry.patches) if patch.value]
        header = own.value
        if patches and (patched := merger.merge(Written(own.value, own.spot), patches)):
            header = patched.value
        assert isinstance(header, Map)
        abstract = literals.flag(header.get("abstract", False))
        if abstract is None:
            self.problems.error("wrong-type", header.place("abstract"), "`abstract` must be true or false")
        entry.abstract = bool(abstract)
        return header

    def _inherit(self, kind: str, entry: Entry, header: Map, chain: tuple[str, ...]) -> Map | None:
        inherited: Map | None = None
        for _, place, name in entries(header, "extends"):
            base = self._base(kind, name, place, chain)
            if base is None or base.broken or base.merged is None:
                entry.broken = True
                continue
            entry.bases += (name,)
            self._used.append((kind, name, base))
            entry.depth = max(entry.depth, base.depth + 1)
            entry.removed_entries |= base.removed_entries
            fields = base.merged.without(*(_UNINHERITED_BY_CHAPTERS if kind == "chapters" else UNINHERITED))
            inherited = fields if inherited is None else _overlaid(inherited, fields)
        return inherited

    def _base(self, kind: str, name: str, place: Place, chain: tuple[str, ...]) -> Entry | None:
        if name not in self.kinds[kind]:
            self._report_unknown_base(kind, name, place)
            return None
        if name in chain:
            message = f"a definition extends itself: {' -> '.join((*chain[chain.index(name) :], name))}"
            self.problems.error("extends-cycle", place, message, "Move what they share to a base of its own.")
            return None
        base = self.resolve(kind, name, chain) if len(chain) <= limits.EXTENDS_CHAIN else None
        if base is None or (base.depth >= limits.EXTENDS_CHAIN and not base.broken):
            message = f"this chain of `extends` is longer than the limit of {limits.EXTENDS_CHAIN}"
            self.problems.error("extends-limit", place, message, "Extend a definition nearer the start of the chain.")
            return None
        base.size = base.size or sum(1 for _ in walk(base.merged))
        self.inherited += base.size
        if self.inherited - base.size <= limits.INHERITED_VALUES < self.inherited:
            message = f"definitions inherit more than the limit of {limits.INHERITED_VALUES:,} values in all"
            self.problems.error("extends-limit", place, message, "Make the bases smaller.")
        return base if self.inherited <= limits.INHERITED_VALUES else None

    def _report_unknown_base(self, kind: str, name: str, place: Place) -> None:
        if not name:
            self.problems.error("wrong-type", place, "`extends` must be an id, or a list of ids")
        elif not self.incomplete:
            home = next((other for other, known in self.kinds.items() if name in known), None)
            if home and kind not in self.kinds.get("kinds", ()) and closest(kind, [home]):
                report_unknown_kind(kind, self.kind_places.get(kind, place), [home], self.problems)
                return
            elsewhere = f"It is under `{home}`, and a base must be of the same kind."
            message = f"there is no {quoted(name)} in {quoted(kind)} to extend"
            self.problems.error("unknown-name", place, message, elsewhere if home else suggest(name, self.kinds[kind]))

    def _with_defaults(self, base: Map, edits: list[Edit], merger: Merger) -> Map:
        """A stat that is left at its default can be added to like one that is written out."""
        declared, given = self.kinds.get("stats", {}), base.get("stats", Map(base.at))
        for edit in edits:
            changes = follow(edit.value, ["stats"])
            if not isinstance(changes, Map) or not isinstance(given, Map) or merger.name.startswith("stats."):
                continue
            for stat, change in changes.items():
                if (
                    isinstance(change, Map)
                    and change.keys() & operations.ARITHMETIC
                    and stat in declared
                    and stat not in given
                ):
                    entry = self.resolve("stats", stat)
                    self._used.append(("stats", stat, entry))
                    if default := child(entry.merged, "default"):
                        given, base = given.without(), base.without()
                        given.put(stat, *default)
                        base.put("stats", given, base.spots.get("stats", default[1]))
                        merger.record(("stats", stat), Edit(entry.own.pack, *default), "set", default[0], default[0])
        return base

    def _merge(self, entry: Entry, base: Map | None, merger: Merger) -> Map:
        merger.already_removed |= entry.removed_entries
        own = _without_header(entry.own)
        start = None if base is None else Written(self._with_defaults(base, [own], merger), own.spot)
        written = None if operations.is_replacement(own.value) else merger.merge(start, [own])
        if written is None or not isinstance(written.value, Map):
            fix = "To change or remove a definition, put this under `patch`."
            self.problems.error("bad-operation", own.place, "this is an operation, not a definition", fix)
            return Map(entry.place)
        merged = written.value
        if base is not None and isinstance(own.value, Map):
            merged = merged.without()
            merged.at = own.value.at
        return self._patch(entry, merged, merger) if entry.patches else merged

    def _patch(self, entry: Entry, unpatched: Map, merger: Merger) -> Map:
        unpatched = self._with_defaults(unpatched, entry.patches, merger)
        start = len(merger.changes)
        patched = merger.merge(Written(unpatched, entry.own.spot), list(map(_without_header, entry.patches)))
        changes = merger.changes[start:]
        whole = [change for change in changes if not change.field]
        if patched is None:
            # It stays as a base, so that removing one definition does not take those that extend it too.
            entry.removal = whole[-1]
            return unpatched
        if removal := next((change for change in whole if change.operation == "delete"), None):
            self._report_patch_after_removal(entry, removal, merger.name)
        if not isinstance(patched.value, Map):
            self.problems.error("wrong-type", whole[-1].place, "a definition must be a mapping of `key: value` lines")
            return unpatched
        return without_stale_rulings(unpatched, patched.value, changes, self.earlier)

    def _report_patch_after_removal(self, entry: Entry, removal: Change, name: str) -> None:
        for patch in entry.patches:
            if removal.pack in self.earlier[patch.pack] and not operations.is_replacement(patch.value):
                message = f"`{name}` cannot be patched: `{removal.pack}` removes it at {where(removal.place)}"
                self.problems.error("unknown-name", key_place(patch.spot), message, "Delete this patch.")


def _only_header(edit: Edit) -> Edit:
    assert isinstance(edit.value, Map)
    header = Map(edit.value.at)
    for key in _HEADER:
        if key in edit.value:
            header.put(key, edit.value[key], edit.value.spots[key])
    return Edit(edit.pack, header, edit.spot)


def _without_header(edit: Edit) -> Edit:
    assert isinstance(edit.value, Map)
    return edit if edit.value.keys().isdisjoint(_HEADER) else Edit(edit.pack, edit.value.without(*_HEADER), edit.spot)


def _overlaid(under: Map, over: Map) -> Map:
    """Two bases as one. Both are already worked out, so nothing in them is an operation."""
    merged = under.without()
    for key, value in over.items():
        below = under.get(key)
        both = _overlaid(below, value) if isinstance(below, Map) and isinstance(value, Map) else value
        merged.put(key, both, over.spots[key])
    return merged
