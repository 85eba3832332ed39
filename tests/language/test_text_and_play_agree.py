"""Rules whose text and play could be taken to differ."""

import pickle

import pytest
from tests.language.sandbox import Table, game, problem, text_of, trial
from tests.packs.helpers import write_pack

from rulewright import load

ROLLED_EACH_ROUND = """
patch:
  game:
    flow:
      opening: [{give: shiny, who: {pieces: any}}]
      do:
        - rounds:
            - {roll_for_order: d6, named: order}
            - {take_turns: [{act: [quick, slow]}], once: true}
            - check_endings: round_end
"""


@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
def test_a_given_order_replaces_the_first_roll_and_the_opening_is_played(order):
    table = Table(ROLLED_EACH_ROUND, order=order).rest()
    assert (table.match.order, table.held()) == (order, {"shiny": 1})
    table.do("rest", "me" if order[1] == 1 else "foe", rolls={"order": list(order)})
    assert table.match.order == order[::-1]


def test_a_given_order_skips_only_the_decisions_before_an_opening_roll():
    opening = """patch: {game: {flow: {opening: [{give: shiny, who: {pieces: any}}, {each_team: [{act: [slow]}]},
        {roll_for_order: d6, named: order}, {give: muddy, who: {pieces: any}}]}}}"""
    table = Table(opening, order=(2, 1))
    assert (table.match.team, table.match.turn, table.held()) == (2, 1, {"shiny": 1, "muddy": 1})


@pytest.mark.parametrize(
    ("field", "cell", "words"),
    [
        ("", "d4", "(from your point of view)"),
        (", as_seen_by: rival", "d2", "(from the target's point of view)"),
    ],
)
def test_forward_from_another_piece_says_whose(field, cell, words):
    spot = f"{{cells: any, within: {{line: forward, range: 1}}, from: rival{field}}}"
    files = trial(f"choose: {{rival: {{pieces: enemy}}, spot: {spot}}}")
    assert {
        one.choices["spot"] for one in Table(*files).match.legal_actions() if one.choices.get("rival") == "foe"
    } == {cell}
    assert words in text_of("ability", "trial", *files)


def test_a_type_allows_for_an_ability_that_ends_the_turn_or_waits():
    assert "Using one does not end your turn." in text_of("ability_type", "quick")
    for fields in ("ends_turn: true", "do: [end_turn]"):
        assert "your turn, unless the ability says otherwise" in text_of("ability_type", "quick", *trial(fields))
    lone = "{ability_types: {odd: {once_per: turn}}, abilities: {oddity: {type: odd, ends_turn: true, once_per: game}}}"
    assert text_of("ability_type", "odd", lone) == "Oddity counts as an Odd."


def beforehand(step):
    return f"patch: {{ability_types: {{quick: {{beforehand: [{step}]}}}}}}"


def test_the_steps_before_an_ability_count_as_its_own_do():
    ends = beforehand("end_turn")
    assert Table(ends).poke("foe", 1).match.team == 2
    assert "does not end your turn" not in text_of("ability_type", "quick", ends)

    rolls = beforehand("{gain: {tally: {roll: d6, named: luck}}}")
    assert "rolls dice" in problem(rolls, *trial("requires_after: {check: self.tally, at_least: 4}")).message

    stuck = "patch: {statuses: {muddy: {forbid: {moving: true}}}}"
    assert Table(stuck, me="golem 1 c3 muddy").refusal("walk", to="c4")
    assert Table(stuck, beforehand("{clear: muddy}"), me="golem 1 c3 muddy").do("walk", to="c4").at("me") == "c4"


@pytest.mark.parametrize("limit", ["", ", up_to: 9"])
def test_a_discount_on_a_price_for_each_point_lets_more_be_bought(limit):
    fields = f"choose: {{many: {{number: 1{limit}}}}}, cost: {{energy: {{of: many, plus: -2, times: 2}}}}"
    assert Table(*trial(fields)).offered("many") == {1, 2, 3, 4}


WITH_SELF = "{pieces: ally, class: scout, and_self: true}"
EXTRAS = """
regions: {ring: {cells: [a1-c1]}}
statuses: {glow: {aura: {pieces: ally}, modify: {armour: {plus: 1}}}}
"""


def only_if(condition):
    return f"{{if: {condition}, then: [{{gain: {{tally: 1}}}}]}}"


@pytest.mark.parametrize(
    ("steps", "said"),
    [
        (only_if("{every_team: {not: {can_use: poke}}}"), "no team can use Poke"),
        (only_if("{every_team: {not: {not: {can_use: poke}}}}"), "every team can use Poke"),
        (only_if("{in_force: glow}"), "any piece has Glow"),
        (only_if("{repeated: 12}"), "for the 12th time"),
        (only_if("{repeated: 22}"), "for the 22nd time"),
        ("{let: {late: {of: turn, at_most: 5}}}, " + only_if("{check: late, is: 5}"), "turn number (at most 5) is 5"),
        ("{rotate: ring, by: -2}", "2 squares back"),
        ("{rotate: ring, by: {of: -1, plus: self.tally}}", "\N{MINUS SIGN}1 square"),
        (only_if(f"{{in_a_row: 3, among: {WITH_SELF}}}"), "(counting "),
        (only_if(f"{{connected: {WITH_SELF}}}"), "(counting "),
        (f"{{ask: {WITH_SELF}, answers: [poke]}}", "(counting "),
    ],
)
def test_a_rule_says_what_it_does(steps, said):
    assert said in text_of("ability", "trial", EXTRAS, *trial(f"do: [{steps}]"))


def test_a_status_allows_for_a_step_that_gives_it_for_another_time():
    brief = "statuses: {brief: {lasts: {turns: 1}}}"
    assert "unless" not in text_of("status", "brief", brief)
    assert "names another time" in text_of("status", "brief", brief, *trial("do: [{give: brief, lasts: {turns: 3}}]"))


def test_each_mod_draws_its_own_class_with_a_letter_that_they_share(tmp_path):
    yard = game().content.game.folder.as_posix()
    mods = [
        write_pack(
            tmp_path / name,
            f"requires: [{yard}]",
            rules=f"""
            pieces: {{{name}: {{letter: O}}}}
            templates: {{{name}: {{options: {{size: 3}}, mirror: diagonal, picture: [". . .", ". . .", "O S ."]}}}}
            """,
        )
        for name in ("ogre", "owl")
    ]
    both = load(mods[0], mods[1:])
    for played in (both, pickle.loads(pickle.dumps(both))):
        for name in ("ogre", "owl"):
            assert {piece.piece_class for piece in played.position(name).pieces} == {name, "scout"}
