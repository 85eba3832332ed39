"""`rulewright new`."""

from pathlib import Path

import click

from rulewright.api.files import path_from
from rulewright.api.packs import shipped_packs
from rulewright_tools.authoring.starter_mod import starter_mod
from rulewright_tools.authoring.starting import (
    Files,
    copied,
    free_id,
    refuse_unless_empty,
    rendered,
    title_of,
    write_pack,
)
from rulewright_tools.checking import checked_game
from rulewright_tools.cli.options import column_option
from rulewright_tools.cli.output import command_line, counted, say

_folder_argument = click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
_MOST_LISTED = 12


@click.group()
def new() -> None:
    """Start a small pack that already passes `check` and `test`, with comments that explain it."""


@new.command()
@_folder_argument
@click.option("--for", "base", required=True, metavar="PACK", help="The game, or the mod, to build on.")
def mod(folder: Path, base: str) -> None:
    """Start a mod, with a new piece for the game."""
    game = checked_game(base)
    required = game.content.main
    name = free_id(folder, {pack.id for pack in game.content.packs})
    is_shipped = shipped_packs().get(required.id) == required.folder
    path = "" if is_shipped else path_from(folder.resolve(), required.folder)
    refuse_unless_empty(folder)
    manifest = {"id": name, "name": title_of(folder), "base": required, "base_path": path}
    _create(folder, starter_mod(game, folder, manifest))


@new.command()
@_folder_argument
@click.option("--like", metavar="PACK", help="Start from a whole copy of this game.")
@click.option(
    "--from",
    "sheets",
    multiple=True,
    metavar="SHEET",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Make a piece or a card of each row of this .csv, .tsv or .xlsx file. May be repeated.",
)
@click.option(
    "--rows", type=click.Choice(["pieces", "cards"]), help="What the sheet's rows are, if the guess is wrong."
)
@column_option
def game(folder: Path, like: str | None, sheets: tuple[Path, ...], rows: str | None, columns: dict[str, str]) -> None:
    """Start a game of your own: a small one, a copy of another, or one made from your spreadsheet."""
    if like and sheets:
        raise click.UsageError("Give --like or --from, and not both.")
    if (rows or columns) and not sheets:
        raise click.UsageError("--rows and --column say how to read a sheet. Name it with --from.")
    refuse_unless_empty(folder)
    if sheets:
        _create(folder, _from_sheets(folder, sheets, rows or "", columns))
        say(f"  rulewright book {command_line(str(folder))} --cards")
        say(f"After editing the sheet:\n  rulewright sheet import {command_line(str(folder), str(sheets[0]))}")
    elif like:
        _create(folder, copied(like, free_id(folder), title_of(folder)))
    else:
        _create(folder, rendered("game", {"id": free_id(folder), "name": title_of(folder)}))


def _from_sheets(folder: Path, sheets: tuple[Path, ...], rows: str, columns: dict[str, str]) -> Files:
    # The readers of spreadsheets are slow to import.
    from rulewright_tools.authoring.from_sheets import game_from
    from rulewright_tools.sheets.files import grids_in
    from rulewright_tools.sheets.own.reading import read_sheets
    from rulewright_tools.sheets.own.telling import tell_reading

    reading = read_sheets([grid for sheet in sheets for grid in grids_in(sheet)], rows, columns)
    tell_reading(reading)
    say('To read it otherwise, give --rows, or --column "HEADER=USE". Text is printed, and is not played.\n')
    return game_from(reading, folder, title_of(folder))


def _create(folder: Path, files: Files) -> None:
    write_pack(folder, files)
    shown = [name for name in files if not name.startswith(".")]
    for name in shown if len(shown) <= _MOST_LISTED else ():
        say(f"Wrote {folder / name}")
    if len(shown) > _MOST_LISTED:
        say(f"Wrote {counted(len(shown), 'file')} in {folder}")
    named = command_line(str(folder))
    say(f"\nEdit the files, and see the result with:\n  rulewright check {named} --watch")
    say(f"  rulewright test {named}\n  rulewright studio {named}")
