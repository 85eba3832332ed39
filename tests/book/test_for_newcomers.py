"""What somebody who has only the book needs it to say."""

from fractions import Fraction
from functools import cache

import pytest
from tests.book.helpers import shipped, written

from rulewright.english.text import plain
from rulewright_tools.book.document import words
from rulewright_tools.book.writing.odds import Blow


@cache
def whole_book(pack):
    return " ".join(words(chapter.blocks) for chapter in written(pack)[0].chapters)


def test_a_team_gives_the_total_that_each_piece_really_starts_with():
    game = shipped("untold")
    text = plain(game.rulebook.text(game.rules.armies["union_patrol"]))
    totals = [piece.stats["up"] for piece in game.start("union_v_flux").pieces.values() if piece.team == 1]
    listed = [int(line.partition("(")[2].partition(" UP)")[0]) for line in text.splitlines()[1:]]
    assert sorted(listed) == sorted(totals)


@pytest.mark.parametrize(
    "words_",
    ["skip Wait too", "starting afresh with the first", "size of a loss", "any slot in a Front Line"],
)
def test_a_rule_that_only_the_engine_knows_is_told_where_it_comes_up(words_):
    assert words_ in whole_book("untold")
    assert words_ not in whole_book("battleboardz")


def test_examples_do_not_read_like_a_computers_log():
    assert "(rolled 20, times 2 for Double Dmg, minus 5 for Def)" in whole_book("battleboardz")
    assert whole_book("battleboardz").count("range. Lance reaches") == 1
    assert "Flux Spawn appears" in whole_book("untold")
    assert ": player 1." not in whole_book("untold")


def test_an_example_gives_a_total_that_is_not_the_printed_one():
    assert "(UP 12, Bought Powers: Volley)" in whole_book("untold")


def test_odds_round_every_half_up():
    assert [str(Blow(Fraction(1), Fraction(loss), True)) for loss in ("1.35", "1.65", "2.25")] == ["1.4", "1.7", "2.3"]


@pytest.mark.parametrize(
    ("pack", "said"),
    [("sigils", "cannot use Summon at c2 with "), ("deepdelve", "Given by: the Stirring step of the order of play.")],
)
def test_it_names_the_card_or_the_step_that_it_means(pack, said):
    assert said in whole_book(pack)


def test_a_note_is_not_put_under_the_name_of_a_step_that_has_none():
    assert "A lone hero is tougher" in whole_book("deepdelve")
    assert "Mustering:" not in whole_book("deepdelve")
