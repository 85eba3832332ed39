"""What the lab's commands share: their options, and a progress bar."""

import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from rulewright.api.bots import BOTS, UnknownBot, read_bot
from rulewright.api.play import Game, Position
from rulewright_tools.balance.studies import MOST_GAMES, MOST_TURNS
from rulewright_tools.balance.workers import Lab, Progress
from rulewright_tools.cli.main import is_compiled
from rulewright_tools.cli.options import Command
from rulewright_tools.cli.output import tell

MOST_JOBS = 512
INTERRUPTED = 130
FILE = click.Path(dir_okay=False, path_type=Path)


def _listed(_context: click.Context, _option: click.Parameter, text: str | None) -> tuple[str, ...]:
    return tuple(name.strip() for name in text.split(",")) if text else ()


def _bots(context: click.Context, option: click.Parameter, text: str) -> tuple[str, ...]:
    names = _listed(context, option, text) or ("",)
    try:
        for name in names:
            read_bot(name)
    except UnknownBot as error:
        raise click.BadParameter(str(error)) from None
    return names


def pairs(_context: click.Context, option: click.Parameter, texts: tuple[str, ...]) -> dict[str, str]:
    found: dict[str, str] = {}
    for text in texts:
        key, _, value = map(str.strip, text.partition("="))
        if not key or not value or key in found:
            raise click.BadParameter(f"write it as {option.metavar}, and name each only once")
        found[key] = value
    return found


def study_options(games: int, without: Collection[str] = ()) -> Callable[[Command], Command]:
    """Gives a command `scenario_file`, `jobs` and `cluster`, and the rest as a Study's fields. `without` has flags
    to leave out."""

    def option(flag: str, *names: str, **settings: Any) -> Callable[[Any], Any] | None:
        return None if flag in without else click.option(flag, *names, **settings)

    options = [
        option("--template", metavar="ID", help="The starting position. The game's own by default."),
        option(
            "--from",
            "scenario_file",
            type=click.Path(exists=True, dir_okay=False, path_type=Path),
            metavar="SCENARIO-FILE",
            help="Start from the position of this file's first scenario.",
        ),
        option("--armies", callback=_listed, metavar="A,B", help="Start with these armies, one for each team."),
        option("--teams", type=int, metavar="N", help="How many teams play, with any that the rules play."),
        option("--option", "options", multiple=True, callback=pairs, metavar="NAME=VALUE", help="Set a game's option."),
        option(
            "--swap", "swaps", multiple=True, callback=pairs, metavar="CLASS=CLASS", help="Replace a class on team 1."
        ),
        option("--one-team", is_flag=True, help="Give the change to team 1 only."),
        option(
            "--bots",
            default="greedy",
            callback=_bots,
            metavar="A,B",
            help=f"One for each team, or one for all: {', '.join(BOTS)} or search:STEPS.  [default: greedy]",
        ),
        option("--games", type=click.IntRange(1, MOST_GAMES), default=games, metavar="N", show_default=True),
        option("--seed", type=int, default=1, metavar="S", show_default=True, help="The same seed repeats a run."),
        option(
            "--max-turns",
            type=click.IntRange(1, MOST_TURNS),
            default=400,
            metavar="T",
            show_default=True,
            help="A longer game counts as unfinished.",
        ),
        option("--jobs", type=click.IntRange(1, MOST_JOBS), metavar="J", help="Processes; one a core by default."),
        option("--cluster", metavar="ADDRESS", help="Play on the workers of a Dask scheduler."),
    ]

    def decorate(command: Command) -> Command:
        for add in filter(None, reversed(options)):
            command = add(command)
        return command

    return decorate


def output_option(default: str) -> Callable[[Command], Command]:
    folder = click.Path(file_okay=False, path_type=Path)
    return click.option(
        "-o", "--output", type=folder, default=default, show_default=True, metavar="DIR", help="The mod's folder."
    )


replays_option = click.option(
    "--replays",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Keep the findings' replays here, and not in the cache.",
)
report_option = click.option("--report", type=FILE, metavar="FILE.html", help="Write the report as one page.")


def given_position(game: Game, scenario_file: Path | None, fields: dict[str, Any]) -> Position | None:
    if scenario_file is None:
        return None
    if fields["template"] or fields["armies"] or fields["options"]:
        raise click.UsageError("--from gives the whole position, so leave out --template, --armies and --option")
    from rulewright.api.scenarios import first_position

    return first_position(game, scenario_file)


@contextmanager
def open_lab(jobs: int | None, cluster: str | None) -> Iterator[Lab]:
    warn_if_slow(cluster)
    with progress_bar("games") as progress, Lab(jobs, cluster, progress) as lab:
        yield lab


def warn_if_slow(cluster: str | None) -> None:
    if not is_compiled() and not cluster:
        tell("The interpreter is running as plain Python, so games are many times slower. See docs/balance.md.")


@contextmanager
def progress_bar(unit: str) -> Iterator[Progress | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich import console, progress

    columns = (progress.BarColumn(), progress.MofNCompleteColumn(), unit, progress.TimeRemainingColumn())
    with progress.Progress(*columns, console=console.Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
