"""What a state holds, by name."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from operator import itemgetter
from typing import NamedTuple

from rulewright.caching import cached_on_owner
from rulewright.language.core.lowering import UNITS
from rulewright.language.core.names import Span
from rulewright.language.lowering.assembly import Assembly
from rulewright.machine.core import layout
from rulewright.machine.core.state import State
from rulewright.machine.model.loadouts import Loadout
from rulewright.machine.model.piles import FACE, known_to
from rulewright.machine.model.stats import Stat
from rulewright.packs.literals import Dice
from rulewright.packs.problems import RulewrightError, quoted, suggest
from rulewright.play.setup.position import Held

StatValue = int | tuple[int, int] | str
"""A number, the ends of a span, or a reach's id."""

Ids = tuple[str, ...]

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
    dice: Mapping[str, int]
    """For each span that some piece rolls as several dice, how many this one rolls."""
    notations: Mapping[str, Dice] = field(default_factory=dict)
    """Its spans whose dice are not simply added up, without their bonuses."""
    cells: tuple[str, ...] = ()
    """All that it covers: just `at`, unless its class has a `shape`."""

    def span(self, stat: str) -> Span:
        """With modifiers. It is no longer told as dice if they have stretched it unevenly."""
        ends, dice = self.stats[stat], self.dice.get(stat, 1)
        assert isinstance(ends, tuple)
        if notation := self.notations.get(stat):
            shifted = Span.of(notation._replace(bonus=ends[0] - Span.of(notation).low))
            return shifted if shifted.high == ends[1] else Span(*ends)
        return Span(*ends, is_die=dice > 1 and (ends[1] - ends[0]) % dice == 0, dice=dice)


def piece_view(name: str, record: int, state: State, assembly: Assembly) -> PieceView:
    get = state.get
    stats: dict[str, StatValue] = {}
    base: dict[str, StatValue] = {}
    maxima: dict[str, int] = {}
    for key, sort, optional, stat, slot in _piece_stats(assembly):
        own = get(record + slot)
        if optional and not get(record + slot + 1):
            continue
        if sort == "span":
            base[key] = low, high = own, get(record + slot + 1)
            stats[key] = (
                stat.modifiers.apply(state, record, low, False),
                stat.modifiers.apply(state, record, high, False),
            )
        elif sort in ("reach", "die"):
            base[key], stats[key] = assembly.ids[sort][own], assembly.ids[sort][stat.read(state, record)]
        else:
            base[key], stats[key] = own, stat.read(state, record)
            if sort == "pool":
                maxima[key] = stat.maximum(state, record)
    more_dice = {key: get(record + assembly.lowering.stats[key].slot + 2) for key in assembly.rules.summed_stats}
    notations = {key: assembly.rules.notations[key][-1 - more] for key, more in more_dice.items() if more < 0}
    removed = not get(record + layout.PRESENT)
    classes, lists, abilities = _loadout_ids(assembly, assembly.program.world.loadout(state, record))
    return PieceView(
        name=name,
        piece_class=classes[0],
        team=get(record + layout.TEAM),
        at=None if removed else assembly.board.cells[get(record + layout.AT)].name,
        removed=removed,
        stats=stats,
        base=base,
        maxima=maxima,
        statuses=held_by(record, state, assembly),
        lists=dict(lists),
        cards=classes[1:],
        abilities=abilities,
        dice={key: notations[key].number if more < 0 else 1 + more for key, more in more_dice.items()},
        notations=notations,
        cells=() if removed else _covered(record, state, assembly),
    )


def _covered(record: int, state: State, assembly: Assembly) -> tuple[str, ...]:
    bodies = assembly.program.world.bodies
    cells = bodies.cells(state.data, record) if bodies else [state.get(record + layout.AT)]
    return tuple([assembly.board.cells[cell].name for cell in cells])


