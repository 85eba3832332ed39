from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from tests.language.sandbox import Table, after, game, problem, text_of, trial

from rulewright import Action
from rulewright.english.text import plain
from rulewright.machine.bots.foresight import CERTAIN, Foresight
from rulewright.machine.core.dice import Dice, Random

SUMMED_MIGHT = "patch: {pieces: {golem: {stats: {might: 2d4+1}}}}"
CARD = "pieces: {charm: {slot: neck, stats: {might: %s}}}"


def gaining(dice):
    return f"{{gain: {{tally: {{roll: {dice}, named: luck}}}}}}"


def tally_odds(step, *files, piece="me"):
    odds = Table(*trial(f"do: [{step}]"), *files).match.odds(Action(piece, "trial"))
    assert odds.exact
    return odds.pieces[piece].stats["tally"].chances


def by_listing(count, faces, bonus=0):
    totals = Counter(sum(fall) + bonus for fall in product(range(1, faces + 1), repeat=count))
    return {total: Fraction(ways, faces**count) for total, ways in totals.items()}


@pytest.mark.parametrize(
    ("typed", "dice", "printed"),
    [
        ("2d6", (2, 6), "2d6"),
        ("3D4 + 2", (3, 4, 2), "3d4+2"),
        ("1d6+1", (1, 6, 1), "d6+1"),
        ("4d3-4", (4, 3, -4), "4d3\N{MINUS SIGN}4"),
    ],
)
def test_dice_have_the_odds_of_real_ones_and_are_printed_as_dice(typed, dice, printed):
    assert tally_odds(gaining(typed)) == by_listing(*dice)
    assert f"gains {printed} Tally" in text_of("ability", "trial", *trial(f"do: [{gaining(typed)}]"))


def test_seeded_dice_fall_as_real_ones_do():
    dice, rolls = Dice(Random(3, 4)), 21_600
    seen = Counter(dice.roll("luck", 4, 19, 3) for _ in range(rolls))
    expected = {total: chance * rolls for total, chance in by_listing(3, 6, 1).items()}
    assert seen.keys() == expected.keys()
    assert sum((seen[total] - count) ** 2 / count for total, count in expected.items()) < 38


def test_a_scenario_gives_the_total():
    assert after(gaining("2d6+1"), rolls={"luck": 13}).stat("tally") == 13


def test_a_test_of_several_dice_passes_as_often_as_their_total_does_and_bots_know_it():
    assert tally_odds("{test: 2d6, named: luck, at_least: 10, then: [{gain: {tally: 1}}]}")[1] == Fraction(1, 6)
    foresight = Foresight()
    foresight.begin()
    assert foresight.roll_against("luck", 2, 12, 2, 9) > 9
    assert foresight.chance == pytest.approx(CERTAIN / 6, abs=1)


def test_one_class_may_roll_dice_for_a_span_while_another_rolls_a_range():
    assert tally_odds(gaining("self.might"), SUMMED_MIGHT) == by_listing(2, 4, 1)
    assert tally_odds(gaining("self.might"), SUMMED_MIGHT, piece="pal") == by_listing(1, 6)
    assert tally_odds("{become: scout}, " + gaining("self.might"), SUMMED_MIGHT) == by_listing(1, 6)


def test_the_book_explains_the_dice_that_the_game_has():
    said = plain(game(SUMMED_MIGHT).rulebook.conventions())
    assert "A d4 gives a number from 1 to 4. For 2d4, roll 2 such dice and add them up." in said


def test_a_card_adds_only_a_number_to_several_dice():
    assert game(SUMMED_MIGHT, CARD % 2).rules.summed_stats == {"might"}
    assert "only a number" in problem(SUMMED_MIGHT, CARD % "1-3").message


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("0d6", "1 to 20 dice"),
        ("21d6", "1 to 20 dice"),
        ("2d101", "100 faces"),
        ("d4-2", "less than 0"),
        ("d6+d8", "not a range or dice"),
    ],
)
def test_dice_that_cannot_be_rolled_are_refused(typed, words):
    assert words in problem(*trial(f"do: [{gaining(typed)}]")).message


@pytest.mark.parametrize(("change", "dice"), [("plus: 2", "2d4+3"), ("minus: 1", "2d4")])
def test_an_heir_can_change_the_bonus_of_its_bases_dice(change, dice):
    played = game(SUMMED_MIGHT, f"pieces: {{giant: {{extends: golem, stats: {{might: {{{change}}}}}}}}}")
    assert str(played.rules.pieces["giant"].stats["might"]) == dice


def test_dice_cannot_be_multiplied_by_a_patch():
    assert (
        problem(SUMMED_MIGHT, "pieces: {giant: {extends: golem, stats: {might: {times: 2}}}}").code == "bad-operation"
    )
