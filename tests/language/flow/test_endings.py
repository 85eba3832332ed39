import pytest
from tests.language.sandbox import Table, after

LONE = {"me": "golem 1 a1", "foe": "scout 2 e5", "third": "scout 3 a5", "fourth": "scout 4 e1"}
SCORED = "{check: you.score, at_least: 1}"


def ending(fields):
    return f"endings: {{tried: {{{fields}}}}}"


def outcome(table):
    result = table.match.result
    return result and (result.winner, result.ending)


@pytest.mark.parametrize("teams", [2, 3, 4])
def test_beaten_teams_are_passed_over_and_the_last_one_in_wins(teams):
    pieces = dict(list(LONE.items())[:teams])
    table = Table(pieces=pieces)
    for team, name in enumerate(list(pieces)[1:-1], 2):
        table.poke(name, 10).rest()
        assert (outcome(table), table.match.out[-1], table.match.team) == (None, team, team + 1)
        table.rest(teams - team)
    assert outcome(table.poke(list(pieces)[-1], 10)) == (1, "rout")
    assert table.match.legal_actions() == []


def test_it_is_a_draw_when_all_who_are_left_lose_together():
    assert outcome(after("{remove: {pieces: any}}", pieces=LONE)) == (None, "rout")


@pytest.mark.parametrize(("who", "winner"), [("you", 1), ("{teams: enemy}", None)])
def test_one_team_can_win_outright_but_several_at_once_draw(who, winner):
    table = after(f"{{gain: {{score: 1}}, who: {who}}}", ending(f"win_if: {SCORED}"), pieces=LONE)
    assert outcome(table) == (winner, "tried")


def test_a_team_can_be_out_with_pieces_still_on_the_board():
    table = after("{gain: {score: 1}}, end_turn", ending(f"lose_if: {SCORED}"), pieces=LONE)
    assert (outcome(table), table.match.out) == (None, (1,))
    assert [table.rest().match.team for _ in range(3)] == [3, 4, 2]


def test_a_win_beats_a_draw_at_the_same_check():
    draw = "endings: {bored: {draw_if: {in_force: muddy}}}"
    assert outcome(after("{gain: {score: 1}}, {give: muddy}", ending(f"win_if: {SCORED}"), draw)) == (1, "tried")
    assert outcome(after("{give: muddy}, end_turn", draw)) == (None, "bored")


@pytest.mark.parametrize(("who", "winner"), [("you", 1), ("{teams: 2}", 2), ("{teams: any}", None)])
def test_one_ending_gives_the_game_to_the_leader_and_draws_a_tie(who, winner):
    limit = ending("win_if: {all: [{check: turn, at_least: 2}, {leads_in: you.score, or_tied: true}]}")
    table = after(f"{{gain: {{score: 1}}, who: {who}}}, end_turn", limit)
    assert outcome(table.rest()) == (winner, "tried")


def test_a_countdown_starts_once_and_runs_even_if_its_condition_lapses():
    table = after("{give: muddy, lasts: {turns: 1}}", ending("draw_if: {in_force: muddy}, countdown: 3"))
    assert [table.rest().match.countdowns for _ in range(3)] == [{"tried": 3}, {"tried": 2}, {"tried": 1}]
    assert outcome(table.rest()) == (None, "tried")


def test_an_ending_can_wait_for_one_moment():
    rounds = "[{each_team: [{act: [quick, slow]}, {check_endings: turn_end}]}, {check_endings: dusk}]"
    flow = f"patch: {{game: {{flow: {{do: [{{rounds: {rounds}}}]}}}}}}"
    table = after("{gain: {score: 1}}", ending(f"win_if: {SCORED}, only_at: dusk"), flow)
    assert [outcome(table.rest()) for _ in range(2)] == [None, (1, "tried")]


def test_every_team_leaves_out_those_that_have_lost():
    table = Table(ending("draw_if: {every_team: {count: {pieces: friendly}, is: 1}}"), pieces=LONE, pal="scout 2 c3")
    assert outcome(table.poke("third", 10).poke("pal", 10).rest()) == (None, "tried")
