"""Writing several files as one step, which can be undone."""

import codecs
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rulewright.packs.editing.data import EditError
from rulewright.packs.files import write_atomically
from rulewright.packs.problems import short_path


class StaleEditError(EditError):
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


def bytes_of(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


def encoded_like(original: bytes, text: str) -> bytes:
    """The text in the original's encoding and byte order, with its byte order mark if it had one."""
    encoding = json.detect_encoding(original)
    if encoding == "utf-16":
        encoding = "utf-16-be" if original.startswith(codecs.BOM_UTF16_BE) else "utf-16-le"
        text = "\ufeff" + text
    return text.encode(encoding)


def write_all(changes: Sequence[FileChange]) -> None:
    """Makes every change or none."""
    for change in changes:
        if bytes_of(change.path) != change.before:
            raise StaleEditError(change.path)
    done: list[FileChange] = []
    try:
        for change in changes:
            _write(change)
            done.append(change)
    except BaseException:
        for change in reversed(done):
            _write(change.reversed())
        raise


def _write(change: FileChange) -> None:
    if change.after is None:
        change.path.unlink()
    else:
        write_atomically(change.path, change.after)
