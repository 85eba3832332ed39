import pytest
from tests.language.sandbox import Table, trial

from rulewright import Action
from rulewright.play.bots import BOTS, choose

THREE = {"third": "scout 3 a1"}
FOUR = {**THREE, "fourth": "scout 4 e1"}


def flow(steps, opening=""):
    return f"patch: {{game: {{flow: {{opening: [{opening}], do: [{steps}]}}}}}}"


def turns(steps, opening=""):
    return flow(f"{{take_turns: [{steps}, {{check_endings: turn_end}}]}}", opening)


def deciders(table, count):
    return [table.match.team, *(table.rest().match.team for _ in range(count - 1))]


def test_teams_take_numbered_turns_in_order():
    table = Table(order=(3, 1, 4, 2), **FOUR)
    assert (deciders(table, 6), table.match.turn) == ([3, 1, 4, 2, 3, 1], 6)


def test_turns_go_on_while_a_condition_holds_and_each_round_starts_with_the_first_team():
    loop = "{take_turns: [{act: [slow]}], while: {check: turn, at_most: {of: {of: round, times: 3}, minus: 1}}}"
    table = Table(flow(f"{{rounds: [{loop}, {{check_endings: round_end}}]}}"))
    assert (deciders(table, 7), table.match.round) == ([1, 2, 1, 1, 2, 1, 1], 3)


def test_the_opening_comes_once_and_is_no_turn():
    rules = turns("{act: [slow]}", "{each_team: [{act: [slow]}, {gain: {score: 1}}]}")
    table = Table(rules, **THREE)
    assert (table.match.turn, deciders(table, 5), table.match.turn, table.scores()) == (0, [1, 2, 3, 1, 2], 2, [1] * 3)
    assert Table(rules, order=(2, 1)).rest(2).scores() == [1, 1]


@pytest.mark.parametrize(
    ("plus", "rolls", "order"),
    [
        ("0", [1, 4, 2, 3], (2, 4, 3, 1)),
        ("0", [2, 5, 2, 5, 3, 3, 1, 2, 6, 1], (4, 2, 1, 3)),
        ("{total: life, over: {pieces: friendly}}", [1, 2, 6, 5], (2, 1, 3, 4)),
    ],
)
def test_teams_roll_for_order_and_the_highest_tie_is_settled_first(plus, rolls, order):
    opening = f"{{each_team: [{{act: [slow]}}]}}, {{roll_for_order: d6, named: order, plus: {plus}}}"
    table = Table(turns("{act: [slow]}", opening), **FOUR).rest(3).do("rest", "fourth", {"order": rolls})
    assert (table.match.order, table.match.team) == (order, order[0])


def test_a_teams_first_action_commits_it_to_that_piece():
    table = Table()
    assert [table.users("rest"), table.poke("foe", 1, "pal").users("rest")] == [{"me", "pal"}, {"pal"}]


@pytest.mark.parametrize(
    ("allowed", "expected"), [("slow", {"rest"}), ("walk", {"walk"}), ("rough, rest", {"poke", "rest"})]
)
def test_act_allows_types_abilities_and_tags(allowed, expected):
    assert {action.do for action in Table(turns(f"{{act: [{allowed}]}}")).match.legal_actions()} == expected


def test_by_limits_who_may_act_and_a_team_with_nobody_is_passed_over():
    table = Table(turns("{act: [slow], by: {tagged: heavy}}"), far="scout 2 e5")
    assert (table.users("rest"), table.rest().match.team, table.match.turn) == ({"me"}, 1, 3)


def test_first_binds_a_team_only_while_it_has_such_a_piece():
    table = Table(turns("{act: [slow], first: {under: shiny}}"), pal="scout 1 b3 shiny")
    assert [table.users("rest"), table.rest().users("rest")] == [{"pal"}, {"foe", "far"}]


@pytest.mark.parametrize("anytime", ["", ", anytime: [poke]"])
@pytest.mark.parametrize(("energy", "users"), [(0, {"me", "pal2"}), (1, {"pal"})])
def test_first_does_not_bind_a_team_to_a_piece_that_can_do_nothing(anytime, energy, users):
    ability = trial("choose: {target: {pieces: enemy}}, cost: {energy: 1}, do: [{gain: {tally: 1}, who: target}]")
    flow = turns(f"{{act: [trial], first: {{under: shiny}}{anytime}}}")
    table = Table(*ability, flow, pal=f"golem 1 b3 shiny energy={energy}", pal2="golem 1 a1")
    assert (table.match.team, table.users("trial")) == (1, users)
    assert {choose(table.match, bot, seed).piece for bot in BOTS for seed in range(3)} <= (
        {"me", "pal", "pal2"} if anytime else users
    )
    assert table.do(piece=min(users), target="far").stat("tally", "far") == 1


