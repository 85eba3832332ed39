"""A designer's spreadsheets, sent by the page, and how they were read."""

import base64
import binascii
import re
from collections.abc import Container
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from rulewright_tools.sheets.files import grids_in
from rulewright_tools.sheets.grid import Grid
from rulewright_tools.sheets.own.columns import USES
from rulewright_tools.sheets.own.listings import Listing, key_of
from rulewright_tools.sheets.own.reading import Reading, meaning_of
from rulewright_tools.sheets.own.usual import usual
from rulewright_tools.studio.loading.open_game import sent
from rulewright_tools.studio.refusals import Json, Refusal

_MOST_EXAMPLES = 4
_LONGEST_EXAMPLE = 40
_FOR_THE_COMMAND = re.compile(r" `--column .*|,? or give --overwrite to let the sheet win")


def sent_grids() -> list[Grid]:
    """Of the request's `files`, each with a `name` and its `data` in base 64."""
    grids = []
    for file in sent("files", list):
        try:
            name, data = PurePosixPath(str(file["name"])), base64.b64decode(file["data"], validate=True)
        except (TypeError, LookupError, binascii.Error):
            raise Refusal("The request has no proper `files`.") from None
        with TemporaryDirectory() as folder:
            path = Path(folder, re.sub(r"[^\w .()-]", "_", name.name).strip(". ")[-100:] or "sheet")
            path.write_bytes(data)
            grids += grids_in(path)
    return grids


def sent_columns() -> dict[str, str]:
    return {str(header): str(use) for header, use in sent("columns", dict).items()}


def reading_json(reading: Reading, known: Container[str] | None = None) -> Json:
    """`known` are the keys of the columns that an earlier import has settled."""
    uses = [*USES, *usual()["starters"][reading.rows]["parts"]] if known is None else USES[1:]
    return {
        "rows": reading.rows,
        "uses": [
            {"value": use, "label": meaning_of(use)} for use in uses if use != "copies" or reading.rows == "cards"
        ],
        "sheets": [
            {
                "title": listing.grid.title,
                "count": len(listing.lines),
                "columns": [
                    _column_json(reading, listing, header)
                    for header in listing.positions
                    if known is None or (header != listing.name_header and key_of(header) not in known)
                ],
            }
            for listing in reading.listings
        ],
        "notes": reading.report.notes,
        "errors": [for_the_page(error) for error in reading.report.errors],
    }


def for_the_page(message: str) -> str:
    """Without the command's options, for which the page has controls."""
    return _FOR_THE_COMMAND.sub("", message)


def _column_json(reading: Reading, listing: Listing, header: str) -> Json:
    column = None if header == listing.name_header else reading.columns[key_of(header)]
    texts = dict.fromkeys(line.cells[header][:_LONGEST_EXAMPLE] for line in listing.lines if header in line.cells)
    return {
        "header": header,
        "use": column.part or column.use if column else "name",
        "examples": [*texts][:_MOST_EXAMPLES],
    }
