"""Finds the header of a sheet, and what each row and column under it stands for."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rulewright.packs.problems import closest, quoted, suggest
from rulewright_tools.diff.naming import GROUPS
from rulewright_tools.sheets import fingerprints
from rulewright_tools.sheets.cells import folded
from rulewright_tools.sheets.grid import KIND_HEADER, Cell, Grid, Report
from rulewright_tools.sheets.table import Column, Table
from rulewright_tools.sheets.workbook import LONGEST_TITLE

_OWN_HEADERS = ("id", KIND_HEADER, fingerprints.HEADER)


@dataclass(frozen=True)
class Record:
    """One row. `cells` has an entry for each column that the sheet gives, with the cell's address."""

    table: Table
    id: str
    address: str
    cells: dict[Column, tuple[Cell, str]]


class SheetReader:
    def __init__(self, grid: Grid, tables: Mapping[str, Table], kind: str | None, report: Report) -> None:
        self.grid, self.tables, self.report = grid, tables, report
        header_rows = (number for number, row in grid.rows.items() if "id" in map(_folded_cell, row.values()))
        self.header_row = next(header_rows, 0)
        self.headers = {
            column: cell for column, cell in grid.rows.get(self.header_row, {}).items() if isinstance(cell, str)
        }
        self.own = {folded(text): column for column, text in self.headers.items() if folded(text) in _OWN_HEADERS}
        self.body = {number: row for number, row in grid.rows.items() if number > self.header_row and row}
        self.kinds = {folded(name)[:LONGEST_TITLE]: name for name in tables}
        self.kind = self.kinds.get(folded(grid.title)) or kind
        self._columns: dict[str, dict[int, Column]] = {}
        self._understood = set(self.own.values())

    def records(self) -> Iterator[Record]:
        if not self.header_row:
            if self.kind or self.grid.row_lengths:
                self.report.errors.append(f"{self.grid.title}: no row has the header `id`. Start from an export.")
            elif self.grid.rows:
                self.report.notes.append(f"The sheet {quoted(self.grid.title)} has no `id` column, and was skipped.")
            return
        self.kind = self.kind or self._kind_of_ids()
        for number, row in self.body.items():
            if record := self._record(number, row):
                yield record
        self._report_unknown_columns()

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
        return Record(table, name, address, cells)

    def _table(self, number: int, name: str, row: dict[int, Cell]) -> Table | None:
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

    def _kind_of_ids(self) -> str | None:
        ids = {_folded_cell(row.get(self.own["id"], "")) for row in self.body.values()}
        matches = Counter(kind for kind, table in self.tables.items() for row in table.rows if folded(row.id) in ids)
        (best, most), (_, next_most) = [*matches.most_common(2), (None, 0), (None, 0)][:2]
        return best if most > max(next_most, len(ids) // 2) else None

    def _columns_of(self, table: Table) -> dict[int, Column]:
        if table.kind not in self._columns:
            known = _spellings(table)
            columns = self._columns[table.kind] = {}
            taken: dict[Column, int] = {}
            for position, text in self.headers.items():
                column = known.get(folded(text)) or _new_column(text)
                if not column or position in self.own.values():
                    continue
                if column in taken:
                    both = " and ".join(self.grid.address(self.header_row, at) for at in (taken[column], position))
                    self.report.errors.append(f"{both} are both the column {quoted(column.header)}. Delete one.")
                columns[position], taken[column] = column, position
                self._understood.add(position)
        return self._columns[table.kind]

    def _report_unknown_columns(self) -> None:
        known = {name: column for kind in self._columns for name, column in _spellings(self.tables[kind]).items()}
        given = {column for columns in self._columns.values() for column in columns.values()}
        filled = {position for row in self.body.values() for position in row}
        for position in sorted(filled - self._understood):
            text, address = self.headers.get(position, ""), self.grid.address(self.header_row, position)
            likely = closest(text, (name for name, column in known.items() if column not in given)) if text else None
            if likely:
                message = f"there is no field {quoted(text)}. Did you mean `{known[likely].header}`?"
                self.report.errors.append(f"{address}: {message}")
            elif self._columns:
                self.report.notes.append(f"{address}: the column {quoted(text)} is no field, and was skipped.")


def _folded_cell(cell: Cell) -> str:
    return folded(cell) if isinstance(cell, str) else ""


def _spellings(table: Table) -> dict[str, Column]:
    """Each column by its path and, where no other shares them, by its last key and its label."""
    short = [(name, column) for column in table.columns for name in {folded(column.steps[-1]), folded(column.label)}]
    counts = Counter(name for name, _ in short)
    unique = {name: column for name, column in short if counts[name] == 1}
    return unique | {folded(column.header): column for column in table.columns}


def _new_column(header: str) -> Column | None:
    """A stat, cost or value that no definition of the kind has yet."""
    group, _, key = header.strip().lower().partition(".")
    return Column((group, key), key, "value") if group in GROUPS and key.isidentifier() else None
