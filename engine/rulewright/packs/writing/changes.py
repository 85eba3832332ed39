"""Writing several files as one step, which can be undone."""

import codecs
import json
import os
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from rulewright.packs.files import MANIFEST_NAMES, bytes_of
from rulewright.packs.problems import RulewrightError, short_path
from rulewright.packs.writing.journal import journalled, put
from rulewright.packs.writing.locks import home_of, lock_home
from rulewright.packs.zips.paths import zip_holding

__all__ = ["FileChange", "StaleEditError", "bytes_of", "encoded_like", "write_all"]


class StaleEditError(RulewrightError):
    """A file is no longer what the edit was based on."""

    def __init__(self, path: Path) -> None:
        super().__init__(f"{short_path(str(path))} was changed meanwhile, so nothing was written. Try again.")


@dataclass(frozen=True)
class FileChange:
    """A file's bytes before and after. None stands for no file."""

    path: Path
    before: bytes | None
    after: bytes | None

    def reversed(self) -> "FileChange":
        return FileChange(self.path, self.after, self.before)


def encoded_like(original: bytes, text: str) -> bytes:
    """The text in the original's encoding and byte order, with its byte order mark if it had one."""
    encoding = json.detect_encoding(original)
    if encoding == "utf-16":
        encoding = "utf-16-be" if original.startswith(codecs.BOM_UTF16_BE) else "utf-16-le"
        text = "\ufeff" + text
    return text.encode(encoding)


def refuse_zipped(paths: Iterable[Path]) -> None:
    for archive in filter(None, (zip_holding(path.parent) for path in paths)):
        raise RulewrightError(f"{short_path(str(archive))} is a zip file, which is never changed. Unzip it first.")


def write_all(changes: Sequence[FileChange], folder: Path | None = None) -> None:
    """Makes every change or none, even if the process is killed. `folder` holds them all, if they are in no pack."""
    changes = [replace(change, path=Path(os.path.realpath(change.path))) for change in changes]
    refuse_zipped(change.path for change in changes)
    new_packs = {change.path.parent for change in changes if change.path.name in MANIFEST_NAMES}
    by_home: dict[Path, list[FileChange]] = {}
    for change in changes:
        by_home.setdefault(home_of(folder or change.path.parent, new_packs), []).append(change)
    with ExitStack() as stack:
        for home in sorted(by_home):
            stack.enter_context(lock_home(home))
        for change in changes:
            if bytes_of(change.path) != change.before:
                raise StaleEditError(change.path)
        # One file is replaced in one step, and needs no journal.
        for home, own in by_home.items() if len(changes) > 1 else ():
            stack.enter_context(journalled(home, [(change.path, change.before, change.after) for change in own]))
        for change in changes:
            put(change.path, change.after)
