"""A question that can only be declined changes nothing, wherever in a whole game it is put."""

import json
import random

import pytest
from tests.packs.helpers import write_pack

import rulewright
from rulewright import Action
from rulewright.packs.tree import to_plain

ASK = {"ask": {"teams": "any"}, "answers": ["waive"], "or": "waive", "always": True}
STEP_LISTS = ("do", "then", "otherwise", "afterwards", "each_turn", "each_own_turn", "each_round")
WAIVE = Action(None, "waive")


def with_questions(value, key=""):
    if isinstance(value, dict):
        return {name: with_questions(inner, name) for name, inner in value.items()}
    if not isinstance(value, list):
        return value
    inner = [with_questions(one) for one in value]
    return [step for one in inner for step in (ASK, one)] if key in STEP_LISTS else inner


def interrupted(game, folder):
    patch = {}
    for one in game.rules:
        if one.role in ("ability", "ability_type", "procedure", "status", "phase"):
            data = to_plain(game.rules.catalogue.ids(one.role)[one.id].data)
            changed = {key: new for key, new in with_questions(data).items() if new != data[key]}
            patch.setdefault(one.kind, {}).update({one.id: changed} if changed else {})
    rules = {
        "ability_types": {"waiving": {"of": "team"}},
        "abilities": {"waive": {"type": "waiving"}},
        "patch": {kind: each for kind, each in patch.items() if each},
    }
    return rulewright.load(
        write_pack(folder / "asking", f"requires: [{game.content.game.id}]", rules=json.dumps(rules))
    )


@pytest.mark.parametrize("pack", ["battleboardz", "untold", "marchlands"])
def test_a_game_plays_the_same_when_every_step_is_interrupted(pack, tmp_path, games=1, actions=40):
    game = rulewright.load(pack)
    other, questions = interrupted(game, tmp_path), 0
    for seed in range(games):
        plain, picks = game.start(seed=seed, first=1), random.Random(seed)
        asking = other.start_from(plain.position, seed=seed)
        while asking.asked:
            asking.apply(WAIVE)
        if asking.order != plain.order:
            continue
        while not plain.result and len(plain.history) < actions:
            action = picks.choice(plain.legal_actions())
            plain.apply(action)
            rolls = plain.rolls()[-1]
            asking.apply(action, rolls)
            while asking.asked:
                rolls = {name: values[len(asking.rolls()[-1].get(name, ())) :] for name, values in rolls.items()}
                asking.apply(WAIVE, rolls)
                questions += 1
            assert (asking.pieces, asking.statuses, asking.team) == (plain.pieces, plain.statuses, plain.team), action
    assert questions > 20
