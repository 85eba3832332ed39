"""The file in which a pack keeps the fingerprint that each `text` was approved with."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from rulewright.api.data import Place
from rulewright.api.errors import Problems
from rulewright.api.files import file_bytes, is_file
from rulewright.api.packs import pack_file
from rulewright_tools.book.writing.wording.fingerprints import Fingerprint

FILE = "approved.lock"
FORMAT = 1

Record = dict[str, Fingerprint]
"""By the `KIND.ID` that has the text."""


def read_record(folder: Path, problems: Problems, unsaved: Mapping[Path, str]) -> Record:
    start, path = Place(str(folder / FILE), 1, 1), folder / FILE
    if path not in unsaved and not (is_file(path) and pack_file(folder, FILE, start, problems)):
        return {}
    with suppress(ValueError, KeyError, TypeError, AttributeError, RecursionError):
        stored = json.loads(unsaved[path] if path in unsaved else file_bytes(path))
        if stored["format"] == FORMAT:
            return {anchor: dict(digests.items()) for anchor, digests in stored["texts"].items()}
    fix = "Restore it. Or delete it, and run `rulewright approve` again."
    problems.error("unknown-format", start, "this record is damaged, or from a newer Rulewright", fix)
    return {}


def record_bytes(record: Record) -> bytes:
    data = {"format": FORMAT, "texts": record}
    return (json.dumps(data, indent=1, sort_keys=True, ensure_ascii=False) + "\n").encode()
