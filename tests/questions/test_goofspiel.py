"""Goofspiel beside OpenSpiel's."""

import pytest

import rulewright
from rulewright import Action

CARDS = ("card_1", "card_2", "card_3", "card_4")


def every_decision():
    """Each pair of a match and OpenSpiel's state, over the whole tree, with the ends of games too."""
    pyspiel = pytest.importorskip("pyspiel")
    theirs = pyspiel.load_game("goofspiel", {"num_cards": 4, "points_order": "descending"})
    waiting = [(rulewright.load("goofspiel").start(first=1), pyspiel.convert_to_turn_based(theirs).new_initial_state())]
    while waiting:
        match, state = waiting.pop()
        yield match, state
        for card in state.legal_actions():
            after = match.clone()
            after.apply(Action(None, CARDS[card]))
            waiting.append((after, state.child(card)))


def test_every_game_agrees():
    ends = 0
    for match, state in every_decision():
        if state.is_terminal():  # OpenSpiel makes the last bids itself
            for _ in range(2):
                (forced,) = match.legal_actions()
                match.apply(forced)
            assert match.result.winner == {1: 1, -1: 2, 0: None}[state.returns()[0]]
            ends += 1
        else:
            assert match.team == state.current_player() + 1
            assert [action.do for action in match.legal_actions()] == [CARDS[card] for card in state.legal_actions()]
    assert ends == 24 * 24


def test_a_view_is_openspiels_information_state_with_the_order_of_the_bids_remembered():
    """OpenSpiel's string has the hands and who took each prize, so it merges games that a player can tell apart."""
    seen = {
        (match.view(match.team).key, state.information_state_string())
        for match, state in every_decision()
        if not state.is_terminal()
    }
    keys, strings = map(set, zip(*seen, strict=True))
    assert (len(strings), len(keys), len(seen)) == (270, 2 * (1 + 4**2 + 12**2), len(keys))
