"""Rows, chains, deliveries, rollouts and pruning."""

import random
from dataclasses import replace

import pytest
from tests.bots.scripts import GAMES, SCRIPTS
from tests.play.helpers import any_action, shipped

from rulewright import load
from rulewright.bots.batch import Runner, Trial, winner
from rulewright.bots.features.patterns import find_patterns
from rulewright.bots.players import UNTRAINED
from rulewright.bots.pruning import Pruning
from rulewright.machine.bots.value.chains import CUT_OFF, Chain
from rulewright.machine.bots.value.terms import Terms
from rulewright.play.bots import choose


def finished(game, seed):
    match, rng = game.start(seed=seed), random.Random(seed)
    while match.result is None:
        match.apply(any_action(match, rng))
    return match


@pytest.mark.parametrize(
    ("pack", "expected"),
    [
        ("tic_tac_toe", [(1, 3, 0, ())]),
        ("connect_four", [(1, 4, 0, ())]),
        ("hex", [(1, 0, 1, ("bottom_edge", "top_edge")), (1, 0, 2, ("left_edge", "right_edge"))]),
    ],
)
def test_what_wins_is_found_from_how_random_games_end(pack, expected):
    matches = [finished(shipped(pack), seed) for seed in range(16)]
    assert list(find_patterns(matches[0].assembly, [match.state for match in matches])) == expected


def distances(*moves):
    """Player 1's, from the bottom to the top: plain, and the two-distance."""
    match = shipped("hex").start(seed=1)
    for cell in moves:
        match.apply(next(action for action in match.legal_actions() if action.choices["at"] == cell))
    index = match.assembly.board.index
    ends = ([index[f"{column}{row}"] for column in "abcdefghijk"] for row in (1, 11))
    chain = Chain(Terms(lambda *_: [], []), 0, match.assembly.program.world.board, 1, *ends)
    return chain.distance(match.state, 1), chain.distance(match.state, 2)


def test_a_chain_counts_the_pieces_still_needed():
    assert distances() == (11, 12)
    assert distances("f6")[0] == 10
    assert distances(*[f"{column}{row}" for row in range(1, 12) for column in "ak"][:-1]) == (0, 0)
    assert distances(*[f"{column}{row}" for column in "abcdefghijk" for row in (1, 6)]) == (CUT_OFF, CUT_OFF)


@pytest.mark.parametrize("name", ["quarry", "orchard", "regatta", "foundry"])
def test_greedy_fetches_and_scores_before_it_has_learnt_anything(name):
    match = load(GAMES / name).start(seed=1)
    while match.result is None and not any(match.team_stats(1).values()):
        match.apply(choose(match) if match.team == 1 else match.legal_actions()[-1])
    assert any(match.team_stats(1).values())


@pytest.mark.parametrize("name", SCRIPTS)
def test_each_script_wins_its_game_against_random_play(name):
    match, rng = load(GAMES / name).start(seed=2), random.Random(2)
    while match.result is None:
        match.apply(SCRIPTS[name](match) if match.team == 1 else any_action(match, rng))
    assert match.result.winner == 1


def test_random_rollouts_play_well_with_no_valuation():
    game = shipped("tic_tac_toe")
    trial = Trial(game, game.position(), ("search:600", "random"), 1, 20, learnt=replace(UNTRAINED, is_weak=True))
    assert sum(winner(one[0]) == 1 for one in Runner(trial).outcomes(range(12))) >= 10


@pytest.mark.parametrize(
    ("pack", "bot"), [("leduc_poker", "greedy"), ("leduc_poker", "search:100"), ("deepdelve", "greedy")]
)
def test_a_game_does_not_depend_on_those_played_before_it(pack, bot):
    game = shipped(pack)
    position = game.position()
    trial = Trial(game, position, (bot,) * game.start().assembly.lowering.teams, 1, 4)
    assert Runner(trial).outcomes(range(3))[2:] == Runner(trial).outcomes(range(2, 3))


WIDE_DECISIONS = [[(1, 900 + number, 30, False), (2, 1000 * (number == 7), 30, False)] for number in range(50)]


def test_pruning_skips_a_costly_action_that_seldom_gains_and_keeps_one_that_often_does():
    pruning = Pruning(is_duel=True)
    pruning.add(WIDE_DECISIONS, 1)
    assert pruning.thresholds[2] < 900 < pruning.thresholds[1]


@pytest.mark.parametrize(("is_duel", "actions_a_turn"), [(True, 6), (False, 1)])
def test_only_the_short_turns_of_a_duel_are_pruned(is_duel, actions_a_turn):
    pruning = Pruning(is_duel)
    pruning.add(WIDE_DECISIONS, actions_a_turn)
    assert not pruning.thresholds
