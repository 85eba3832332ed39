"""`rulewright sheet`."""

from collections.abc import Sequence
from pathlib import Path

import click

import rulewright
from rulewright.api.editing import Editor, RejectedEditError, is_read_only, target_folder
from rulewright.api.errors import ContentError, Problems, quoted, short_path, suggest
from rulewright.api.files import FileChange, locked, write_all
from rulewright.api.packs import Content, FileCache, Sources, packs_of
from rulewright.api.play import examine
from rulewright_tools.book.checking import check_book
from rulewright_tools.book.writing.wording.approvals import AWAITING_APPROVAL, approvals_of
from rulewright_tools.checking import checked_game
from rulewright_tools.cli.options import column_option, pack_and_mods
from rulewright_tools.cli.output import counted, say, tell
from rulewright_tools.diff.notes import patch_notes
from rulewright_tools.edits import edits_for, put_edits_last, with_needed_mods
from rulewright_tools.refactoring.project import SHEET_RECORD
from rulewright_tools.sheets import memory
from rulewright_tools.sheets.delimited import csv_bytes
from rulewright_tools.sheets.exporting import write_export
from rulewright_tools.sheets.files import DELIMITERS, WORKBOOKS, grids_in
from rulewright_tools.sheets.grid import Grid
from rulewright_tools.sheets.importing import Import
from rulewright_tools.sheets.own.again import ImportAgain
from rulewright_tools.sheets.own.proposing import is_own_sheet, proposed
from rulewright_tools.sheets.own.record import Record, read_record
from rulewright_tools.sheets.own.telling import tell_notes, tell_reading
from rulewright_tools.sheets.table import table_of, tabled_kinds
from rulewright_tools.sheets.workbook import workbook_bytes

_MOST_NAMED = 20


@click.group()
def sheet() -> None:
    """Edit a game's stats, costs and named values in a spreadsheet."""


@sheet.command("export")
@pack_and_mods
@click.option("-o", "--output", required=True, type=click.Path(dir_okay=False, path_type=Path), help=".xlsx or .csv")
@click.option("--kind", "kinds", multiple=True, metavar="KIND", help="Export only this kind. May be repeated.")
@click.option("--no-edits", is_flag=True, help="Export a shipped PACK without your edits to it.")
def export_sheet(pack: str, mods: tuple[str, ...], output: Path, kinds: tuple[str, ...], no_edits: bool) -> None:
    """Write PACK's definitions to a workbook, with a sheet for each kind, or to one CSV file."""
    ending = output.suffix.lower()
    if ending != ".xlsx" and ending not in DELIMITERS:
        raise click.BadParameter("the file's name must end in .xlsx, .csv or .tsv.", param_hint="--output")
    edits = [] if no_edits else _edits(pack, mods)
    game = checked_game(pack, [*mods, *edits])
    tables = [table_of(game, _known_kind(game, kind)) for kind in dict.fromkeys(kinds or tabled_kinds(game))]
    data = workbook_bytes(tables) if ending == ".xlsx" else csv_bytes(tables, DELIMITERS[ending])
    if copy := write_export(output, data):
        tell(f"{output} may hold work of yours, so it is kept as {copy}.")
    tell(f"Wrote {counted(sum(len(table.rows) for table in tables), 'definition')} to {output}.")
    if edits:
        folders = " and ".join(short_path(str(folder)) for folder in edits)
        tell(f"It has your edits from {folders}. To leave them out, give --no-edits.")


