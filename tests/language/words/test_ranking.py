"""`most` and `least`, picking one, and loops that stop early."""

from fractions import Fraction

import pytest
from tests.language.sandbox import Table, after, names, offered, problem, text_of, trial

from rulewright import Action


@pytest.mark.parametrize(
    ("selector", "found"),
    [
        ("{pieces: enemy, least: pick.life}", "foe"),
        ("{pieces: enemy, most: pick.life}", "far"),
        ("{pieces: any, least: pick.life}", "pal foe"),
        ("{pieces: other, least: {distance_to: pick}}", "pal foe"),
        ("{pieces: any, within: distant, least: pick.life}", "far"),
        ("{pieces: any, where: {check: pick.life, more_than: 10}, least: pick.life}", "me far"),
        ("{pieces: enemy, class: golem, within: near, most: pick.life}", ""),
        ("{cells: empty, within: near, most: {count: {pieces: enemy, within: near, from: pick}}}", "d4"),
    ],
)
def test_only_the_best_of_those_that_pass_are_offered(selector, found):
    assert offered(selector) == names(found)


def test_a_step_settles_who_ranks_best_before_it_changes_any():
    assert after("{gain: {armour: 1}, who: {pieces: any, least: it.armour}}").each("armour") == [1, 1, 1, 1]
    assert after("{lose: {life: 15}, who: {pieces: any, most: it.life}}").each("life") == [5, 10, 10, 5]


def test_teams_are_ranked_too():
    steps = "{gain: {score: 2}}, {gain: {score: 1}, who: {teams: any, least: it.score}}"
    assert after(steps).scores() == [2, 1]


def test_a_rank_is_told_in_the_text_and_in_a_refusal():
    files = trial(
        "choose: {pick: {pieces: enemy, least: pick.life}}, do: [{remove: {pieces: ally, most: {distance_to: it}}}]"
    )
    text = text_of("ability", "trial", *files)
    assert "you must choose one with the lowest Life" in text
    assert "each ally furthest from the piece" in text
    assert "is not the one with the lowest Life" in Table(*files).refusal(pick="far")


@pytest.mark.parametrize(
    ("selector", "message"),
    [
        ("{pieces: any, least: self.life}", "the same for every candidate"),
        ("{pieces: any, least: pick.life, most: pick.life}", "and not both"),
        ("{one_of: [1, 2], most: pick}", "a number cannot be ranked"),
    ],
)
def test_a_rank_that_means_nothing_is_refused(selector, message):
    assert message in problem(*trial(f"choose: {{pick: {selector}}}")).message


@pytest.mark.parametrize(("most", "goal", "reached"), [(9, 3, 3), (2, 3, 2), (9, 0, 0)])
def test_a_repeat_stops_at_its_count_or_its_condition(most, goal, reached):
    steps = f"{{repeat: {most}, until: {{check: self.tally, at_least: {goal}}}, do: [{{gain: {{tally: 1}}}}]}}"
    assert after(steps).stat("tally") == reached


def picking(selector, chance=""):
    steps = "do: [{lose: {life: 1}, who: one}], otherwise: [{gain: {tally: 1}}]"
    return Table(*trial(f"do: [{{for_one: {selector}, as: one, {chance} {steps}}}]"))


def test_the_first_is_picked_row_by_row():
    table = picking("{pieces: other}").do()
    assert (table.each("life"), table.stat("tally")) == ([20, 9, 10, 20], 0)


def test_a_pick_at_random_is_a_roll_with_exact_odds():
    table = picking("{pieces: other}", "at_random: true, named: aim,")
    odds = table.match.odds(Action("me", "trial"))
    assert odds.exact
    assert {name: one.stats["life"].chances[-1] for name, one in odds.pieces.items()} == dict.fromkeys(
        ("pal", "foe", "far"), Fraction(1, 3)
    )
    assert table.do(rolls={"aim": 3}).each("life") == [20, 10, 10, 19]


@pytest.mark.parametrize("chance", ["", "at_random: true, named: aim,"])
def test_with_nothing_to_pick_nothing_is_rolled(chance):
    table = picking("{pieces: ally, within: distant}", chance).do()
    assert (table.each("life"), table.stat("tally")) == ([20, 10, 10, 20], 1)
