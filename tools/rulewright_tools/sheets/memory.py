"""What Rulewright knows of a spreadsheet file: what each import took from it, or that nobody has touched it.

The first lets one file be edited and imported again and again. The second lets an export replace it.
"""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path

from rulewright.api.files import write_atomically
from rulewright_tools.home import user_home

_FORMAT = 1


def recall(sheet: Path, pack: Path) -> dict[str, str]:
    """Losing this memory is safe: a cell that was imported before is then reported as a conflict."""
    stored = _stored(sheet)
    agreed = stored.get("agreed") if stored.get("pack") == str(pack) else None
    return {exported: str(later) for exported, later in agreed.items()} if isinstance(agreed, dict) else {}


def remember(sheet: Path, pack: Path, agreed: dict[str, str]) -> None:
    _store(sheet, pack=str(pack), agreed=agreed, exported=_stored(sheet).get("exported"))


def remember_export(sheet: Path, data: bytes) -> None:
    _store(sheet, exported=hashlib.sha256(data).hexdigest())


def is_as_exported(sheet: Path, data: bytes) -> bool:
    return _stored(sheet).get("exported") == hashlib.sha256(data).hexdigest()


def _stored(sheet: Path) -> dict[str, object]:
    with suppress(OSError, ValueError):
        stored = json.loads(_file(sheet).read_bytes())
        if isinstance(stored, dict) and stored.get("format") == _FORMAT:
            return stored
    return {}


def _store(sheet: Path, **facts: object) -> None:
    with suppress(OSError):
        write_atomically(_file(sheet), json.dumps({"format": _FORMAT, **facts}))


def _file(sheet: Path) -> Path:
    return user_home() / "imports" / f"{hashlib.sha256(os.fsencode(sheet.resolve())).hexdigest()[:24]}.json"
