import pytest
from tests.language.sandbox import Table, problem, trial

ROUNDS = """
patch:
  game:
    flow:
      do:
        - rounds:
            - {take_turns: [{act: [quick, slow]}], once: true}
            - first_to_play: %s
            - check_endings: round_end
"""


def table(starter):
    return Table(*trial("do: [{gain: {score: 1}}]"), ROUNDS % starter, third="scout 3 a1")


def test_the_lead_passes_round():
    played = table("next")
    assert [tuple(played.rest(3).match.order) for _ in range(3)] == [(2, 3, 1), (3, 1, 2), (1, 2, 3)]


def test_the_leader_starts_and_the_earliest_takes_a_tie():
    played = table("{teams: any, most: it.score}")
    assert tuple(played.rest(2).do(piece="third").rest().match.order) == (3, 1, 2)
    assert played.match.team == 3
    assert tuple(played.rest().do().rest(2).match.order) == (3, 1, 2)


def test_with_no_such_team_the_order_stays():
    assert tuple(table("{teams: any, where: {check: it.score, is: 5}}").rest(3).match.order) == (1, 2, 3)


@pytest.mark.parametrize("loop", ["take_turns", "each_team"])
def test_it_cannot_stand_in_a_loop_over_the_teams(loop):
    flow = f"patch: {{game: {{flow: {{do: [{{{loop}: [{{act: [slow]}}, {{first_to_play: next}}]}}]}}}}}}"
    assert "the order cannot change" in problem(flow).message
