"""The games of the manual's page on reactions."""

from tests.content.test_cookbook_pages import parts
from tests.content.test_docs import blocks, save

import rulewright

INTRODUCTION, RECIPES = parts("reactions")


def write_recipe(title, folder):
    """Returns the folder of a whole game with that recipe in it."""
    for text, pack in ((INTRODUCTION, "fray"), (RECIPES[title], "trial")):
        for _, block in blocks(text):
            save(block, folder / pack)
    (folder / "trial" / "pack.yaml").write_text("id: trial\nname: Trial\nrequires: [../fray]\n", encoding="utf-8")
    return folder / "trial"


def recipe(title, folder):
    return rulewright.load(write_recipe(title, folder))


def told(match):
    return [event.text for event in match.log()]
