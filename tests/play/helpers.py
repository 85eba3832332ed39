"""Matches to test with."""

import random
from functools import cache

import rulewright
from rulewright import Placement, Position

shipped = cache(rulewright.load)


def duel(game=None, seed=1, **pieces):
    """A match on the small board. Each keyword is a piece: its class, team and cell, then any other fields."""
    placements = [Placement(name, *spec[:3], **(spec[3] if len(spec) > 3 else {})) for name, spec in pieces.items()]
    return (game or shipped("battleboardz")).start_from(Position(tuple(placements), {"board": 5}, first=1), seed)


def any_action(match, rng):
    """Picks the ability first, so that one with thousands of choices does not crowd out the rest."""
    legal = match.legal_actions()
    ability = rng.choice(sorted({action.do for action in legal}))
    return rng.choice([action for action in legal if action.do == ability])


def played(match, actions, seed=0):
    rng = random.Random(seed)
    for _ in range(actions):
        if match.result is None:
            match.apply(any_action(match, rng))
    return match


def seen(match):
    """All that a player can see of how things stand."""
    progress = (match.team, match.turn, match.round, match.order, match.actor, match.result, match.countdowns)
    return match.pieces, match.statuses, progress, match.count_legal()
