"""Finds the packs of a game, and the order in which they apply."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from graphlib import CycleError, TopologicalSorter
from importlib.resources import files
from itertools import islice
from pathlib import Path

from rulewright.packs.files import MANIFEST_NAMES, is_on_other_host
from rulewright.packs.manifest import Manifest, Requirement, read_manifest
from rulewright.packs.problems import ContentError, Problems, quoted, short_path, suggest
from rulewright.packs.sources import VIRTUAL_ENVIRONMENT, Sources
from rulewright.packs.tree import NOWHERE, Place
from rulewright.packs.zips.paths import is_zip, zip_fault

SEARCH_DEPTH = 3
MOST_FOLDERS_SEARCHED = 2000

_ARCHIVE_ENDINGS = (".zip", ".7z", ".rar", ".tar", ".tar.gz", ".tgz")
_NEARLY_A_MANIFEST = re.compile(r"pack\.(ya?ml.*|txt|json)", re.IGNORECASE)


@dataclass(frozen=True)
class Lineup:
    """A game, then its mods. The order depends on the manifests alone, never on how the packs were named."""

    packs: tuple[Manifest, ...]
    main: Manifest
    earlier: dict[str, frozenset[str]]
    """For each pack, those that it requires or comes after, directly or not."""


def shipped_packs() -> dict[str, Path]:
    """The folder of each pack that comes with Rulewright, by id."""
    return dict(_shipped())


@cache
def _shipped() -> dict[str, Path]:
    content = Path(os.path.realpath(str(files("rulewright.content"))))
    manifests = [*content.glob("*/pack.yaml"), *content.glob("*/*/pack.yaml")]
    return {path.parent.name: path.parent for path in sorted(manifests)}


def packs_below(top: Path) -> Iterator[Path]:
    """Nearest first. Hidden folders and links are not followed."""
    queue = [(top, 0)]
    for folder, depth in queue:
        _, folders, files = next(os.walk(folder), (folder, [], []))
        if any(name in files for name in MANIFEST_NAMES):
            yield folder
        else:
            yield from filter(_is_zipped_pack, (folder / name for name in sorted(files) if not name.startswith(".")))
        if depth < SEARCH_DEPTH and VIRTUAL_ENVIRONMENT not in files:
            inner = [folder / name for name in sorted(folders) if not name.startswith(".")]
            room = MOST_FOLDERS_SEARCHED - len(queue)
            queue += [(path, depth + 1) for path in inner[:room] if not path.is_symlink()]


def _is_zipped_pack(path: Path) -> bool:
    """A faulty one counts, so that its fault is told."""
    if not is_zip(path) or path.is_symlink():
        return False
    fault = zip_fault(path)
    return fault is None or fault.holds_pack


def find_pack(name: str | Path, base: Path = Path(), at: Place = NOWHERE, sources: Sources | None = None) -> Path:
    """The real folder or zip file of a pack, named by a path from `base` or by a shipped id. Raises `ContentError`."""
    folder = _folder_at(base, str(name), sources or Sources()) or shipped_packs().get(str(name))
    if folder := folder or _zip_at(base, str(name)):
        return folder
    problems = Problems()
    if cause := _near_miss(base, str(name)):
        problems.error("unknown-pack", at, *cause)
    elif os.path.isdir(base / name):
        fix = "Name the folder that holds pack.yaml, or start a pack with `rulewright new`."
        problems.error("unknown-pack", at, f"the folder `{name}` has no pack.yaml", fix)
    else:
        message = f"`{name}` is neither a pack's folder nor a shipped pack"
        problems.error("unknown-pack", at, message, suggest(str(name), shipped_packs()))
    raise ContentError(problems.diagnostics)


def _near_miss(base: Path, name: str) -> tuple[str, str] | None:
    """The cause and the fix, where a pack is there but not as a folder with its pack.yaml at the top."""
    if "\0" in name:
        return None
    path = Path(os.path.normpath(base / name))
    # A file manager shows an archive as a folder, and may hide its ending.
    for archive in (path, *path.parents, *(Path(f"{path}{ending}") for ending in _ARCHIVE_ENDINGS)):
        if archive.name.lower().endswith(_ARCHIVE_ENDINGS) and os.path.isfile(archive):
            if not is_zip(archive):
                fix = "Unpack it, and name the folder that holds pack.yaml."
                return f"`{archive.name}` is an archive, and a pack is read only from a folder or a zip file", fix
            if fault := zip_fault(archive):
                return fault.cause, fault.fix
            return f"there is no pack at `{name}`, but `{archive.name}` is one", "Name the zip file itself."
    if os.path.isfile(path):
        return f"`{name}` is a file, and a pack is a folder or a zip file", "Name the folder that holds pack.yaml."
    _, _, names = next(os.walk(path), (path, [], []))
    if misnamed := next((file for file in sorted(names) if _NEARLY_A_MANIFEST.fullmatch(file)), None):
        fix = "Rename it `pack.yaml`. Your file manager may be hiding its ending."
        return f"the folder `{name}` has `{misnamed}`, but no pack.yaml", fix
    inner = list(islice(packs_below(path), 2))
    if len(inner) == 1:
        return f"the folder `{name}` has no pack.yaml, but a folder inside it has", f"Name `{inner[0]}`."
    return None


def _folder_at(base: Path, name: str, sources: Sources) -> Path | None:
    if "\0" in name:
        return None
    path = base / name
    folder = Path(os.path.realpath(path.parent if path.name in MANIFEST_NAMES else path))
    return folder if sources.manifest_in(folder) else None


def _zip_at(base: Path, name: str) -> Path | None:
    """For a name without its `.zip`, which a file manager may hide."""
    return None if os.path.isdir(base / name) else _folder_at(base, f"{name}.zip", Sources())


def line_up(pack: str | Path, mods: Iterable[str | Path], problems: Problems, sources: Sources) -> Lineup:
    """Raises `ContentError` if the packs do not make one game, since nothing else can then be checked."""
    search = _Search(problems, sources)
    main, *_ = [search.add(find_pack(name, sources=sources)) for name in (pack, *mods)]
    search.follow_requirements()
    lineup = _ordered(search, main, problems) if main and search.complete else None
    if lineup is None:
        raise ContentError(problems.diagnostics)
    return lineup


def packs_of(pack: str | Path, mods: Iterable[str | Path] = (), sources: Sources | None = None) -> tuple[Manifest, ...]:
    """The game, then its mods, from their manifests alone. Raises `ContentError` if they make no one game."""
    return line_up(pack, mods, Problems(), sources or Sources()).packs


class _Search:
    def __init__(self, problems: Problems, sources: Sources) -> None:
        self.problems, self.sources = problems, sources
        self.by_folder: dict[Path, Manifest | None] = {}
        self.by_id: dict[str, Manifest] = {}
        self.needs: dict[str, set[str]] = {}
        self.pending: list[tuple[Manifest, Requirement]] = []
        self.complete = True

    def add(self, folder: Path) -> Manifest | None:
        if folder not in self.by_folder:
            manifest = self.by_folder[folder] = read_manifest(folder, self.problems, self.sources)
            if manifest is None:
                self.complete = False
            elif twin := self.by_id.get(manifest.id):
                message = f"the pack in {short_path(str(twin.folder))} also has the id `{manifest.id}`"
                self.fail("duplicate-pack", manifest.data.place("id"), message, "Give one of them another id.")
            else:
                self.by_id[manifest.id] = manifest
                self.needs[manifest.id] = set()
                self.pending += [(manifest, requirement) for requirement in manifest.requires]
        return self.by_folder[folder]

    def follow_requirements(self) -> None:
        while self.pending and self.complete:
            # Paths go first, so that a pack which one mod locates also serves the mods that only name it.
            self.pending.sort(key=lambda entry: (bool(entry[1].path), entry[0].id))
            needer, requirement = self.pending.pop()
            if found := self.locate(needer, requirement):
                self.needs[needer.id].add(found.id)
                if requirement.id and requirement.id != found.id:
                    message = f"the pack in that folder is `{found.id}`, not {quoted(requirement.id)}"
                    self.fail("bad-requirement", requirement.place, message, "Correct the id or the path.")
                elif requirement.versions:
                    _check_version(found, requirement, self.problems)

    def locate(self, needer: Manifest, requirement: Requirement) -> Manifest | None:
        if is_on_other_host(needer.folder, requirement.path):
            message = f"{quoted(requirement.path)} is on another computer"
            self.fail("bad-requirement", requirement.place, message, "Give the pack's id, and add it with --mod.")
            return None
        if requirement.path:
            path = requirement.path.replace("\\", "/")
            folder = _folder_at(needer.folder, path, self.sources) or _zip_at(needer.folder, path.rstrip("/"))
            message = f"there is no pack.yaml in {quoted(requirement.path)}"
            fix = "Give the pack's folder, as a path from this pack's folder."
        elif requirement.id in self.by_id:
            return self.by_id[requirement.id]
        else:
            shipped = shipped_packs()
            folder = shipped.get(requirement.id) or _folder_at(needer.folder.parent, requirement.id, self.sources)
            folder = folder or _zip_at(needer.folder.parent, requirement.id)
            message = f"the required pack {quoted(requirement.id)} was not found"
            fix = f"{suggest(requirement.id, shipped)} For a pack of your own, give its `path`, or add it with --mod."
        if folder is None:
            base = needer.folder if requirement.path else needer.folder.parent
            message, fix = _near_miss(base, requirement.path.replace("\\", "/") or requirement.id) or (message, fix)
            self.fail("unknown-pack", requirement.place, message, fix.strip())
        return self.add(folder) if folder else None

    def fail(self, code: str, place: Place, message: str, fix: str) -> None:
        self.problems.error(code, place, message, fix)
        self.complete = False


def _check_version(found: Manifest, requirement: Requirement, problems: Problems) -> None:
    from packaging.specifiers import InvalidSpecifier, SpecifierSet
    from packaging.version import InvalidVersion, Version

    wanted = requirement.versions.strip()
    try:
        allowed = SpecifierSet(f"=={wanted.removesuffix('.*')}.*" if wanted[:1].isdigit() else wanted)
        if allowed.contains(Version(found.version), prereleases=True):
            return
    except InvalidVersion:
        pass
    except (InvalidSpecifier, ValueError):
        message = f"{quoted(wanted)} is not a range of versions"
        problems.error("bad-requirement", requirement.place, message, 'Write it as `">=1.2, <2"`, in quotes.')
        return
    actual = f"is version {quoted(found.version)}" if found.version else "has no version"
    message = f"this needs `{found.id}` {quoted(wanted)}, and the one found {actual}"
    problems.error("wrong-version", requirement.place, message, "Use a version that fits, or widen the range.")


def _ordered(search: _Search, main: Manifest, problems: Problems) -> Lineup | None:
    packs = search.by_id
    before = {name: search.needs[name] | (packs.keys() & pack.after) for name, pack in sorted(packs.items())}
    try:
        order = list(TopologicalSorter({name: sorted(names) for name, names in before.items()}).static_order())
    except CycleError as error:
        chain = error.args[1][::-1]
        data = packs[chain[0]].data
        place = data.place("requires" if chain[1] in search.needs[chain[0]] else "after")
        message = f"these packs each come after the next: {' -> '.join(chain)}"
        problems.error("pack-cycle", place, message, "Take one of them out of `requires` or `after`.")
        return None
    game, *others = sorted((name for name in packs if not search.needs[name]), key=list(packs).index)
    if others:
        message = f"`{others[0]}` and `{game}` are different games, and a mod works only with its own"
        fix = f"If `{others[0]}` is a mod, add `requires: [{game}]` to its pack.yaml."
        problems.error("two-games", packs[others[0]].data.place("id"), message, fix)
        return None
    earlier: dict[str, frozenset[str]] = {}
    for name in order:
        earlier[name] = frozenset(before[name]).union(*(earlier[other] for other in before[name]))
    order.sort(key=lambda name: (len(earlier[name]), name))
    return Lineup(tuple(packs[name] for name in order), main, earlier)
