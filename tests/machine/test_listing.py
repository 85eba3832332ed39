"""The short cuts in listing and taking actions never change what is legal, or what happens."""

import random
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count

import pytest
from tests.language.sandbox import Table, game, placed, trial
from tests.play.helpers import seen, shipped

from rulewright import Action, Held, MalformedAction, Placement, Position, RollError
from rulewright.machine.decisions.action_cache import MOST_PLACES

GAMES = ["battleboardz", "untold", "breakthrough"]


def by_name(action):
    return Action(action.piece, action.do, action.choices)


def lists_along(played, seed, copy=lambda action: action):
    match, picker, lists = played.start(seed=seed), random.Random(seed), []
    while match.result is None and len(lists) < 70:
        lists.append(match.legal_actions())
        match.apply(copy(picker.choice(lists[-1])))
    return lists, seen(match)


@pytest.mark.parametrize("pack", GAMES)
def test_a_listed_action_and_one_made_by_hand_play_the_same(pack):
    assert lists_along(shipped(pack), 5) == lists_along(shipped(pack), 5, by_name)


def test_matches_on_several_threads_can_share_a_game():
    shared = shipped("breakthrough")
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda seed: lists_along(shared, seed), range(20, 28)))
    assert together == [lists_along(shared, seed, by_name) for seed in range(20, 28)]


def test_an_action_that_another_game_listed_is_read_by_its_names():
    ours, theirs = Table().match, Table(me="golem 1 a1", pal="scout 1 a2").match
    ours.legal_actions()
    walk = next(action for action in theirs.legal_actions() if str(action) == "me walk to=e1")
    ours.apply(walk)
    assert ours.piece("me").at == "e1"


def test_changing_a_list_of_actions_does_not_change_the_next_one():
    match = shipped("breakthrough").start(seed=1)
    match.legal_actions().clear()
    assert len(match.legal_actions()) == 22


def test_numbers_too_large_to_keep_are_listed_and_taken_all_the_same():
    choices = "choose: {size: {one_of: [2, 5000, 6000]}, target: {pieces: enemy}, more: {one_of: [1, 7000]}}"
    table = Table(*trial(f"{choices}, do: [{{gain: {{tally: {{of: size, plus: more}}}}, who: target}}]"))
    for _ in range(2):
        listed = [action for action in table.match.legal_actions() if (action.piece, action.do) == ("me", "trial")]
        assert len(set(listed)) == len(listed) == 12
    table.match.apply(listed[listed.index(Action("me", "trial", {"size": 6000, "target": "far", "more": 7000}))])
    assert table.stat("tally", "far") == 13_000


def test_more_actions_than_are_kept_can_be_listed_and_the_first_still_taken():
    table = Table(*trial("choose: {first: {number: 1, up_to: 170}, second: {number: 1, up_to: 170}}"))
    earlier = table.match.legal_actions()
    assert len(earlier) > 50_000
    assert table.match.legal_actions() == earlier
    table.match.apply(next(action for action in earlier if str(action) == "pal walk to=a1"))
    assert table.at("pal") == "a1"


def test_one_wide_decision_cannot_grow_the_stock_far_past_its_limit():
    choices = "choose: {start: {cells: any}, end: {cells: any}, target: {pieces: enemy}}"
    table = Table(*trial(choices), pieces={"me": "golem 1 a1", "foe": "scout 2 b2"}, options={"size": 13})
    listed = [action for action in table.match.legal_actions() if action.do == "trial"]
    assert len(set(listed)) == len(listed) == 13**4
    assert table.match.name_table.action_cache.current.used < 1.01 * MOST_PLACES
    table.match.apply(listed[-1])


def test_two_costs_of_one_choice_are_added_up_for_each_candidate():
    choice = "choose: {target: {pieces: any, pays: {life: 4}}}, cost: {life: {of: target.life, times: 9/10}}"
    assert Table(*trial(choice)).offered("target") == {"pal", "foe", "far"}


@pytest.mark.parametrize(("energy", "cells"), [(1, 0), (2, 6), (3, 21)])
def test_a_piece_is_offered_each_way_that_it_can_pay_for(energy, cells):
    ways = "reaches: {gait: {ways: {step: {range: 1, cost: 2}, leap: {range: 2, cost: 3}}}}"
    fields = "choose: {to: {cells: empty, within: gait}}, cost: {energy: {cost_to: to, by: gait}}"
    table = Table(ways, *trial(fields), me=f"golem 1 c3 energy={energy}")
    assert sum((action.piece, action.do) == ("me", "trial") for action in table.match.legal_actions()) == cells


