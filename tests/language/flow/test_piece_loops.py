"""Each piece acts once: in any order, with the teams alternating, or by rank."""

from dataclasses import replace

import pytest
from tests.language.sandbox import Table, problem, text_of, trial
from tests.play.helpers import played

from rulewright.play.saves import read_save, write_save

END = "abilities: {end: {type: quick, of: team, ends_turn: true}}"
CALL = """
abilities:
  call: {type: quick, of: team, once_per: game, choose: {at: {cells: empty}}, do: [{summon: scout, at: at}]}
"""
ACT = "{act: [quick, slow]}"
CHECK = "{check_endings: turn_end}"


def flow(steps):
    return f"patch: {{game: {{flow: {{do: [{steps}]}}}}}}"


def own(body=ACT):
    return flow(f"{{take_turns: [{{each_piece: [{body}]}}, {CHECK}]}}")


def everyone(fields="", body=ACT):
    return flow(f"{{rounds: [{{each_piece: [{body}, {CHECK}], whose: any, {fields}}}]}}")


def resters(table, count):
    """The pieces that act, if each rests as soon as it can."""
    return [table.rest().match.history[-1].piece for _ in range(count)]


def test_a_teams_pieces_act_once_each_in_the_order_that_it_likes():
    table = Table(own())
    assert table.users("rest") == {"me", "pal"}
    table.do("rest", "pal")
    assert (table.users("rest"), table.match.waiting, table.match.turn) == ({"me"}, ("me",), 1)
    assert table.refusal("rest", "pal") == "pal has no turn left for now."
    table.do("rest", "me")
    assert (table.match.team, table.match.turn, table.users("rest")) == (2, 2, {"foe", "far"})
    assert table.rest(2).users("rest") == {"me", "pal"}


def test_a_piece_finishes_before_the_next_begins():
    table = Table(own()).poke("foe", 1)
    assert table.refusal("rest", "pal") == "me must finish before another piece acts."


def test_the_teams_own_action_can_end_the_whole_turn():
    assert Table(own(), END).poke("foe", 1).do("end", None).match.team == 2


def test_a_piece_that_can_do_nothing_more_makes_way_though_its_team_could_act():
    once = "abilities: {wave: {type: quick, once_per: turn}}", "patch: {game: {pieces: {abilities: {add: [wave]}}}}"
    table = Table(own("{act: [wave, end]}"), END, *once).do("wave")
    assert (table.match.team, table.users("wave")) == (1, {"pal"})


def test_a_newcomer_waits_for_the_next_time():
    table = Table(own(), CALL).do("call", None, at="a1")
    assert table.users("rest") == {"me", "pal"}
    assert table.rest(4).users("rest") == {"me", "pal", "scout_1"}


def test_later_steps_keep_to_the_piece_that_was_picked():
    table = Table(own(f"{ACT}, {{lose: {{life: 1}}}}, {ACT}"))
    full = table.each("life")
    table.do("rest", "pal")
    assert (table.users("rest"), [a - b for a, b in zip(full, table.each("life"), strict=True)]) == (
        {"pal"},
        [0, 1, 0, 0],
    )


def test_teams_alternate_until_every_piece_has_had_its_turn():
    table = Table(everyone(), extra="scout 2 a1", spare="scout 2 a2")
    assert resters(table, 7) == ["me", "foe", "pal", "far", "extra", "spare", "me"]
    assert (table.match.round, table.match.turn) == (2, 8)


def test_a_team_that_passes_gives_up_its_other_pieces():
    assert resters(Table(everyone(), END).do("end", None), 3) == ["foe", "far", "me"]


@pytest.mark.parametrize(
    ("fields", "order"), [("highest_first: self.life", "foe me far pal"), ("lowest_first: self.life", "pal me far foe")]
)
def test_pieces_take_turns_by_rank_and_a_tie_goes_to_the_earlier_team(fields, order):
    lives = {
        "far": "golem 2 e5 life=5",
        "me": "golem 1 c3 life=5",
        "pal": "scout 1 b3 life=2",
        "foe": "scout 2 d3 life=7",
    }
    table = Table(everyone(fields), pieces=lives)
    assert table.users("rest") == {table.match.actor}
    assert resters(table, 8) == order.split() * 2


def test_by_rank_only_a_pieces_own_turn_counts_as_its_own():
    rules = everyone("highest_first: self.life", f"{{upkeep: turns}}, {ACT}")
    sore = "statuses: {sore: {each_own_turn: [{gain: {armour: 1}}]}}"
    table = Table(rules, sore, pal="scout 1 b3 life=1 armour=0 sore")
    assert table.rest(4).stat("armour", "pal") == 1


def test_a_piece_that_changes_sides_makes_way_for_the_next():
    table = Table(own(), END, *trial("do: [{for_each: {teams: enemy}, do: [{convert: self}]}]")).do()
    assert (table.match.piece("me").team, table.match.team, table.users("rest")) == (2, 1, {"pal"})


def test_only_the_pieces_that_pass_the_test_take_part():
    assert resters(Table(everyone("by: {class: golem}")), 4) == ["me", "far"] * 2


@pytest.mark.parametrize("rules", [own(), everyone(), everyone("highest_first: self.life")])
@pytest.mark.parametrize("seed", range(3))
def test_no_piece_acts_twice_in_a_round(rules, seed):
    match = Table(rules, END, CALL).match.clone()
    match = played(match.game.start_from(match.position, seed), 60)
    acted, last = set(), None
    for event in match.log():
        if event.kind == ("turn" if rules == own() else "round"):
            acted, last = set(), None
        elif event.kind == "action" and event.piece not in (None, last):
            assert event.piece not in acted
            acted.add(last := event.piece)


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        (flow(f"{{rounds: [{{each_piece: [{ACT}]}}, {CHECK}]}}"), "it is no team's turn"),
        (own(f"{{each_team: [{ACT}]}}"), "`each_team` cannot be inside `each_piece`"),
        (own(f"{{gain: {{life: 1}}}}, {ACT}"), "until the team acts, no piece is `self`"),
        (everyone("highest_first: 3"), "the same for every piece"),
        (everyone("highest_first: {roll: d6, named: speed}"), "roll"),
    ],
)
def test_mistakes_are_named(rules, message):
    assert message in problem(rules).message


def test_the_text_gives_the_order():
    assert "Each of your pieces takes one turn, in any order" in text_of("game", "flow", own())
    assert "in order of Life, highest first" in text_of("game", "flow", everyone("highest_first: self.life"))


def test_a_position_can_say_who_has_acted_and_a_save_keeps_that(tmp_path):
    table = Table(everyone("highest_first: self.life"))
    table.match = table.match.game.start_from(replace(table.match.position, acted=("me", "far")))
    assert resters(table, 3) == ["pal", "foe", "me"]
    write_save(tmp_path / "game.json", table.match)
    assert read_save(tmp_path / "game.json").match().waiting == table.match.waiting
