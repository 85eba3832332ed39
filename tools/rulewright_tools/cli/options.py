"""Arguments and options that several commands share."""

from collections.abc import Callable
from typing import TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., object])

mod_option = click.option("--mod", "mods", multiple=True, metavar="PACK", help="Add a mod. May be repeated.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for other programs.")


def pack_and_mods(command: Command) -> Command:
    """Gives a command `pack: str` and `mods: tuple[str, ...]`."""
    return click.argument("pack")(mod_option(command))
