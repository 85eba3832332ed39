"""`rulewright playtest`: looks for what is broken in a game."""

from pathlib import Path
from typing import Any

import click

from rulewright_tools.balance.commands.options import (
    INTERRUPTED,
    given_position,
    progress_bar,
    replays_option,
    report_option,
    study_options,
    warn_if_slow,
)
from rulewright_tools.balance.commands.outputs import check_page, deliver, save_replays
from rulewright_tools.balance.playtest import session
from rulewright_tools.balance.reports.playtest import playtest_report
from rulewright_tools.balance.studies import Study
from rulewright_tools.balance.workers import Lab
from rulewright_tools.checking import checked_game
from rulewright_tools.cli.options import json_option, pack_and_mods


@click.command()
@pack_and_mods
@click.option(
    "--seconds",
    type=click.IntRange(1, session.MOST_SECONDS),
    default=session.USUAL_SECONDS,
    show_default=True,
    metavar="N",
    help="About how long it may take.",
)
@study_options(games=1, without=("--games", "--swap", "--one-team", "--bots"))
@replays_option
@report_option
@json_option
def playtest(
    pack: str,
    mods: tuple[str, ...],
    seconds: int,
    scenario_file: Path | None,
    jobs: int | None,
    cluster: str | None,
    replays: Path | None,
    report: Path | None,
    as_json: bool,
    **fields: Any,
) -> None:
    """Look for what is broken in a game, and show each finding in a replay.

    It looks for a quick or forced win, a seat's advantage, a dominant opening, ability, class or army, a choice that
    is never worth taking, a free loop, stalling that pays, an ending that never comes, and a lead that is never lost.
    """
    check_page(report)
    game = checked_game(pack, mods)
    study = Study(game, position=given_position(game, scenario_file, fields), **fields)
    warn_if_slow(cluster)
    with progress_bar("seconds") as progress, Lab(jobs, cluster) as lab:
        tested = session.playtest(study, lab, seconds, progress)
    save_replays(tested.data["findings"], tested.replays, replays)
    deliver(tested.data, playtest_report(tested, with_games=bool(report)), game, as_json, report)
    if lab.stopped:
        raise click.exceptions.Exit(INTERRUPTED)
