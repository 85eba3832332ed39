"""The starting position of a match, as a team might imagine it."""

from dataclasses import replace

from rulewright.machine.core.dice import Random
from rulewright.play.opening import Opening
from rulewright.play.secrets.sight import sight_of
from rulewright.play.setup.position import Position
from rulewright.play.views import zone_among


def guessed(opening: Opening, team: int, random: Random, with_cards: bool) -> Position:
    """With other cells for the unseen pieces, and other values for the secret stats and stacked cards that it gives."""
    position, secrets = opening.position, opening.name_table.assembly.program.secrets
    if secrets is None:
        return position
    state = opening.state.clone(opening.state.dice)
    secrets.resample(state, team, random)
    now = sight_of(state, opening.name_table, 0)
    pieces = tuple(
        replace(piece, at=str(guess.at), stats={key: int(str(guess.base[key])) for key in piece.stats})
        for piece in position.pieces
        for guess in [now.pieces[piece.name]]
    )
    stats = {owner: {key: now.team_stats[owner][key] for key in own} for owner, own in position.team_stats.items()}
    zones = {
        owner: {zone: list(map(str, zone_among(now.zones, zone, owner).cards)) for zone in own}
        for owner, own in position.zones.items()
    }
    return replace(position, pieces=pieces, team_stats=stats, zones=zones if with_cards else position.zones)
