"""Works out the edits that a spreadsheet asks for."""

from collections.abc import Mapping, Sequence

import rulewright
from rulewright.packs.editing.data import put, value_at
from rulewright.packs.editing.editor import Edit, RejectedEditError
from rulewright.packs.editing.layers import definition_of
from rulewright.packs.manifest import id_from
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Path as Steps
from rulewright.packs.tree import Plain
from rulewright_tools.sheets.cells import CellError, cell_text, cell_value, folded, meaning
from rulewright_tools.sheets.fingerprints import Fingerprint, read_fingerprints, row_hash
from rulewright_tools.sheets.grid import Grid, Report, SheetError
from rulewright_tools.sheets.letters import Letters
from rulewright_tools.sheets.records import Record, SheetReader
from rulewright_tools.sheets.table import WORKED_OUT, Column, Row, table_of, tabled_kinds


class Import:
    """Compares three things for each cell: the sheet, the game, and what the two last agreed on.

    `agreed` leads from a row's fingerprint in the file to a later one, for a file that has been imported before.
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
    ) -> None:
        self.edits: list[Edit] = []
        self.report = Report()
        self.agreed = dict(agreed or {})
        self._content, self._overwrite = game.content, overwrite
        self._addresses: dict[Steps, str] = {}
        self._unmarked = 0
        self._letters = Letters(game)
        tables = {name: table_of(game, name) for name in tabled_kinds(game)}
        self._rows = {(name, row.id): row for name, table in tables.items() for row in table.rows}
        self._ids = {(name, folded(identifier)): identifier for name, identifier in self._rows}
        words = (cell for grid in grids for row in grid.rows.values() for cell in row.values())
        self._fingerprints = read_fingerprints(word for word in words if isinstance(word, str))
        for grid in grids:
            for record in SheetReader(grid, tables, kind, self.report).records():
                self._take(record, grid.decimal_comma)
        if self.report.errors or not self._addresses:
            raise SheetError(*self.report.errors or ["the file has no row to import. Start from `sheet export`."])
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

    def _take(self, record: Record, decimal_comma: bool) -> None:
        kind = record.table.kind
        name = record.id if (kind, record.id) in self._rows else self._ids.get((kind, folded(record.id)), record.id)
        if first := self._addresses.get((kind, name)):
            self.report.errors.append(f"{first} and {record.address} are both {quoted(name)}. Give each its own id.")
            return
        self._addresses[kind, name] = record.address
        values: dict[Column, Plain] = {}
        for column, (cell, address) in record.cells.items():
            self._addresses[(kind, name, *column.steps)] = address
            try:
                if not isinstance(cell, str):
                    raise CellError(cell.reason)
                if cell.strip().lower() != WORKED_OUT:
                    values[column] = cell_value(cell, column, decimal_comma=decimal_comma)
            except CellError as error:
                self.report.errors.append(f"{address}: {error}")
        exported = self._fingerprints.get(row_hash(kind, name))
        if row := self._rows.get((kind, name)):
            self._update(record, row, values, exported)
        elif exported and not self._overwrite:
            self.report.notes.append(f"{record.address}: {quoted(name)} was removed after the export, and stays so.")
        else:
            self._create(record, values)

    def _update(self, record: Record, row: Row, values: dict[Column, Plain], exported: Fingerprint | None) -> None:
        remembered = read_fingerprints([self.agreed.get(str(exported), "")])
        base = next(iter(remembered.values()), exported)
        settled = {}
        for column, value in values.items():
            in_sheet, in_game = meaning(value, column), meaning(row.values.get(column), column)
            address, now = record.cells[column][1], quoted(cell_text(row.values.get(column)) or "empty")
            if in_sheet != in_game and base and not self._overwrite:
                field = quoted(f"{row.id}.{column.header}")
                if base.held(column.header, in_sheet):
                    self.report.notes.append(f"{address}: {field} has become {now} since the export, and stays so.")
                    continue
                if not base.held(column.header, in_game):
                    self.report.errors.append(
                        f"{address}: {field} was changed here, and has also become {now} in the YAML since the export. "
                        "Export again, or give --overwrite to let the sheet win."
                    )
                    continue
            settled[column.header] = in_sheet
            if in_sheet != in_game:
                self.edits.append(Edit(record.table.kind, row.id, column.steps, value))
                self._unmarked += base is None
        if base and str(later := base.holding(settled)) != str(base):
            self.agreed[str(exported)] = str(later)

    def _create(self, record: Record, values: dict[Column, Plain]) -> None:
        kind = record.table.kind
        is_id = record.id == record.id.lower() and " " not in record.id
        if not is_id and not any(
            value for column, value in values.items() if column.steps in (("name",), ("extends",))
        ):
            self.report.notes.append(f"{record.address}: {quoted(record.id)} is no definition, and was skipped.")
            return
        if not is_id or record.id in self._content.entries[kind]:
            self.report.errors.append(
                f"{record.address}: there is no {quoted(record.id)} in {quoted(kind)}. For a new one, use an unused id "
                f"in lower case, such as {quoted(id_from(record.id))}. To have a row skipped, start it with #."
            )
            return
        extends = next((value for column, value in values.items() if column.steps == ("extends",)), None)
        base = definition_of(self._content, kind, extends) if isinstance(extends, str) else None
        definition: dict[str, Plain] = {"extends": extends} if extends else {}
        for column, value in values.items():
            inherited = value_at(base, column.steps)
            if value is not None and (
                isinstance(inherited, dict) or meaning(value, column) != meaning(inherited, column)
            ):
                put(definition, column.steps, value)
        self.edits.append(Edit(kind, record.id, (), self._letters.given_to(kind, record.id, definition)))
