"""Rounds of turns, scores and majorities among more than two teams."""

from dataclasses import replace

import pytest
from tests.language.sandbox import Table, after, game, problem, text_of, trial

from rulewright import Action
from rulewright.english.text import plain
from rulewright.packs.problems import ContentError, Problems
from rulewright.play.saves import parse_save, save_text
from rulewright.play.scenarios import ScenarioFailure, read_scenarios, run_scenario, scenario_text
from rulewright.play.setup.position import SetupError
from rulewright_tools.playing.drafting import Draft

THIRD = "scout 3 a1"
ROUNDS = """
patch:
  game:
    flow:
      do:
        - rounds:
            - take_turns: [{act: [quick, slow]}, {upkeep: turns}]
              once: true
            - check_endings: round_end
"""
SCORING = trial("do: [{gain: {score: 2}}]")


def scored(scores, *files):
    match = Table(*files, third=THIRD).match
    stats = {team: {"score": score} for team, score in scores.items()}
    return match.game.start_from(replace(match.position, team_stats=stats), seed=1)


def test_with_once_each_team_takes_one_numbered_turn_a_round():
    table = Table(ROUNDS, "patch: {statuses: {muddy: {each_own_turn: [{gain: {tally: 1}}]}}}", third=f"{THIRD} muddy")
    seen = [(table.rest().match.team, table.match.turn, table.match.round) for _ in range(4)]
    assert seen == [(2, 2, 1), (3, 3, 1), (1, 4, 2), (2, 5, 2)]
    assert table.stat("tally", "third") == 1


def test_a_flow_of_one_turn_each_and_no_rounds_is_refused():
    with pytest.raises(ContentError, match="never repeats"):
        game("patch: {game: {flow: {do: [{take_turns: [{act: [slow]}, {check_endings: a}], once: true}]}}}")


@pytest.mark.parametrize(
    ("scores", "tied", "winner"),
    [
        ({1: 2, 2: 2, 3: 3}, False, 3),
        ({1: 3, 2: 1, 3: 2}, False, 1),
        ({2: 3, 3: 3}, False, "goes on"),
        ({2: 3, 3: 3}, True, "draw"),
        ({2: 4, 3: 3}, True, 2),
    ],
)
def test_leads_in_compares_a_team_with_each_of_the_others(scores, tied, winner):
    match = scored(scores, f"endings: {{ahead: {{win_if: {{leads_in: you.score, or_tied: {tied}}}}}}}")
    match.apply(Action("me", "rest"))
    assert ("goes on" if match.result is None else match.result.winner or "draw") == winner


def test_a_majority_needs_more_pieces_than_each_rival_and_not_than_all_together():
    steps = "{if: {leads_in: {count: {pieces: friendly}}}, then: [{gain: {score: 1}}]}"
    assert after(steps, far="golem 3 e5").scores() == [1, 0, 0]
    assert after(steps).scores() == [0, 0]


def test_leads_in_leaves_aside_a_team_that_is_out():
    ahead = "ahead: {win_if: {all: [{check: turn, is: 2}, {leads_in: you.score}]}}"
    match = scored({2: 1, 3: 9}, f"endings: {{{ahead}, bust: {{lose_if: {{check: you.score, is: 9}}}}}}")
    match.apply(Action("me", "rest"))
    match.apply(Action("foe", "rest"))
    assert match.result.winner == 2


def test_a_lead_in_what_no_team_owns_is_refused():
    with pytest.raises(ContentError, match="the same for every team"):
        game("endings: {ahead: {win_if: {leads_in: turn}}}")


def test_a_step_can_be_done_to_the_team_of_a_piece():
    table = after("{gain: {score: 3}, who: target.team}", target="third", third=THIRD)
    assert table.scores() == [0, 0, 3]
    played = table.match.game
    assert "team gains 3 Score" in plain(played.rulebook.text(played.rules.abilities["trial"]))


def test_a_team_is_chosen_in_the_terminal_by_its_own_number():
    match = Table(*trial("choose: {rival: {teams: enemy}}"), third=THIRD).match
    assert Draft.begin(match).answer_all(["me", "trial", "2"]).complete.choices == {"rival": 2}


def test_starting_scores_are_checked_and_saved():
    assert parse_save(save_text(scored({3: 7}))).match().team_stats(3) == {"score": 7}
    for scores in ({4: 1}, {1: -1}):
        with pytest.raises(SetupError):
            scored(scores)


def test_a_scenario_gives_and_expects_the_stats_of_teams(tmp_path):
    def run(text):
        (tmp_path / "test.yaml").write_text(text, encoding="utf-8")
        run_scenario(match.game, read_scenarios(tmp_path / "test.yaml", Problems()).scenarios[0])

    match = scored({1: 5}, *SCORING)
    match.apply(Action("me", "trial"))
    text = scenario_text(match, "Scores")
    run(text)
    for wrong, message in (("score: 8", "team 1's score: expected 8, got 7"), ("life: 7", "no team's stat `life`")):
        with pytest.raises(ScenarioFailure, match=message):
            run(text.replace("score: 7", wrong))


@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
def test_a_team_is_selected_by_its_number_whoever_acts(order):
    files = trial("do: [{gain: {score: 3}, who: {teams: 2}}, {gain: {score: 1}, who: {teams: 3}}]")
    assert Table(*files, order=order).do(piece="me" if order[0] == 1 else "foe").scores() == [0, 3]
    assert text_of("ability", "trial", *files).startswith("Team 2 gains 3 Score and team 3 gains 1 Score.")


def test_a_numbered_team_must_be_one_that_can_play():
    assert "there is no team 5" in problem(*trial("do: [{gain: {score: 1}, who: {teams: 5}}]")).message
