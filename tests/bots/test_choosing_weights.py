"""The first guesses are set against their opposite, which plays to lose."""

from collections import Counter
from dataclasses import replace

import pytest

from rulewright import load
from rulewright.bots.features.base import GUESS
from rulewright.bots.players import UNTRAINED, Players, start_of
from rulewright.bots.random_opponent import GAMES, RandomOpponent
from rulewright.bots.reply_trial import WIDEST_TURN, reply_pays
from rulewright.bots.sparring import Sparring
from rulewright.play.game import random_for


def table(pack, **choices):
    game = load(pack)
    opening = game.openings(game.position(**choices), frozenset())[0]
    players = Players(opening.name_table.assembly, opening.state, UNTRAINED)
    for valuation in players.valuations:
        valuation.estimate(opening.state)  # features are numbered as they are met
    sound = [UNTRAINED.weights[GUESS] * (one.name == GUESS) for one in players.feature_index.features]
    return players, players.planner(random_for(1)), start_of(opening), sound, [-weight for weight in sound]


def test_weights_that_lose_to_random_give_way_and_sound_ones_stay():
    players, planner, start, sound, opposite = table("battleboardz", template="5x5_6")
    opponent = RandomOpponent(players, planner, start, 100, random_for(2))
    chosen, losses = opponent.soundest(opposite, [list(opposite), sound])
    assert chosen is sound
    assert losses < GAMES / 6
    assert opponent.soundest(sound, [list(sound), opposite])[0] is sound


def test_against_scripts_alone_each_entrant_plays_one_game_a_round():
    players, planner, start, sound, opposite = table("deepdelve", teams=2)
    work = Counter()
    sparring = Sparring(players, planner, [start], 20, 0, work)
    sparring.best([opposite, [0], sound], lambda: work["sparred"] / 3)
    assert work["sparred"] == 3
    assert sparring.best([opposite, sound], lambda: work["sparred"] / 12) == sound


@pytest.mark.parametrize(("turn_steps", "pays"), [(7, True), (WIDEST_TURN + 1, False)])
def test_the_reply_is_looked_at_where_that_wins_and_turns_are_narrow(turn_steps, pays):
    players, _, start, _, _ = table("connect_four")
    assert reply_pays(players, replace(UNTRAINED, turn_steps=turn_steps), start, 50) == pays
