"""Editing a rule as its sentence."""

import random

import pytest
from tests.studio.design.designer import Designer, label_of, options_of

import rulewright
from rulewright.packs.finding import shipped_packs

GAMES = [name for name in shipped_packs() if not rulewright.load(name).content.packs[1:]]


@pytest.fixture
def fireball(client):
    return Designer(client, "battleboardz").open("spells", "fireball")


def test_each_value_in_the_sentence_leads_to_its_field(fireball):
    parts = {span["text"]: (span["steps"], span["isKey"]) for span in fireball.spans() if span.get("isValue")}
    step = ["do", 0, "otherwise", 0]
    assert parts["20"] == (["cost", "mp"], False)
    assert parts["25–50"] == ([*step, "lose", "hp", "roll"], False)
    assert parts["HP"] == ([*step, "lose", "hp"], True)
    assert parts["enemy"] == (["choose", "target", "pieces"], False)


def test_a_figure_that_has_a_name_is_changed_under_that_name(fireball):
    before = fireball.value["do"]
    fireball.pick(fireball.press("25–50", typed="2d6 + 1"))
    assert (fireball.value["values"], fireball.value["do"]) == ({"damage": "2d6+1"}, before)


def test_a_typed_range_means_up_to_and_then_exactly(fireball):
    offered = options_of(fireball.menu(["choose", "target", "within"], "typed", typed="2"))
    assert [one["value"]["choose"]["target"]["within"] for one in offered] == [{"range": "1-2"}, {"range": 2}]


@pytest.mark.parametrize("typed", ["lots", "1.5", "9-3", "0d0", "99999999999999", " ", "{a: 1}"])
def test_what_is_no_amount_is_not_offered(fireball, typed):
    assert options_of(fireball.press("20", typed=typed)) == []


@pytest.mark.parametrize(("title", "field"), [("Damage", "who"), ("Give a status", "who"), ("Push", "push")])
def test_an_effect_arrives_on_the_chosen_target(fireball, title, field):
    assert fireball.pick(fireball.effects(), title).value["do"][-1][field] == "target"


def test_an_effect_brings_the_choice_that_it_needs(client):
    heal = Designer(client, "battleboardz").open("spells", "heal")
    heal.pick(heal.effects(), "Summon").pick(heal.effects(), "Swap places")
    assert [next(iter(choice)) for choice in heal.value["choose"].values()] == ["cells", "pieces"]


def test_effects_follow_a_change_of_what_is_chosen(client):
    bolt = Designer(client, "battleboardz").create("spells", "Bolt")
    bolt.pick(bolt.menu(["choose", "target"]), "Box area")
    assert bolt.value["do"][0]["who"] == {"pieces": "any", "inside": "target"}


def test_a_step_is_wrapped_moved_and_removed(client):
    bolt = Designer(client, "battleboardz").create("spells", "Bolt")
    (damage,) = bolt.value["do"]
    bolt.pick(bolt.effects(), "Push").pick(bolt.menu(["do", 0]), "By chance").pick(bolt.menu(["do", 0]), "Later")
    assert bolt.value["do"][1]["then"] == [damage]
    assert [next(iter(step)) for step in bolt.pick(bolt.menu(["do", 0]), ": Remove").value["do"]] == ["chance"]


def test_a_named_value_goes_with_its_last_use(client):
    bolt = Designer(client, "battleboardz").create("spells", "Bolt")
    bolt.save({**bolt.value, "values": {"heat": 3}, "do": [*bolt.value["do"], {"lose": {"hp": "heat"}}]})
    assert "values" not in bolt.pick(bolt.menu(["do", 1]), ": Remove").value


def test_a_trigger_waits_for_any_event_of_its_game(client):
    status = Designer(client, "untold").open("statuses", "hot_blooded")
    events = {one["value"]["triggers"][0]["when"] for one in options_of(status.menu(["triggers", 0, "when"]))}
    assert {"defeated", "gains.up", "uses.hatchet", "attack_roll.hit"} <= events


