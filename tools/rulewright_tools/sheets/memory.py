"""Remembers what each import took from a file, so that the same file can be edited and imported again and again."""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path

from rulewright.packs.files import write_atomically
from rulewright_tools.home import user_home

_FORMAT = 1


def recall(sheet: Path, pack: Path) -> dict[str, str]:
    """Losing this memory is safe: a cell that was imported before is then reported as a conflict."""
    with suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
        stored = json.loads(_file(sheet).read_bytes())
        if stored["format"] == _FORMAT and stored["pack"] == str(pack):
            return {str(exported): str(later) for exported, later in stored["agreed"].items()}
    return {}


def remember(sheet: Path, pack: Path, agreed: dict[str, str]) -> None:
    with suppress(OSError):
        write_atomically(_file(sheet), json.dumps({"format": _FORMAT, "pack": str(pack), "agreed": agreed}))


def forget(sheet: Path) -> None:
    with suppress(OSError):
        _file(sheet).unlink()


def _file(sheet: Path) -> Path:
    return user_home() / "imports" / f"{hashlib.sha256(os.fsencode(sheet.resolve())).hexdigest()[:24]}.json"
