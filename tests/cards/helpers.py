"""The games of the manual's page on cards, and matches that are under way."""

import random
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.content.test_cookbook_pages import parts
from tests.content.test_docs import sound_pack

import rulewright

RECIPES = list(parts("cards")[1])


@cache
def recipe(*titles):
    introduction, recipes = parts("cards")
    with TemporaryDirectory() as folder:
        sound_pack(introduction, Path(folder) / "duel")
        manifest = "```yaml\n# pack.yaml\nid: trial\nrequires: [../duel]\n```"
        return rulewright.load(sound_pack(manifest + "".join(map(recipes.get, titles)), Path(folder) / "trial"))


def under_way(game, seed, actions):
    match, chance = game.start(seed=seed), random.Random(seed)
    for _ in range(actions):
        later = match.clone()
        later.apply(chance.choice(match.legal_actions()))
        if later.result:
            break
        match = later
    return match
