"""What each cell held when it was exported, so that an import can tell who changed a value: the sheet or the YAML.

A row's fingerprint is a word made of hashes: one of its kind and id, then a pair for each cell's column and value.
It travels in a column of its own and names its row, so sorting or copying rows cannot mix them up.
"""

import hashlib
import re
from collections.abc import Iterable, Mapping

from rulewright_tools.sheets.cells import meaning
from rulewright_tools.sheets.table import Row, SheetTable

HEADER = "fingerprint"
_VERSION = "rwa"
_ROW, _COLUMN, _VALUE = 8, 5, 5
_WORD = re.compile(rf"{_VERSION}([a-z]{{{_ROW}}})((?:[a-z]{{{_COLUMN + _VALUE}}})*)")


class Fingerprint:
    def __init__(self, row: str, cells: Mapping[str, str]) -> None:
        self.row = row
        self._cells = dict(cells)

    def __str__(self) -> str:
        return _VERSION + self.row + "".join(column + value for column, value in self._cells.items())

    def held(self, header: str, meaning: str) -> bool:
        return self._cells.get(_hash(header, _COLUMN)) == (_hash(meaning, _VALUE) if meaning else None)

    def has(self, header: str) -> bool:
        return _hash(header, _COLUMN) in self._cells

    def holding(self, meanings: Mapping[str, str]) -> "Fingerprint":
        """A copy in which these columns hold these values."""
        cells = self._cells | {
            _hash(header, _COLUMN): meaning and _hash(meaning, _VALUE) for header, meaning in meanings.items()
        }
        return Fingerprint(self.row, {column: value for column, value in cells.items() if value})


def fingerprint_of(table: SheetTable, row: Row) -> Fingerprint:
    meanings = {column.header: meaning(value, column) for column, value in row.values.items()}
    return Fingerprint(row_hash(table.kind, row.id), {}).holding(meanings)


def row_hash(kind: str, identifier: str) -> str:
    return _hash(f"{kind}.{identifier}", _ROW)


def read_fingerprints(words: Iterable[str]) -> dict[str, Fingerprint]:
    """The fingerprints among these words, by the hash of their row."""
    found = {}
    for match in filter(None, (_WORD.fullmatch(word.strip().lower()) for word in words)):
        cells = re.findall(rf"(.{{{_COLUMN}}})(.{{{_VALUE}}})", match[2])
        found[match[1]] = Fingerprint(match[1], dict(cells))
    return found


def _hash(text: str, length: int) -> str:
    # Letters only: neither a spreadsheet nor a search for a number can take them for anything else.
    digest = hashlib.blake2b(text.encode(errors="replace"), digest_size=length).digest()
    return "".join(chr(ord("a") + byte % 26) for byte in digest)
