"""Errands, and sparring."""

from collections import Counter
from itertools import count

import pytest
from tests.bots.scripts import GAMES

from rulewright import load
from rulewright.bots.climbing import Climb
from rulewright.bots.features.base import GUESS
from rulewright.bots.players import UNTRAINED, Players, start_of
from rulewright.bots.sparring import Sparring
from rulewright.play.bots import choose
from rulewright.play.game import random_for


def deeds_until(match, team, is_done):
    """What a team's `greedy` does besides walking, while the other keeps out of its way."""
    deeds = []
    while match.result is None and not is_done(match):
        action = choose(match) if match.team == team else match.legal_actions()[-1]
        deeds += [action.do] * (match.team == team and action.do not in ("walk", "stay", "wait"))
        match.apply(action)
    return deeds


def test_greedy_fills_its_basket_before_it_turns_for_home():
    match = load(GAMES / "orchard").start(seed=1)
    assert deeds_until(match, 1, lambda now: now.team_stats(1)["cider"]) == ["pick", "pick", "pick", "unload"]


@pytest.mark.parametrize("team", [1, 2])
def test_greedy_follows_a_chain_from_things_that_are_used_up(team):
    match = load(GAMES / "foundry").start(seed=1)
    assert deeds_until(match, team, lambda _: False) == ["gather", "gather", "smelt"] * 2
    assert match.result.winner == team


def test_greedy_takes_checkpoints_in_their_order():
    match = load(GAMES / "rally").start(seed=1)
    deeds_until(match, 1, lambda _: False)
    assert match.result.winner == 1
    assert match.turn <= 32  # its legs are of 9, 12 and 10 steps, at two a turn


@pytest.fixture
def economy():
    """Sparring in `caravan`, the first guesses, and the number of the feature that counts fame."""
    match = load(GAMES / "caravan").start(seed=1)
    players = Players(match.assembly, match.opening.state, UNTRAINED)
    sparring = Sparring(players, players.planner(random_for(1)), [start_of(match.opening)], 14, 1, Counter())
    sparring.lead([], [])  # since features are named as they are met
    names = [feature.name for feature in players.feature_index.features]
    return sparring, [UNTRAINED.weights[GUESS] * (name == GUESS) for name in names], names.index(("score", "fame"))


def pairs(most):
    played = count()
    return lambda: next(played) / most


@pytest.mark.parametrize("place", range(3))
def test_the_best_weights_are_chosen_wherever_they_are_listed(economy, place):
    sparring, guesses, _ = economy
    perverse = [-weight for weight in guesses]
    assert sparring.lead(guesses, guesses) == 0
    others = [perverse, [2 * weight for weight in perverse]]
    assert sparring.best([*others[:place], guesses, *others[place:]], pairs(12)) is guesses


def test_tuning_raises_the_weight_of_what_wins(economy):
    sparring, guesses, fame = economy
    tuned = sparring.tuned([0] * len(guesses), {fame: 0.03}, pairs(6))
    assert tuned[fame] > 0
    assert not any(tuned[:fame] + tuned[fame + 1 :])


def test_climbing_finds_the_change_that_wins(economy):
    sparring, guesses, fame = economy
    climbed = Climb(sparring, {fame: 0.03}, [[fame]], random_for(1)).run([0] * len(guesses), pairs(30))
    assert climbed[fame] > 0


def test_greedy_spends_a_hoard_before_it_has_learnt_anything():
    match = load(GAMES / "colony").start(seed=1)
    assert "build" in deeds_until(match, 1, lambda now: now.team_stats(1)["tiers"])


@pytest.mark.parametrize("template", ["harrow_ford", "blackmere"])
def test_a_piece_that_can_recruit_from_few_cells_stays_there(template):
    match = load("marchlands").start(template, seed=1)
    posts = {name: match.piece(name).at for name in ("aldric", "morag")}
    while match.turn < 8:
        match.apply(choose(match))
    assert {name: match.piece(name).at for name in posts} == posts
