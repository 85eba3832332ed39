"""The manual explains every code that the source can report, and states the limits that the source has."""

import ast
import re
from pathlib import Path

import pytest

from rulewright.board import graphs
from rulewright.language.core import readers, scope
from rulewright.language.setup import boards
from rulewright.language.vocabulary import dice, tables
from rulewright.language.vocabulary import reaches as geometry
from rulewright.language.words import rolls
from rulewright.machine.core import layout, scoring
from rulewright.machine.decisions import branching
from rulewright.machine.nodes import pools
from rulewright.packs import limits, literals

ROOT = Path(__file__).parents[2]
REPORTERS = {"error", "warning", "fail", "refusal", "slip", "Diagnostic"}


def codes_in_source():
    sources = (
        path.read_text(encoding="utf-8") for folder in ("engine", "tools") for path in (ROOT / folder).rglob("*.py")
    )
    for call in (node for source in sources for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)):
        name = getattr(call.func, "attr", getattr(call.func, "id", ""))
        if name in REPORTERS and len(call.args) >= 3:
            code = call.args[name == "Diagnostic"]
            if isinstance(code, ast.Constant):
                yield code.value


def test_every_code_is_explained_and_every_explained_code_exists():
    rows = re.findall(r"(?m)^\| (`[^|]*`) \|", (ROOT / "docs/problems.md").read_text(encoding="utf-8"))
    assert sorted(code for row in rows for code in re.findall(r"`(.+?)`", row)) == sorted(set(codes_in_source()))


@pytest.mark.parametrize(
    ("row", "limit"),
    [
        ("one file,", limits.FILE_BYTES // limits.MEGABYTE),
        ("levels of nesting", limits.NESTING),
        ("values that one file's aliases", limits.EXPANDED_VALUES),
        ("characters in an id", limits.ID_LENGTH),
        ("bases in one chain", limits.EXTENDS_CHAIN),
        ("values that all definitions", limits.INHERITED_VALUES),
        ("any number", literals.LARGEST),
        ("words in one definition", scope.MOST_WORDS),
        ("words nested", scope.DEEPEST_WORD),
        ("choices in one", layout.MOST_CHOICES),
        ("dice in one notation", readers.MOST_DICE),
        ("faces on a die", readers.MOST_FACES),
        ("symbols on one face", dice.MOST_SYMBOLS),
        ("counts taken", rolls.MOST_TALLIES),
        ("rows of a table", tables.MOST_HEADINGS),
        ("dice in a roll whose", pools.MOST_IN_POOL),
        ("different positions", branching.MOST_BRANCHES),
        ("steps played", branching.MOST_PLAYS),
        ("multiplications", scoring.MOST_WORK),
        ("ways in one", geometry.MOST_WAYS),
        ("cells along", geometry.LARGEST_SIDE),
        ("lines of cells", boards.MOST_LINES),
        ("spaces on a board", graphs.MOST_SPACES),
        ("teams", layout.MOST_TEAMS),
        ("steps between", layout.MOST_STEPS),
        ("triggers set off", layout.MOST_TRIGGERS),
        ("combinations of choices", layout.MOST_ACTIONS),
        ("pieces and areas", layout.MOST_RECORDS),
    ],
)
def test_the_page_of_limits_gives_the_real_ones(row, limit):
    page = (ROOT / "docs/limits.md").read_text(encoding="utf-8")
    assert re.search(rf"(?m)^\| {row}[^|]*\| {limit:,}( MB)? \|", page)
