"""Merged content as JSON's types, for saved games and workers, and back."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from rulewright.packs import icons, limits, literals
from rulewright.packs.manifest import FORMAT, Manifest, parse_manifest
from rulewright.packs.merging import Edit
from rulewright.packs.problems import Problems
from rulewright.packs.reading import TEXT_KEYS
from rulewright.packs.resolving import Entry
from rulewright.packs.sources import pack_file
from rulewright.packs.tree import Map, Place, Seq, Value, follow, from_plain, scalar_text, spot_at
from rulewright.packs.zips.paths import file_bytes

STORED = Place("(stored content)", 1, 1)
_REVISION = 2
"""Data with no revision is the first, in which `1.000` meant 1."""


class Stored(NamedTuple):
    packs: tuple[Manifest, ...]
    main: Manifest
    entries: dict[str, dict[str, Entry]]
    """Those that are in the game, by kind and id."""


def as_data(content: Stored, pack_at: Callable[[Place], Manifest]) -> dict[str, Any]:
    packs, main, entries = content
    return {
        "format": FORMAT,
        "revision": _REVISION,
        "main": main.id,
        "packs": [_stored_manifest(pack.data) for pack in packs],
        "definitions": {
            kind: {name: _stored_definition(entry.merged or Map(), pack_at) for name, entry in live.items()}
            for kind, live in entries.items()
        },
        "owners": {
            f"{kind}.{name}": entry.own.pack
            for kind, live in entries.items()
            for name, entry in live.items()
            if entry.own.pack != packs[0].id
        },
    }


def restored(data: object) -> Stored:
    """The reverse of `as_data`. Raises `ContentError` for anything else."""
    problems = Problems()
    content = _restored(from_plain(_upgraded(data), STORED), problems) if _is_shallow(data) else None
    if content is None:
        problems.error("unknown-format", STORED, "the stored content is damaged, or from a newer Rulewright")
    problems.raise_if_failed()
    assert content is not None
    return content


def _stored_definition(definition: Map, pack_at: Callable[[Place], Manifest]) -> object:
    """Stored content has no files, so an icon that is a simple drawing goes in as its path data."""
    data, place = _as_typed(definition), definition.place("icon")
    if isinstance(data, dict) and icons.names_a_file(name := definition.text("icon")):
        file = pack_file(pack_at(place).folder, name, place, Problems())
        data["icon"] = (file and icons.path_data_in(file_bytes(file))) or name
    return data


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


def _restored(tree: Value, problems: Problems) -> Stored | None:
    if not isinstance(tree, Map) or tree.get("format") != FORMAT or tree.get("revision") != _REVISION:
        return None
    listed, kinds = tree.get("packs"), tree.get("definitions")
    if not isinstance(listed, Seq) or not isinstance(kinds, Map):
        return None
    # Stored content has no files, so its packs get a folder in which nothing can be found.
    packs = tuple(filter(None, (parse_manifest(data, STORED, Path(os.devnull), problems) for data in listed)))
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
            entries[kind][name] = Entry(Edit(owner.id, definition, spot_at(STORED)), STORED, merged=definition)
    return Stored(packs, main, entries)
