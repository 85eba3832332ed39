"""Works out the edits that a spreadsheet asks for."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import rulewright
from rulewright.api.data import Path as Steps
from rulewright.api.data import Plain, follow, to_plain
from rulewright.api.editing import Edit, RejectedEditError
from rulewright.api.errors import quoted
from rulewright_tools.sheets.cells import CellError, cell_text, folded, meaning, read_cell
from rulewright_tools.sheets.choosing import sheets_to_import
from rulewright_tools.sheets.doubts import doubt_about
from rulewright_tools.sheets.fingerprints import Fingerprint, fingerprint_of, read_fingerprints, row_hash
from rulewright_tools.sheets.grid import Grid, Report, SheetError
from rulewright_tools.sheets.new_rows import NewRows
from rulewright_tools.sheets.records import Record, SheetReader
from rulewright_tools.sheets.table import WORKED_OUT, Column, Row, table_of, tabled_kinds

_IN_GAME = "game:"


class Import:
    """Compares three things for each cell: the sheet, the game, and what the two last agreed on.

    `agreed` leads from a row's fingerprint in the file to a later one, for a file that has been imported before.
    A row that the file added is there by its hash, and again for the game, in which it may inherit more.
    With `overwrite`, the sheet wins wherever it differs from the game.
    """

    def __init__(
        self,
        game: rulewright.Game,
        grids: Sequence[Grid],
        *,
        kind: str | None = None,
        agreed: Mapping[str, str] | None = None,
        overwrite: bool = False,
        export_again: str = "Export again",
    ) -> None:
        self.edits: list[Edit] = []
        self.report = Report()
        self.agreed = dict(agreed or {})
        self._content, self._overwrite, self._export_again = game.content, overwrite, export_again
        self._addresses: dict[Steps, str] = {}
        self._created: set[tuple[str, str]] = set()
        self._unmarked = 0
        tables = {name: table_of(game, name) for name in tabled_kinds(game)}
        self._tabled = {name: set(table.columns) for name, table in tables.items()}
        self._rows = {(name, row.id): row for name, table in tables.items() for row in table.rows}
        self._ids = {(name, folded(identifier)): identifier for name, identifier in self._rows}
        sheets = sheets_to_import([SheetReader(grid, game, tables, self.report) for grid in grids], kind, self.report)
        self._fingerprints = {key: found for sheet in sheets for key, found in sheet.fingerprints.items()}
        records = [record for sheet in sheets for record in sheet.records(kind)]
        self._new_rows = NewRows(game, {self._key(record) for record in records})
        for record in records:
            self._take(record)
        if self.report.errors or not self._addresses:
            nothing = "the file has no row to import. Start from `sheet export`, or give --kind."
            raise SheetError(*self.report.errors or [" ".join([nothing, *self.report.notes[:3]])])
        if self._unmarked and not overwrite:
            self.report.notes.append(
                "Some changed rows have no fingerprint, so edits made to the YAML since the export cannot be told "
                "from edits to the sheet. The sheet's values were taken."
            )

    def explained(self, rejection: RejectedEditError) -> SheetError:
        """The game's errors, each at the cell that caused it."""
        reasons = []
        for diagnostic, steps in zip(rejection.diagnostics, rejection.steps, strict=True):
            address = next(filter(None, (self._addresses.get(steps[:depth]) for depth in (4, 3, 2))), None)
            reason = f"{diagnostic.message}. {diagnostic.fix}".strip()
            if diagnostic.severity == "error":
                reasons.append(f"{address or diagnostic.place}: {reason}")
        return SheetError(*reasons)

    def note_result(self, game: rulewright.Game) -> None:
        """Adds to `agreed` what the new definitions have come to."""
        for table in (table_of(game, kind) for kind in {kind for kind, _ in self._created}):
            for row in table.rows:
                if (table.kind, row.id) in self._created:
                    self.agreed[_IN_GAME + row_hash(table.kind, row.id)] = str(fingerprint_of(table, row))

    def _key(self, record: Record) -> tuple[str, str]:
        kind = record.table.kind
        is_exact = (kind, record.id) in self._rows
        return kind, record.id if is_exact else self._ids.get((kind, folded(record.id)), record.id)

    def _take(self, record: Record) -> None:
        kind, name = self._key(record)
        if first := self._addresses.get((kind, name)):
            self.report.errors.append(f"{first} and {record.address} are both {quoted(name)}. Give each its own id.")
            return
        self._addresses[kind, name] = record.address
        values: dict[Column, Plain] = {}
        unreadable = []
        for column, (cell, address) in record.cells.items():
            self._addresses[(kind, name, *column.steps)] = address
            try:
                if not isinstance(cell, str):
                    raise CellError(cell.reason)
                if cell.strip().lower() != WORKED_OUT:
                    values[column] = _read(cell, column, record)
            except CellError as error:
                unreadable.append(f"{address}: {error}")
        exported = self._fingerprints.get(row_hash(kind, name))
        if row := self._rows.get((kind, name)):
            self._update(record, row, values, exported)
        elif exported and not self._overwrite:
            self.report.notes.append(f"{record.address}: {quoted(name)} was removed after the export, and stays so.")
            return
        elif self._new_rows.is_remark(record, values):
            self.report.notes.append(f"{record.address}: {quoted(record.id)} is no definition, and was skipped.")
            return
        else:
            self._create(record, values)
        self.report.errors += unreadable

    def _update(self, record: Record, row: Row, values: dict[Column, Plain], exported: Fingerprint | None) -> None:
        kind = record.table.kind
        key = str(exported or row_hash(kind, row.id))
        sheet_was = self._remembered(key) or exported
        game_was = self._remembered(_IN_GAME + key) or sheet_was
        settled = {}
        for column, value in values.items():
            is_tabled = column in self._tabled[kind]
            if not is_tabled and value is None:
                continue
            definition = self._content.definitions[kind][row.id]
            current = row.values.get(column) if is_tabled else to_plain(follow(definition, column.steps))
            in_sheet, in_game = meaning(value, column), meaning(current, column)
            if in_sheet != in_game and sheet_was and game_was and not self._overwrite:
                was_seen = is_tabled or game_was.has(column.header)
                game_moved = was_seen and not game_was.held(column.header, in_game)
                sheet_moved = not sheet_was.held(column.header, in_sheet)
                if game_moved:
                    self._report_moved(record, row, column, current, clashes=sheet_moved)
                if game_moved or not sheet_moved:
                    continue
            settled[column.header] = in_sheet
            if (in_sheet != in_game or _adds_line_break(value, current)) and self._is_clear(record, column, current):
                self.edits.append(Edit(kind, row.id, column.steps, value))
                self._unmarked += sheet_was is None
        if sheet_was and str(later := sheet_was.holding(settled)) != str(sheet_was):
            self.agreed[key] = str(later)
        if game_was and game_was is not sheet_was:
            self.agreed[_IN_GAME + key] = str(game_was.holding(settled))

    def _remembered(self, key: str) -> Fingerprint | None:
        return next(iter(read_fingerprints([self.agreed.get(key, "")]).values()), None)

    def _report_moved(self, record: Record, row: Row, column: Column, current: Plain, *, clashes: bool) -> None:
        field = f"{record.cells[column][1]}: {quoted(f'{row.id}.{column.header}')}"
        now = quoted(cell_text(current) or "empty")
        if clashes:
            self.report.errors.append(
                f"{field} was changed here, and has also become {now} in the YAML since the export. "
                f"{self._export_again}, or give --overwrite to let the sheet win."
            )
        else:
            self.report.notes.append(f"{field} has become {now} since the export, and stays so.")

    def _is_clear(self, record: Record, column: Column, was: Plain) -> bool:
        cell, address = record.cells[column]
        if doubt := doubt_about(str(cell), column, was, decimal_comma=record.decimal_comma):
            self.report.errors.append(f"{address}: {doubt}")
        return not doubt

    def _create(self, record: Record, values: dict[Column, Plain]) -> None:
        kind, key = record.table.kind, row_hash(record.table.kind, record.id)
        if objection := self._new_rows.objection(record, values):
            self.report.errors.append(f"{record.address}: {objection}")
            return
        definition = self._new_rows.definition(record, values)
        base = self._rows.get((kind, cell_text(definition.get("extends"))))
        for column, value in values.items():
            inherited = base.values.get(column) if base else None
            if meaning(value, column) != meaning(inherited, column):
                self._is_clear(record, column, inherited)
        self.edits.append(Edit(kind, record.id, (), definition))
        self._created.add((kind, record.id))
        meanings = {column.header: meaning(value, column) for column, value in values.items()}
        self.agreed[key] = str(Fingerprint(key, {}).holding(meanings))


def _read(cell: str, column: Column, record: Record) -> Plain:
    """A field that takes a list may so far have been given only single values."""
    is_list = "," in cell and record.headers.takes_list(column)
    return read_cell(cell, replace(column, holds="list") if is_list else column, decimal_comma=record.decimal_comma)


def _adds_line_break(value: Plain, current: Plain) -> bool:
    """Other changes of spacing are more likely a spreadsheet's than the user's."""
    return isinstance(value, str) and value.count("\n") > cell_text(current).count("\n")
