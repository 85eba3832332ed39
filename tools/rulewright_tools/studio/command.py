"""The `studio` command."""

import gc
import os
import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlencode

import click

from rulewright.api.errors import ContentError, RulewrightError
from rulewright.api.packs import find_pack, packs_of
from rulewright_tools.cli.options import mod_option
from rulewright_tools.cli.output import say, tell
from rulewright_tools.edits import edits_for
from rulewright_tools.home import user_home
from rulewright_tools.studio.app import create_app
from rulewright_tools.studio.loading.workspace import Workspace
from rulewright_tools.studio.server import USUAL_PORT, Server


@click.command()
@click.argument("pack", required=False)
@mod_option
@click.option("--port", type=click.IntRange(0, 65535), help=f"The port: {USUAL_PORT} if that is free, or 0 for any.")
@click.option("--no-browser", is_flag=True, help="Print the address without opening it.")
@click.option("--no-edits", is_flag=True, help="Open a shipped PACK without your edits to it.")
def studio(pack: str | None, mods: tuple[str, ...], port: int | None, no_browser: bool, no_edits: bool) -> None:
    """Play, edit, read and balance in the browser.

    The start page lists the shipped packs and those in the current folder. Give PACK to go straight to one.
    """
    if mods and not pack:
        raise click.UsageError("--mod needs a PACK to apply to.")
    named = [find_pack(name) for name in (pack, *mods) if name]
    if named and not no_edits:
        # Packs that do not fit together open too, and the page says why.
        with suppress(ContentError):
            named += edits_for(packs_of(named[0], named[1:]), Path.cwd())
    workspace = Workspace(Path.cwd(), named)
    view = _play_view(workspace, named)
    app = create_app(workspace, user_home().absolute())
    try:
        server = Server(app, port)
    except OSError as error:
        reason = os.strerror(error.errno or 0).lower()
        raise RulewrightError(f"cannot listen on port {port}: {reason}. Choose another with --port.") from error
    say(server.address + view)
    tell("The studio is running. Press Ctrl-C to stop it.")
    if not no_browser:
        # Opening a browser can block until it closes.
        threading.Thread(target=webbrowser.open, args=[server.address + view], daemon=True).start()
    # Scanning the imported libraries for garbage would hold up an occasional click.
    gc.freeze()
    with closing(server):
        server.run()


def _play_view(workspace: Workspace, folders: list[Path]) -> str:
    """The part of the address that opens these packs. A pack with errors opens too, and shows them."""
    keys = [workspace.key_of(folder) for folder in folders]
    if None in keys:
        raise ContentError(workspace.rescan().problems.diagnostics)
    return f"#/play?{urlencode({'pack': keys[0], 'mod': keys[1:]}, doseq=True)}" if keys else ""