@cached_on_owner
def _piece_stats(assembly: Assembly) -> list[tuple[str, str, bool, Stat, int]]:
    """Each one's id, its sort, whether it is optional, and the machine's stat with its slot."""
    lowered = assembly.lowering.stats
    return [
        (key, stat.is_, stat.optional, lowered[key], lowered[key].slot)
        for key, stat in assembly.rules.stats.items()
        if stat.of == "piece"
    ]


@cached_on_owner
def _loadout_ids(assembly: Assembly, loadout: Loadout) -> tuple[Ids, dict[str, Ids], Ids]:
    """Its class and cards, its lists, and all its abilities."""
    ids, abilities = assembly.ids, assembly.ids["ability"]
    lists = {key: tuple(abilities[n] for n in loadout.lists[index].abilities) for index, key in enumerate(ids["list"])}
    return (
        tuple(ids["piece"][one.index] for one in loadout.classes),
        lists,
        tuple(abilities[n] for n in loadout.abilities),
    )


class ZoneView(NamedTuple):
    zone: str
    team: int | None
    """None for a shared one."""
    cards: tuple[str | None, ...]
    """Top first, with None for each that is not known."""


def zones_in(state: State, assembly: Assembly, viewer: int = 0) -> tuple[ZoneView, ...]:
    """As a team knows them, or with 0 as they are."""
    found, ids = [], assembly.ids["card"]
    for zone, piles in assembly.lowering.zones.items():
        for pile in dict.fromkeys(piles):
            lying = map(state.get, range(state.get(pile.slot), state.get(pile.slot + 1)))
            cards = [ids[card & FACE] if not viewer or known_to(card) >> viewer & 1 else None for card in lying]
            if viewer and pile.viewers and not pile.viewers >> viewer & 1:  # its holder may keep it in any order
                cards.sort(key=lambda card: (card is None, card))
            found.append(ZoneView(zone, pile.team or None, tuple(cards)))
    return tuple(found)


def zone_among(zones: tuple[ZoneView, ...], zone: str, team: int) -> ZoneView:
    for one in zones:
        if one.zone == zone and one.team in (None, team):
            return one
    names = {one.zone for one in zones}
    fix = f"It has no team {team}." if zone in names else suggest(zone, names)
    raise RulewrightError(f"there is no such zone as {quoted(zone)}. {fix}".strip())


def checked_team(team: int, least: int, teams: int) -> int:
    """A number that is no team's would lead to some other record of the state."""
    if team not in range(least, teams + 1):
        raise RulewrightError(f"the team must be from {least} to {teams}, and not {team!r}")
    return int(team)


def team_stats_in(state: State, assembly: Assembly, team: int) -> dict[str, int]:
    record, stats = assembly.program.world.team_record(team), assembly.lowering.stats
    own = (name for name, one in assembly.rules.stats.items() if one.of == ("team" if team else "game"))
    return {name: state.get(record + stats[name].slot) for name in own}


def held_by(record: int, state: State, assembly: Assembly) -> tuple[Held, ...]:
    found = []
    for name, status in assembly.lowering.statuses.items():
        if held := state.get(record + status.slot):
            holder = assembly.rules.statuses[name].held_by
            at = assembly.board.cells[state.get(record + layout.AT)].name if holder == "area" else None
            team = state.get(record + layout.TEAM) if holder in ("team", "area") else None
            left, unit = assembly.program.world.time_left(state, record, status), _UNIT_NAMES[held >> layout.UNIT_SHIFT]
            stamp = held >> layout.STAMP_SHIFT & layout.STAMP_MASK
            found.append((stamp, Held(name, left, held & layout.STACKS_MASK, at, team, unit)))
    found.sort(key=itemgetter(0))
    return tuple([held for _, held in found])


def shared_statuses(state: State, assembly: Assembly) -> tuple[Held, ...]:
    """Those of the board, the teams and areas."""
    world = assembly.program.world
    records = [world.team_record(team) for team in range(world.teams + 1)]
    area = state.get(layout.FIRST_AREA)
    while area:
        records.append(area)
        area = state.get(area + layout.NEXT)
    return tuple(held for record in records for held in held_by(record, state, assembly))