@sheet.command("import")
@pack_and_mods
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--dry-run", is_flag=True, help="Show the changes, and write nothing.")
@click.option("--into", type=click.Path(file_okay=False, path_type=Path), help="The mod, new or old, to write to.")
@click.option("--kind", metavar="KIND", help="The kind of the rows, if the file does not say.")
@click.option("--overwrite", is_flag=True, help="Let the sheet win over edits made to the YAML since the export.")
@column_option
def import_sheet(
    pack: str,
    mods: tuple[str, ...],
    file: Path,
    dry_run: bool,
    into: Path | None,
    kind: str | None,
    overwrite: bool,
    columns: dict[str, str],
) -> None:
    """Put FILE's changed cells into PACK's YAML. A shipped pack's changes go into a mod in this folder."""
    if file.suffix.lower() not in (*WORKBOOKS, *DELIMITERS):
        raise click.BadParameter("save it as .xlsx or .csv first.", param_hint="FILE")
    grids, cache, named = grids_in(file), FileCache(), packs_of(pack, mods)
    # A folder that the user names takes the changes, even one in which version 0.1 kept edits.
    own = [loaded.folder for loaded in named[1:] if not is_read_only(loaded.folder)]
    folder = target_folder(named, Path.cwd(), into or (own[-1] if own else None))
    record = read_record(named[0].folder)
    if record and is_own_sheet(grids, record):
        if into:
            raise click.UsageError("The sheet that a game was made from goes into that game. Leave out --into.")
        with locked(named[0].folder):
            changes = _import_again(checked_game(pack, mods, cache=cache), record, grids, columns, overwrite, cache)
            write_all([] if dry_run else changes)
        _tell_written([change for change in changes if change.path.name != SHEET_RECORD], dry_run)
        return
    if columns:
        raise click.UsageError("--column is for the sheet that a game was made from, with `new game --from`.")
    with locked(folder):
        is_elsewhere = folder != target_folder(named, Path.cwd())
        added = [folder] if Sources().manifest_in(folder) else []
        game = checked_game(pack, [*mods, *(added if is_elsewhere else _edits(pack, mods))], cache=cache)
        wanted = Import(
            game,
            grids,
            kind=kind and _known_kind(game, kind),
            agreed=memory.recall(file, folder) if folder.exists() else {},
            overwrite=overwrite,
            export_again=f"Export again{_options_to_export(folder) if into and is_elsewhere else ''}",
        )
        tell_notes(wanted.report.notes)
        changes = _changes(wanted, game, folder, cache) if wanted.edits else []
        if not dry_run:
            write_all(changes)
            memory.remember(file, folder, wanted.agreed)
    _tell_written(changes, dry_run)
    if changes and not dry_run and folder not in (loaded.folder for loaded in named):
        tell(f"The changes are a mod. To use them in other commands, add `--mod {short_path(str(folder))}`.")


def _tell_written(changes: list[FileChange], dry_run: bool) -> None:
    files = ", ".join(short_path(str(change.path)) for change in changes[:_MOST_NAMED])
    if not changes:
        say("No changes.")
    elif dry_run:
        tell(f"A dry run: nothing was written. It would change {counted(len(changes), 'file')}: {files}")
    else:
        tell(f"Changed {counted(len(changes), 'file')}: {files}")


def _edits(pack: str, mods: Sequence[str]) -> list[Path]:
    """The folders of edits that go with these packs, made ready to load with them."""
    edits = edits_for(packs_of(pack, mods), Path.cwd())
    put_edits_last(packs_of(pack, [*mods, *edits]), Path.cwd())
    return edits


def _options_to_export(mod: Path) -> str:
    return f" with `--mod {short_path(str(mod))}`" if mod.exists() else " with --no-edits"


def _changes(wanted: Import, game: rulewright.Game, folder: Path, cache: FileCache) -> list[FileChange]:
    """Checks the edits as `check` would, and prints them."""
    try:
        proposal = Editor(game.content, folder, _checked, cache).propose(wanted.edits)
    except RejectedEditError as rejection:
        raise wanted.explained(rejection) from None
    wanted.note_result(proposal.result)
    for change in patch_notes(game, proposal.result):
        say(change.text)
    for pack in proposal.result.content.packs:
        for definition in approvals_of(proposal.result).awaiting(pack):
            tell(
                f"The `text` of {definition.name} no longer follows its rule. Reword it, and run `rulewright approve`."
            )
    if folder != target_folder(proposal.result.content.packs, Path.cwd()):
        return proposal.changes
    return with_needed_mods(proposal.result.content.packs, Path.cwd(), proposal.changes, cache)


def _checked(content: Content, problems: Problems) -> rulewright.Game:
    game = examine(content, problems, errors_only=True)
    if game is None:
        raise ContentError(problems.diagnostics)
    found = Problems()
    check_book(game, found)
    # A text can be approved only once the numbers are in.
    problems.add(*(one for one in found.diagnostics if one.code not in AWAITING_APPROVAL))
    return game


def _import_again(
    game: rulewright.Game, record: Record, grids: list[Grid], columns: dict[str, str], overwrite: bool, cache: FileCache
) -> list[FileChange]:
    """Of the sheet that the game was made from. Prints the changes."""
    wanted = ImportAgain(game, record, grids, columns, overwrite=overwrite)
    tell_reading(wanted.reading, record.columns)
    changes, result = proposed(wanted, game, cache)
    for change in patch_notes(game, result):
        say(change.text)
    return changes


def _known_kind(game: rulewright.Game, kind: str) -> str:
    if kind not in tabled_kinds(game):
        message = f"this game has no table of {quoted(kind)}. {suggest(kind, tabled_kinds(game))}"
        raise click.BadParameter(message, param_hint="--kind")
    return kind
