"""How particular rules read."""

import pytest
from tests.english.helpers import effect, proving_ground, text_of, trial, with_rules
from tests.play.helpers import shipped

from rulewright.english.text import Run
from rulewright.language.words.paths import StatOf


def test_an_ability_reads_as_a_card_would():
    game = shipped("battleboardz")
    assert text_of(game, "spells", "poison_arrow") == (
        "Target an enemy within Weapon range. Make a Strike against it. On a hit, it gains Poison."
    )
    assert text_of(game, "spells", "life_leech") == (
        "Target another piece. Choose a number X from 1 to its HP. The target loses X HP and the caster regains X HP."
    )
    costs = [
        game.rulebook.cost(game.rules.abilities[name]) for name in ("life_leech", "attack", "defend", "mind_drain")
    ]
    assert costs == ["2X MP", "1 Attack", "", "All MP"]


@pytest.mark.parametrize(
    ("condition", "lead"),
    [
        ("{not: {not: {in_force: night}}}", "If Night is in force"),
        ("{not: {none: {pieces: enemy}}}", "If there is an enemy"),
        ("{not: {any: [option.giants, {in_force: night}]}}", "If Giants is off and Night is not in force"),
        ("{not: {check: self.life, at_least: 5}}", "If the doer has less than 5 Life"),
        ("{not: {count: {pieces: friendly}, at_most: 1}}", "If you have more than 1 figure"),
        ("{not: {piece: target, except: {under: stunned}}}", "If the target is Stunned"),
        ("{all: [true, {in_force: night}]}", "If Night is in force"),
    ],
)
def test_negation_is_pushed_inward(condition, lead):
    assert effect(f"[{{if: {condition}, then: [{{gain: {{score: 1}}}}]}}]") == f"{lead}, you gain 1 Score."


@pytest.mark.parametrize(
    ("amount", "phrase"),
    [
        ("{of: 3, plus: {of: self.armour, times: 0}}", "3 Life"),
        ("{of: 0, plus: self.armour}", "Life equal to the doer's Armour"),
        ("{of: 2, plus: {of: self.armour, times: 2}}", "2 Life plus twice the doer's Armour"),
        ("{of: {count: {pieces: ally}}, times: 3}", "3 Life for each ally"),
        ("{of: target.life, times: 1/2, round: up}", "half its Life (rounded up)"),
        ("{of: 9, minus: {of: self.armour, plus: 1}}", "8 Life minus the doer's Armour"),
        ("target.life", "all its Life"),
    ],
)
def test_arithmetic_is_said_shortly_and_in_the_right_order(amount, phrase):
    assert effect(f"[{{lose: {{life: {amount}}}, who: target}}]") == f"The target loses {phrase}."


def test_a_branch_that_is_settled_or_empty_says_nothing():
    steps = "[{if: false, then: [end_turn]}, {if: option.giants, then: [{gain: {life: 0}}]}, {remove: target}]"
    assert effect(steps) == "Remove the target."


def test_a_test_of_each_piece_becomes_part_of_its_description():
    hurt = "{if: {piece: one, under: stunned}, then: [{lose: {life: 2}, who: one}]}"
    assert (
        effect(f"[{{for_each: {{pieces: enemy}}, as: one, do: [{hurt}]}}]")
        == "Each enemy that is Stunned loses 2 Life."
    )


def test_each_word_of_a_deep_rule_is_described_once(monkeypatch):
    amount, calls, describe = "self.armour", [], StatOf.describe
    for _ in range(20):
        amount = f"{{of: 0, plus: {amount}}}"
    game = trial(f"[{{gain: {{score: {amount}}}}}]")
    text_of(game, "abilities", "trial")  # the first text also reads the order of play, once for all
    monkeypatch.setattr(StatOf, "describe", lambda *given: calls.append(1) or describe(*given))
    assert "You gain Score equal to the doer's Armour." in text_of(game, "abilities", "trial")
    assert len(calls) == 1


def test_the_text_uses_the_games_own_nouns():
    game = proving_ground()
    everything = " ".join(text_of(game, one.kind, one.id) for one in game.rules).split()
    assert {"figure", "tile", "armies", "cycle"} <= set(everything)
    assert not {"piece", "pieces", "square", "squares", "team", "teams", "board", "round"} & set(everything)


def test_a_status_is_gained_unless_its_name_is_an_adjective():
    assert effect("[{give: barrier, who: target}]") == "The target gains 1 stack of Barrier."
    assert effect("[{give: stunned, who: target}]") == "The target becomes Stunned."
    assert effect("[{give: asleep, who: target, lasts: {turns: 1}}]") == (
        "The target is Asleep until the end of the next go."
    )


def test_a_stat_is_given_with_its_sign_unit_or_link():
    game = with_rules("pieces: {blob: {stats: {life: 1200}}}")
    blob, visor = game.rules.pieces["blob"], game.rules.pieces["visor"]
    assert [game.rulebook.stat(blob, stat) for stat in ("life", "luck", "might", "energy", "grasp")] == [
        *((Run(text),) for text in ("1,200", "20%", "1\N{EN DASH}6", "\N{EN DASH}")),
        (Run("Nearby", "reaches.nearby"),),
    ]
    assert game.rulebook.stat(visor, "armour") == (Run("+2"),)


def test_an_aura_on_its_holder_alone_reads_as_a_condition():
    def text(reach):
        aura = f"{{pieces: friendly, within: {{range: {reach}}}, where: {{check: it.life, less_than: 5}}}}"
        game = with_rules(f"statuses: {{grit: {{aura: {aura}, modify: {{armour: {{plus: 2}}}}}}}}")
        return text_of(game, "statuses", "grit")

    assert text("0") == "While the figure has less than 5 Life, it has +2 Armour."
    assert text("0-1").startswith("An aura around")
