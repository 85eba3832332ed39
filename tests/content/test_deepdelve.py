"""Deepdelve, beyond its own scenarios."""

import random

import pytest
from tests.play.helpers import shipped


@pytest.mark.parametrize(("heroes", "knight", "wyrm"), [(1, 25, 16), (2, 20, 29), (4, 10, 55)])
def test_it_scales_with_the_party(heroes, knight, wyrm):
    match = shipped("deepdelve").start(teams=heroes + 1)
    assert (match.piece("knight").stats["vigour"], match.piece("wyrm").stats["vigour"]) == (knight, wyrm)


def test_the_deck_can_be_dealt_again_while_a_monsters_blow_is_waiting_for_an_answer():
    match, picks = shipped("deepdelve").start(teams=3, seed=1), random.Random(1)
    while not match.asked:
        match.apply(picks.choice(match.legal_actions()))
    others = [match.resample(match.team, seed) for seed in range(4)]
    assert len({other.zone("hoard").cards for other in others}) > 1
    for other in others:
        assert (other.asked, other.view(match.team).key) == (match.asked, match.view(match.team).key)
        hoard = other.zone("hoard").cards
        other.apply(other.legal_actions()[0])
        assert other.zone("hoard").cards == hoard
