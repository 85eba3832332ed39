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


def _once(command):
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        began = time.perf_counter()
        process = subprocess.Popen([str(word) for word in command], stdout=output, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - began, status
        output.seek(0)
        errors.seek(0)
        if status:
            raise SystemExit(f"{command[:6]} failed:\n{output.read()[-2000:]}{errors.read()[-2000:]}")
        return Run(seconds, usage.ru_maxrss / 1024, output.read())


def timed(*command, repeats=3):
    """The quickest of a few runs, start-up included."""
    return min(_once(command) for _ in range(repeats))


def python(script, *arguments):
    return timed(sys.executable, "-c", script, *arguments)


def row(work, ours, beside="", ratio="", run=None):
    print(f"| {work} | {ours} | {beside} | {ratio} | {f'{run.megabytes:.0f} MB' if run else ''} |", flush=True)
