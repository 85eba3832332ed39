"""Arguments and options that several commands share."""

from collections.abc import Callable
from typing import TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., object])

mod_option = click.option("--mod", "mods", multiple=True, metavar="PACK", help="Add a mod. May be repeated.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for other programs.")


def _by_header(_context: click.Context, _option: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    if not all("=" in one for one in given):
        raise click.BadParameter('write it like "Notes=text".')
    return {header.strip(): use.strip().lower() for header, _, use in (one.rpartition("=") for one in given)}


column_option = click.option(
    "--column",
    "columns",
    multiple=True,
    metavar="HEADER=USE",
    callback=_by_header,
    help="What a column of your own sheet is: name, number, x10, x100, x1000, faction, tags, text, copies or skip, "
    "or what the starter rules should play it as. May be repeated.",
)


def pack_and_mods(command: Command) -> Command:
    """Gives a command `pack: str` and `mods: tuple[str, ...]`."""
    return click.argument("pack")(mod_option(command))
