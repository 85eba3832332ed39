"""Writes an export, without losing any work in the file that it replaces."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path

from rulewright.api.errors import RulewrightError
from rulewright.api.files import locked, write_guarded
from rulewright_tools.sheets import memory
from rulewright_tools.sheets.files import grids_in
from rulewright_tools.sheets.fingerprints import read_fingerprints


def write_export(file: Path, data: bytes) -> Path | None:
    """An export that someone has saved may hold formulas, remarks and changes that the YAML lacks, so it is kept.

    Returns where it is kept, if there was one.
    """
    with locked(file.parent):
        earlier = file.read_bytes() if file.is_file() else b""
        files, copy = {file: data}, None
        if earlier not in (b"", data) and not memory.is_as_exported(file, earlier):
            copies = (file.with_stem(f"{file.stem}-old{number}") for number in count(1))
            copy = next(copy for copy in copies if not os.path.lexists(copy))
            files = {copy: earlier, file: data}
        write_guarded(files, _unless_exported)
        memory.remember_export(file, data)
    return copy


def _unless_exported(file: Path, data: bytes) -> str:
    if memory.is_as_exported(file, data):
        return ""
    with suppress(RulewrightError):
        cells = (cell for grid in grids_in(file) for row in grid.rows.values() for cell in row.values())
        if read_fingerprints(cell for cell in cells if isinstance(cell, str)):
            return ""
    return "is not a sheet that Rulewright exported"
