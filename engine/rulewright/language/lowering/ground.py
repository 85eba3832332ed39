"""Lowers terrain: its tables, who can stand on it, and its rules, which work as those of a status do."""

from collections.abc import Iterator

from rulewright.language.core.lowering import Lowering, Reason
from rulewright.language.core.names import Ref
from rulewright.language.definitions.abilities import Ability
from rulewright.language.definitions.statuses import Standing, Status
from rulewright.language.rules import Rules
from rulewright.language.vocabulary.reaches import Reach, Way
from rulewright.language.words.board_steps import Move
from rulewright.language.words.paths import StatOf
from rulewright.machine.board.bodies import Bodies, Body
from rulewright.machine.board.ground import Ground
from rulewright.machine.board.masks import Occupancy
from rulewright.machine.core import layout
from rulewright.machine.model import footing, standing
from rulewright.machine.nodes import filters, ground, presences
from rulewright.machine.nodes.selectors import Filter


def lower_ground(rules: Rules, to: Lowering) -> int:
    """Returns the first slot of the state after those of the cells, the rosters and the ground."""
    occupancy = Occupancy(layout.CELLS + to.board.size * (to.teams + 2), to.board.size, to.teams)
    terrains, is_used = rules.terrains.values(), bool(rules.terrains) or rules.catalogue.needs.ground
    to.terrains = [one.costs for one in terrains]
    opaque, cover = [0, *(int(one.blocks_sight) for one in terrains)], [0, *(one.cover for one in terrains)]
    to.ground = Ground(to.board, occupancy, occupancy.end * is_used, opaque, cover, _bodies(rules, to, occupancy))
    return occupancy.end + (to.board.size + 3) * is_used


def _bodies(rules: Rules, to: Lowering, occupancy: Occupancy) -> Bodies | None:
    shapes = [rules.pieces[name].shape for name in to.in_play["piece"]]
    if not any(shapes):
        return None
    lowered = {one: to.shapes[one.id] if one else to.point for one in shapes}
    made = {one: Body(to.board, shape.covers, shape.widest) for one, shape in lowered.items()}
    return Bodies(to.board, occupancy, [made[one] for one in shapes])


def _way_bits(rules: Rules) -> dict[str, int]:
    return {way: footing.FIRST_NAMED << number for number, way in enumerate(rules.named_ways)}


def _own_moves(ability: Ability) -> Iterator[Ref | StatOf | Way]:
    """The reaches by which it moves the piece that uses it."""
    return (move.aim.reach for move in ability.find(Move) if move.aim and move.move.origin == "self")


def lower_footing(rules: Rules, to: Lowering) -> footing.Footing:
    bits = _way_bits(rules)

    def bit(reach: Ref | StatOf | Way) -> int:
        way = rules.reaches[reach.id] if isinstance(reach, Ref) else reach
        if isinstance(way, StatOf) or way.path is None:
            return 0
        own = way.path.way(way.id if isinstance(way, Reach) else "")
        return footing.OVER_ANYTHING if way.path.ignores_terrain else bits.get(own, footing.UNNAMED)

    open_to = [layout.EVERYTHING]
    for costs in to.terrains:
        some = sum(bits[way] for way in costs.costs) | footing.UNNAMED * bool(costs.costs)
        open_to.append(layout.EVERYTHING if costs.other_cost != layout.NOTHING else some | footing.OVER_ANYTHING)
    moves = {name: list(_own_moves(rules.abilities[name])) for name in to.in_play["ability"]}
    by_class = [
        sum(
            {bit(one) for ref in (*rules.every_piece.abilities, *rules.pieces[name].abilities) for one in moves[ref.id]}
        )
        for name in to.in_play["piece"]
    ]
    stats = {stat.id for some in moves.values() for one in some if isinstance(one, StatOf) for stat in one.candidates}
    by_reach = [bit(Ref("reach", name)) for name in to.in_play["reach"]]
    reason = to.reason(Reason("ground", None))
    return footing.Footing(open_to, by_class, [to.stats[name] for name in sorted(stats)], by_reach, reason)


def terrain_rules(rules: Rules, to: Lowering) -> Iterator[tuple[Status, Standing]]:
    """A stand-in status for each block of each terrain's rules. It is always in force, and no record holds it."""
    for number, terrain in enumerate(rules.terrains.values()):
        index, holders = len(to.in_play["status"]) + number, to.ground.slot + to.board.size
        lowered = standing.Status(index, 0, holders, standing.ON_BOARD, 0, 0, None, 0, 0, terrain.name)
        to.world.always_held |= lowered.bit
        for (who, _), (key, block) in zip(terrain.blocks, terrain.standing, strict=True):
            presence = presences.OnTerrain(to.ground, number + 1, _test(who, rules, to) if who else None)
            to.under[key] = standing.Rule(lowered, presence, layout.NOTHING, terrain.name)
            yield Status(terrain.at, id=key, kind=terrain.kind, name=terrain.name, held_by="terrain"), block


def _test(who: Ref, rules: Rules, to: Lowering) -> Filter:
    if who.role == "reach":
        assert to.world.footing is not None
        return ground.MovesBy(to.world.footing, _way_bits(rules)[who.id])
    classes = {who.id} if who.role == "piece" else set(to.tagged("piece", (who.id,)))
    return filters.OfClass(to.world, [name in classes for name in to.in_play["piece"]])
