"""python -m tests.benchmarks.playtesting [--seconds N] [NAME...]: how many planted faults a playtest names.

A NAME is a fault's, or else a shipped game's. Such a game is playtested unchanged with two seeds, and each finding of
the first is looked for in the second. Seconds are of one core's CPU time.
"""

import json
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import click
import yaml

from rulewright_tools.balance.playtest.session import playtest
from rulewright_tools.balance.studies import Study
from rulewright_tools.balance.workers import Lab
from rulewright_tools.checking import checked_game

FAULTS = yaml.safe_load(Path(__file__).with_name("planted_faults.yaml").read_text(encoding="utf-8"))


def planted(name, folder):
    fault, pack = FAULTS[name], folder / name
    pack.mkdir()
    (pack / "pack.yaml").write_text(f"id: {name}\nrequires: [{fault['game']}]\n")
    (pack / "fault.yaml").write_text(json.dumps(fault["mod"]))
    return Study(checked_game(pack), template=fault.get("template"))


def names_it(finding, name):
    fault = FAULTS[name]
    return finding["kind"] in fault["kinds"] and fault.get("about", finding["about"][0]) in finding["about"]


def findings_of(study, seconds):
    with Lab(jobs=1, clock=time.process_time) as lab:
        return playtest(study, lab, seconds).data["findings"]


def show(name, findings, marks):
    print(f"{name}: {sum(marks)} of {len(marks)}")
    for finding, mark in zip(findings, marks, strict=True):
        print(f"  {'*' if mark else ' '} {finding['text']}", flush=True)


@click.command()
@click.option("--seconds", default=60)
@click.option("--seed", default=1)
@click.argument("names", nargs=-1)
def main(seconds, seed, names):
    named = []
    with tempfile.TemporaryDirectory() as folder:
        for name in names or FAULTS:
            if name in FAULTS:
                findings = findings_of(replace(planted(name, Path(folder)), seed=seed), seconds)
                marks = [names_it(finding, name) for finding in findings]
                named.append(any(marks))
            else:
                findings, again = (findings_of(Study(checked_game(name), seed=seed + one), seconds) for one in (0, 1))
                subjects = [(finding["kind"], finding["about"]) for finding in again]
                marks = [(finding["kind"], finding["about"]) in subjects for finding in findings]
            show(name, findings, marks)
    print(f"Named {sum(named)} of {len(named)} planted faults.")


if __name__ == "__main__":
    main()
