"""Prints how a designer's sheets were read."""

from collections.abc import Container

from rulewright_tools.cli.output import counted, say, tell
from rulewright_tools.sheets.own.listings import key_of
from rulewright_tools.sheets.own.reading import Reading, meaning_of

_MOST_NOTES = 20


def tell_reading(reading: Reading, known: Container[str] | None = None) -> None:
    """`known` are the keys of columns that have been told of before."""
    for listing in reading.listings:
        meanings = {} if known is not None else {listing.name_header: meaning_of("name")}
        for header in (one for one in listing.field_headers if key_of(one) not in (known or ())):
            column = reading.columns[key_of(header)]
            meanings[header] = meaning_of(column.part or column.use, column.is_span)
        if meanings:
            count = counted(len(listing.lines), reading.rows.removesuffix("s"))
            say(f"{listing.grid.title}: {count if known is None else 'new columns'}", bold=True)
        for header, meaning in meanings.items():
            say(f"  {header:<{max(map(len, meanings))}}  {meaning}")
    tell_notes(reading.report.notes)


def tell_notes(notes: list[str]) -> None:
    for note in notes[:_MOST_NOTES]:
        tell(f"note: {note}")
    if len(notes) > _MOST_NOTES:
        tell(f"note: ... and {len(notes) - _MOST_NOTES} more")
