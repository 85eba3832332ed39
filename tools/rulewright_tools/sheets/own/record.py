"""What a pack remembers of the sheets that it was made from: how they were read, and what each row held.

A definition is named under the key `becomes`, where `rename` looks for it.
"""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from rulewright.api.errors import RulewrightError, short_path
from rulewright.api.files import bytes_of, path_inside
from rulewright_tools.refactoring.project import SHEET_RECORD
from rulewright_tools.sheets.own.columns import Column
from rulewright_tools.sheets.own.listings import key_of
from rulewright_tools.sheets.own.usual import usual

_FORMAT = 1


@dataclass
class Taken:
    """One sheet, as it was last imported."""

    title: str
    kind: str
    name_header: str
    decimal_comma: bool | None
    rows: dict[str, dict[str, str]] = field(default_factory=dict)
    """The cells of each definition's row, by its id."""
    one_off_kind: str = ""
    """In a list of cards, the kind of those that are played once and are abilities. It may be `kind` itself."""
    one_offs: set[str] = field(default_factory=set)

    def kind_of(self, row: str) -> str:
        return self.one_off_kind if row in self.one_offs else self.kind


@dataclass
class Record:
    rows: str
    """`pieces` or `cards`."""
    columns: dict[str, Column]
    sheets: list[Taken]

    def text(self) -> str:
        # A column that is still empty is judged afresh once it is filled in.
        filled = {key_of(header) for sheet in self.sheets for cells in sheet.rows.values() for header in cells}
        columns = [
            {key: value for key, value in asdict(column).items() if key != "stat"}
            | ({"becomes": f"stats.{column.stat}"} if column.stat else {})
            for name, column in self.columns.items()
            if name in filled or column.use != "text"
        ]
        sheets = [
            {
                "title": sheet.title,
                "becomes": f"kinds.{sheet.kind}",
                "name_header": sheet.name_header,
                "decimal_comma": sheet.decimal_comma,
                "rows": [
                    {"becomes": f"{sheet.kind_of(name)}.{name}", "cells": self._kept(cells, sheet)}
                    | ({"one_off": True} if name in sheet.one_offs else {})
                    for name, cells in sheet.rows.items()
                ],
            }
            | ({"one_offs": {"becomes": f"kinds.{sheet.one_off_kind}"}} if sheet.one_off_kind else {})
            for sheet in self.sheets
        ]
        data = {"format": _FORMAT, "rows": self.rows, "columns": columns, "sheets": sheets}
        return json.dumps(data, ensure_ascii=False, indent=1) + "\n"

    def _kept(self, cells: dict[str, str], sheet: Taken) -> dict[str, str]:
        """The record is shared with the pack, so it holds nothing that was skipped, but for what tells rows apart."""
        skipped = {key for key, column in self.columns.items() if column.use == "skip"}
        skipped -= {"id", key_of(sheet.name_header)}
        return {header: text for header, text in cells.items() if key_of(header) not in skipped}


def read_record(folder: Path) -> Record | None:
    """None for a pack that was not made from a sheet."""
    path = path_inside(folder, SHEET_RECORD)
    stored = bytes_of(path) if path else None
    try:
        return None if stored is None else _restored(json.loads(stored))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise RulewrightError(
            f"{short_path(str(path))} is damaged, or from a newer Rulewright. Restore it, or delete it and use "
            "`sheet export` from now on."
        ) from None


def _restored(data: Any) -> Record:
    if data["format"] != _FORMAT or data["rows"] not in usual()["starters"]:
        raise ValueError(data["format"])

    def id_in(entry: Any) -> str:
        return str(entry.get("becomes", "")).partition(".")[2]

    columns = [
        Column(stat=id_in(column), **{key: item for key, item in column.items() if key != "becomes"})
        for column in data["columns"]
    ]
    sheets = [
        Taken(
            str(sheet["title"]),
            id_in(sheet),
            name := str(sheet["name_header"]),
            sheet["decimal_comma"],
            {id_in(row): {name: "", **{key: str(text) for key, text in row["cells"].items()}} for row in sheet["rows"]},
            id_in(sheet.get("one_offs", {})),
            {id_in(row) for row in sheet["rows"] if row.get("one_off")},
        )
        for sheet in data["sheets"]
    ]
    return Record(data["rows"], {key_of(column.header): column for column in columns}, sheets)
