"""`rulewright sim`: plays games between bots."""

from pathlib import Path
from typing import Any

import click

from rulewright_tools.balance.commands.options import (
    FILE,
    INTERRUPTED,
    given_position,
    open_lab,
    report_option,
    study_options,
)
from rulewright_tools.balance.commands.outputs import check_page, deliver, save_game
from rulewright_tools.balance.reports.study import study_report
from rulewright_tools.balance.studies import Study
from rulewright_tools.checking import checked_game
from rulewright_tools.cli.options import json_option, pack_and_mods
from rulewright_tools.cli.output import tell


@click.command()
@pack_and_mods
@study_options(games=1_000)
@click.option("--against", metavar="MOD", help="Play the same seeds without and with this mod, and compare.")
@click.option("--strength", is_flag=True, help="Also fit each class's strength, from as many games again.")
@click.option("--matchups", is_flag=True, help="Also play as many games of every template and pair of armies.")
@report_option
@click.option("--save", type=(click.IntRange(1), FILE), metavar="N FILE", help="Only save game N, for `replay`.")
@json_option
def sim(
    pack: str,
    mods: tuple[str, ...],
    scenario_file: Path | None,
    jobs: int | None,
    cluster: str | None,
    against: str | None,
    report: Path | None,
    save: tuple[int, Path] | None,
    as_json: bool,
    **fields: Any,
) -> None:
    """Play games between bots, and say what they show, with 95% intervals.

    Ctrl-C stops early, and reports the games that are done.
    """
    if fields["one_team"] and not against:
        raise click.UsageError("--one-team needs --against MOD, whose changes team 1 is to have")
    check_page(report)
    game = checked_game(pack, mods)
    game, before = (checked_game(pack, (*mods, against)), game) if against else (game, None)
    if save and not fields["strength"]:
        fields["games"] = max(fields["games"], save[0])
    study = Study(game, before, position=given_position(game, scenario_file, fields), **fields)
    if save:
        save_game(save[1], study.match(save[0]), save[0])
        tell(f"Saved game {save[0]:,} as {save[1]}.")
        return
    with open_lab(jobs, cluster) as lab:
        data = study.run(lab)
    deliver(data, study_report(data), game, as_json, report)
    if lab.stopped:
        raise click.exceptions.Exit(INTERRUPTED)
