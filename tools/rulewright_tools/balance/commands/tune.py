"""`rulewright tune`: searches values toward a target, and writes the best as a mod."""

from pathlib import Path
from typing import Any

import click

from rulewright_tools.balance.commands.options import (
    INTERRUPTED,
    given_position,
    open_lab,
    output_option,
    pairs,
    report_option,
    study_options,
)
from rulewright_tools.balance.commands.outputs import check_page, deliver
from rulewright_tools.balance.errors import LabError
from rulewright_tools.balance.reports.document import percent, players
from rulewright_tools.balance.reports.tuning import tuning_report
from rulewright_tools.balance.studies import Study
from rulewright_tools.balance.tuning import search
from rulewright_tools.balance.tuning.mod_writer import ModWriter
from rulewright_tools.cli.options import json_option, pack_and_mods
from rulewright_tools.cli.output import tell


@click.command()
@pack_and_mods
@click.option(
    "--vary",
    multiple=True,
    required=True,
    callback=pairs,
    metavar="PATH=VALUES",
    help="A value's path, as `show` takes it, and LOW..HIGH, LOW..HIGH:STEP or A,B,C. May be repeated.",
)
@click.option(
    "--target",
    "aim",
    default="win=50",
    show_default=True,
    metavar="TARGET",
    help="win=PERCENT for team 1, starter=PERCENT, or strength:CLASS for an average strength.",
)
@output_option("tuned")
@study_options(games=200)
@report_option
@json_option
def tune(
    pack: str,
    mods: tuple[str, ...],
    vary: dict[str, str],
    aim: str,
    output: Path,
    scenario_file: Path | None,
    jobs: int | None,
    cluster: str | None,
    report: Path | None,
    as_json: bool,
    **fields: Any,
) -> None:
    """Search values for a target win rate or strength, and write the best as a mod.

    Each combination plays --games games. The best three play more, and the winner is then measured on fresh seeds.
    Where both teams field the same pieces, a change helps both: use --one-team or --swap, or aim at a strength.
    """
    try:
        target, ranges = search.Target.read(aim), {path: search.read_values(text) for path, text in vary.items()}
    except LabError as error:
        raise click.UsageError(str(error)) from None
    if fields["one_team"] and target.figure == "strength":
        raise click.UsageError("a strength is fitted with the same rules for both teams, so leave out --one-team")
    check_page(report)
    writer = ModWriter(pack, mods, output)
    writer.check_folder()
    study = Study(writer.game, position=given_position(writer.game, scenario_file, fields), **fields)
    with open_lab(jobs, cluster) as lab:
        data = search.tune(study, ranges, target, writer, lab)
    aimed_at = target.described(writer.game.rules.words.team[0])
    deliver(data, tuning_report(data, aimed_at), writer.game, as_json, report)
    if data["winner"] is None:
        tell("Stopped early, so no mod was written.")
        raise click.exceptions.Exit(INTERRUPTED)
    if {path: str(value) for path, value in data["winner"]["values"].items()} == data["current"]:
        tell("The best values are those that the game has now, so the mod changes nothing.")
    found = f"Between {players(study.bots)}, {aimed_at} was {percent(data['winner']['estimate'])}."
    writer.write(data["winner"]["values"], found)
    tell(f"Wrote the mod {output}.")
