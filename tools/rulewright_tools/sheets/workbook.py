"""Excel workbooks."""

import datetime
import io
import warnings
import zipfile
from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from rulewright.api.data import Plain, literals, scalar_text
from rulewright.api.files import limits
from rulewright_tools.sheets import fingerprints
from rulewright_tools.sheets.cells import BECAME_A_DATE, cell_text
from rulewright_tools.sheets.grid import MOST_CELLS, Cell, Grid, SheetError, Unreadable
from rulewright_tools.sheets.table import Column, SheetTable

LONGEST_TITLE = 31
_LONGEST_MENU = 255
_SPARE_ROWS = 200
_TEXT = "@"
_UNPACKED_BYTES = 4 * limits.FILE_BYTES
_HEADER_FONT = Font(bold=True, color="FFFFFF")
_HEADER_FILL = PatternFill("solid", fgColor="2F3E56")
_INHERITED_FONT = Font(italic=True, color="666666")
_CENTRED = Alignment(horizontal="center")


def workbook_bytes(tables: Sequence[SheetTable]) -> bytes:
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.worksheets[0])
    for table in tables:
        _fill(workbook.create_sheet(table.kind[:LONGEST_TITLE]), table)
    output = io.BytesIO()
    workbook.save(output)
    return output.getvalue()


def read_workbook(path: Path) -> list[Grid]:
    with path.open("rb") as file, warnings.catch_warnings():
        # openpyxl warns of every feature that it would lose on saving, and nothing is saved here.
        warnings.simplefilter("ignore")
        try:
            if sum(part.file_size for part in zipfile.ZipFile(file).infolist()) > _UNPACKED_BYTES:
                raise SheetError(
                    f"{path.name} unpacks to more than the limit of {_UNPACKED_BYTES // limits.MEGABYTE} MB."
                )
            results = openpyxl.load_workbook(file, read_only=True, data_only=True)
            formulas = openpyxl.load_workbook(file, read_only=True)
            return [_grid(sheet, formulas[sheet.title]) for sheet in results.worksheets]
        except SheetError:
            raise
        except Exception as error:  # A damaged workbook can fail in openpyxl, zipfile or the XML parser, in any way.
            raise SheetError(f"{path.name} is damaged, or is not an .xlsx workbook. Save it again as .xlsx.") from error


def _fill(sheet: Worksheet, table: SheetTable) -> None:
    headers = ["id", *(column.header for column in table.columns), fingerprints.HEADER]
    positions = {column: number for number, column in enumerate(table.columns, 2)}
    widths = {number: len(header) + 4 for number, header in enumerate(headers, 1)}
    for number, header in enumerate(headers, 1):
        cell = _write(sheet, 1, number, header)
        cell.font, cell.fill = _HEADER_FONT, _HEADER_FILL
    for number, row in enumerate(table.rows, 2):
        _write(sheet, number, 1, row.id)
        widths[1] = max(widths[1], len(row.id) + 2)
        for column, value in row.values.items():
            cell = _write(sheet, number, positions[column], _typed(value, column))
            widths[positions[column]] = max(widths[positions[column]], len(cell_text(value)) + 2)
            if column.holds == "value":
                cell.alignment = _CENTRED
            if column in row.inherited:
                cell.font = _INHERITED_FONT
        _write(sheet, number, len(headers), str(fingerprints.fingerprint_of(table, row)))
    for number, width in widths.items():
        sheet.column_dimensions[get_column_letter(number)].width = min(width, 50)
    for column, number in positions.items():
        _constrain(sheet, table, column, get_column_letter(number))
    sheet.column_dimensions[get_column_letter(len(headers))].hidden = True
    sheet.freeze_panes = "B2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(headers))}{len(table.rows) + 1}"


def _typed(value: Plain, column: Column) -> str | int:
    if column.holds == "value" and (column.is_stat or "%" not in str(value)):
        number = literals.whole(value)
        return cell_text(value) if number is None else number
    return cell_text(value)


def _write(sheet: Worksheet, row: int, column: int, value: str | int) -> Any:
    if isinstance(value, int):
        return sheet.cell(row, column, value)
    cell = sheet.cell(row, column, ILLEGAL_CHARACTERS_RE.sub(" ", value))
    cell.data_type, cell.number_format = "s", _TEXT
    return cell


def _constrain(sheet: Worksheet, table: SheetTable, column: Column, letter: str) -> None:
    """Has the spreadsheet check what is typed in a column, and never make a date of it."""
    menu = ",".join(column.choices)
    if column.is_whole:
        rule = DataValidation(type="whole", operator="between", formula1=str(-literals.LARGEST))
        rule.formula2, rule.error = str(literals.LARGEST), "Type a whole number."
    else:
        sheet.column_dimensions[letter].number_format = _TEXT
        if not menu or len(menu) > _LONGEST_MENU or column.holds == "list":
            return
        rule = DataValidation(type="list", formula1=f'"{menu}"', errorStyle="warning", error="That is not in the list.")
    rule.allow_blank = rule.showErrorMessage = True
    rule.add(f"{letter}2:{letter}{len(table.rows) + _SPARE_ROWS}")
    sheet.add_data_validation(rule)


def _grid(results: Any, formulas: Any) -> Grid:
    grid, count = Grid(results.title), 0
    # The size that a file claims for a sheet may be wrong, either way.
    results.reset_dimensions()
    formulas.reset_dimensions()
    for number, (row, formula_row) in enumerate(zip(results.iter_rows(), formulas.iter_rows(), strict=True), 1):
        count += len(row) + 1
        if count > MOST_CELLS:
            raise SheetError(f"the sheet {grid.title} has more than the limit of {MOST_CELLS:,} cells.")
        cells = enumerate(map(_read, row, formula_row), 1)
        if filled := {column: cell for column, cell in cells if not isinstance(cell, str) or cell.strip()}:
            grid.rows[number] = filled
    return grid


def _read(cell: Any, formula: Any) -> Cell:
    value = cell.value
    if value is None and formula.data_type == "f" and cell.data_type != "str":
        return Unreadable("this formula has never been worked out. Open the file in a spreadsheet program and save it.")
    if cell.data_type == "e":
        return Unreadable(f"this cell shows the error {value}. Correct its formula.")
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Unreadable(BECAME_A_DATE, str(value).removesuffix(" 00:00:00"))
    if isinstance(value, int | float) and not isinstance(value, bool):
        # Spreadsheets keep 15 digits, and what lies beyond is noise from their arithmetic.
        number = Decimal(f"{value:.15g}")
        return f"{(number * 100).normalize():f}%" if cell.number_format.endswith("%") else f"{number:f}"
    return scalar_text(value)
