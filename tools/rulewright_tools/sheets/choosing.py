"""Tells the sheets to import from the user's own, and from copies."""

from collections.abc import Sequence

from rulewright.api.errors import quoted
from rulewright_tools.naming import GROUPS
from rulewright_tools.sheets.grid import Report
from rulewright_tools.sheets.records import SheetReader


def sheets_to_import(sheets: Sequence[SheetReader], kind: str | None, report: Report) -> list[SheetReader]:
    """`kind` is the one that the user gave. Each sheet that is left out gets a note."""
    sheets = [sheet for sheet in sheets if sheet.grid.rows] or sheets[:1]
    if len(sheets) == 1:
        return list(sheets)
    has_export = any(sheet.exported_kinds for sheet in sheets)
    chosen: list[SheetReader] = []
    # An original comes before its copy, whose title is longer.
    for sheet in sorted(sheets, key=lambda one: (not one.exported_kinds, not one.titled_kind, len(one.grid.title))):
        if reason := _why_skipped(sheet, chosen, kind, has_export):
            report.notes.append(f"The sheet {quoted(sheet.grid.title)} {reason}, and was skipped.")
        else:
            chosen.append(sheet)
    return [sheet for sheet in sheets if sheet in chosen]


def _why_skipped(sheet: SheetReader, chosen: list[SheetReader], kind: str | None, has_export: bool) -> str:
    if not sheet.header_row and not (sheet.titled_kind and sheet.fingerprints):
        return "has no `id` column"
    for other in chosen:
        is_named_after = other.titled_kind in sheet.exported_kinds or other.grid.title in sheet.grid.title
        if is_named_after and sheet.fingerprints.keys() & other.fingerprints.keys():
            return f"is a copy of {quoted(other.grid.title)}"
    if sheet.exported_kinds:
        return ""
    taken = {name for other in chosen for name in (*other.exported_kinds, other.titled_kind)}
    if sheet.titled_kind:
        has_our_headers = any(text == "extends" or text.partition(".")[0] in GROUPS for text in sheet.headers.values())
        guess = sheet.kind_of_ids() or (sheet.titled_kind if has_our_headers else None)
        is_own = sheet.titled_kind in taken or (has_export and guess != sheet.titled_kind)
    elif kind or sheet.names_kinds:
        is_own = (kind or sheet.kind_of_ids()) in taken - {None}
    else:
        guess = sheet.kind_of_ids()
        is_own = has_export or guess is None or guess in taken
    return "is your own" if is_own else ""
