"""`rulewright sheet`."""

import os
import shutil
from itertools import count
from pathlib import Path

import click

import rulewright
from rulewright.packs.content import Content, FileCache, load_content
from rulewright.packs.editing.editor import Editor, RejectedEditError
from rulewright.packs.editing.target import target_folder
from rulewright.packs.files import write_atomically
from rulewright.packs.problems import Problems, quoted, short_path, suggest
from rulewright_tools.cli.options import pack_and_mods
from rulewright_tools.cli.output import counted, say, tell
from rulewright_tools.diff.notes import patch_notes
from rulewright_tools.sheets import memory
from rulewright_tools.sheets.delimited import csv_bytes, read_csv
from rulewright_tools.sheets.importing import Import
from rulewright_tools.sheets.table import table_of, tabled_kinds
from rulewright_tools.sheets.workbook import read_workbook, workbook_bytes

_WORKBOOKS = (".xlsx", ".xlsm")
_DELIMITERS = {".csv": ",", ".tsv": "\t", ".txt": "\t"}
_MOST_NOTES = 20


@click.group()
def sheet() -> None:
    """Edit a game's stats, costs and named values in a spreadsheet."""


@sheet.command("export")
@pack_and_mods
@click.option("-o", "--output", required=True, type=click.Path(dir_okay=False, path_type=Path), help=".xlsx or .csv")
@click.option("--kind", "kinds", multiple=True, metavar="KIND", help="Export only this kind. May be repeated.")
def export_sheet(pack: str, mods: tuple[str, ...], output: Path, kinds: tuple[str, ...]) -> None:
    """Write PACK's definitions to a workbook, with a sheet for each kind, or to one CSV file."""
    ending = output.suffix.lower()
    if ending != ".xlsx" and ending not in _DELIMITERS:
        raise click.BadParameter("the file's name must end in .xlsx, .csv or .tsv.", param_hint="--output")
    game = rulewright.load(pack, mods)
    tables = [table_of(game, _known_kind(game, kind)) for kind in dict.fromkeys(kinds or tabled_kinds(game))]
    data = workbook_bytes(tables) if ending == ".xlsx" else csv_bytes(tables, _DELIMITERS[ending])
    _keep_earlier_work(output, data)
    write_atomically(output, data)
    memory.remember_export(output, data)
    tell(f"Wrote {counted(sum(len(table.rows) for table in tables), 'definition')} to {output}.")


@sheet.command("import")
@pack_and_mods
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--dry-run", is_flag=True, help="Show the changes, and write nothing.")
@click.option("--into", type=click.Path(file_okay=False, path_type=Path), help="The mod, new or old, to write to.")
@click.option("--kind", metavar="KIND", help="The kind of the rows, if the file does not say.")
@click.option("--overwrite", is_flag=True, help="Let the sheet win over edits made to the YAML since the export.")
def import_sheet(
    pack: str, mods: tuple[str, ...], file: Path, dry_run: bool, into: Path | None, kind: str | None, overwrite: bool
) -> None:
    """Put FILE's changed cells into PACK's YAML. A shipped pack's changes go into a mod in this folder."""
    if file.suffix.lower() not in (*_WORKBOOKS, *_DELIMITERS):
        raise click.BadParameter("save it as .xlsx or .csv first.", param_hint="FILE")
    cache = FileCache()
    content = _content(pack, list(mods), cache)
    folder = target_folder(content.packs, Path.cwd(), into)
    if folder not in (loaded.folder for loaded in content.packs) and (folder / "pack.yaml").is_file():
        content = _content(pack, [*mods, str(folder)], cache)
    game = rulewright.Game(content)
    grids = read_workbook(file) if file.suffix.lower() in _WORKBOOKS else [read_csv(file)]
    agreed = memory.recall(file, folder) if folder.exists() else {}
    wanted = Import(game, grids, kind=kind and _known_kind(game, kind), agreed=agreed, overwrite=overwrite)
    for note in wanted.report.notes[:_MOST_NOTES]:
        tell(f"note: {note}")
    if len(wanted.report.notes) > _MOST_NOTES:
        tell(f"note: ... and {len(wanted.report.notes) - _MOST_NOTES} more")
    if not wanted.edits:
        say("No changes.")
        return
    editor = Editor(content, folder, rulewright.Game, cache)
    try:
        proposal = editor.propose(wanted.edits)
    except RejectedEditError as rejection:
        raise wanted.explained(rejection) from None
    for change in patch_notes(game, proposal.result):
        say(change.text)
    files = ", ".join(short_path(str(change.path)) for change in proposal.changes[:_MOST_NOTES])
    if dry_run:
        tell(f"A dry run: nothing was written. It would change {counted(len(proposal.changes), 'file')}: {files}")
        return
    proposal.write()
    memory.remember(file, folder, wanted.agreed)
    tell(f"Changed {counted(len(proposal.changes), 'file')}: {files}")
    if folder != content.main.folder and not mods:
        tell(f"The changes are a mod. To play or print with them, give {quoted(short_path(str(folder)))} as the pack.")


def _keep_earlier_work(file: Path, replacement: bytes) -> None:
    """A sheet that someone has saved may hold formulas, remarks and changes that the YAML lacks."""
    earlier = file.read_bytes() if file.is_file() else b""
    if earlier in (b"", replacement) or memory.is_as_exported(file, earlier):
        return
    copies = (file.with_stem(f"{file.stem}-old{number}") for number in count(1))
    copy = next(copy for copy in copies if not os.path.lexists(copy))
    shutil.copy2(file, copy)
    tell(f"{file} may hold work of yours, so it is kept as {copy}.")


def _content(pack: str, mods: list[str], cache: FileCache) -> Content:
    problems = Problems()
    content = load_content(pack, mods, problems, cache=cache)
    problems.raise_if_failed()
    return content


def _known_kind(game: rulewright.Game, kind: str) -> str:
    if kind not in tabled_kinds(game):
        message = f"this game has no table of {quoted(kind)}. {suggest(kind, tabled_kinds(game))}"
        raise click.BadParameter(message, param_hint="--kind")
    return kind
