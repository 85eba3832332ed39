"""What a team sees of a state."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple, TypeVar

from rulewright.machine.core.state import State
from rulewright.play.explain.guessing import sees_stat
from rulewright.play.name_table import NameTable
from rulewright.play.setup.position import Held
from rulewright.play.views import PieceView, ZoneView, piece_view, shared_statuses, team_stats_in, zones_in

T = TypeVar("T")


class Sight(NamedTuple):
    pieces: dict[str, PieceView]
    zones: tuple[ZoneView, ...]
    team_stats: dict[int, dict[str, int]]
    statuses: tuple[Held, ...]


def sight_of(state: State, name_table: NameTable, team: int) -> Sight:
    """With team 0, all that there is."""
    assembly = name_table.assembly
    secrets, world = assembly.program.secrets if team else None, assembly.program.world
    unseen = secrets.unseen_pieces(state, team) if secrets else []

    def shown(stats: Mapping[str, T], record: int) -> dict[str, T]:
        return {key: value for key, value in stats.items() if not team or sees_stat(state, assembly, team, record, key)}

    def piece(name: str, record: int) -> PieceView:
        whole = piece_view(name, record, state, assembly)
        if secrets is None:
            return whole
        if record in unseen:  # its modifiers may depend on where it stands
            maxima = {key: state.get(record + assembly.lowering.stats[key].slot + 1) for key in whole.maxima}
            whole = replace(whole, at=None, cells=(), stats=whole.base, maxima=maxima)
        stats, base, maxima = shown(whole.stats, record), shown(whole.base, record), shown(whole.maxima, record)
        return replace(whole, stats=stats, base=base, maxima=maxima)

    teams = range(world.teams + 1)
    return Sight(
        {name: piece(name, record) for name, record in name_table.records.items()},
        zones_in(state, assembly, team),
        {one: shown(team_stats_in(state, assembly, one), world.team_record(one)) for one in teams},
        shared_statuses(state, assembly),
    )
