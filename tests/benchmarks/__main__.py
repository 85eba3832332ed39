"""python -m tests.benchmarks [--seed N] [GROUP...], in a compiled install with the extra `bench`."""

import tempfile
from pathlib import Path

import click
from tests.benchmarks import browser, calls, commands, editor, playing, rates, studio
from tests.benchmarks.timing import RULEWRIGHT, timed

GROUPS = {
    group.__name__: group
    for group in (
        *(playing.plain_play, playing.greedy_play, playing.large_board, playing.large_map),
        *(commands.start_up, commands.checking, commands.publishing, commands.scaling, commands.long_games),
        *(commands.own_sheets, commands.pricing),
        # These print tables of their own, and so come last.
        *(rates.random_play, calls.api_calls, editor.in_an_editor, browser.in_the_browser),
        *(studio.studio_requests, studio.large_games_in_the_studio),
    )
}


@click.command()
@click.option("--seed", default=1, help="Seeds the games, and the large inputs.")
@click.argument("groups", nargs=-1, type=click.Choice(list(GROUPS)))
def main(seed, groups):
    """Time Rulewright beside its peers, and print Markdown tables."""
    print(timed(*RULEWRIGHT, "--version", repeats=1).output)
    print("| work | Rulewright | beside | ratio | peak memory |\n|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        for name in groups or GROUPS:
            GROUPS[name](Path(folder), seed)


if __name__ == "__main__":
    main()
