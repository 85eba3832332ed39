"""A record of an edit in progress, from which it is undone if it does not finish."""

import base64
import hashlib
import json
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from rulewright.packs.files import bytes_of, path_inside, write_atomically
from rulewright.packs.problems import RulewrightError, short_path

JOURNAL = ".rulewright-edit.json"
DRAFT = ".rulewright-edit.tmp"
_FORMAT = 1
# A journal may come in a stranger's pack, and these folders name programs to run.
_VERSION_CONTROL = {".git", ".hg", ".jj", ".svn"}


@contextmanager
def journalled(home: Path, changes: Sequence[tuple[Path, bytes | None, bytes | None]]) -> Iterator[None]:
    """Undoes the changes unless the block ends well. Each is a real path in `home`, and its bytes before and after."""
    files = [
        [path.relative_to(home).as_posix(), None if old is None else base64.b64encode(old).decode(), _digest(new)]
        for path, old, new in changes
    ]
    folders = {folder for path, _, _ in changes for folder in path.relative_to(home).parents}
    new_folders = sorted(folder.as_posix() for folder in folders if not (home / folder).exists())
    try:
        put(home / JOURNAL, json.dumps({"format": _FORMAT, "files": files, "new_folders": new_folders}).encode())
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(changes[0][0])) from error
    try:
        yield
    except BaseException:
        roll_back(home)
        raise
    (home / JOURNAL).unlink()


def put(path: Path, data: bytes | None) -> None:
    """Writes or removes one file. The lock is held, so the draft can have a name that `roll_back` knows."""
    if data is None:
        path.unlink(missing_ok=True)
    else:
        write_atomically(path, data, DRAFT)


def roll_back(home: Path) -> None:
    """Undoes an unfinished edit, if there is one. A file that someone has changed since is left alone."""
    _remove_draft(home)
    if not os.path.lexists(home / JOURNAL):
        return
    files, new_folders = _read(home)
    for path, before, digest_after in files:
        _remove_draft(path.parent)
        if (path.is_file() or not path.exists()) and _digest(bytes_of(path)) == digest_after:
            put(path, before)
    (home / JOURNAL).unlink()
    for folder in reversed(new_folders):
        with suppress(OSError):
            folder.rmdir()


def _remove_draft(folder: Path) -> None:
    if os.path.lexists(folder / DRAFT):
        (folder / DRAFT).unlink()


def _read(home: Path) -> tuple[list[tuple[Path, bytes | None, object]], list[Path]]:
    def inside(name: str) -> Path:
        path = path_inside(home, name)
        if path is None or any(part.lower() in _VERSION_CONTROL for part in path.relative_to(home).parts):
            raise ValueError(name)
        return path

    with suppress(ValueError, KeyError, TypeError, RecursionError):
        stored = json.loads(inside(JOURNAL).read_bytes()) if (home / JOURNAL).is_file() else {}
        if stored["format"] == _FORMAT:
            files = [
                (inside(name), None if before is None else base64.b64decode(before), after)
                for name, before, after in stored["files"]
            ]
            return files, [inside(name) for name in stored["new_folders"]]
    raise RulewrightError(
        f"{short_path(str(home / JOURNAL))} records an unfinished edit, but is damaged or from a newer Rulewright. "
        "Look over the files beside it, and then delete it."
    )


def _digest(data: bytes | None) -> str | None:
    return None if data is None else hashlib.sha256(data).hexdigest()