def test_an_action_that_breaks_off_leaves_no_trace_even_after_given_rolls_and_summonings():
    steps = "{summon: scout, at: place}, {gain: {tally: {roll: 1-6, named: luck}}}"
    table = Table(*trial(f"choose: {{place: {{cells: empty}}}}, do: [{steps}]")).do(place="a1", rolls={"luck": 4})
    before = seen(table.match), table.match.legal_actions()
    with pytest.raises(RollError):
        table.do(place="a2")
    assert (seen(table.match), table.match.legal_actions()) == before
    assert table.do(place="a2", rolls={"luck": 2}).stat("tally") == 6


def is_interrupted(call, calls):
    """Presses Ctrl-C as the call enters one more Python function than that."""
    entered = count()

    def press(frame, event, argument):
        if event == "call" and next(entered) == calls:
            raise KeyboardInterrupt

    sys.setprofile(press)
    try:
        call()
    except KeyboardInterrupt:
        return True
    finally:
        sys.setprofile(None)
    return False


def small_matches(steps):
    """Each lists its actions afresh."""
    small = game(*trial(f"do: [{steps}]"), "patch: {game: {pieces: {abilities: [trial, walk]}}}")
    position = Position((placed("me", "golem 1 a1"), placed("foe", "scout 2 c3")), {"size": 3}, first=1)
    return (small.start_from(position, seed=1) for _ in count())


def test_ctrl_c_while_listing_does_not_spoil_the_next_list():
    matches = small_matches("{remove: self}")
    expected = next(matches).legal_actions()
    for calls, match in enumerate(matches):
        if not is_interrupted(match.legal_actions, calls):
            break
        assert match.legal_actions() == expected
    assert calls >= len(expected)


@pytest.mark.parametrize("rolls", [None, {"luck": 6}])
@pytest.mark.parametrize(
    "last", ["{for_each: {cells: empty}, as: spot, do: [{summon: scout, at: spot}]}", "{remove: self}"]
)
def test_ctrl_c_at_any_point_of_an_action_leaves_the_match_as_it_was(rolls, last):
    matches, action = small_matches(f"{{gain: {{tally: {{roll: d99, named: luck}}}}}}, {last}"), Action("me", "trial")
    before, after = next(matches), next(matches)
    after.apply(action)
    for calls, match in enumerate(matches):
        match.legal_actions()
        if not is_interrupted(partial(match.apply, action, rolls), calls):
            break
        assert (seen(match), match.legal_actions()) == (seen(before), before.legal_actions())
        match.apply(action)
        assert (seen(match), match.rolls()) == (seen(after), after.rolls())
    assert calls > 5


def test_each_of_a_hundred_statuses_works_while_others_come_and_go():
    names = [f"coat{number}" for number in range(100)]
    statuses = ", ".join(f"{name}: {{tags: [coat], modify: {{armour: {{plus: 1}}}}}}" for name in names)
    me = Placement("me", "golem", 1, "c3", statuses=tuple(Held(name, 1 + (name == "coat80")) for name in names))
    table = Table(f"statuses: {{{statuses}}}", me=me)
    assert [table.rest(turns).stat("armour") for turns in (0, 1, 1)] == [100, 1, 0]


def test_matches_that_summon_in_different_orders_share_actions_and_keep_their_own_names():
    steps = "{if: {check: sort, is: 1}, then: [{summon: scout, at: place}], otherwise: [{summon: golem, at: place}]}"
    played = game(*trial(f"choose: {{sort: {{one_of: [1, 2]}}, place: {{cells: empty}}}}, do: [{steps}]"))
    position = Position((placed("scout_1", "scout 1 a1"), placed("foe", "scout 2 e5")), first=1)
    (opening,) = played.openings(position, frozenset())
    one, other, bare = (played.restart(opening, 1, None) for _ in range(3))
    for match, sorts in ((one, (1, 2)), (other, (2, 1))):
        for sort, place in zip(sorts, ("c1", "c2"), strict=True):
            match.apply(Action("scout_1", "trial", {"sort": sort, "place": place}))
    assert (one.piece("scout_2").at, other.piece("scout_2").at) == ("c1", "c2")
    poke = next(action for action in one.legal_actions() if action.choices.get("target") == "golem_1")
    assert any(action is poke for action in other.legal_actions())
    other.apply(poke)
    assert other.piece("golem_1").stats["life"] < one.piece("golem_1").stats["life"]
    with pytest.raises(MalformedAction, match="no piece called `golem_1`"):
        bare.apply(poke)
