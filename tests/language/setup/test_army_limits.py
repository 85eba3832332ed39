"""Armies that spend up to a total, within quotas."""

import pytest
from tests.language.sandbox import game, problem, text_of

from rulewright.play.placing import Placing, Plan
from rulewright.play.setup.position import SetupError

CAPE = "pieces: {cape: {slot: back, tags: [rare]}, squire: {slots: [back]}}"


def setup(fields):
    return f"patch: {{game: {{setup: {{{fields}}}}}}}"


def army(classes, total=None, name="band"):
    members = (f"p{n}: {{class: {one}, at: {'abcde'[n]}1}}" for n, one in enumerate(classes))
    return f"armies: {{{name}: {{{f'total: {total}, ' * bool(total)}pieces: {{{', '.join(members)}}}}}}}"


def test_an_army_may_come_to_less_than_its_total_but_not_to_more():
    up_to = setup("budget: life, spend: up_to")
    assert len(game(up_to, army(["golem", "scout"], 35)).start(teams=["band", "band"]).pieces) == 4
    assert "5 over its total" in problem(up_to, army(["golem", "scout"], 25)).message
    assert "5 under its total" in problem(setup("budget: life"), army(["golem", "scout"], 35)).message
    assert "may spend up to that" in text_of("game", "setup", up_to)
    assert "worth 30 of the 35 Life allowed" in text_of("army", "band", up_to, army(["golem", "scout"], 35))


@pytest.mark.parametrize(
    ("quota", "fits", "breaks", "message", "text"),
    [
        (
            "tagged: heavy, at_most: 1",
            "golem scout",
            "golem golem",
            "at most 1 Golem, and it has 2",
            "at most 1 heavy piece",
        ),
        (
            "tagged: light, at_least: 2",
            "scout scout",
            "scout golem",
            "at least 2 Scout, and it has 1",
            "at least 2 light",
        ),
        ("at_least: 2, at_most: 3", "golem scout", "golem", "2 to 3 in all, and it has 1", "2 to 3 pieces"),
        ("at_most: 1, per_class: true", "golem scout", "scout scout", "at most 1 Scout", "1 piece of any one class"),
        ("tagged: heavy, exactly: 1", "golem", "scout", "exactly 1 Golem, and it has 0", "exactly 1 heavy piece"),
    ],
)
def test_a_quota_binds_armies_and_placing_alike(quota, fits, breaks, message, text):
    rules = setup(f"placing: {{}}, quotas: {{limit: {{{quota}}}}}")
    sound = game(rules, army(fits.split()))
    assert f"Band must have {message}" in problem(rules, army(breaks.split())).message
    assert text in text_of("game", "setup", rules)
    good, bad = ({name: names.split().count(name) for name in names.split()} for names in (fits, breaks))
    assert Placing(sound, Plan(counts={1: good, 2: good})).team == 1
    with pytest.raises(SetupError, match=f"team 2 must have {message}"):
        Placing(sound, Plan(counts={1: good, 2: bad}))


def test_cards_count_by_their_own_tags():
    rules = setup("quotas: {limit: {tagged: rare, at_most: 1}}")
    assert "at most 1 Cape, and it has 2" in problem(rules, CAPE, army(["squire, cards: [cape]"] * 2)).message


def test_a_quota_with_an_option_is_tested_as_the_game_starts():
    rules = game(setup("quotas: {limit: {tagged: heavy, at_most: 1, when: option.foggy}}"), army(["golem"]))
    assert rules.start(teams=["band", "band"], options={"foggy": True}).result is None
    with pytest.raises(SetupError, match="Band must have no Golem without Foggy"):
        rules.start(teams=["band", "band"])


def test_no_limit_binds_the_army_of_a_scripted_side():
    rules = game(
        "patch: {game: {teams: {sides: {horde: {teams: last, script: [{use: rest}]}}},"
        " setup: {budget: life, quotas: {few: {at_most: 1}}}}}",
        army(["golem"], 20),
        army(["scout"] * 4, name="horde"),
        "templates: {raid: {armies: [band, horde]}}",
    )
    assert len(rules.start().pieces) == 5
    with pytest.raises(SetupError, match="Horde is for the side that the rules play"):
        rules.start(teams=["horde", "horde"])


def test_an_army_may_face_itself_on_a_scripted_side_and_then_keeps_to_the_limits():
    mirror = (
        "patch: {game: {teams: {sides: {horde: {teams: last, script: [{use: rest}]}}},"
        " setup: {budget: life, quotas: {few: {at_most: 1}}}}}",
        "templates: {raid: {armies: [band, band]}}",
    )
    assert len(game(*mirror, army(["golem"], 20)).start().pieces) == 2
    assert problem(*mirror, army(["golem"], 21)).code == "wrong-total"


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ("quotas: {a: {tagged: heavy}}", "one way to say how many"),
        ("quotas: {a: {at_least: 3, at_most: 2}}", "less than `at_least`"),
        ("quotas: {a: {at_least: 1, per_class: true}}", "goes with `at_most` alone"),
        ("spend: up_to", "nothing to spend"),
    ],
)
def test_mistakes_are_named(fields, message):
    assert message in problem(setup(fields)).message
