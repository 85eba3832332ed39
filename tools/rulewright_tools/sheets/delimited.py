"""CSV files."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from rulewright.api.data import Plain, literals
from rulewright.api.errors import Problems
from rulewright.api.files import read_text
from rulewright_tools.sheets import fingerprints
from rulewright_tools.sheets.cells import DATE, cell_text
from rulewright_tools.sheets.grid import KIND_HEADER, MOST_CELLS, Grid, SheetError
from rulewright_tools.sheets.table import SheetTable

_DELIMITERS = ",;\t|"
_ID_HEADER = re.compile(rf"(?:^|([{_DELIMITERS}]))[ \"']*id[ \"']*(?:([{_DELIMITERS}])|\r?$)", re.I | re.M)
_SAMPLED = 50_000  # characters
_GUARD = "'"
_LOOKS_LIKE_A_FORMULA = re.compile(r"\s*[-=+@']")
_LOOKS_LIKE_A_NUMBER = re.compile(r"[\d\s/:.,eE%-]*\d[\d\s/:.,eE%-]*|true|false", re.I)


def csv_bytes(tables: Sequence[SheetTable], delimiter: str = ",") -> bytes:
    """Every table in one, with a byte order mark, without which Excel misreads accents."""
    headers = list(dict.fromkeys(column.header for table in tables for column in table.columns))
    output = io.StringIO()
    writer = csv.DictWriter(output, [KIND_HEADER, "id", *headers, fingerprints.HEADER], delimiter=delimiter)
    writer.writeheader()
    for table in tables:
        for row in table.rows:
            cells = {column.header: _guarded(value, column.holds == "text") for column, value in row.values.items()}
            names = {KIND_HEADER: table.kind, "id": _guarded(row.id, is_text=True)}
            writer.writerow({**cells, **names, fingerprints.HEADER: str(fingerprints.fingerprint_of(table, row))})
    return output.getvalue().encode("utf-8-sig")


def read_csv(path: Path) -> Grid:
    problems = Problems()
    text = read_text(path, problems) or ""
    problems.raise_if_failed()
    header = _ID_HEADER.search(text.replace("\r", "\n"))
    delimiter = (header and (header[1] or header[2])) or _likeliest_delimiter(text)
    if text.count(delimiter) > MOST_CELLS:
        raise SheetError(f"{path.name} has more than the limit of {MOST_CELLS:,} cells.")
    grid = Grid(path.stem, decimal_comma=delimiter != ",")
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for number, line in enumerate(reader, 1):
            cells = {column: _unguarded(cell) for column, cell in enumerate(line, 1) if cell.strip()}
            grid.rows[number] = {**cells}
            grid.row_lengths[number] = len(line)
    except csv.Error as error:
        raise SheetError(f"{path.name}, line {reader.line_num}: {error}. Check the quotes on that line.") from None
    return grid


def _likeliest_delimiter(text: str) -> str:
    """The one that cuts the most lines into as many cells as each other."""

    def cells_in_like_lines(delimiter: str) -> int:
        lines = csv.reader(io.StringIO(text[:_SAMPLED], newline=""), delimiter=delimiter, skipinitialspace=True)
        widths = Counter(len(line) for line in lines if len(line) > 1)
        return max((width * count for width, count in widths.items()), default=0)

    return max(_DELIMITERS, key=cells_in_like_lines)


def _guarded(value: Plain, is_text: bool) -> str:
    """Text that a spreadsheet will take neither for a formula nor for a date."""
    text = cell_text(value)
    if not is_text and literals.fraction(value) is not None and "/" not in text:
        return text
    if not is_text and (span := literals.low_to_high(value)):
        return f"{span[0]} to {span[1]}"
    return _GUARD + text if _is_risky(text) and not isinstance(value, bool) else text


def _unguarded(text: str) -> str:
    """An apostrophe that guards nothing is part of a word."""
    return text[1:] if text.startswith(_GUARD) and _is_risky(text[1:]) else text


def _is_risky(text: str) -> bool:
    return bool(_LOOKS_LIKE_A_FORMULA.match(text) or _LOOKS_LIKE_A_NUMBER.fullmatch(text) or DATE.fullmatch(text))
