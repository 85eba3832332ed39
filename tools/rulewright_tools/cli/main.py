"""The `rulewright` command: finds a subcommand, and turns whatever goes wrong into a message and an exit status."""

import gc
import importlib
import io
import os
import sys
from importlib.machinery import ExtensionFileLoader
from importlib.util import find_spec
from typing import Any

import click

from rulewright.api.errors import ContentError, RulewrightError, quoted, suggest
from rulewright.api.progress import LearningLine, watching
from rulewright_tools.cli.commands import COMMANDS
from rulewright_tools.cli.output import print_diagnostics, tell


class LazyGroup(click.Group):
    """Imports a subcommand, and so its libraries, only when it runs."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module, _, attribute = COMMANDS[cmd_name][0].partition(":")
        command: click.Command = getattr(importlib.import_module(f"rulewright_tools.{module}"), attribute)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        word = args[0]
        if word == "help":
            if not args[1:]:
                click.echo(ctx.get_help())
                ctx.exit()
            return self.resolve_command(ctx, [*args[1:], "--help"])
        if word not in COMMANDS and not word.startswith("-") and not ctx.resilient_parsing:
            longer = next((name for name in COMMANDS if word.startswith(name)), word)
            ctx.fail(f"There is no command {quoted(word)}. {suggest(longer, COMMANDS)}")
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in COMMANDS.items()])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with watching(LearningLine()):
                return super().invoke(ctx)
        except (click.ClickException, click.Abort, click.exceptions.Exit, BrokenPipeError, EOFError):
            raise
        except Exception as error:
            if os.environ.get("RULEWRIGHT_DEBUG") and not isinstance(error, RulewrightError | OSError):
                raise
            ctx.exit(report(error))


def report(error: Exception) -> int:
    """Tells the user what went wrong, and gives the exit status."""
    if isinstance(error, ContentError):
        print_diagnostics(error.diagnostics, err=True)
        # A problem that is in no file is in what was typed.
        return 1 if any(diagnostic.place.file for diagnostic in error.diagnostics) else 2
    if isinstance(error, RulewrightError):
        tell(f"error: {error}")
    elif isinstance(error, OSError):
        tell(f"error: {error.filename}: {error.strerror}" if error.filename else f"error: {error}")
    else:
        tell(f"internal error: {type(error).__name__}: {error}")
        tell("This is a fault in Rulewright. Set RULEWRIGHT_DEBUG=1 to see where it happened.")
    return 1


def is_compiled() -> bool:
    spec = find_spec("rulewright.machine.core.state")
    return spec is not None and isinstance(spec.loader, ExtensionFileLoader)


def _print_version(context: click.Context, _option: click.Parameter, wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        click.echo(
            f"rulewright {version('rulewright')} ({'compiled' if is_compiled() else 'plain Python'} interpreter)"
        )
        context.exit()


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_print_version,
    help="Show the version, and whether the interpreter is compiled.",
)
def cli() -> None:
    """Check, play, balance and print a tactics game that is written as YAML.

    PACK is a shipped pack's id or a folder or zip with a pack.yaml. `rulewright show` lists the shipped ones.
    """


def main() -> None:
    # Content is many small objects that live long, which the default would scan again and again.
    # The later thresholds come down to match, or a studio or a watch would pile up the games that it has replaced.
    gc.set_threshold(100_000, 3, 3)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A name that the terminal's encoding lacks is no reason to stop.
            # Windows would write a file or a pipe in its ANSI code page, which lacks most letters.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    try:
        cli(prog_name="rulewright")
    finally:
        gc.freeze()  # or Python would take all that content apart on its way out
