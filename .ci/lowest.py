"""Prints each requirement of the build and of the product, pinned to the lowest version that it allows."""

import sys
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

settings = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8"))
for line in settings["build-system"]["requires"] + settings["project"]["dependencies"]:
    requirement = Requirement(line)
    floors = [each.version for each in requirement.specifier if each.operator in (">=", "==", "~=")]
    if not floors:
        sys.exit(f"pyproject.toml: give {line} a lowest version, with >=")
    requirement.specifier = SpecifierSet(f"=={floors[0]}")
    print(requirement)
