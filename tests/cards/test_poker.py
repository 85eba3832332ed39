"""Kuhn and Leduc poker, against OpenSpiel's."""

import random
from collections import Counter
from dataclasses import replace
from itertools import permutations

import pytest

import rulewright
from rulewright import Action

MOVES = {"kuhn_poker": ["pass", "bet"], "leduc_poker": ["fold", "call", "raise"]}


def dealt(game, cards):
    return game.start_from(replace(game.position(), zones={0: {"deck": cards}}), seed=0)


def keys_below(match):
    if match.result is None:
        yield match.view(match.team).key
        for action in match.legal_actions():
            later = match.clone()
            later.apply(action)
            yield from keys_below(later)


@pytest.mark.parametrize(("name", "count"), [("kuhn_poker", 12), ("leduc_poker", 936)])
def test_as_many_situations_can_be_told_apart_as_in_the_literature(name, count):
    game = rulewright.load(name)
    cards = list(game.rules.cards)
    # Every pair of a player's card and the table's, each with one card for the other player
    deals = {(deal[seat], deal[2], seat): deal for deal in permutations(cards, 3) for seat in (0, 1)}.values()
    matches = (dealt(game, [*deal, *(card for card in cards if card not in deal)]) for deal in set(deals))
    assert len({key for match in matches for key in keys_below(match)}) == count


@pytest.mark.parametrize("name", MOVES)
def test_random_games_agree_with_openspiel(name):
    theirs, game, chance = pytest.importorskip("pyspiel").load_game(name), rulewright.load(name), random.Random(1)
    cards, moves, names = list(game.rules.cards), MOVES[name], {}
    for seed in range(150):
        match, state = game.start(seed=seed), theirs.new_initial_state()
        deck = [*match.zone("hand", 1).cards, *match.zone("hand", 2).cards, *match.zone("deck").cards]
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(cards.index(deck.pop(0)))
                continue
            assert (match.result, match.team) == (None, state.current_player() + 1)
            assert {action.do for action in match.legal_actions()} == {moves[one] for one in state.legal_actions()}
            situation = state.information_state_string()
            assert names.setdefault(match.view(match.team).key, situation) == situation
            state.apply_action(move := chance.choice(state.legal_actions()))
            match.apply(Action(None, moves[move]))
        winner = match.result.winner
        won = match.team_stats(3 - winner)["stake"] if winner else 0
        assert state.returns() == [won if team == winner else -won for team in (1, 2)]
    assert len(set(names.values())) == len(names)


def test_the_other_hand_is_dealt_again_evenly_from_the_cards_that_are_not_seen():
    match = rulewright.load("leduc_poker").start(seed=3)
    for move in ("raise", "call"):
        match.apply(Action(None, move))
    counts = Counter(match.resample(1, seed).zone("hand", 2).cards[0] for seed in range(200))
    assert counts.keys() == {*match.zone("hand", 2).cards, *match.zone("deck").cards}
    assert min(counts.values()) > 30
