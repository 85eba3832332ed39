"""Reads a spreadsheet of any format that we take."""

from pathlib import Path

from rulewright_tools.sheets.delimited import read_csv
from rulewright_tools.sheets.grid import Grid, SheetError
from rulewright_tools.sheets.workbook import read_workbook

WORKBOOKS = (".xlsx", ".xlsm")
DELIMITERS = {".csv": ",", ".tsv": "\t", ".txt": "\t"}


def grids_in(file: Path) -> list[Grid]:
    if file.suffix.lower() not in (*WORKBOOKS, *DELIMITERS):
        raise SheetError(f"{file.name} cannot be read. Save it as .xlsx or .csv first.")
    return read_workbook(file) if file.suffix.lower() in WORKBOOKS else [read_csv(file)]
