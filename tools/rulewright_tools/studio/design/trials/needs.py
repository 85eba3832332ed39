"""A guess at what an ability needs, made true in a position."""

from dataclasses import replace

from rulewright.api.play import Game, Held, Placement, Position
from rulewright.api.rules import Ability

_PLENTY = 5


def with_needs_met(game: Game, ability: Ability, position: Position) -> Position:
    """Everyone has some of each number that it reads. The first piece, its user, is also as it `requires`."""
    rules, counters = game.rules, _counters(game, ability, "piece")
    user, *others = (replace(piece, stats={**piece.stats, **counters}) for piece in position.pieces)
    named = {one.target.role: one.target.id for one in rules.mentions if one.source == ability.ref}
    if "region" in named:
        user = _moved_into(game, named["region"], user, position)
    reads = ability.requires.all_facts().reads if ability.requires else ()
    statuses = dict.fromkeys(read.id for read in reads if read.part == "status" and read.id)
    held = tuple(Held(name) for name in statuses if rules.statuses[name].held_by == "piece")
    return replace(
        position,
        pieces=(replace(user, statuses=held), *others),
        team_stats={1: _counters(game, ability, "team")},
        terrain={user.at: named["terrain"]} if "terrain" in named else {},
    )


def _counters(game: Game, ability: Ability, of: str) -> dict[str, int]:
    """Plain numbers that start at nothing."""
    names = (*ability.cost, *(read.id for read in ability.all_facts().reads if read.part == "stat" and read.id))
    stats = (stat for name in names if (stat := game.rules.stats[name]).of == of)
    return {one.id: min(one.at_most or _PLENTY, _PLENTY) for one in stats if one.is_ == "number" and not one.default}


def _moved_into(game: Game, region: str, piece: Placement, position: Position) -> Placement:
    board, taken = game.board_of(position), {other.at for other in position.pieces} - {piece.at}
    inside = (cell.name for at, cell in enumerate(board.cells) if game.rules.regions[region].holds(board, at, 1))
    return replace(piece, at=next((name for name in inside if name not in taken), piece.at))
