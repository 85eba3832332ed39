"""The one way for a command to write its output."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from rulewright.packs.files import bytes_of, is_device, write_atomically
from rulewright.packs.problems import RulewrightError, short_path
from rulewright.packs.writing.changes import FileChange, write_all

Objection = Callable[[Path, bytes], str]
"""Given a file and what it holds, why it must stay, such as "is not a report". Empty if it may be replaced."""


class InTheWayError(RulewrightError):
    """Writing would destroy something that the command did not make."""


def already_exists(_path: Path, _data: bytes) -> str:
    return "already exists"


def write_guarded(
    files: Mapping[Path, str | bytes | None], objection: Objection = already_exists, folder: Path | None = None
) -> None:
    """Writes all the files or none, under a lock. None removes a file. `folder` holds them all, if there are several.

    A file that is there already is replaced only if it is empty or there is no objection to it.
    """
    changes, devices = [], {}
    for path, data in files.items():
        after = data.encode() if isinstance(data, str) else data
        if is_device(path):
            devices[path] = after or b""
        elif (before := bytes_of(path)) != after:
            _hear(objection, path, before)
            changes.append(FileChange(path, before, after))
    # This looks again under the lock, and refuses if a file is no longer what was judged.
    write_all(changes, folder)
    for path, data in devices.items():
        write_atomically(path, data)


def check_free(paths: Iterable[Path], objection: Objection) -> None:
    """Refuses before long work, as `write_guarded` would after it."""
    for path in paths:
        if not is_device(path):
            _hear(objection, path, bytes_of(path))


def _hear(objection: Objection, path: Path, data: bytes | None) -> None:
    if data and (reason := objection(path, data)):
        raise InTheWayError(
            f"{short_path(str(path))} {reason}, so nothing was written. Move it away, or choose another name."
        )
