"""Finds the header of a sheet, and what each row and column under it stands for."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import rulewright
from rulewright.api.errors import closest, quoted, suggest
from rulewright_tools.sheets import fingerprints
from rulewright_tools.sheets.cells import folded, meaning
from rulewright_tools.sheets.grid import KIND_HEADER, Cell, Grid, Report
from rulewright_tools.sheets.headers import Headers
from rulewright_tools.sheets.table import Column, SheetTable
from rulewright_tools.sheets.workbook import LONGEST_TITLE

_OWN_HEADERS = ("id", KIND_HEADER, fingerprints.HEADER)


@dataclass(frozen=True)
class Record:
    """One row. `cells` has an entry for each column that the sheet gives, with the cell's address."""

    table: SheetTable
    id: str
    address: str
    cells: dict[Column, tuple[Cell, str]]
    number: int
    row_hash: str
    """From the fingerprint in the row, which may be another definition's. Empty if it has none."""
    decimal_comma: bool | None
    headers: Headers


class SheetReader:
    def __init__(self, grid: Grid, game: rulewright.Game, tables: Mapping[str, SheetTable], report: Report) -> None:
        self.grid, self._game, self.tables, self.report = grid, game, tables, report
        header_rows = (number for number, row in grid.rows.items() if "id" in map(_folded_cell, row.values()))
        self.header_row = next(header_rows, 0)
        self.headers = {
            column: cell for column, cell in grid.rows.get(self.header_row, {}).items() if isinstance(cell, str)
        }
        self.own = {folded(text): column for column, text in self.headers.items() if folded(text) in _OWN_HEADERS}
        self.body = {number: row for number, row in grid.rows.items() if number > self.header_row and row}
        self.kinds = {folded(name)[:LONGEST_TITLE]: name for name in tables}
        self.kind = self.titled_kind = self.kinds.get(folded(grid.title))
        self.names_kinds = KIND_HEADER in self.own
        words = (cell for row in grid.rows.values() for cell in row.values() if isinstance(cell, str))
        self.fingerprints = fingerprints.read_fingerprints(words)
        self._known: dict[str, Headers] = {}
        self._columns: dict[str, dict[int, Column]] = {}
        self._understood = set(self.own.values())

    @cached_property
    def exported_kinds(self) -> set[str]:
        """Those whose fingerprints are in the sheet."""
        return {
            kind
            for kind, table in self.tables.items()
            if self.fingerprints and any(fingerprints.row_hash(kind, row.id) in self.fingerprints for row in table.rows)
        }

    def records(self, kind: str | None) -> list[Record]:
        """`kind` is for rows whose kind the sheet does not give."""
        if not self.header_row:
            self.report.errors.append(f"{self.grid.title}: no row has the header `id`. Start from an export.")
            return []
        self.kind = self.kind or kind or self.kind_of_ids()
        records = [record for number, row in self.body.items() if (record := self._record(number, row))]
        self._report_unknown_columns(records)
        return records

    def _record(self, number: int, row: dict[int, Cell]) -> Record | None:
        address = self.grid.address(number, self.own["id"])
        name = row.get(self.own["id"], "")
        if not isinstance(name, str):
            self.report.errors.append(f"{address}: {name.reason}")
            return None
        name = name.strip()
        if folded(name) == "id" or name.startswith("#") or str(row.get(self.own.get(KIND_HEADER, 0))).startswith("#"):
            return None
        if not name:
            self.report.notes.append(f"{address}: this row has no id, and was skipped.")
            return None
        table = self._table(number, name, row)
        if table is None or not self._is_aligned(number, row):
            return None
        length = self.grid.row_lengths.get(number, max(self.headers))
        columns = self._columns_of(table)
        cells = {
            column: (row.get(position, ""), self.grid.address(number, position))
            for position, column in columns.items()
            if position <= length
        }
        marks = fingerprints.read_fingerprints([str(row.get(self.own.get(fingerprints.HEADER, 0)))])
        mark = next(iter(marks), "")
        return Record(table, name, address, cells, number, mark, self.grid.decimal_comma, self._known[table.kind])

    def _table(self, number: int, name: str, row: dict[int, Cell]) -> SheetTable | None:
        named = _folded_cell(row.get(self.own.get(KIND_HEADER, 0), ""))
        kind = self.kinds.get(named[:LONGEST_TITLE]) if named else self._fingerprinted_kind(name, row) or self.kind
        if kind is None:
            fix = suggest(named, self.tables) if named else "Name the sheet after its kind, or give --kind."
            message = f"there is no kind {quoted(named)}" if named else "this row's kind is not given"
            self.report.errors.append(f"{self.grid.address(number, self.own.get(KIND_HEADER, 1))}: {message}. {fix}")
        return self.tables[kind] if kind else None

    def _fingerprinted_kind(self, name: str, row: dict[int, Cell]) -> str | None:
        found = fingerprints.read_fingerprints([str(row.get(self.own.get(fingerprints.HEADER, 0)))])
        return next((kind for kind in self.tables if found and fingerprints.row_hash(kind, name) in found), None)

    def _is_aligned(self, number: int, row: dict[int, Cell]) -> bool:
        """Whether a line of a text file has its cells under their headers. A stray separator shifts them."""
        lengths = self.grid.row_lengths
        mark = self.own.get(fingerprints.HEADER, 0)
        marks = [position for position, cell in row.items() if fingerprints.read_fingerprints([str(cell)])]
        if not lengths or (max(row) <= lengths[self.header_row] and marks in ([], [mark])):
            return True
        message = "this row's cells are not under their headers. Put text that holds a separator in double quotes."
        self.report.errors.append(f"{self.grid.address(number, max(row))}: {message}")
        return False

    def kind_of_ids(self) -> str | None:
        ids = {_folded_cell(row.get(self.own.get("id", 0), "")) for row in self.body.values()}
        matches = Counter(kind for kind, table in self.tables.items() for row in table.rows if folded(row.id) in ids)
        (best, most), (_, next_most) = [*matches.most_common(2), (None, 0), (None, 0)][:2]
        return best if most > max(next_most, len(ids) // 2) else None

    def _columns_of(self, table: SheetTable) -> dict[int, Column]:
        if table.kind not in self._columns:
            known = self._known[table.kind] = Headers(self._game, table)
            headers = {position: text for position, text in self.headers.items() if position not in self.own.values()}
            full = {position: column for position, text in headers.items() if (column := known.full(text))}
            # Beside `stats.NAME`, a column called just NAME is the user's own.
            short = {position: known.short(text) for position, text in headers.items() if position not in full}
            found = full | {position: column for position, column in short.items() if column not in full.values()}
            taken: dict[Column, int] = {}
            for position, column in sorted(found.items()):
                if column and (first := taken.setdefault(column, position)) != position:
                    both = " and ".join(self.grid.address(self.header_row, at) for at in (first, position))
                    self.report.errors.append(f"{both} are both the column {quoted(column.header)}. Delete one.")
            self._columns[table.kind] = {position: column for column, position in taken.items()}
            self._understood.update(taken.values())
        return self._columns[table.kind]

    def _report_unknown_columns(self, records: list[Record]) -> None:
        filled = {position for row in self.body.values() for position in row}
        for position in sorted(filled - self._understood) if self._columns else ():
            text, address = self.headers.get(position, ""), self.grid.address(self.header_row, position)
            if meant := self._misspelt_column(position, records):
                self.report.errors.append(f"{address}: there is no field {quoted(text)}. Did you mean `{meant}`?")
            else:
                column = f"the column {quoted(text)}" if text else "this column has no header, so it"
                self.report.notes.append(f"{address}: {column} is your own, and was skipped.")

    def _misspelt_column(self, position: int, records: list[Record]) -> str | None:
        """A field whose column is missing, where this one is named much like it and mostly holds its values."""
        text = self.headers.get(position, "")
        for kind, given in self._columns.items() if text else ():
            known, rows = self._known[kind], {row.id: row for row in self.tables[kind].rows}
            spellings = known.by_short_name | known.by_path
            likely = closest(text, (name for name, column in spellings.items() if column not in given.values()))
            if likely is None:
                continue
            column = spellings[likely]
            matches = [
                meaning(str(self.body[record.number][position]), column) == meaning(row.values.get(column), column)
                for record in records
                if record.table.kind == kind and position in self.body[record.number] and (row := rows.get(record.id))
            ]
            is_path = "." in text and folded(text.rpartition(".")[2]) == folded(column.steps[-1])
            if matches and (is_path or 2 * sum(matches) >= len(matches)):
                return column.header
        return None


def _folded_cell(cell: Cell) -> str:
    return folded(cell) if isinstance(cell, str) else ""
