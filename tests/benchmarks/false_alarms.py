"""python -m tests.benchmarks.false_alarms [--runs N]: how often the lab reports a difference where there is none.

Each run has other dice, and bots that learn afresh with little practice, so that the noise of learning is large.
"""

import tempfile
from pathlib import Path

import click
from tests.balance.helpers import brawl, mod, run

from rulewright import load
from rulewright.bots.training import Training

OTHER_DICE = "patch: {ability_types: {deed: {afterwards: [{chance: 50, named: idle, then: [{gain: {life: 0}}]}]}}}"
EIGHT_ALIKE = (
    "classes: {" + ", ".join(f"fox_{mark}: {{extends: fox, letter: {mark.upper()}}}" for mark in "abcdeg") + "}"
)


def compared(data):
    return data["findings"] or any(row["verdict"] in ("higher", "lower") for row in data["against"]["changes"])


def ranked(data):
    return any(one["verdict"] != "too close to call" for one in data["strength"]["classes"])


@click.command()
@click.option("--runs", default=100)
@click.option("--games", default=400)
@click.option("--effort", default=2)
def main(runs, games, effort):
    with tempfile.TemporaryDirectory() as folder:
        base = brawl(Path(folder))
        cases = {
            "a game against itself on other dice": (load(mod(base, OTHER_DICE)), {"before": load(base)}, compared),
            "eight classes that are alike": (load(mod(base, EIGHT_ALIKE, "alike")), {"strength": True}, ranked),
        }
        for name, (game, fields, says_something) in cases.items():
            each = (
                run(game, games=games, seed=seed, training=Training(seed, effort), **fields) for seed in range(runs)
            )
            print(f"{name}: {sum(bool(says_something(data)) for data in each)} of {runs} runs", flush=True)


if __name__ == "__main__":
    main()
