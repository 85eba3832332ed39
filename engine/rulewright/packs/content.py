"""A game's definitions after mods, `extends` and patches."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from rulewright.packs import icons, limits, literals
from rulewright.packs.collecting import Collection
from rulewright.packs.finding import line_up
from rulewright.packs.manifest import FORMAT, Manifest, parse_manifest
from rulewright.packs.memory import Memory
from rulewright.packs.merging import Change, Edit
from rulewright.packs.problems import Problems, where
from rulewright.packs.reading import TEXT_KEYS
from rulewright.packs.resolving import UNINHERITED, Entry, LastEntries, Resolver
from rulewright.packs.sources import FileCache, Sources, pack_file
from rulewright.packs.tree import (
    NOWHERE,
    Map,
    Place,
    Seq,
    Value,
    child,
    follow,
    from_plain,
    scalar_text,
    spot_at,
    value_place,
)
from rulewright.packs.writing.settling import read_between_edits
from rulewright.packs.zips.paths import file_bytes

__all__ = ["Change", "Content", "FileCache", "Manifest", "load_content"]

_STORED = Place("(stored content)", 1, 1)
_REVISION = 2
"""Of what `to_data` gives. The first had no number, and read `1.000` as 1."""


@dataclass(eq=False)
class Content:
    packs: tuple[Manifest, ...]
    """The game, then its mods in the order in which they apply."""
    main: Manifest
    """The pack that was asked for."""
    entries: dict[str, dict[str, Entry]] = field(repr=False)
    """Every definition as written, abstract and removed ones too."""
    kind_places: dict[str, Place] = field(default_factory=dict, repr=False)
    scenario_files: dict[str, list[Path]] = field(default_factory=dict, repr=False)
    """By the id of their pack."""
    incomplete: bool = False
    """A file could not be read, so a name that seems unknown may not be."""
    earlier: Mapping[str, frozenset[str]] = field(default_factory=dict, repr=False)
    """For each pack, those that it is known to come after."""
    scenario_texts: Mapping[Path, str] = field(default_factory=dict, repr=False)
    memory: Memory | None = field(default=None, repr=False)
    """Shared with other loads of the same packs, if they were given a cache."""
    unsaved: Mapping[Path, str] = field(default_factory=dict, repr=False)
    """The texts that stood in for files."""
    definitions: dict[str, dict[str, Map]] = field(init=False, repr=False)
    """By kind and id. A broken one is listed too, so that its name is known."""
    broken: set[tuple[str, str]] = field(init=False)
    """Definitions whose errors are already reported."""

    def __post_init__(self) -> None:
        self.definitions, self.broken = {}, set()
        self._holders: dict[str, Manifest] = {}
        for kind, entries in self.entries.items():
            live = self.definitions[kind] = {}
            for name, entry in entries.items():
                if entry.merged is not None and not entry.abstract and not entry.removal:
                    live[name] = entry.merged
                    if entry.broken:
                        self.broken.add((kind, name))

    @property
    def game(self) -> Manifest:
        return self.packs[0]

    def pack(self, name: str) -> Manifest:
        return next(pack for pack in self.packs if pack.id == name)

    def pack_at(self, place: Place) -> Manifest:
        """The pack whose file holds a place. A path that content gives is read from that pack's folder."""
        if place.file not in self._holders:
            holders = [pack for pack in self.packs if Path(place.file).is_relative_to(pack.folder)]
            self._holders[place.file] = max(holders, key=lambda pack: len(pack.folder.parts), default=self.game)
        return self._holders[place.file]

    def place(self, kind: str, name: str) -> Place:
        return self.entries[kind][name].place

    def kind_place(self, kind: str) -> Place:
        return self.kind_places.get(kind, NOWHERE)

    def owner(self, kind: str, name: str) -> str:
        """The id of the pack that defines it."""
        return self.entries[kind][name].own.pack

    def is_beneath_a_mod(self, kind: str, name: str) -> bool:
        """Whether it is the game's while mods are loaded, which may well mean to leave it unused."""
        return len(self.packs) > 1 and self.owner(kind, name) == self.game.id

    def bases(self, kind: str, name: str) -> tuple[str, ...]:
        return self.entries[kind][name].bases

    def why_absent(self, name: str) -> str:
        """For an id that is written somewhere but is not in the game, what to tell an author who names it."""
        for entry in (entries[name] for entries in self.entries.values() if name in entries):
            if entry.removal:
                return f"`{entry.removal.pack}` removes it at {where(entry.removal.place)}. Patch this mention too."
            if entry.abstract:
                return "It is `abstract`, and so can only be extended."
        return ""

    def history(self, kind: str, name: str, path: Sequence[str] = ()) -> list[Change]:
        """Every change to a field or to anything inside it, oldest first. A list's entries are numbered from 1."""
        wanted = tuple(path)
        ancestry: dict[str, None] = {}
        self._add_ancestry(kind, name, ancestry)
        return [
            narrowed._replace(via="" if source == name else source)
            for source in ancestry
            for change in self.entries[kind][source].changes
            if (narrowed := _narrowed(change, wanted))
            and (source == name or UNINHERITED.isdisjoint(narrowed.field[:1]))
        ]

    def _add_ancestry(self, kind: str, name: str, ancestry: dict[str, None]) -> None:
        if name not in ancestry:
            for base in self.bases(kind, name):
                self._add_ancestry(kind, base, ancestry)
            ancestry[name] = None

    def to_data(self) -> dict[str, Any]:
        """As JSON's types, for saved games and workers. Files and histories are left out."""
        return {
            "format": FORMAT,
            "revision": _REVISION,
            "main": self.main.id,
            "packs": [_stored_manifest(pack.data) for pack in self.packs],
            "definitions": {
                kind: {name: self._stored(definition) for name, definition in live.items()}
                for kind, live in self.definitions.items()
            },
            "owners": {
                f"{kind}.{name}": owner
                for kind, live in self.definitions.items()
                for name in live
                if (owner := self.owner(kind, name)) != self.game.id
            },
        }

    def _stored(self, definition: Map) -> object:
        """Stored content has no files, so an icon that is a simple drawing goes in as its path data."""
        data, place = _as_typed(definition), definition.place("icon")
        if isinstance(data, dict) and icons.names_a_file(name := definition.text("icon")):
            file = pack_file(self.pack_at(place).folder, name, place, Problems())
            data["icon"] = (file and icons.path_data_in(file_bytes(file))) or name
        return data

    @staticmethod
    def from_data(data: object) -> "Content":
        """The reverse of `to_data`. Raises `ContentError` for anything else."""
        problems = Problems()
        content = _restored(from_plain(_upgraded(data), _STORED), problems) if _is_shallow(data) else None
        if content is None:
            problems.error("unknown-format", _STORED, "the stored content is damaged, or from a newer Rulewright")
        problems.raise_if_failed()
        assert content is not None
        return content


