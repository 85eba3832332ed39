"""The recipes for dice, tables and growth are followed as a reader would follow them."""

import re

import pytest
from tests.authoring.helpers import run
from tests.content.test_docs import page, sound_pack

INTRODUCTION, *SECTIONS = page("cookbook-dice").split("\n## ")
RECIPES = {section.partition("\n")[0]: section for section in SECTIONS}


def test_the_page_lists_each_recipe():
    assert re.findall(r"(?m)^\| \[(.+?)\]", INTRODUCTION) == list(RECIPES)


@pytest.mark.parametrize("title", RECIPES)
def test_a_recipe_is_sound_passes_its_scenario_and_can_be_simulated_and_printed(title, tmp_path):
    sound_pack(INTRODUCTION, tmp_path / "sortie")
    mod = sound_pack("```yaml\n# pack.yaml\nid: trial\nrequires: [../sortie]\n```" + RECIPES[title], tmp_path / "trial")
    result = run("test", mod)
    assert result.output.endswith("1 passed, 0 failed\n"), result.output
    assert run("sim", mod, "--bots", "random", "--games", "2", "--jobs", "1").exit_code == 0
    assert run("book", mod, "-o", tmp_path / "book").exit_code == 0
