"""A designer's sheets with what each column is taken to be."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from rulewright.api.english import series
from rulewright.api.errors import quoted
from rulewright_tools.sheets.cells import folded
from rulewright_tools.sheets.grid import Grid, Report, SheetError
from rulewright_tools.sheets.own.columns import (
    SCALES,
    Column,
    Sample,
    checked_choices,
    likely_rows,
    read_columns,
    samples_of,
)
from rulewright_tools.sheets.own.listings import Listing, key_of, listing_in
from rulewright_tools.sheets.own.rows import OUR_KINDS, Ids, cell_errors, wordy_cells
from rulewright_tools.sheets.own.usual import is_rules_text, is_usual, usual, usual_use

MOST_ROWS, MOST_COLUMNS = 10_000, 200
_MOST_NAMED = 6
_MEANINGS = {
    "name": "the name",
    "number": "a stat",
    **{use: f"a stat, multiplied by {scale:,}" for use, scale in SCALES.items()},
    "faction": "the faction",
    "tags": "tags",
    "text": "text on the card",
    "copies": "copies in the deck",
    "skip": "left out",
}


@dataclass
class Reading:
    listings: list[Listing]
    samples: dict[str, Sample]
    rows: str
    columns: dict[str, Column]
    report: Report


def listings_in(grids: Sequence[Grid], name_headers: list[str], report: Report) -> list[Listing]:
    """Raises `SheetError` if no sheet has a table."""
    if sum(len(grid.rows) for grid in grids) > MOST_ROWS * 10:
        raise SheetError(f"a game can start from at most {MOST_ROWS:,} rows. Leave some out.")
    found = {index: listing_in(grid, name_headers, report) for index, grid in enumerate(grids)}
    tables = {index: listing for index, listing in found.items() if listing}
    # Beside a table of figures, one with none and no header that we know is a page of notes.
    proper = {index: one for index, one in tables.items() if _is_proper(one)} or tables
    if not proper:
        raise SheetError(
            *report.errors or ["no table was found. It needs a row of headers, then a row for each thing."]
        )
    for grid in (grid for index, grid in enumerate(grids) if index not in proper and grid.rows):
        report.notes.append(f"The sheet {quoted(grid.title)} has no table of things, and was skipped.")
    listings = list(proper.values())
    if sum(len(one.lines) for one in listings) > MOST_ROWS or any(
        len(one.positions) > MOST_COLUMNS for one in listings
    ):
        raise SheetError(f"a game can start from at most {MOST_ROWS:,} rows of {MOST_COLUMNS} columns. Leave some out.")
    return listings


def read_sheets(grids: Sequence[Grid], rows: str = "", given: Mapping[str, str] | None = None) -> Reading:
    """`given` are the user's corrections, by header. What is wrong with any cell is in the reading's report."""
    report, given = Report(), given or {}
    listings = listings_in(grids, [key_of(header) for header, use in given.items() if use == "name"], report)
    samples = samples_of(listings)
    rows = rows or likely_rows(listings, samples)
    columns = read_columns(samples, rows, checked_choices(given, listings))
    report.errors += (error for listing in listings for error in cell_errors(listing, columns, samples))
    report.notes += (note for listing in listings for note in wordy_cells(listing, columns))
    report.notes += _notes_on_play(rows, columns)
    return Reading(listings, samples, rows, columns, report)


def _notes_on_play(rows: str, columns: Mapping[str, Column]) -> Iterator[str]:
    if rows == "pieces" and all(column.part != "life" for column in columns.values()):
        yield "No column is played as life, so every piece gets the same."
    played = {column.part for column in columns.values()}
    idle = [quoted(column.header) for column in columns.values() if column.is_stat and not column.part]
    if idle and (free := [part for part in usual()["starters"][rows]["parts"] if part not in played]):
        named = series([*idle[:_MOST_NAMED], *["the other stats"] * (len(idle) > _MOST_NAMED)], "or")
        yield f"No starter rule uses {named}. A column could still be played as {series(free, 'or')}."
    for column in columns.values():
        if column.use == "text" and rows == "pieces" and usual_use(column.header) == "copies":
            yield f"{quoted(column.header)} is only printed. A template or a team says how many of each piece start."
        elif column.use == "text" and is_rules_text(column.header):
            yield f"{quoted(column.header)} is printed, but not played. Open a row in the studio to give it that rule."


def meaning_of(use: str, is_span: bool = False) -> str:
    """`use` may be a part."""
    if part := usual()["parts"].get(use):
        return f"a stat{' with dice' * is_span}, played as {part['label']}"
    return _MEANINGS[use] + " with dice" * is_span


def kind_for(listing: Listing, rows: str, is_alone: bool, kinds: Ids) -> str:
    """A title such as Monsters makes a good kind. A file's name often does not."""
    title = folded(listing.grid.title)
    is_plural = title.isalpha() and title.endswith("s") and title not in OUR_KINDS
    is_telling = not is_alone and not title.rstrip("0123456789_").endswith(("sheet", "tabelle", "feuil", "hoja"))
    usual_kind = str(usual()["starters"][rows]["kind"])
    if title == usual_kind or not (is_plural or is_telling):
        return kinds.numbered(usual_kind)
    return kinds.new(title, "own")


def _is_proper(listing: Listing) -> bool:
    return any(sample.is_numbers for sample in samples_of([listing]).values()) or any(map(is_usual, listing.positions))
