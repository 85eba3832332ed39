"""`most` and `least`, and loops that stop early."""

import pytest
from tests.language.sandbox import Table, after, names, offered, problem, text_of, trial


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
    assert "ally for which the distance from the piece to that ally is highest" in text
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
