"""What the first definition of a role starts as, in a game that has none to copy, and which roles can start."""

from rulewright.api.play import Game
from rulewright.api.rules import Rules, largest_board
from rulewright_tools.studio.design.sentences.reading import Fields

_ON_A_BOARD = ("piece", "reach", "shape", "region", "terrain", "army")
_FIXED: dict[str, Fields] = {
    "die": {"faces": [1, 2, 3, 4, 5, 6]},
    "option": {"default": False},
    "procedure": {"do": []},
    "reach": {"range": "1-2"},
    "region": {"far_rows": 1},
    "shape": {"picture": ["X X X", "X O X", "X X X"]},
    "table": {"rows": {"1": 1, "2": 2}},
}


def roles_without_a_place(game: Game) -> set[str]:
    """Those that could not be valid in this game."""
    has_board = "board" in game.content.definitions.get("game", {})
    has_lists = any(zone.built for zone in game.rules.zones.values())
    barred = _ON_A_BOARD if not has_board else ("shape",) if game.rules.board.spaces else ()
    return {*barred, *(() if has_lists else ("deck",))}


def first_of(rules: Rules, role: str) -> Fields:
    if role == "army":
        return _army(rules)
    if role == "region" and rules.board.spaces:
        return {"cells": [next(iter(rules.board.spaces))]}
    if role == "deck":
        return {"cards": dict.fromkeys([*rules.cards][:1] or [*rules.pieces][:1], 1)}
    return _FIXED.get(role, {})


def _army(rules: Rules) -> Fields:
    """One piece, on team 1's own edge."""
    piece = next((one for one in rules.pieces.values() if one.fielded and not one.slot), None)
    cell = next(iter(largest_board(rules).index), None)
    if piece is None or cell is None:
        return {"pieces": {}}
    army: Fields = {"pieces": {piece.id: {"class": piece.id, "at": cell}}}
    price = piece.stats.get(rules.setup.budget.id) if rules.setup.budget else None
    return {"total": price, **army} if isinstance(price, int) else army