def test_a_rule_that_cannot_be_read_has_no_sentence_and_no_menu(fireball, client):
    fireball.value["do"] = [{"give": ""}]
    assert fireball.sentence() == {"lines": None}
    body = {**fireball.target, "value": fireball.value, "asks": "part", "steps": [], "isKey": False}
    assert client.post("/api/design/menu?pack=battleboardz", json=body).status_code == 400


@pytest.mark.parametrize("game", GAMES)
def test_any_option_of_any_part_leaves_a_rule_that_reads_and_is_saved(client, game):
    chance, designer = random.Random(game), Designer(client, game)
    rules = [one for one in rulewright.load(game).rules if one.role in ("ability", "status", "ending")]
    for definition in chance.sample(rules, min(2, len(rules))):
        designer.open(definition.kind, definition.id)
        saved = designer.value
        for _ in range(3):
            parts = [span for span in designer.spans() if "steps" in span]
            part = chance.choice([*parts, {"steps": [], "isKey": False}])
            if options := options_of(designer.menu(part["steps"], is_key=part["isKey"])):
                assert all("`" not in label_of(one) and "__" not in label_of(one) for one in options)
                designer.value = chance.choice(options)["value"]
        answer = designer.post("definition", **designer.target, was=saved, value=designer.value)
        assert "rejected" not in answer
        if answer["overview"]["undo"]:
            designer.post("undo")


def test_a_move_to_a_choice_that_has_an_error_is_only_unreadable(fireball):
    place = {"cells": "empty", "within": "inline", "inside": "nowhere"}
    fireball.value |= {"choose": {"place": place}, "do": [{"move": "self", "to": "place"}]}
    assert fireball.sentence() == {"lines": None}


def test_an_amount_can_be_what_an_earlier_step_came_to(client):
    bolt = Designer(client, "battleboardz").create("spells", "Bolt")
    bolt.pick(bolt.effects(), "Heal").pick(bolt.menu(["do", 1, "gain", "hp"]), "for each HP lost")
    assert bolt.value["do"][1]["gain"]["hp"] == bolt.value["do"][0]["as"]


def test_a_class_is_offered_each_ability_that_it_lacks(client):
    monk = Designer(client, "battleboardz").create("classes", "Monk")
    monk.pick(monk.menu([]), "Ability: Fireball")
    assert not any("Fireball" in label_of(option) for option in options_of(monk.menu(["abilities"]))[:-1])
    assert monk.pick(monk.menu([]), "Ability: Lightning").value["abilities"] == ["fireball", "lightning"]


def test_a_target_is_narrowed_from_its_noun(fireball):
    assert fireball.pick(fireball.press("enemy"), "Not at full").value["choose"]["target"]["lacking"] == "hp"


def test_each_status_is_offered_by_name_though_it_changes_how_the_sentences_join(fireball):
    area = {"pieces": "any", "inside": "area"}
    steps = [{"lose": {"hp": 15}, "who": area}, {"give": "double_dmg", "who": area}]
    fireball.save({"name": "Cloud", "cost": {"mp": 20}, "choose": {"area": {"areas": "box"}}, "do": steps})
    labels = " ".join(map(label_of, options_of(fireball.press("Double Dmg"))))
    assert all(name in labels for name in ("Poison", "Confuse", "Protect")), labels


def test_an_ending_s_menus_turn_it_round_and_offer_no_impossible_test(client):
    designer = Designer(client, "sigils").create("endings", "Swarm")
    designer.save({"win_if": {"check": {"count": {"pieces": "friendly"}}, "at_least": 9}})
    added = next(group for group in designer.menu(["win_if"])["groups"] if group["title"] == "Add")
    assert [option["value"]["win_if"]["at_most"] for option in added["options"]] == [18]
    tested = [option["value"]["win_if"]["check"] for option in options_of(designer.menu(["win_if", "check"]))]
    assert tested and not any(isinstance(amount, int) for amount in tested)
    assert designer.pick(designer.menu(["win_if"]), "more than").value["win_if"]["more_than"] == 9
    assert list(designer.pick(designer.menu([]), "lose").value) == ["lose_if"]
