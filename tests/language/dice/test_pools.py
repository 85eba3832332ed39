"""Dice that are kept, counted, rerolled or exploding, and dice with faces of their own."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

import icepool
import pytest
from icepool import d
from tests.language.sandbox import Table, after, problem, text_of, trial

from rulewright import Action
from rulewright.bots.choosing import choose
from rulewright.english.text import plain
from rulewright.machine.core.errors import RollError
from rulewright.play import saves

TRIAL = Action("me", "trial")
STATS = "stats: {shots: {default: 3}, skill: {default: 4}}"
DICE = """
dice:
  battle: {faces: [skull, skull, [skull, skull], [skull, star], shield, blank]}
  average: {faces: [2, 3, 3, 4, 4, 5]}
"""
SKULLS = icepool.Die([1, 1, 2, 1, 0, 0])


def scoring(amount, *files):
    return Table(*trial(f"do: [{{gain: {{tally: {amount}}}}}]"), STATS, DICE, *files)


def chances(table, stat="tally", piece="me"):
    odds = table.match.odds(TRIAL)
    assert odds.exact
    return odds.pieces[piece].stats[stat].chances


def exactly(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}


def hits(die, needed):
    return die.map(lambda face: int(face >= needed))


def exploding_hits(needed):
    return d(6).map(lambda face: 1 + icepool.Again if face == 6 else int(face >= needed), again_depth=9, again_end=0)


NOTATIONS = {
    "4d6kh3": d(6).highest(4, 3),
    "2d20kl1": d(20).lowest(2),
    "5D8 KL2 + 3": d(8).lowest(5, 2) + 3,
    "d6!": d(6).explode(depth=9),
    "2d4!+1": 2 @ d(4).explode(depth=9) + 1,
    "3d4!kh2": d(4).explode(depth=9).highest(3, 2),
    "6d6>=5": 6 @ hits(d(6), 5),
    "4d10<=3": 4 @ hits(d(10), 8),
    "3d6!>=4": 3 @ exploding_hits(4),
}
POOLS = {
    "d6, dice: self.shots": 3 @ d(6),
    "d6kh2, dice: self.shots": d(6).highest(3, 2),
    "d6, dice: self.shots, counting: {at_least: self.skill}": 3 @ hits(d(6), 4),
    "d6, dice: {roll: d3, named: shots}, counting: 5-6": d(3) @ hits(d(6), 5),
    "d6, dice: {of: self.shots, minus: 5}": icepool.Die([0]),
    "2d6, reroll: 1-2": 2 @ d(6).reroll([1, 2], depth=1),
    "4d6kh3, reroll: 1": d(6).reroll([1], depth=1).highest(4, 3),
    "5d6>=5, reroll: misses": 5 @ hits(d(6).reroll([1, 2, 3, 4], depth=1), 5),
    "2-5, dice: 2": 2 @ (d(4) + 1),
    "average, dice: 2": 2 @ icepool.Die([2, 3, 3, 4, 4, 5]),
    "battle, dice: 4, counting: skull": 4 @ SKULLS,
    "battle, dice: 2, counting: skull, reroll: misses": 2 @ SKULLS.reroll([0], depth=1),
    "battle, dice: 3, counting: blank": 3 @ hits(d(6), 6),
}


@pytest.mark.parametrize(("roll", "expected"), [*NOTATIONS.items(), *POOLS.items()], ids=[*NOTATIONS, *POOLS])
def test_odds_agree_with_icepool_and_play_agrees_with_the_odds(roll, expected):
    table = scoring(f"{{roll: {roll}, named: luck}}")
    assert chances(table) == exactly(expected)
    seen = Counter()
    for seed in range(300):
        match = table.match.game.start_from(table.match.position, seed)
        match.apply(TRIAL)
        seen[match.piece("me").stats["tally"]] += 1
    assert seen.keys() <= exactly(expected).keys()
    mean = sum(value * times for value, times in seen.items()) / 300
    assert abs(mean - expected.mean()) <= 4 * expected.standard_deviation() / 300**0.5
    assert table.do(rolls=match.rolls()[0]).match.log() == match.log()


@pytest.mark.parametrize("notation", NOTATIONS)
def test_a_notation_works_in_a_span_and_in_a_test(notation):
    die, spans = NOTATIONS[notation], f"stats: {{blast: {{is: span, default: {notation}}}}}"
    assert chances(scoring("{roll: self.blast, named: luck}", spans)) == exactly(die)
    for source in (notation, "self.blast"):
        steps = f"do: [{{test: {source}, named: luck, plus: 1, at_least: 7, then: [{{gain: {{tally: 1}}}}]}}]"
        table = Table(*trial(steps), STATS, spans)
        assert table.match.odds(TRIAL).pieces.get("me", None) is None or chances(table) == exactly(hits(die, 6))
        table.match.apply(TRIAL)
        again = Table(*trial(steps), STATS, spans).do(rolls=table.match.rolls()[0])
        assert again.match.log() == table.match.log()


def test_pieces_may_roll_different_sorts_of_dice_for_one_span_and_patches_add_to_them():
    spans = "stats: {blast: {is: span, default: 2d6}}"
    golem = "patch: {pieces: {golem: {stats: {blast: 4d6kh3}}}}"
    table = scoring("{roll: self.blast, named: luck}", spans, golem)
    assert [str(table.match.piece(name).span("blast")) for name in ("me", "pal")] == ["4d6kh3", "2d6"]
    assert table.do(piece="pal", rolls={"luck": 11}).stat("tally", "pal") == 11
    heir = "pieces: {a: {extends: golem, stats: {blast: 6d6>=5}}, b: {extends: a, stats: {blast: {plus: 2}}}}"
    table = Table(*trial("do: [{gain: {tally: {roll: self.blast, named: luck}}}]"), STATS, spans, heir, me="b 1 c3")
    assert chances(table) == exactly(NOTATIONS["6d6>=5"] + 2)


def test_one_roll_is_counted_for_several_symbols():
    roll = "{roll: battle, dice: 3, named: attack, as: {skulls: skull, stars: star}}"
    steps = f"{roll}, {{gain: {{tally: {{of: stars, times: 10, at_least: skulls}}}}}}"
    table = after(steps, STATS, DICE, rolls={"attack": ["skull+skull", "star + skull", 6]})
    assert table.stat("tally") == 10
    assert "The attack roll gives 3 skulls and 1 star (skull + skull, skull + star, blank)." in map(
        str, table.match.log()
    )
    both = 3 @ icepool.Die([icepool.Vector(face) for face in [(1, 0), (1, 0), (2, 0), (1, 1), (0, 0), (0, 0)]])
    expected = both.map(lambda counts: max(counts[0], 10 * counts[1]), star=False)
    assert chances(Table(*trial(f"do: [{steps}]"), STATS, DICE)) == exactly(expected)


def test_a_pool_that_is_named_is_rolled_first_and_read_afterwards():
    steps = "do: [{let: {hits: {roll: d6>=4, dice: 3, named: hit}}}, {gain: {tally: hits}}]"
    assert "Roll 3d6. Let X be the number of dice that show at least 4." in text_of("ability", "trial", *trial(steps))


def test_the_log_shows_each_die():
    table = scoring("{roll: 3d6!>=4, reroll: 1, named: hit}").do(rolls={"hit": [6, 4, 1, 5, 2]})
    assert [str(event) for event in table.match.log() if event.step][1:3] == [
        "The hit roll is 3 (6 then 4, 1 rerolled to 5, 2).",
        "me gains 3 Tally.",
    ]


@pytest.mark.parametrize(("given", "told"), [([1, 2], "none is left"), ([1, 2, 7], "1 to 6"), (["star"], "is star")])
def test_a_pool_refuses_faces_that_do_not_fit(given, told):
    with pytest.raises(RollError, match=told):
        scoring("{roll: 3d6kh1, named: luck}").do(rolls={"luck": given})


def test_teams_can_roll_a_pool_for_their_order():
    table = Table("patch: {game: {flow: {opening: [{roll_for_order: 2d20kh1, named: order}]}}}")
    match = table.match.game.start_from(replace(table.match.position, first=None, opening=True), 3)
    rolled = [event.amount for event in match.log() if "rolls" in event.text]
    assert match.order[0] == 1 + rolled[-2:].index(max(rolled[-2:]))
    assert "for 2d20kh1, roll 2d20 and take the highest die" in plain(match.game.rulebook.conventions()).lower()


@pytest.mark.parametrize(
    ("roll", "said"),
    [
        ("4d6kh3", "the total of the highest 3 dice in a roll of 4d6"),
        ("6d6>=5", "for each die that shows at least 5 in a roll of 6d6"),
        ("d6, dice: self.shots, reroll: 1", "as many d6s as its Shots (rerolling once each die that shows 1)"),
        ("battle, dice: 2, counting: skull", "1 Tally for each skull in a roll of 2 Battle dice"),
    ],
)
def test_the_book_says_what_is_done_with_the_dice(roll, said):
    assert said in text_of(
        "ability", "trial", *trial(f"do: [{{gain: {{tally: {{roll: {roll}, named: x}}}}}}]"), STATS, DICE
    )


@pytest.mark.parametrize(
    ("roll", "told"),
    [
        ("2d6kh3", "keeps more dice"),
        ("2d6>=7", "no face of a d6 reaches 7"),
        ("2d6+1>=7", "is not a range or dice"),
        ("d1!", "always explode"),
        ("3d6, dice: 2", "already says how many"),
        ("4d6kh3, counting: 6", "already says what"),
        ("d6, counting: 7", "no face `7`"),
        ("d6, counting: skull", "has numbers"),
        ("d6, reroll: misses", "has no misses"),
        ("d1000, dice: 2", "at most 100 faces"),
        ("battle", "cannot be added up"),
        ("batle, counting: skull", "no die called"),
        ("battle, counting: skul", "no symbol called"),
        ("battle, counting: {at_least: 2}", "no numbers"),
    ],
)
def test_a_roll_that_makes_no_sense_is_refused(roll, told):
    assert told in problem(*trial(f"do: [{{gain: {{tally: {{roll: {roll}, named: x}}}}}}]"), STATS, DICE).message


@pytest.mark.parametrize(
    ("die", "told"),
    [
        ("odd: {faces: [1, star]}", "not both"),
        ("odd: {faces: [two stars, blank]}", "name of a symbol"),
        ("odd: {faces: [star]}", "at least 2"),
        ("d3: {faces: [1, 1, 2]}", "ordinary die"),
        ("odd: {faces: [star, blank], icons: {moon: M0 0}}", "no symbol"),
    ],
)
def test_a_die_that_makes_no_sense_is_refused(die, told):
    assert told in problem(f"dice: {{{die}}}").message


def test_a_bot_sees_the_worth_of_a_pool_that_usually_comes_to_nothing():
    attack = "{of: {roll: d6>=6, named: hit}, times: 99}"
    files = trial(f"choose: {{target: {{pieces: other}}}}, do: [{{lose: {{life: {attack}}}, who: target}}]")
    only = "patch: {game: {pieces: {abilities: {set: [trial]}}}}"
    for seed in range(5):
        match = Table(files[0], only).match
        action = choose(match, "greedy", seed=seed)
        assert match.piece(action.choices["target"]).team == 2


def test_a_save_holds_each_die_of_a_pool(tmp_path):
    match = scoring("{roll: battle, dice: 5, counting: skull, reroll: misses, named: luck}").match
    match.apply(TRIAL)
    saves.write_save(tmp_path / "game.json", match)
    assert saves.read_save(tmp_path / "game.json").match().log() == match.log()


@pytest.mark.parametrize(
    ("steps", "gain"),
    [
        ("{let: {luck: {roll: d6, named: luck}}}, {gain: {tally: {roll: d6, named: loot}}}", "2 Tally (rolled 2)"),
        (
            "{gain: {tally: {of: {roll: d6, named: loot}, plus: {roll: d6, named: luck}}}}",
            "7 Tally (rolled 2, +5)",
        ),
    ],
)
def test_a_sum_is_not_told_as_starting_from_some_other_roll(steps, gain):
    table = Table(*trial(f"do: [{steps}]"), STATS, DICE).do(rolls={"luck": 5, "loot": 2})
    assert [str(event) for event in table.match.log() if event.step][1:3] == [
        "The luck roll is 5.",
        f"me gains {gain}.",
    ]
