"""`rulewright prices`: suggests fair prices, and writes them as a mod."""

from pathlib import Path
from typing import Any

import click

from rulewright_tools.balance.commands.options import (
    INTERRUPTED,
    open_lab,
    output_option,
    replays_option,
    report_option,
    study_options,
)
from rulewright_tools.balance.commands.outputs import check_page, deliver, save_replays
from rulewright_tools.balance.reports.tuning import prices_report
from rulewright_tools.balance.studies import Study
from rulewright_tools.balance.tuning.mod_writer import ModWriter
from rulewright_tools.balance.tuning.prices import USUAL_GAMES, suggest_prices
from rulewright_tools.cli.options import json_option, pack_and_mods
from rulewright_tools.cli.output import tell


@click.command()
@pack_and_mods
@output_option("priced")
@study_options(games=USUAL_GAMES, without=("--from", "--swap", "--one-team"))
@replays_option
@report_option
@json_option
def prices(
    pack: str,
    mods: tuple[str, ...],
    output: Path,
    jobs: int | None,
    cluster: str | None,
    replays: Path | None,
    report: Path | None,
    as_json: bool,
    **fields: Any,
) -> None:
    """Suggest a price for each thing that an army can buy, check them on fresh games, and write them as a mod.

    The game needs a budget. Armies are bought at random, for the total and the places of the start that you choose.
    """
    check_page(report)
    writer = ModWriter(pack, mods, output, "prices")
    writer.check_folder()
    with open_lab(jobs, cluster) as lab:
        priced = suggest_prices(Study(writer.game, **fields), writer, lab)
    save_replays(priced.data["findings"], priced.replays, replays)
    deliver(priced.data, prices_report(priced.data, priced.replays, bool(report)), writer.game, as_json, report)
    if lab.stopped:
        tell("Stopped early, so no mod was written.")
        raise click.exceptions.Exit(INTERRUPTED)
    if priced.setting:
        writer.write(priced.setting, priced.data["findings"][0]["text"])
    tell(f"Wrote the mod {output}." if priced.setting else "No price is to change, so no mod was written.")
