"""Proves that `pip install` takes only wheels, on each system and Python that the README names.

pip is not told to prefer wheels, since a user's pip is not: it takes the newest version even if that is only source.
"""

import json
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path
from typing import NamedTuple


class System(NamedTuple):
    name: str
    platform: str
    machine: str
    tags: list[str]


def linux(machine: str) -> System:
    tags = [f"manylinux_2_{minor}_{machine}" for minor in range(28, 4, -1)]
    return System("Linux", "linux", machine, [*tags, f"manylinux2014_{machine}"])


SYSTEMS = [
    System("Windows", "win32", "AMD64", ["win_amd64"]),
    System("Darwin", "darwin", "arm64", ["macosx_12_0_arm64"]),
    System("Darwin", "darwin", "x86_64", ["macosx_12_0_x86_64"]),
    linux("x86_64"),
    linux("aarch64"),
]

# Whatever --platform says, pip evaluates markers for the running interpreter, and insists on --only-binary.
# It would also run a source archive's build to learn its needs, where naming the archive is enough.
PIP_ELSEWHERE = """
import json, sys
from pip._internal.cli import cmdoptions, main
from pip._internal.distributions.sdist import SourceDistribution
from pip._vendor.packaging import markers

environment = markers.default_environment() | json.loads(sys.argv[1])
markers.default_environment = environment.copy
cmdoptions.check_dist_restriction = lambda *_, **__: None
SourceDistribution.prepare_distribution_metadata = lambda it, *_, **__: sys.exit(f"no wheel: {it.req.link.filename}")
sys.exit(main.main(sys.argv[2:]))
"""


def fault(requirements: list[str], system: System, python: str) -> str:
    """What stands in the way of an install there. Empty if nothing does."""
    markers = {
        "os_name": "nt" if system.platform == "win32" else "posix",
        "platform_machine": system.machine,
        "platform_system": system.name,
        "python_full_version": f"{python}.0",
        "implementation_version": f"{python}.0",
        "python_version": python,
        "sys_platform": system.platform,
    }
    # Cannot be met, so a pip that ignores those markers fails.
    canary = f"pip<0; sys_platform != '{system.platform}' or python_version != '{python}'"
    command = [sys.executable, "-c", PIP_ELSEWHERE, json.dumps(markers), "install", "--dry-run", "--ignore-installed"]
    command += ["--quiet", f"--python-version={python}", *(f"--platform={tag}" for tag in system.tags)]
    done = subprocess.run([*command, canary, *requirements], capture_output=True, encoding="utf-8")
    return (done.stderr.strip().rpartition("SystemExit: ")[2] or "pip failed") if done.returncode else ""


def main() -> int:
    settings = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8"))
    project = settings["project"]
    requirements = settings["build-system"]["requires"] + project["dependencies"]
    requirements += project["optional-dependencies"]["test"] + project["optional-dependencies"]["cluster"]
    pythons = [line.rpartition(" ")[2] for line in project["classifiers"] if "Python :: 3." in line]
    targets = list(product(SYSTEMS, pythons))
    failed = False
    with ThreadPoolExecutor(4) as pool:
        faults = pool.map(lambda target: fault(requirements, *target), targets)
        for (system, python), found in zip(targets, faults, strict=True):
            print(f"{system.name} {system.machine}, Python {python}: {found or 'all wheels'}", flush=True)
            failed |= bool(found)
    return int(failed or not targets)


if __name__ == "__main__":
    sys.exit(main())