def load_content(
    pack: str | Path,
    mods: Iterable[str | Path],
    problems: Problems,
    *,
    overlay: Mapping[Path, str | None] | None = None,
    cache: FileCache | None = None,
) -> Content:
    """Reads and merges the packs, reporting to `problems`. Raises `ContentError` only if they make no one game.

    `overlay` gives texts that stand in for files, new or old, so that an editor can check before it writes.
    """
    return read_between_edits(partial(_load, cache), pack, tuple(mods), problems, Sources(overlay, cache))


def _load(
    cache: FileCache | None, pack: str | Path, mods: Iterable[str | Path], problems: Problems, sources: Sources
) -> Content:
    lineup = line_up(pack, mods, problems, sources)
    found = Collection(lineup.packs, sources, problems)
    order = tuple((one.id, one.folder, lineup.earlier[one.id]) for one in lineup.packs)
    memory = cache.memory_of(order) if cache else None
    last = memory.recall(LastEntries) if memory else None
    resolver = Resolver(found.kinds, lineup.earlier, found.incomplete, problems, found.kind_places, last)
    for kind, entries in found.kinds.items():
        for name in entries:
            resolver.resolve(kind, name)
    if memory:
        memory.keep(LastEntries(found.kinds))
    return Content(
        lineup.packs,
        lineup.main,
        found.kinds,
        found.kind_places,
        found.scenario_files,
        found.incomplete,
        lineup.earlier,
        found.scenario_texts,
        memory,
        sources.unsaved,
    )