def test_what_may_be_used_anytime_commits_nobody():
    table = Table(turns("{act: [slow, walk], anytime: [poke]}"))
    assert table.poke("foe", 1, "pal").users("rest") == {"me", "pal"}
    assert (table.do("walk", to="a1").users("rest"), table.users("poke")) == ({"me"}, {"me", "pal"})


def test_only_a_team_with_nobody_to_choose_may_stop():
    act = "{act: [rest], by: {under: shiny}, anytime: [poke], or_stop: halt}"
    table = Table(turns(act), "abilities: {halt: {type: slow}}", foe="scout 2 d3 shiny")
    assert table.do("halt", None).match.team == 2
    assert table.match.why_not(Action(None, "halt")) is not None


def test_the_turn_ends_when_its_piece_is_removed_or_can_do_no_more():
    assert Table().poke("me", 20).match.team == 2
    assert Table(*trial("once_per: turn"), turns("{act: [trial]}")).do().match.team == 2


def test_a_phase_plays_its_steps_for_the_team_whose_turn_it_is():
    phase = "phases: {harvest: {do: [{gain: {score: {total: life, over: {pieces: friendly}}}}]}}"
    assert Table(turns("{act: [slow]}, {phase: harvest}"), phase, foe="scout 2 d3 life=1").rest(3).scores() == [60, 21]


@pytest.mark.parametrize(("order", "expected"), [("", 2), (", order: [muddy]", 1)])
def test_statuses_work_by_id_unless_the_upkeep_gives_an_order(order, expected):
    work = "patch: {statuses: {dusty: {each_turn: [{set: {tally: 1}}]}, muddy: {each_turn: [{set: {tally: 2}}]}}}"
    table = Table(turns(f"{{act: [slow]}}, {{upkeep: turns{order}}}"), work, me="golem 1 c3 muddy dusty")
    assert table.rest().stat("tally") == expected


def test_nobody_falls_until_the_whole_upkeep_is_over():
    work = "patch: {statuses: {dusty: {each_turn: [{lose: {life: 99}}]}, muddy: {each_turn: [{gain: {life: 3}}]}}}"
    table = Table(work, me="golem 1 c3 muddy dusty", pal="scout 1 b3 dusty").rest()
    assert (table.stat("life"), table.at("pal")) == (3, None)


@pytest.mark.parametrize("inner", ["each_team: [{gain: {score: 1}}]", "take_turns: [{gain: {score: 1}}], once: true"])
def test_a_turn_is_still_its_teams_after_a_loop_over_the_teams_inside_it(inner):
    table = Table(turns(f"{{{inner}}}, {{act: [slow]}}"), order=(2, 3, 1), **THREE)
    assert (deciders(table, 4), table.scores()) == ([2, 3, 1, 2], [4, 4, 4])


def test_a_turn_that_a_step_has_ended_has_no_further_decision():
    table = Table(*trial("do: [end_turn]"), turns("{act: [quick]}, {act: [slow]}"))
    assert table.do().match.team == 2


def test_a_status_can_end_a_turn_before_its_first_action():
    dazed = "statuses: {dazed: {each_own_turn: [end_turn]}}"
    table = Table(dazed, turns("{upkeep: turns}, {act: [slow]}"), me="golem 1 c3 dazed", **THREE)
    assert deciders(table, 3) == [2, 3, 2]


def test_the_log_does_not_put_a_step_of_the_flow_down_to_the_last_status_that_worked():
    rot = "statuses: {rot: {each_turn: [{lose: {life: 1}}]}}"
    table = Table(rot, turns("{act: [slow]}, {upkeep: turns}, {gain: {score: 1}}"), me="golem 1 c3 rot").rest()
    assert {event.kind: "Rot" in event.text for event in table.match.log() if event.subject in ("life", "score")} == {
        "lost": True,
        "gained": False,
    }
