"""Reading packs as they are before an edit or after it, and never in the middle."""

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from rulewright.packs.finding import find_pack, packs_of
from rulewright.packs.problems import ContentError, Problems
from rulewright.packs.sources import Sources
from rulewright.packs.writing.journal import JOURNAL
from rulewright.packs.writing.locks import lock_home

Loaded = TypeVar("Loaded")

# Some other program may be adding files to the folder all the time.
_MOST_READINGS = 20


def read_between_edits(
    read: Callable[[str | Path, Sequence[str | Path], Problems, Sources], Loaded],
    pack: str | Path,
    mods: Sequence[str | Path],
    problems: Problems,
    sources: Sources,
) -> Loaded:
    """Reads again if an edit came meanwhile. Readers take no lock, so they never wait for each other."""
    folders: list[Path] = []
    with suppress(ContentError):
        folders = [find_pack(name, sources=sources) for name in (pack, *mods)]
        _settle(folders)
        folders = [manifest.folder for manifest in packs_of(pack, mods, sources)]
    stamps = _settle(folders)
    for _ in range(_MOST_READINGS):
        found = Problems()
        loaded = read(pack, mods, found, sources)
        earlier, stamps = stamps, _settle(folders)
        if stamps == earlier:
            break
    problems.add(*found.diagnostics)
    return loaded


def _settle(folders: Iterable[Path]) -> list[int]:
    """Waits for each edit in progress, or undoes it. Gives the folders' times, which a journal's passing moves."""
    stamps = []
    for folder in folders:
        stamp = _changed_at(folder)
        if os.path.lexists(folder / JOURNAL):
            with lock_home(folder):
                stamp = _changed_at(folder)
        stamps.append(stamp)
    return stamps


def _changed_at(folder: Path) -> int:
    return folder.stat().st_mtime_ns if folder.exists() else 0
