"""A guess at what an ability `requires` of its user, made true in a position."""

from dataclasses import replace

from rulewright.api.play import Game, Held, Position
from rulewright.api.rules import Ability

_PLENTY = 5


def with_needs_met(game: Game, ability: Ability, position: Position) -> Position:
    """The first piece gets the statuses and numbers that are asked about, and stands on the ground that is named."""
    rules, (user, *others) = game.rules, position.pieces
    reads = ability.requires.all_facts().reads if ability.requires else ()
    statuses = (rules.statuses[read.id] for read in reads if read.part == "status" and read.id)
    stats = (rules.stats[read.id] for read in reads if read.part == "stat" and read.id)
    counters = [stat for stat in stats if stat.is_ == "number" and not stat.default]
    own, teams = (
        {one.id: min(one.at_most or _PLENTY, _PLENTY) for one in counters if one.of == of} for of in ("piece", "team")
    )
    named = {one.target.role: one.target.id for one in rules.mentions if one.source == ability.ref}
    if "region" in named:
        board, taken = game.board_of(position), {piece.at for piece in others}
        inside = (
            cell.name for at, cell in enumerate(board.cells) if rules.regions[named["region"]].holds(board, at, 1)
        )
        user = replace(user, at=next((name for name in inside if name not in taken), user.at))
    held = tuple(Held(name) for name in dict.fromkeys(one.id for one in statuses if one.held_by == "piece"))
    return replace(
        position,
        pieces=(replace(user, stats={**user.stats, **own}, statuses=held), *others),
        team_stats={1: teams},
        terrain={user.at: named["terrain"]} if "terrain" in named else {},
    )
