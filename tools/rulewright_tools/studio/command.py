"""The `studio` command."""

import os
import threading
import webbrowser
from pathlib import Path

import click

from rulewright.packs.problems import RulewrightError
from rulewright_tools.cli.options import mod_option
from rulewright_tools.cli.output import say, tell
from rulewright_tools.studio.app import create_app
from rulewright_tools.studio.server import USUAL_PORT, Server


@click.command()
@click.argument("pack", required=False)
@mod_option
@click.option("--port", type=click.IntRange(0, 65535), help=f"The port: {USUAL_PORT} if that is free, or 0 for any.")
@click.option("--no-browser", is_flag=True, help="Print the address without opening it.")
def studio(pack: str | None, mods: tuple[str, ...], port: int | None, no_browser: bool) -> None:
    """Play, edit, read and balance in the browser.

    The start page lists the shipped packs and those in the current folder. Give PACK to go straight to one.
    """
    home = Path(os.environ.get("RULEWRIGHT_HOME") or click.get_app_dir("rulewright"))
    app = create_app(Path.cwd(), home.absolute())
    try:
        server = Server(app, port)
    except OSError as error:
        reason = os.strerror(error.errno or 0).lower()
        raise RulewrightError(f"cannot listen on port {port}: {reason}. Choose another with --port.") from error
    say(server.address)
    tell("The studio is running. Press Ctrl-C to stop it.")
    if not no_browser:
        # Opening a browser can block until it closes.
        threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
    server.run()
