"""Runs a command as a user would, and measures it."""

import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from tests.machine.helpers import FROM_SOURCE

RULEWRIGHT = [str(Path(sys.executable).with_name("rulewright"))]
PLAIN_RULEWRIGHT = [sys.executable, "-c", FROM_SOURCE + "from rulewright_tools.cli.main import main\nmain()"]


class Run(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of the largest process."""
    output: str


# A process's peak starts from the size of the one that started it, so this small one does.
LAUNCHER = """
import os, sys, time
began = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(time.perf_counter() - began, usage.ru_maxrss / 1024, file=sys.stderr)
sys.exit(bool(status))
"""


def _once(command, typed):
    launch = [sys.executable, "-S", "-c", LAUNCHER, *map(str, command)]
    run = subprocess.run(launch, input=typed, capture_output=True, text=True)
    if run.returncode:
        raise SystemExit(f"{command[:6]} failed:\n{run.stdout[-2000:]}{run.stderr[-2000:]}")
    return Run(*map(float, run.stderr.split()[-2:]), run.stdout)


def timed(*command, repeats=3, typed=""):
    """The quickest of a few runs, start-up included."""
    return min(_once(command, typed) for _ in range(repeats))


def row(work, ours, beside="", ratio="", run=None):
    print(f"| {work} | {ours} | {beside} | {ratio} | {f'{run.megabytes:.0f} MB' if run else ''} |", flush=True)


def duration(seconds):
    for unit, name in ((1, "s"), (1e-3, "ms")):
        if seconds >= unit:
            return f"{seconds / unit:,.{1 if seconds < 100 * unit else 0}f} {name}"
    return f"{seconds * 1e6:.{1 if seconds < 1e-5 else 0}f} µs"


def table(heading, columns):
    """A table of its own. Each column holds seconds, or a text, by the name of its row."""
    print(f"\n| {heading} | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}")
    for name in dict.fromkeys(name for column in columns.values() for name in column):
        cells = (column.get(name, "") for column in columns.values())
        print(
            f"| {name} | {' | '.join(duration(one) if isinstance(one, float) else one for one in cells)} |", flush=True
        )
