"""`rulewright tune`: searches values toward a target, and writes the best as a mod."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from rulewright_tools.balance import tuning
from rulewright_tools.balance.command import INTERRUPTED
from rulewright_tools.balance.sections import Row, Section, percent, players
from rulewright_tools.balance.studies import Study
from rulewright_tools.balance.summary import Data
from rulewright_tools.balance.terminal import given_position, open_lab, pairs, print_sections, study_options
from rulewright_tools.balance.trials import LabError
from rulewright_tools.balance.workshop import Workshop, spelled
from rulewright_tools.cli.options import json_option, pack_and_mods
from rulewright_tools.cli.output import counted, say_json, tell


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
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    default="tuned",
    show_default=True,
    metavar="DIR",
    help="The mod's folder.",
)
@study_options(games=200)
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
    as_json: bool,
    **fields: Any,
) -> None:
    """Search values for a target win rate or strength, and write the best as a mod.

    Each combination plays --games games. The best three play more, and the winner is then measured on fresh seeds.
    Where both teams field the same pieces, a change helps both: use --one-team or --swap, or aim at a strength.
    """
    try:
        target, ranges = tuning.Target.read(aim), {path: tuning.read_values(text) for path, text in vary.items()}
    except LabError as error:
        raise click.UsageError(str(error)) from None
    if fields["one_team"] and target.figure == "strength":
        raise click.UsageError("a strength is fitted with the same rules for both teams, so leave out --one-team")
    workshop = Workshop(pack, mods, output)
    workshop.check_folder()
    study = Study(workshop.game, position=given_position(workshop.game, scenario_file, fields), **fields)
    with open_lab(jobs, cluster) as lab:
        data = tuning.tune(study, ranges, target, workshop, lab)
    aimed_at = target.described(workshop.game.rules.words.team[0])
    if as_json:
        say_json(data)
    else:
        now = f"Now: {spelled(data['current'])}. Games are between {players(study.bots)}. Intervals are at 95%."
        print_sections(f"Tuning {aimed_at} to {100 * target.value:g}%", now, _sections(data))
    if data["winner"] is None:
        tell("Stopped early, so no mod was written.")
        raise click.exceptions.Exit(INTERRUPTED)
    if {path: str(value) for path, value in data["winner"]["values"].items()} == data["current"]:
        tell("The best values are those that the game has now, so the mod changes nothing.")
    found = f"Between {players(study.bots)}, {aimed_at} was {percent(data['winner']['estimate'])}."
    workshop.write(data["winner"]["values"], found)
    tell(f"Wrote the mod {output}.")


def _sections(data: Data) -> Iterator[Section]:
    verdict = (
        "Confirmed: the target is inside this interval."
        if data["confirmed"]
        else "Not confirmed: this is the nearest found, and it misses the target. Try other values, or finer steps."
    )
    stages = {"Survey": data["survey"], "Finalists": data["finalists"], "Winner": [*filter(None, [data["winner"]])]}
    for name, tried in stages.items():
        if tried:
            rows = [Row([*map(str, one["values"].values()), percent(one["estimate"])]) for one in tried]
            lead = counted(tried[0]["games"], "game") + (", on fresh seeds." if name == "Winner" else " each.")
            yield Section(name, lead, [*data["current"], "Result"], rows, verdict if name == "Winner" else "")
