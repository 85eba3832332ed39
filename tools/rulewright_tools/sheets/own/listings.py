"""Finds the table in a sheet: its header, and which lines are rows and which are titles, sections or totals."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field

from rulewright.api.errors import quoted
from rulewright_tools.sheets.cells import folded, plain_text
from rulewright_tools.sheets.grid import Cell, Grid, Report, column_letters
from rulewright_tools.sheets.own.figures import figure_in, is_nothing
from rulewright_tools.sheets.own.usual import is_usual, usual, usual_use

SECTION = "Section"
"""The header of the column that is made from headings between the rows."""
_LINES_ABOVE_HEADER = 30
_JOINERS = "\u200c\u200d"  # invisible, but part of the spelling in Persian, Indic scripts and emoji


@dataclass
class Line:
    number: int
    cells: dict[str, str]
    """By header; only those that hold something."""
    unreadable: dict[str, str] = field(default_factory=dict)
    """For a cell that the spreadsheet has spoilt, why."""


@dataclass
class Listing:
    grid: Grid
    positions: dict[str, int]
    """Each header's column."""
    name_header: str
    lines: list[Line] = field(default_factory=list)

    @property
    def field_headers(self) -> list[str]:
        """All but that of the names."""
        return [header for header in self.positions if header != self.name_header]

    def address(self, line: Line, header: str) -> str:
        return self.grid.address(line.number, self.positions[header])


def listing_in(grid: Grid, name_headers: list[str], report: Report) -> Listing | None:
    """None if the sheet has no table. `name_headers` are those known to be over names, folded."""
    rows = {number: row for number, row in grid.rows.items() if row and not _text(row[min(row)]).startswith("# ")}
    top = _header_row(rows, name_headers)
    body = {number: row for number, row in rows.items() if number > top}
    if not top or not body:
        return None
    positions = _positions(rows[top], body)
    listing = Listing(grid, positions, _name_header(positions, body, name_headers))
    width, section, last = grid.row_lengths.get(top), "", max((n for n in body if len(body[n]) > 1), default=0)
    for number, row in body.items():
        line = Line(number, {header: _text(row[at]) for header, at in positions.items() if at in row})
        line.unreadable = {
            key: cell.reason for key, at in positions.items() if not isinstance(cell := row.get(at, ""), str)
        }
        address, name = grid.address(number, min(row)), line.cells.get(listing.name_header, "")
        if width and max(row) > width:
            fix = "Put text that holds a separator in double quotes, or give the last column a header."
            report.errors.append(f"{grid.address(number, max(row))}: this cell is past the last header. {fix}")
        elif len(row) == 1 and len(positions) > 2 and min(row) <= positions[listing.name_header]:
            text = _text(row[min(row)])
            section = text.strip("-–—=*#: ") if number < last else section
            report.notes.append(f"{address}: {quoted(text)} is taken as a {'heading' if number < last else 'remark'}.")
        elif _is_total(_text(row[min(row)]), row, len(positions)) or _is_total(name, row, len(positions)):
            report.notes.append(f"{address}: this row adds up the others, and was skipped.")
        elif is_nothing(name):
            report.notes.append(f"{address}: this row has no name, and was skipped.")
        elif any(folded(_text(cell)) != folded(_text(rows[top].get(at, ""))) for at, cell in row.items()):
            line.cells |= {SECTION: section} if section and SECTION not in line.cells else {}
            listing.lines.append(line)
    if any(SECTION in line.cells for line in listing.lines):
        positions.setdefault(SECTION, positions[listing.name_header])
    return listing if listing.lines else None


def _text(cell: Cell) -> str:
    text = plain_text(cell if isinstance(cell, str) else cell.shown).replace("\t", " ")
    kept = (one for one in text if one in f"\n{_JOINERS}" or unicodedata.category(one) not in ("Cc", "Cf"))
    return "".join(kept).strip().strip(_JOINERS).strip()


def _is_number(cell: Cell) -> bool:
    return figure_in(_text(cell), None) is not None


def _header_row(rows: dict[int, dict[int, Cell]], name_headers: list[str]) -> int:
    """The first line of words that is about as wide as the table, unless one just below has more usual headers."""
    first = dict(list(rows.items())[:_LINES_ABOVE_HEADER])
    widest = max(map(len, first.values()), default=0)
    worded = [
        number for number, row in first.items() if len(row) > 1 and 2 * sum(map(_is_number, row.values())) < len(row)
    ]
    known = {
        number: sum(is_usual(_text(cell)) or folded(_text(cell)) in name_headers for cell in first[number].values())
        for number in worded
    }
    wide = next((number for number in worded if len(first[number]) >= 0.7 * widest), worded[0] if worded else 0)
    best = max(worded, key=known.__getitem__, default=0)
    return best if best and known[best] > known[wide] + (best > wide + 1) else wide


def _positions(header_row: dict[int, Cell], body: dict[int, dict[int, Cell]]) -> dict[str, int]:
    positions: dict[str, int] = {}
    seen: Counter[str] = Counter()
    for at in sorted({*header_row, *(at for row in body.values() for at in row)}):
        header = " ".join(_text(header_row.get(at, "")).split()) or f"Column {column_letters(at)}"
        seen[key := key_of(header)] += 1
        positions[header if seen[key] == 1 else f"{header} {seen[key]}"] = at
    return positions


def key_of(header: str) -> str:
    """The same for two spellings of one header."""
    return folded(header) or header


def _name_header(positions: dict[str, int], body: dict[int, dict[int, Cell]], known: list[str]) -> str:
    def names_under(header: str) -> int:
        cells = (row[positions[header]] for row in body.values() if positions[header] in row and len(row) > 1)
        return len({_text(cell) for cell in cells if not _is_number(cell) and len(_text(cell)) < 60})

    if chosen := next((header for key in known for header in positions if key_of(header) == key), None):
        return chosen
    counts = {header: names_under(header) for header in positions}
    varied = [header for header in positions if 2 * counts[header] > max(counts.values())]
    likely = [header for header in varied if usual_use(header) == "name"]
    return next(iter([*likely, *(header for header in varied if not usual_use(header)), *varied, *positions]))


def _is_total(label: str, row: dict[int, Cell], width: int) -> bool:
    """A card may well be called Total War, but then it has other words beside it, or a number in every column."""
    words, totals = folded(label).split("_"), usual()["totals"]
    if folded(label) in totals:
        return True
    others = sum(bool(re.search(r"[^\W\d]{2}", _text(cell))) for cell in row.values()) - 1
    return (words[0] in totals or words[-1] in totals) and not others and len(row) < width
