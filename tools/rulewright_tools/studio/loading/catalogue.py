"""The packs that the studio offers. Its page can name these, by key, and nothing else on the disk."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from rulewright.api.data import Place
from rulewright.api.errors import ContentError, Problems
from rulewright.api.files import is_zip, zip_fault
from rulewright.api.packs import Manifest, Sources, line_up, packs_below, read_manifest, shipped_packs


@dataclass(frozen=True)
class Found:
    key: str
    """The pack's id, with a number added if another pack has the same one."""
    manifest: Manifest
    shipped: bool

    def needed_folders(self, problems: Problems) -> list[Path]:
        """Of the game that this pack is or is a mod of, then of each mod that it requires, then its own."""
        try:
            return [pack.folder for pack in line_up(self.manifest.folder, (), problems, Sources()).packs]
        except ContentError as error:
            problems.add(*error.diagnostics)
            return []


@dataclass
class Catalogue:
    """A folder keeps its key for as long as the studio runs, even while its manifest is broken."""

    packs: dict[str, Found] = field(default_factory=dict)
    problems: Problems = field(default_factory=Problems)

    def rescanned(self, folder: Path, named: Iterable[Path]) -> "Catalogue":
        shipped = shipped_packs().values()
        known = {found.manifest.folder: found for found in self.packs.values()}
        fresh = Catalogue()
        for path in dict.fromkeys([*shipped, *named, *packs_below(folder)]):
            if is_zip(path) and (fault := zip_fault(path)):
                fresh.problems.error("unknown-pack", Place(str(path), 1, 1), fault.cause, fault.fix)
            manifest = read_manifest(path, fresh.problems) if Sources().manifest_in(path) else None
            if path in known:
                fresh.packs[known[path].key] = Found(known[path].key, manifest or known[path].manifest, path in shipped)
            elif manifest:
                keys = (f"{manifest.id}-{number}" if number > 1 else manifest.id for number in count(1))
                key = next(key for key in keys if key not in fresh.packs and key not in self.packs)
                fresh.packs[key] = Found(key, manifest, path in shipped)
        return fresh
