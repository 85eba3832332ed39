"""Counting and rerolling the dice that a piece's stat holds."""

from fractions import Fraction

import icepool
import pytest
from icepool import d
from tests.language.sandbox import Table, problem, text_of, trial

from rulewright import Action

ARMS = """
dice:
  red: {faces: [hit, hit, [hit, crit], blank]}
  white: {faces: [hit, blank, blank]}
  average: {faces: [2, 3, 3, 4]}
stats:
  weapon: {is: die, default: white}
statuses:
  armed: {modify: {weapon: {becomes: red}}}
patch: {pieces: {golem: {stats: {weapon: red}}}}
"""
RED, WHITE = icepool.Die([1, 1, 1, 0]), icepool.Die([1, 0, 0])
STRONG = "patch: {statuses: {shiny: {modify: {might: {plus: 2}}}}}"


def mighty(dice):
    return f"patch: {{pieces: {{golem: {{stats: {{might: {dice}}}}}}}}}"


def gaining(roll):
    return trial(f"do: [{{gain: {{tally: {{roll: {roll}, named: r}}}}}}]")


def agrees(table, die, piece="me"):
    chances = table.match.odds(Action(piece, "trial")).pieces[piece].stats["tally"].chances
    return chances == {result: Fraction(ways, die.denominator()) for result, ways in die.items()}


@pytest.mark.parametrize(
    ("held", "roll", "die"),
    [
        ("3d8", "counting: 5-8", 3 @ (d(8) >= 5)),
        ("2d6+1", "reroll: 1-2", 2 @ d(6).reroll([1, 2], depth=1) + 1),
        ("4d6kh3", "reroll: 1", d(6).reroll([1], depth=1).pool(4).highest(3).sum()),
        ("d10", "dice: 2", 2 @ d(10)),
        ("3-5", "dice: 2", 2 @ (d(3) + 2)),
    ],
)
def test_a_span_is_rolled_as_the_rule_says(held, roll, die):
    assert agrees(Table(*gaining(f"self.might, {roll}"), mighty(held)), die)


def test_each_class_rolls_its_own_span_with_its_growth_and_modifiers():
    files = trial("do: [{grow: {might: 3}}, {gain: {tally: {roll: self.might, dice: 2, named: r}}}]")
    table = Table(*files, mighty("d10"), STRONG, me="golem 1 c3 shiny")
    assert agrees(table, 2 @ d(10) + 5)
    assert agrees(table, 2 @ d(6) + 3, "pal")


@pytest.mark.parametrize(("me", "die"), [("golem 1 c3", RED), ("scout 1 c3", WHITE), ("scout 1 c3 armed", RED)])
def test_a_stat_names_a_die(me, die):
    table = Table(*gaining("self.weapon, dice: 3, counting: hit"), ARMS, me=me)
    assert agrees(table, 3 @ die)
    assert table.stat("weapon") == ("red" if die is RED else "white")


def test_a_symbol_that_this_piece_s_die_lacks_counts_nothing():
    roll = "{roll: self.weapon, dice: 2, named: r, as: {hits: hit, crits: crit}}"
    files = (*trial(f"do: [{roll}, {{gain: {{tally: hits, armour: crits}}}}]"), ARMS)
    golem, scout = Table(*files).do(rolls={"r": ["hit+crit", "hit"]}), Table(*files)
    scout.do(piece="pal", rolls={"r": ["hit", "blank"]})
    assert (golem.stat("tally"), golem.stat("armour")) == (2, 1)
    assert (scout.stat("tally", "pal"), scout.stat("armour", "pal")) == (1, 0)
    assert "Roll 2 of the piece's Weapon dice" in text_of("ability", "trial", *files)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ((*gaining("self.might, dice: 2"), mighty("2d6")), "of `golem`, `2d6` already says how many dice"),
        ((*gaining("self.might, counting: 6"), mighty("2d6+1")), "already says what the dice come to"),
        (gaining("self.might, counting: hit"), "has no face called `hit`"),
        (gaining("self.might, reroll: misses"), "has no misses"),
        ((*trial("do: [{roll: self.might, named: r, as: {sixes: 6}}]"), STRONG), "to which of these counts"),
        ((*gaining("self.weapon"), ARMS), "which has symbols, and no numbers"),
        ((*gaining("self.weapon, counting: hti"), ARMS), "has a symbol called `hti`"),
        ((*gaining("self.weapon, counting: hit"), ARMS.replace("becomes: red", "becomes: average")), "no symbols"),
        ((ARMS, mighty("red")), "one of the game's own dice"),
    ],
)
def test_dice_that_do_not_suit_the_rule_are_refused(files, message):
    assert message in problem(*files).message
