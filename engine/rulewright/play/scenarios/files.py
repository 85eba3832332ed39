"""Reads scenario files. Each scenario is checked only when it runs, so a badly written one fails alone."""

import os
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from rulewright.packs.content import Content
from rulewright.packs.finding import find_pack
from rulewright.packs.literals import flag
from rulewright.packs.manifest import read_manifest
from rulewright.packs.problems import Problems
from rulewright.packs.reading import parse_yaml, read_yaml
from rulewright.packs.shape import ShapeChecker, shipped_schema
from rulewright.packs.sources import Sources
from rulewright.packs.tree import Map, Place, Value
from rulewright.packs.zips.paths import zip_holding
from rulewright.play.scenarios.values import ScenarioFailure, fail, sequence


@cache
def _shapes() -> ShapeChecker:
    return ShapeChecker(shipped_schema("scenario.schema.json"))


@dataclass(frozen=True)
class Scenario:
    name: str
    at: Place
    written: Value = field(repr=False)
    example: bool = False
    """Whether the rulebook prints it."""
    notes: str = ""

    def checked(self) -> Map:
        """The scenario as written. Raises `ScenarioFailure` if it has the wrong shape."""
        problems = Problems()
        if not _shapes().check("scenario", self.written, problems, self.at):
            raise ScenarioFailure(problems.diagnostics)
        assert isinstance(self.written, Map)
        return self.written


@dataclass(frozen=True)
class ScenarioFile:
    path: Path
    scenarios: tuple[Scenario, ...]
    written: Map = field(repr=False)

    def packs(self) -> tuple[Path, ...]:
        """The folders of the game and the mods to play with. Raises `ContentError` if one is not found."""
        inside = next((folder for folder in self.path.parents if Sources().manifest_in(folder)), None)
        home = read_manifest(inside, Problems()) if inside else None

        def find(name: str, at: Place) -> Path:
            if home and name == home.id:
                return home.folder
            # A file that a browser saved elsewhere names its packs from the folder in which the user works
            is_astray = name.startswith(".") and not _is_there(self.path.parent / name)
            return find_pack(name, Path() if is_astray else self.path.parent, at)

        head, listed = self.written, sequence(self.written, "mods")
        mods = [find(listed.text(index), listed.place(index)) for index in range(len(listed))]
        if "game" in head:
            # A mod's scenario may name the base game and still mean to test the mod.
            own = [home.folder] if home and home.requires and "mods" not in head else []
            return find(head.text("game"), head.place("game")), *own, *mods
        if inside is None:
            fix = "Add `game:` with a pack's id or folder, or move the file into a pack."
            fail("bad-scenario", head.at, "this file does not say which game it is for", fix)
        return inside, *mods


def _is_there(pack: Path) -> bool:
    return os.path.isdir(pack) or zip_holding(Path(os.path.normpath(pack))) is not None


def read_scenarios(path: Path, problems: Problems, text: str | None = None) -> ScenarioFile | None:
    """None if the file is no scenario file, and `problems` then says why. `text` stands in for what is on disk."""
    path = path.resolve()
    errors = problems.errors_reported
    written = read_yaml(path, problems) if text is None else parse_yaml(text, str(path), problems)
    if problems.errors_reported > errors:
        return None
    if not isinstance(written, Map) or "scenarios" not in written:
        fix = "A scenario file lists its scenarios under `scenarios:`. To test a whole pack, name its folder."
        problems.error("bad-scenario", Place(str(path), 1, 1), "this file has no `scenarios`", fix)
        return None
    if not _shapes().check("file", written, problems):
        return None
    listed = sequence(written, "scenarios")
    scenarios = (_scenario(item, listed.place(index), index + 1) for index, item in enumerate(listed))
    return ScenarioFile(path, tuple(scenarios), written)


def pack_scenarios(content: Content, pack: str, problems: Problems) -> list[ScenarioFile]:
    """The scenario files of the loaded pack with this id, less those that cannot be read."""
    return [found for path in content.scenario_files.get(pack, ()) if (found := read_scenarios(path, problems))]


def _scenario(written: Value, at: Place, number: int) -> Scenario:
    head = written if isinstance(written, Map) else Map()
    name = head.text("name") or f"Scenario {number}"
    return Scenario(name, at, written, bool(flag(head.get("example"))), head.text("notes"))
