"""Writes a book into a folder that may hold other things, and never touches those."""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from rulewright.api.errors import RulewrightError
from rulewright.api.files import locked, path_inside, write_guarded

RECORD = ".rulewright-book.json"
RECORD_FORMAT = 1

Record = dict[str, list[str]]
"""For each file that a build wrote, the digests of what it may hold."""


class FolderError(RulewrightError):
    """The folder cannot take the book without harm to something else."""


def write_book(files: Mapping[str, bytes], folder: Path, what: str = "book") -> None:
    """Also removes what the last build wrote and this one does not, unless someone has edited it since.

    Anything but a book has a record of its own, so that it can share a folder with one.
    """
    if folder.exists() and not folder.is_dir():
        raise FolderError(f"{folder} is a file. Name a folder for the {what}.")
    with locked(folder):
        _replace_book(files, folder, what)


def _replace_book(files: Mapping[str, bytes], folder: Path, what: str) -> None:
    record_file = RECORD if what == "book" else f".rulewright-{what.replace(' ', '-')}"
    earlier = _read_record(folder / record_file, what)
    digests = {name: _digest(data) for name, data in files.items()}
    present = {name: _digest_of_file(folder, name) for name in (*files, *earlier)}
    ours = {name for name, digest in present.items() if digest in (digests.get(name), *earlier.get(name, ()))}
    if in_the_way := [name for name in files if present[name] and name not in ours]:
        whose = "was edited after the last build" if in_the_way[0] in earlier else f"is not part of an earlier {what}"
        raise FolderError(
            f"{folder / in_the_way[0]} {whose}, so nothing was written. Move it away, or name another folder."
        )

    record = {"format": RECORD_FORMAT, "files": {name: [digest] for name, digest in digests.items()}}
    dropped = ours - files.keys()
    outputs = {**dict.fromkeys(dropped), **files, record_file: json.dumps(record, sort_keys=True, indent=0).encode()}
    # The record has shown every one of these to be ours.
    write_guarded({folder / name: data for name, data in outputs.items()}, lambda _path, _data: "", folder)
    for name in dropped:
        with suppress(OSError):
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


def _digest_of_file(folder: Path, name: str) -> str:
    """Empty if nothing is there. What is there but is no ordinary file of the folder matches no digest."""
    path = folder / name
    if path.is_symlink() or path_inside(folder, name) is None or (path.exists() and not path.is_file()):
        return "foreign"
    return _digest(path.read_bytes()) if path.exists() else ""


def _read_record(path: Path, what: str) -> Record:
    if not path.exists() and not path.is_symlink():
        return {}
    with suppress(ValueError, KeyError, TypeError, AttributeError):
        stored = None if path.is_symlink() else json.loads(path.read_bytes())
        if stored and stored["format"] == RECORD_FORMAT:
            return {name: [bytes.fromhex(one).hex() for one in many if one] for name, many in stored["files"].items()}
    raise FolderError(f"{path} is damaged, or from a newer Rulewright. Name an empty folder for the {what}.")
