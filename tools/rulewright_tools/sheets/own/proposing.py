"""The changes to files that importing a designer's own sheet again would make."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import rulewright
from rulewright.api.editing import Drafter
from rulewright.api.files import FileChange, bytes_of, encoded_like
from rulewright.api.packs import FileCache
from rulewright_tools.checking import checked_game
from rulewright_tools.refactoring.project import SHEET_RECORD, Project, RenameError
from rulewright_tools.refactoring.renaming import rename_edits
from rulewright_tools.refactoring.scalars import edited
from rulewright_tools.sheets.cells import folded
from rulewright_tools.sheets.fingerprints import read_fingerprints
from rulewright_tools.sheets.grid import Grid, SheetError
from rulewright_tools.sheets.own.again import ImportAgain
from rulewright_tools.sheets.own.record import Record


def is_own_sheet(grids: Sequence[Grid], record: Record) -> bool:
    """An exported sheet has fingerprints, or at least its `id` column."""
    texts = {cell for grid in grids for row in grid.rows.values() for cell in row.values() if isinstance(cell, str)}
    had_ids = "id" in (*record.columns, *(folded(sheet.name_header) for sheet in record.sheets))
    is_pathed = "id" in texts and any(text.startswith("stats.") for text in texts)
    return not read_fingerprints(texts) and (had_ids or not is_pathed)


def proposed(wanted: ImportAgain, game: rulewright.Game, cache: FileCache) -> tuple[list[FileChange], rulewright.Game]:
    """With the game as it would be before ids follow their names. Raises `SheetError` or `ContentError`."""
    if wanted.report.errors:
        raise SheetError(*wanted.report.errors)
    folder, packs = game.content.game.folder, [pack.folder for pack in game.content.packs]
    drafter = Drafter(game.content, folder, cache)
    drafted = drafter.draft(wanted.edits)
    texts: dict[Path, str] = {**drafted.drafts.texts(), folder / SHEET_RECORD: wanted.record.text()}
    result = checked_game(folder, packs[1:], overlay=texts, cache=cache)
    before = {change.path: change.before for change in drafter.changes(drafted)}
    for kind, old, new in wanted.renames:
        # The old id serves as well, if the new one cannot be had.
        with suppress(RenameError):
            project = Project(folder, packs[1:], overlay=texts, cache=cache)
            texts |= edited(project.texts, rename_edits(project, kind, old, new))
    before = {path: before[path] if path in before else bytes_of(path) for path in texts}
    changes = [FileChange(path, was, encoded_like(was or b"", texts[path])) for path, was in before.items()]
    return [change for change in changes if change.before != change.after], result
