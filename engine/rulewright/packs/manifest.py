"""A pack's `pack.yaml`."""

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from rulewright.packs import limits, literals
from rulewright.packs.files import path_inside
from rulewright.packs.problems import Problems, quoted
from rulewright.packs.shape import ShapeChecker, shipped_schema
from rulewright.packs.sources import Sources, report_link_outside
from rulewright.packs.tree import Map, Place, Seq, Value

FORMAT = 1

_ID = re.compile(r"\w[\w-]*")
_ID_AND_RANGE = re.compile(r"(\w[\w-]*)\s*((?:[<>=!~]|(?<=\s)\d).*)?")


@dataclass(frozen=True)
class Requirement:
    """An entry of `requires`. It has an id, a path or both."""

    place: Place
    id: str = ""
    versions: str = ""
    path: str = ""


@dataclass(frozen=True)
class Manifest:
    id: str
    name: str
    version: str
    folder: Path
    requires: tuple[Requirement, ...] = ()
    after: tuple[str, ...] = ()
    description: str = ""
    authors: tuple[str, ...] = ()
    credits: tuple[str, ...] = ()
    licence: str = ""
    is_example: bool = False
    data: Map = field(default_factory=Map, compare=False, repr=False)
    """The file as written, with places. The rulebook's settings are under `book`."""


def check_id(name: str, place: Place, problems: Problems) -> bool:
    if _ID.fullmatch(name) and len(name) <= limits.ID_LENGTH:
        return True
    message = f"{quoted(name)} cannot be an id, which is up to {limits.ID_LENGTH} letters, digits, `_` and `-`"
    problems.error("bad-id", place, message, f"Write {quoted(id_from(name))}, and put the full name under `name`.")
    return False


def id_from(name: str) -> str:
    return re.sub(r"\W+", "_", name.lower()).strip("_")[: limits.ID_LENGTH] or "untitled"


def read_manifest(folder: Path, problems: Problems, sources: Sources | None = None) -> Manifest | None:
    """None if the manifest is too broken to say which pack this is and what it needs."""
    sources = sources or Sources()
    path = sources.manifest_in(folder) or folder / "pack.yaml"
    if path_inside(folder, path.name) is None:
        report_link_outside(path, problems)
        return None
    source = sources.read(path, problems)
    if source.failed:
        return None
    start = Place(str(path), 1, 1)
    if source.holds_scenarios:
        problems.error("unknown-key", start, "pack.yaml cannot hold `scenarios`", "Move them to a file of their own.")
        return None
    return parse_manifest(Map(start) if source.value is None else source.value, start, folder, problems)


def parse_manifest(data: Value, start: Place, folder: Path, problems: Problems) -> Manifest | None:
    if isinstance(data, Map):
        data = data.without(*(key for key, value in data.items() if value is None))
        if not _format_is_known(data, problems) or _holds_definitions(data, problems):
            return None
    if not _checker().check("manifest", data, problems, start) and not _has_only_spare_faults(data):
        return None
    assert isinstance(data, Map)
    requires = [_requirement(value, place, problems) for value, place, _ in entries(data, "requires")]
    if not check_id(data.text("id"), data.place("id"), problems) or None in requires:
        return None
    for _, place, name in entries(data, "after"):
        if not _ID.fullmatch(name):
            message = f"{quoted(name)} is not a pack's id, so `after` would never find it"
            problems.error("bad-requirement", place, message, "Write the `id` from that pack's pack.yaml.")
    return Manifest(
        id=data.text("id"),
        name=data.text("name") or data.text("id"),
        version=data.text("version").strip(),
        folder=folder,
        requires=tuple(filter(None, requires)),
        after=_texts(data, "after"),
        description=data.text("description").strip(),
        authors=_texts(data, "authors"),
        credits=_texts(data, "credits"),
        licence=data.text("licence") or data.text("license"),
        is_example=data.get("example") is True,
        data=data,
    )


def entries(mapping: Map, key: str) -> list[tuple[Value, Place, str]]:
    """The value, place and text of each entry under a key that takes one entry or a list."""
    value = mapping.get(key)
    if isinstance(value, Seq):
        return [(item, value.place(index), value.text(index)) for index, item in enumerate(value)]
    return [] if value is None else [(value, mapping.place(key), mapping.text(key))]


@cache
def _checker() -> ShapeChecker:
    return ShapeChecker(shipped_schema("pack.schema.json"))


def _has_only_spare_faults(data: Value) -> bool:
    """Whether the rest of the pack can still be checked. With no `requires`, that key may be the misspelt one."""
    if not isinstance(data, Map) or "requires" not in data:
        return False
    essentials = data.without(*(data.keys() - {"id", "requires"}))
    return _checker().check("manifest", essentials, Problems())


def _format_is_known(data: Map, problems: Problems) -> bool:
    if literals.whole(data.get("format", FORMAT)) == FORMAT:
        return True
    message = f"this pack is in format {quoted(data.text('format'))}, and this Rulewright reads format {FORMAT}"
    fix = "Upgrade Rulewright or, if you meant the pack's own version, write that under `version`."
    problems.error("unknown-format", data.place("format"), message, fix)
    return False


def _holds_definitions(data: Map, problems: Problems) -> bool:
    known = shipped_schema("pack.schema.json")["$defs"]["manifest"]["properties"]
    kinds = [
        key
        for key, section in data.items()
        if key not in known and isinstance(section, Map) and section and all(type(v) is Map for v in section.values())
    ]
    for kind in kinds:
        fix = "Move it to another file in the same folder, such as `changes.yaml`."
        problems.error("unknown-key", data.key_place(kind), f"pack.yaml cannot hold {quoted(kind)}", fix)
    return bool(kinds)


def _texts(data: Map, key: str) -> tuple[str, ...]:
    return tuple(text for _, _, text in entries(data, key) if text)


def _requirement(entry: Value, place: Place, problems: Problems) -> Requirement | None:
    if isinstance(entry, Map):
        if entry.text("id") or entry.text("path"):
            return Requirement(place, entry.text("id"), entry.text("version"), entry.text("path"))
    elif match := _ID_AND_RANGE.fullmatch(text := str(entry).strip()):
        return Requirement(place, match[1], match[2] or "")
    elif text.startswith(".") or "/" in text or "\\" in text:
        return Requirement(place, path=text)
    fix = 'Write an id, a path such as `../other`, or `{id: other, version: ">=1.0, <2"}`.'
    problems.error("bad-requirement", place, "this entry of `requires` names no pack", fix)
    return None
