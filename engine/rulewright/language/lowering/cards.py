"""Lowers zones and secrets."""

from collections.abc import Iterator
from itertools import islice

from rulewright.language.core.lowering import Lowering
from rulewright.language.rules import Rules
from rulewright.machine.core import layout
from rulewright.machine.model.piles import MOST_CARDS, Pile, Piles
from rulewright.machine.model.secrets import Fog, Secrets, SecretStat
from rulewright.machine.model.sides import team_bits
from rulewright.machine.model.triggers import Channel

SPARE_ROOM = 200  # for the cards that a game creates


def spare_room(rules: Rules) -> int:
    return SPARE_ROOM * rules.catalogue.needs.creates_cards


def room_for(rules: Rules, teams: int, starting: int) -> int:
    """How many cards a state has slots for, in a game that starts with so many."""
    listed = sum(sum(zone.cards.values()) * (teams if zone.of == "team" else 1) for zone in rules.zones.values())
    built = teams * max((sum(deck.cards.values()) for deck in rules.decks.values()), default=0)
    return min(MOST_CARDS, max(listed + built, starting) + spare_room(rules))


def _viewers(seen_by: str, team: int, rules: Rules, teams: int) -> int:
    if seen_by == "everyone":
        return team_bits(tuple(range(1, teams + 1)))
    if seen_by == "nobody" or not team:
        return 0
    return team_bits(rules.teams.allies(team, teams) if seen_by == "allies" else (team,))


def lay_out_piles(rules: Rules, to: Lowering, slots: Iterator[int]) -> list[Pile]:
    """Takes their slots, then one for each card."""
    piles: list[Pile] = []
    for name, zone in rules.zones.items():
        limit, channel = layout.NOTHING if zone.limit is None else zone.limit, to.channel("receives", name)
        own = [
            Pile(len(piles) + place, next(slots), team, _viewers(zone.seen_by, team, rules, to.teams), limit, channel)
            for place, team in enumerate(range(1, to.teams + 1) if zone.of == "team" else [0])
        ]
        piles += own
        to.zones[name] = [own[0], *own] if zone.of == "team" else own * (to.teams + 1)
    for name, zone in rules.zones.items():
        for team, pile in enumerate(to.zones[name]):
            pile.overflow = to.zones[zone.overflow.id][team] if zone.overflow else None
            pile.refill = to.zones[zone.refill_from.id][team] if zone.refill_from else None
    piles.append(Pile(len(piles), next(slots), 0, 0, layout.NOTHING, Channel()))
    list(islice(slots, 1 + to.card_room))
    return piles


def lower_secrets(rules: Rules, to: Lowering) -> Secrets | None:
    """None for a game in which everyone sees everything."""
    stats = [
        SecretStat(
            to.stats[name],
            stat.of == "team",
            [_viewers(stat.seen_by, team, rules, to.teams) for team in range(to.teams + 1)],
            stat.default if isinstance(stat.default, int) else 0,
            stat.at_least,
            layout.NOTHING if stat.at_most is None else stat.at_most,
        )
        for name, stat in rules.stats.items()
        if stat.seen_by != "everyone"
    ]
    fog, sight = None, rules.fog
    if sight.seen_if is not None:
        register = to.bind(sight.target, to.new_registers(2))
        to.bind(sight.you, register + 1)
        fog = Fog(register, sight.seen_if.lower(to))
    piles: Piles | None = to.piles if rules.zones else None
    return Secrets(to.world, piles, stats, fog) if rules.hides_position else None
