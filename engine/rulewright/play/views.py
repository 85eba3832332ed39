"""What a state holds, by name."""

from collections.abc import Mapping
from dataclasses import dataclass

from rulewright.language.assembly import Assembly
from rulewright.language.lowering import UNITS
from rulewright.machine import layout
from rulewright.machine.state import State
from rulewright.play.position import Held

StatValue = int | tuple[int, int] | str
"""A number, the ends of a span, or a reach's id."""

_UNIT_NAMES = {number: name for name, number in UNITS.items()}


@dataclass(frozen=True)
class PieceView:
    name: str
    piece_class: str
    team: int
    at: str | None
    removed: bool
    stats: Mapping[str, StatValue]
    """With modifiers. An optional pool that the piece lacks is absent."""
    base: Mapping[str, StatValue]
    """Without modifiers."""
    maxima: Mapping[str, int]
    statuses: tuple[Held, ...]
    """Those that it holds itself, oldest first."""
    lists: Mapping[str, tuple[str, ...]]
    cards: tuple[str, ...]
    abilities: tuple[str, ...]
    """All that it has the use of, legal now or not."""


def piece_view(name: str, record: int, state: State, assembly: Assembly) -> PieceView:
    ids, kit = assembly.ids, assembly.program.world.kit(state, record)
    stats: dict[str, StatValue] = {}
    base: dict[str, StatValue] = {}
    maxima: dict[str, int] = {}
    for key, definition in assembly.rules.stats.items():
        stat = assembly.lowering.stats[key]
        own = state.get(record + stat.slot)
        if definition.of == "team" or (definition.optional and not state.get(record + stat.slot + 1)):
            continue
        if definition.is_ == "span":
            base[key] = ends = (own, state.get(record + stat.slot + 1))
            low, high = (stat.modifiers.apply(state, record, end, False) for end in ends)
            stats[key] = (low, high)
        elif definition.is_ == "reach":
            base[key], stats[key] = ids["reach"][own], ids["reach"][stat.read(state, record)]
        else:
            base[key], stats[key] = own, stat.read(state, record)
            if definition.is_ == "pool":
                maxima[key] = stat.maximum(state, record)
    removed = not state.get(record + layout.PRESENT)
    piece_class, *cards = (ids["piece"][one.index] for one in kit.classes)
    abilities = ids["ability"]
    return PieceView(
        name=name,
        piece_class=piece_class,
        team=state.get(record + layout.TEAM),
        at=None if removed else assembly.board.cells[state.get(record + layout.AT)].name,
        removed=removed,
        stats=stats,
        base=base,
        maxima=maxima,
        statuses=held_by(record, state, assembly),
        lists={key: tuple(abilities[n] for n in kit.lists[index].abilities) for index, key in enumerate(ids["list"])},
        cards=tuple(cards),
        abilities=tuple(abilities[n] for n in kit.abilities),
    )


def held_by(record: int, state: State, assembly: Assembly) -> tuple[Held, ...]:
    found = []
    for name, status in assembly.lowering.statuses.items():
        if held := state.get(record + status.slot):
            holder = assembly.rules.statuses[name].held_by
            at = assembly.board.cells[state.get(record + layout.AT)].name if holder == "area" else None
            team = state.get(record + layout.TEAM) if holder in ("team", "area") else None
            left, unit = assembly.program.world.time_left(state, record, status), _UNIT_NAMES[held >> layout.UNIT_SHIFT]
            stamp = held >> layout.STAMP_SHIFT & layout.STAMP_MASK
            found.append((stamp, Held(name, left, held & layout.FIELD_MASK, at, team, unit)))
    return tuple(held for _, held in sorted(found, key=lambda pair: pair[0]))


def shared_statuses(state: State, assembly: Assembly) -> tuple[Held, ...]:
    """Those of the board, the teams and areas."""
    world = assembly.program.world
    records = [world.team_record(team) for team in range(world.teams + 1)]
    area = state.get(layout.FIRST_AREA)
    while area:
        records.append(area)
        area = state.get(area + layout.NEXT)
    return tuple(held for record in records for held in held_by(record, state, assembly))
