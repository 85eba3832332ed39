"""The recipes on the cookbook's further pages are followed as a reader would follow them."""

import re

import pytest
from tests.authoring.helpers import run
from tests.content.test_docs import page, sound_pack

# Each page's game, and that game's template
GAMES = {
    "cookbook-abstract": ("pebbles", "bare"),
    "cookbook-maps": ("ramble", "vale"),
    "cookbook-turns": ("brawl", "yard"),
    "cookbook-dice": ("sortie", "duel"),
    "reactions": ("fray", "ring"),
    "cards": ("duel", "field"),
}


def parts(name):
    introduction, *sections = page(name).split("\n## ")
    return introduction, {section.partition("\n")[0]: section for section in sections if "```yaml" in section}


@pytest.mark.parametrize("name", GAMES)
def test_the_page_lists_each_recipe(name):
    introduction, recipes = parts(name)
    assert re.findall(r"(?m)^\| \[(.+?)\]", introduction) == list(recipes)


@pytest.mark.parametrize(("name", "title"), [(name, title) for name in GAMES for title in parts(name)[1]])
def test_a_recipe_is_sound_passes_its_scenario_and_can_be_simulated_and_printed(name, title, tmp_path):
    (introduction, recipes), (game, usual) = parts(name), GAMES[name]
    sound_pack(introduction, tmp_path / game)
    manifest = f"```yaml\n# pack.yaml\nid: trial\nrequires: [../{game}]\n```"
    mod = sound_pack(manifest + recipes[title], tmp_path / "trial")
    result = run("test", mod)
    assert re.search(r"[1-9] passed, 0 failed$", result.output), result.output
    template = re.findall(r"template: (\w+)", f"{recipes[title]}template: {usual}")[0]
    assert run("sim", mod, "--template", template, "--bots", "random", "--games", "2", "--jobs", "1").exit_code == 0
    assert run("book", mod, "-o", tmp_path / "book").exit_code == 0
