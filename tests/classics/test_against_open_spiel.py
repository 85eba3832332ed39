"""Each classic game has OpenSpiel's legal moves and winner."""

import pytest

pytest.importorskip("pyspiel")

from tests.classics.open_spiel import play_both

GAMES = {"tic_tac_toe": 30, "connect_four": 10, "othello": 2, "checkers": 4, "hex": 2, "chess": 1}


@pytest.mark.parametrize("pack", GAMES)
def test_random_games_agree_at_every_move(pack):
    assert len(play_both(pack, GAMES[pack])) == GAMES[pack]
