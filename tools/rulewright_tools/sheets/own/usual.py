"""What designers usually call their columns. The words are content, in `starters/columns.yaml`."""

import re
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from rulewright_tools.sheets.cells import folded


@cache
def usual() -> dict[str, Any]:
    text = (files("rulewright.content") / "starters" / "columns.yaml").read_text(encoding="utf-8")
    data: dict[str, Any] = yaml.load(text, yaml.CSafeLoader)
    return data


def bare(header: str) -> str:
    """Folded, without a unit in brackets or the prefix of an exported sheet."""
    return folded(re.sub(r"^(stats|values)\.|[(\[].*", "", header.strip(), flags=re.IGNORECASE)) or folded(header)


def usual_use(header: str) -> str:
    return next((use for use, headers in usual()["uses"].items() if bare(header) in headers), "")


def is_rules_text(header: str) -> bool:
    """Whether what is under it may be meant as a rule."""
    return bare(header) not in usual()["never_rules"] and usual_use(header) == "text"


def is_usual(header: str) -> bool:
    return bool(usual_use(header)) or any(bare(header) in part["headers"] for part in usual()["parts"].values())
