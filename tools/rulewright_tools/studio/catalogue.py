"""The packs that the studio offers. Its page can name these, by key, and nothing else on the disk."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from rulewright.packs.finding import line_up, shipped_packs
from rulewright.packs.manifest import Manifest, read_manifest
from rulewright.packs.problems import ContentError, Problems
from rulewright.packs.sources import MANIFEST_NAMES, Sources

SEARCH_DEPTH = 3
MOST_FOLDERS_SEARCHED = 2000


@dataclass(frozen=True)
class Found:
    key: str
    """The pack's id, with a number added if another pack has the same one."""
    manifest: Manifest
    shipped: bool

    def game_folder(self, problems: Problems) -> Path | None:
        """The folder of the game that this pack is, or is a mod of."""
        try:
            return line_up(self.manifest.folder, (), problems, Sources()).packs[0].folder
        except ContentError as error:
            problems.add(*error.diagnostics)
            return None


@dataclass
class Catalogue:
    """A folder keeps its key for as long as the studio runs, even while its manifest is broken."""

    packs: dict[str, Found] = field(default_factory=dict)
    problems: Problems = field(default_factory=Problems)

    def rescanned(self, folder: Path, named: Iterable[Path]) -> "Catalogue":
        shipped = shipped_packs().values()
        known = {found.manifest.folder: found for found in self.packs.values()}
        fresh = Catalogue()
        for path in dict.fromkeys([*shipped, *named, *_pack_folders(folder)]):
            manifest = read_manifest(path, fresh.problems) if Sources().manifest_in(path) else None
            if path in known:
                fresh.packs[known[path].key] = Found(known[path].key, manifest or known[path].manifest, path in shipped)
            elif manifest:
                keys = (f"{manifest.id}-{number}" if number > 1 else manifest.id for number in count(1))
                key = next(key for key in keys if key not in fresh.packs and key not in self.packs)
                fresh.packs[key] = Found(key, manifest, path in shipped)
        return fresh


def _pack_folders(top: Path) -> Iterator[Path]:
    """Nearest first. Hidden folders and links are not followed."""
    queue = [(top, 0)]
    for folder, depth in queue:
        _, folders, files = next(os.walk(folder), (folder, [], []))
        if any(name in files for name in MANIFEST_NAMES):
            yield folder
        if depth < SEARCH_DEPTH and "pyvenv.cfg" not in files:
            inner = [folder / name for name in sorted(folders) if not name.startswith(".")]
            room = MOST_FOLDERS_SEARCHED - len(queue)
            queue += [(path, depth + 1) for path in inner[:room] if not path.is_symlink()]
