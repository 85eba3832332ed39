"""Stats that are the game's own, totals over anything, and a team's neighbours."""

import pickle
from fractions import Fraction

import pytest
from tests.language.sandbox import Table, after, problem, text_of, trial

from rulewright import Action
from rulewright.play import saves

POT = "stats: {pot: {of: game, default: 3}}"
FOUR = {"third": "scout 3 a1", "fourth": "scout 4 a5"}


def test_the_game_has_one_of_its_stat_and_the_teams_have_none():
    match = after(
        "{gain: {pot: 4}}, {lose: {pot: 2}, as: taken}, {gain: {score: {of: game.pot, times: taken}}}", POT
    ).match
    assert (match.team_stats(0), match.team_stats(1)) == ({"pot": 5}, {"score": 10})
    assert match.view(2).team_stats(0) == {"pot": 5}
    assert "pot" not in match.piece("me").stats
    assert "The Pot is lowered by 2." in [event.text for event in match.log()]


def test_it_is_in_the_odds_the_text_and_a_save(tmp_path):
    files = (*trial("do: [{gain: {pot: {roll: d2, named: ante}}}]"), POT)
    table = Table(*files)
    assert table.match.odds(Action("me", "trial")).teams[0]["pot"].chances == {1: Fraction(1, 2), 2: Fraction(1, 2)}
    assert text_of("ability", "trial", *files).startswith("Raise the Pot by a roll of d2.")
    saves.write_save(tmp_path / "game.json", table.do(rolls={"ante": 2}).match)
    assert saves.read_save(tmp_path / "game.json").match().team_stats(0) == {"pot": 5}


def test_a_pickled_game_still_has_it():
    match = Table(*trial("do: [{set: {pot: {of: game.pot, times: 3}}}]"), POT).match
    copied = pickle.loads(pickle.dumps(match.game)).start_from(match.position)
    copied.apply(Action("me", "trial"))
    assert copied.team_stats(0) == {"pot": 9}


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ("cost: {pot: 1}", "nobody can pay with the game's `pot`"),
        ("do: [{gain: {pot: 1}, who: you}]", "nobody's own"),
        ("do: [{gain: {pot: 1, score: 1}}]", "both a team's stat and a game's"),
        ("do: [{gain: {score: you.pot}}]", "is a stat of a game, not of a team"),
        ("do: [{gain: {score: game.score}}]", "is a stat of a team, not of a game"),
        ("do: [{gain: {score: {total: score, over: {pieces: any}}}}]", "is a stat of a team, not of a piece"),
    ],
)
def test_whose_a_stat_is_must_be_said_rightly(fields, message):
    assert message in problem(*trial(fields), POT).message


@pytest.mark.parametrize(
    ("total", "value"),
    [
        ("{total: score, over: {teams: any}}", 8),
        ("{total: score, over: {teams: enemy}}", 6),
        ("{total: {of: it.life, times: 1/3}, over: {pieces: friendly}}", 9),
        ("{total: {distance_to: near}, over: {cells: any, within: {range: 0-1}, as: near}}", 8),
        ("{total: it.life, over: target}", 10),
    ],
)
def test_anything_can_be_added_up(total, value):
    steps = f"{{gain: {{score: 2}}, who: {{teams: any}}}}, {{set: {{tally: {total}}}}}"
    assert after(steps, **FOUR).stat("tally") == value


def test_neighbours_go_by_the_order_of_play_and_pass_over_teams_that_are_out():
    steps = "{gain: {score: 1}, who: {teams: next}}, {gain: {score: 10}, who: {teams: previous}}"
    table = Table(*trial(f"do: [{steps}]"), order=(1, 3, 2, 4), **FOUR)
    assert table.do().scores() == [0, 0, 1, 10]
    assert table.poke("third", 30).rest(3).do().scores() == [0, 1, 1, 20]


def test_the_game_need_not_be_named_as_who():
    assert problem(*trial("do: [{gain: {pot: 1}, who: game}]"), POT).fix.startswith("Leave it out.")
