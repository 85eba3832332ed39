"""Reading a file by its path, whether it is on the disk or in a zip file."""

import errno
import os
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from rulewright.packs.zips.unpacking import BadZip, composed, unpack

_SMALL_FILE = 32_768


def is_zip(path: Path) -> bool:
    return path.name.lower().endswith(".zip") and os.path.isfile(path)


def zip_holding(path: Path) -> Path | None:
    """The zip file that a path is, or leads into."""
    return next(filter(is_zip, (path, *path.parents)), None) if _may_be_zipped(path) else None


def zip_fault(archive: Path) -> BadZip | None:
    found = _contents(archive)
    return found if isinstance(found, BadZip) else None


def zipped_files(folder: Path) -> list[Path]:
    """Every file below a folder of a zip file."""
    archive = zip_holding(folder)
    paths = [archive / name for name in _files(archive)] if archive else []
    return paths if folder == archive else [path for path in paths if path.is_relative_to(folder)]


def is_file(path: Path) -> bool:
    """On the disk or in a zip file."""
    return os.path.isfile(path) or _zipped(path) is not None


def file_size(path: Path) -> int:
    data = _zipped(path)
    return path.stat().st_size if data is None else len(data)


def file_bytes(path: Path, most: int = -1) -> bytes:
    """Of a file on the disk or in a zip file."""
    if _may_be_zipped(path) and zip_holding(path.parent):
        if (data := _zipped(path)) is None:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(path))
        return data
    with path.open("rb") as file:
        # Room for `most` would be slow to allocate, and most files are small.
        start = file.read(min(most, _SMALL_FILE))
        return start + file.read(most - len(start)) if len(start) == _SMALL_FILE else start


def _may_be_zipped(path: Path) -> bool:
    return ".zip" in str(path).lower()


def _zipped(path: Path) -> bytes | None:
    archive = zip_holding(path.parent) if _may_be_zipped(path) else None
    return _files(archive).get(composed(path.relative_to(archive).as_posix())) if archive else None


def _files(archive: Path) -> Mapping[str, bytes]:
    found = _contents(archive)
    return {} if isinstance(found, BadZip) else found


def _contents(archive: Path) -> Mapping[str, bytes] | BadZip:
    try:
        status = archive.stat()
        return _remembered(archive, (status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino))
    except OSError as error:
        return BadZip(archive.name, f"cannot be read: {error.strerror}", "Copy it again.", holds_pack=False)


@lru_cache(maxsize=64)
def _remembered(archive: Path, _stamp: tuple[int, ...]) -> Mapping[str, bytes] | BadZip:
    with archive.open("rb") as file:
        try:
            return unpack(archive.name, file)
        except BadZip as fault:
            return fault.with_traceback(None)
