"""A pack's files: which there are, and what each holds."""

import os
import re
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from rulewright.packs import limits
from rulewright.packs.files import MANIFEST_NAMES, path_inside
from rulewright.packs.memory import Memory
from rulewright.packs.problems import Diagnostic, Problems, quoted
from rulewright.packs.reading import parse_yaml, read_text, read_yaml
from rulewright.packs.strays import may_be_stray
from rulewright.packs.tree import Map, Place, Value
from rulewright.packs.zips.paths import file_size, is_file, zipped_files

VIRTUAL_ENVIRONMENT = "pyvenv.cfg"
"""Marks a folder of installed Python packages, whose YAML is no content."""
YAML_ENDINGS = (".yaml", ".yml")

_MOST_MEMORIES = 4
_SCENARIOS_KEY = re.compile(r"^scenarios *:", re.MULTILINE)
_OTHER_KEY = re.compile(r"^(?!scenarios *:|mods *:|game *: +[\w./\"'])[^\s#-]", re.MULTILINE)


@dataclass(frozen=True)
class Source:
    """One file, read. A scenario file's value is left for the scenario reader."""

    value: Value = None
    diagnostics: tuple[Diagnostic, ...] = ()
    scenario_text: str = ""

    @property
    def holds_scenarios(self) -> bool:
        return bool(self.scenario_text)

    @property
    def failed(self) -> bool:
        return any(diagnostic.severity == "error" for diagnostic in self.diagnostics)


class FileCache:
    """Pass one to every `load_content`, and only what an edit bears on is parsed, merged and read again."""

    def __init__(self) -> None:
        self._parsed: dict[Path, tuple[str, Source]] = {}
        self._memories: dict[Hashable, Memory] = {}

    def memory_of(self, packs: Hashable) -> Memory:
        """Only the latest few line-ups are remembered, since each holds a whole game."""
        memory = self._memories.get(packs) or Memory()
        others = [item for item in self._memories.items() if item[0] != packs]
        self._memories = dict([*others, (packs, memory)][-_MOST_MEMORIES:])
        return memory

    def parse(self, path: Path, text: str) -> Source:
        known = self._parsed.get(path)
        if known is None or known[0] != text:
            known = self._parsed[path] = (text, _parse(path, text))
        return known[1]


def _parse(path: Path, text: str) -> Source:
    if _SCENARIOS_KEY.search(text) and not _OTHER_KEY.search(text):
        return Source(scenario_text=text)
    problems = Problems()
    value = parse_yaml(text, str(path), problems)
    if isinstance(value, Map) and "scenarios" in value:
        for key in (key for key in value if key not in ("scenarios", "mods") and isinstance(value[key], Map)):
            message = f"{quoted(key)} cannot share a file with `scenarios`, which makes it a file of tests"
            problems.error("bad-layout", value.key_place(key), message, "Move one of the two to a file of its own.")
        return Source(None, tuple(problems.diagnostics), scenario_text=text)
    return Source(value, tuple(problems.diagnostics))


class Sources:
    """The disk, seen through an overlay of unsaved texts. In the overlay, None hides a file."""

    def __init__(self, overlay: Mapping[Path, str | None] | None = None, cache: FileCache | None = None) -> None:
        self._overlay = {Path(os.path.realpath(path)): text for path, text in (overlay or {}).items()}
        self._cache = cache or FileCache()

    @property
    def unsaved(self) -> dict[Path, str]:
        return {path: text for path, text in self._overlay.items() if text is not None}

    def read(self, path: Path, problems: Problems) -> Source:
        unreadable = Problems()
        text = self._overlay[path] if path in self._overlay else read_text(path, unreadable)
        source = Source(None, tuple(unreadable.diagnostics)) if text is None else self._cache.parse(path, text)
        problems.add(*source.diagnostics)
        return source

    def manifest_in(self, folder: Path) -> Path | None:
        paths = (folder / name for name in MANIFEST_NAMES)
        return next((path for path in paths if self._overlay.get(path) is not None or is_file(path)), None)

    def yaml_files(self, folder: Path, problems: Problems, strays: list[Path] | None = None) -> list[Path]:
        """Every YAML file of a pack but its manifest, in a fixed order. `folder` is a real path.

        Other files that may have been meant as content are added to `strays`.
        """
        walk = _walk if os.path.isdir(folder) else _walk_zip
        found = set(walk(folder, problems, [] if strays is None else strays))
        found.update([path for path in self._overlay if path not in found and self._would_be_found(path, folder)])
        manifest = self.manifest_in(folder) or folder
        found.discard(manifest)
        if os.path.isfile(manifest):
            # Where names ignore case, the manifest may be listed as `Pack.yaml`.
            twins = [path for path in found if path.name.lower() == manifest.name and os.path.isfile(path)]
            found -= {path for path in twins if path.samefile(manifest)}
        return sorted((path for path in found if self._overlay.get(path, "") is not None), key=Path.as_posix)

    def _would_be_found(self, path: Path, folder: Path) -> bool:
        if not path.is_relative_to(folder) or not _is_yaml(path.name):
            return False
        own = path.relative_to(folder)
        is_hidden = any(part.startswith(".") for part in own.parts)
        return not is_hidden and not any(self.manifest_in(folder / inner) for inner in own.parents[:-1])