def _narrowed(change: Change, wanted: tuple[str, ...]) -> Change | None:
    """A change to a whole mapping or list, as it bears on one field inside it."""
    depth = len(change.field)
    if change.field[: len(wanted)] != wanted[:depth]:
        return None
    if depth >= len(wanted):
        return change
    if change.operation != "set":
        return change._replace(field=wanted) if change.operation == "delete" else None
    for name in wanted[depth:]:
        if (found := child(change.value, name)) is None:
            return None
        change = change._replace(place=value_place(found[1]), operand=found[0], value=found[0])
    return change._replace(field=wanted)


def _stored_manifest(data: Map) -> dict[str, object]:
    """Without what names other packs or files."""
    kept = {key: _as_typed(item, data.text(key)) for key, item in data.without("requires", "after", "book").items()}
    colours = follow(data, ("book", "colours"))
    return {**kept, "book": {"colours": _as_typed(colours)}} if colours else kept


def _as_typed(value: Value, text: str = "") -> object:
    """Plain data in which `007` or `True` stays text, since the field may be a name."""
    if isinstance(value, Map):
        return {key: _as_typed(item, value.text(key)) for key, item in value.items()}
    if isinstance(value, Seq):
        return [_as_typed(item, value.text(index)) for index, item in enumerate(value)]
    return text if isinstance(value, int) and text != scalar_text(value) else value


def _is_shallow(data: object, room: int = limits.NESTING) -> bool:
    if not isinstance(data, dict | list):
        return True
    return room >= 0 and all(
        _is_shallow(item, room - 1) for item in (data.values() if isinstance(data, dict) else data)
    )


def _upgraded(data: object) -> object:
    if not isinstance(data, dict) or "revision" in data:
        return data
    return {**data, "revision": _REVISION, "definitions": _as_decimals(data.get("definitions"))}


def _as_decimals(data: object, key: str = "") -> object:
    """With each number that has two readings spelt as the one by which it was played."""
    if isinstance(data, dict):
        return {key: _as_decimals(item, key) for key, item in data.items()}
    if isinstance(data, list):
        return [_as_decimals(item) for item in data]
    readings = None if key in TEXT_KEYS else literals.two_readings(data)
    return readings[1] if readings else data


def _restored(tree: Value, problems: Problems) -> Content | None:
    if not isinstance(tree, Map) or tree.get("format") != FORMAT or tree.get("revision") != _REVISION:
        return None
    listed, kinds = tree.get("packs"), tree.get("definitions")
    if not isinstance(listed, Seq) or not isinstance(kinds, Map):
        return None
    # Stored content has no files, so its packs get a folder in which nothing can be found.
    packs = tuple(filter(None, (parse_manifest(data, _STORED, Path(os.devnull), problems) for data in listed)))
    owners = {pack.id: pack for pack in packs}
    main = owners.get(tree.text("main"))
    if main is None:
        return None
    entries: dict[str, dict[str, Entry]] = {}
    for kind, section in kinds.items():
        if not isinstance(section, Map):
            return None
        entries[kind] = {}
        for name, definition in section.items():
            if not isinstance(definition, Map):
                return None
            owner = owners.get(scalar_text(follow(tree, ["owners", f"{kind}.{name}"])), packs[0])
            entries[kind][name] = Entry(Edit(owner.id, definition, spot_at(_STORED)), _STORED, merged=definition)
    return Content(packs, main, entries, dict.fromkeys(entries, _STORED))
