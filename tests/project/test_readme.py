import re
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner
from ruamel.yaml import YAML

import rulewright
from rulewright.packs.tree import to_plain
from rulewright_tools.cli.main import cli

ROOT = Path(__file__).parents[2]
README = (ROOT / "README.md").read_text(encoding="utf-8")
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_spell_and_its_text_are_the_shipped_ones():
    shown = YAML(typ="safe").load(re.search(r"```yaml\n(.*?)```", README, re.S)[1])["spells"]["fireball"]
    shipped = rulewright.load("battleboardz").content.definitions["spells"]["fireball"]
    assert shown == to_plain(shipped.without("rulings", "icon", "flavor"))
    quoted = " ".join(line[2:] for line in README.splitlines() if line.startswith("> ")).partition(".** ")[2]
    assert quoted
    assert quoted in " ".join(CliRunner().invoke(cli, ["show", "battleboardz", "spells.fireball"]).output.split())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.S)
    links = [link for link in re.findall(r"\]\(([^)#]+)", prose) if "://" not in link]
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_readme_links_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in README] == []


def test_the_pythons_that_the_readme_names_are_those_whose_wheels_are_checked():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    first, last = map(int, re.search(r"Python 3\.(\d+) to 3\.(\d+)", README).groups())
    checked = [line.rpartition(" ")[2] for line in project["classifiers"] if "Python :: 3." in line]
    assert checked == [f"3.{minor}" for minor in range(first, last + 1)]
    assert project["requires-python"] == f">=3.{first}"


def test_the_readme_lists_every_command():
    listed = CliRunner().invoke(cli, ["--help"]).output.partition("Commands:")[2]
    commands = re.findall(r"^  (\w+) ", listed, re.M)
    assert "book" in commands
    assert [name for name in commands if f"`{name}`" not in README] == []