def _is_yaml(name: str) -> bool:
    return name.lower().endswith(YAML_ENDINGS)


def _walk(root: Path, problems: Problems, strays: list[Path]) -> Iterator[Path]:
    pending, seen = [root], {root}
    while pending:
        folder = pending.pop()
        try:
            with os.scandir(folder) as listing:
                entries = [entry for entry in listing if not entry.name.startswith(".")]
        except OSError as error:
            problems.error("unreadable-file", Place(str(folder), 1, 1), f"this folder cannot be read: {error.strerror}")
            continue
        if folder != root and any(entry.name in (*MANIFEST_NAMES, VIRTUAL_ENVIRONMENT) for entry in entries):
            _check_inner_pack(root, folder, problems)
            continue
        for entry in entries:
            is_folder = os.path.isdir(entry) if entry.is_symlink() else entry.is_dir()
            if not is_folder and not _is_yaml(entry.name):
                if may_be_stray(entry.name) and entry.is_file(follow_symlinks=False):
                    strays.append(Path(entry.path))
                continue
            path = path_inside(root, entry.path) if entry.is_symlink() else Path(entry.path)
            if path is None:
                report_link_outside(Path(entry.path), problems)
            elif is_folder and path not in seen:
                seen.add(path)
                pending.append(path)
            elif path.is_file() if entry.is_symlink() else entry.is_file():
                yield path
            elif not is_folder:
                problems.error("unreadable-file", Place(entry.path, 1, 1), "this is not an ordinary file", "Delete it.")


def _walk_zip(root: Path, problems: Problems, strays: list[Path]) -> Iterator[Path]:
    """As `_walk`. It finds nothing if `root` is in no zip file."""
    depth = len(root.parts)
    paths = [path for path in zipped_files(root) if not any(part[0] == "." for part in path.parts[depth:])]
    apart = {path.parent for path in paths if path.name in (*MANIFEST_NAMES, VIRTUAL_ENVIRONMENT)} - {root}
    for folder in sorted(apart):
        if apart.isdisjoint(folder.parents):
            _check_inner_pack(root, folder, problems)
    for path in (path for path in paths if apart.isdisjoint(path.parents)):
        if _is_yaml(path.name):
            yield path
        elif may_be_stray(path.name):
            strays.append(path)


def _check_inner_pack(root: Path, folder: Path, problems: Problems) -> None:
    """A file of definitions that happens to be called `pack.yaml` would take its whole folder out of the game."""
    path = Sources().manifest_in(folder)
    if path and path_inside(root, path):
        value = read_yaml(path, Problems())
        if isinstance(value, Map) and "id" not in value:
            message = f"a file called `{path.name}` makes its folder a separate pack, so nothing in it would be read"
            problems.error("unread-file", Place(str(path), 1, 1), message, "Rename it, or give that pack an `id`.")


def report_link_outside(link: Path, problems: Problems) -> None:
    fix = "Copy what it leads to into the pack, or make that a pack and list it under `requires`."
    problems.error("outside-pack", Place(str(link), 1, 1), "this link leads outside the pack", fix)


def pack_file(folder: Path, name: str, named_at: Place, problems: Problems) -> Path | None:
    """A picture, chapter or other file that content names: inside its pack, present, and within the size limit.

    It may be in a zip file, so read it with `file_bytes` or `read_text`.
    """
    path = path_inside(folder, name.replace("\\", "/"))
    if path is None:
        problems.error("outside-pack", named_at, f"{quoted(name)} is outside the pack", "Copy it into the pack.")
    elif not is_file(path):
        fix = "Give its path from the folder that holds pack.yaml."
        problems.error("missing-file", named_at, f"the pack has no file {quoted(name)}", fix)
    elif file_size(path) > limits.FILE_BYTES:
        message = f"{quoted(name)} is larger than the limit of {limits.FILE_BYTES // limits.MEGABYTE} MB"
        problems.error("file-too-large", named_at, message, "Use a smaller file.")
    else:
        return path
    return None
