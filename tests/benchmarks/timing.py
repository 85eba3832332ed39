"""Runs a command as a user would, and measures it."""

import os
import subprocess
import sys
import tempfile
import time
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


def _once(command, typed):
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        began = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), stdin=subprocess.PIPE, stdout=output, stderr=errors)
        process.stdin.write(typed.encode())
        process.stdin.close()
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - began, status
        output.seek(0)
        errors.seek(0)
        if status:
            raise SystemExit(f"{command[:6]} failed:\n{output.read()[-2000:]}{errors.read()[-2000:]}")
        return Run(seconds, usage.ru_maxrss / 1024, output.read())


def timed(*command, repeats=3, typed=""):
    """The quickest of a few runs, start-up included."""
    return min(_once(command, typed) for _ in range(repeats))


def python(script, *arguments):
    return timed(sys.executable, "-c", script, *arguments)


def row(work, ours, beside="", ratio="", run=None):
    print(f"| {work} | {ours} | {beside} | {ratio} | {f'{run.megabytes:.0f} MB' if run else ''} |", flush=True)


def duration(seconds):
    for unit, name in ((1, "s"), (1e-3, "ms")):
        if seconds >= unit:
            return f"{seconds / unit:,.{1 if seconds < 100 * unit else 0}f} {name}"
    return f"{seconds * 1e6:.0f} µs"


def table(heading, columns):
    """A table of its own. Each column holds seconds, or a text, by the name of its row."""
    print(f"\n| {heading} | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}")
    for name in dict.fromkeys(name for column in columns.values() for name in column):
        cells = (column.get(name, "") for column in columns.values())
        print(
            f"| {name} | {' | '.join(duration(one) if isinstance(one, float) else one for one in cells)} |", flush=True
        )
