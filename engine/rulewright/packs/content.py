"""A game's definitions after mods, `extends` and patches."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from rulewright.packs.collecting import Collection
from rulewright.packs.finding import line_up
from rulewright.packs.manifest import Manifest
from rulewright.packs.memory import Memory
from rulewright.packs.merging import Change
from rulewright.packs.problems import Problems, where
from rulewright.packs.resolving import UNINHERITED, Entry, LastEntries, Resolver
from rulewright.packs.sources import FileCache, Sources
from rulewright.packs.storing import STORED, Stored, as_data, restored
from rulewright.packs.tree import (
    NOWHERE,
    Map,
    Place,
    child,
    value_place,
)
from rulewright.packs.writing.settling import read_between_edits

__all__ = ["Change", "Content", "FileCache", "Manifest", "load_content"]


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
        live = {kind: {name: self.entries[kind][name] for name in names} for kind, names in self.definitions.items()}
        return as_data(Stored(self.packs, self.main, live), self.pack_at)

    @staticmethod
    def from_data(data: object) -> "Content":
        """The reverse of `to_data`. Raises `ContentError` for anything else."""
        packs, main, entries = restored(data)
        return Content(packs, main, entries, dict.fromkeys(entries, STORED))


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
