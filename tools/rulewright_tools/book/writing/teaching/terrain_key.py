"""The key to the terrains on a first game's board."""

from collections.abc import Sequence
from dataclasses import replace

from rulewright.api.english import sentences
from rulewright.api.play import Match
from rulewright.api.rules import Ref, Stat, Terrain
from rulewright_tools.book.document import Block, Bullets, Paragraph, Run, Runs, Table, joined
from rulewright_tools.book.writing.entries import EntryWriter
from rulewright_tools.book.writing.land import terrain_looks
from rulewright_tools.book.writing.stat_blocks import heading_of
from rulewright_tools.book.writing.wording.approvals import text_for_players

MOST_TERRAINS = 12
MOST_BONUSES = 4


def terrain_key(writer: EntryWriter, match: Match) -> list[Block]:
    """What each costs to enter and, if any adds to a stat, how much."""
    game_index, looks = writer.game_index, terrain_looks(writer.game_index.game)
    terrains = [one for one in writer.rules.terrains.values() if one.id in match.terrain.values()][:MOST_TERRAINS]
    links = [replace(game_index.link(one), icon=looks[one.id][1]) for one in terrains]
    told = [sentences(text_for_players(game_index.game, one)) or [""] for one in terrains]
    bonuses = _bonuses(writer, terrains)
    if not bonuses:
        told = [[" ".join(said)] if _is_a_goal(writer, one) else said for one, said in zip(terrains, told, strict=True)]
    more = [Paragraph([Run("The terrains' cards say what else they do.")], "small")] * any(one[1:] for one in told)
    if bonuses:
        columns = [[[Run("Terrain")], *([link] for link in links)], *_costs(writer, terrains), *bonuses]
        header, *rows = map(list, zip(*columns, strict=True))
        return [Table(header, rows, centred=True), *more]
    alike: dict[str, list[Run]] = {}
    for link, (said, *_) in zip(links, told, strict=True):
        alike.setdefault(said, []).append(link)
    if list(alike) == [""]:
        return [Paragraph([Run("The ground: "), *joined(alike[""]), Run(".")]), *more]
    items = [[Paragraph([*joined(names), Run(f": {said}" if said else ".")])] for said, names in alike.items()]
    return [Bullets(items), *more] if items else []


def _is_a_goal(writer: EntryWriter, terrain: Terrain) -> bool:
    """Whether an ending or the order of play speaks of it, so that nobody can aim to win without its rules."""
    users = writer.rulebook.usage.users.get(terrain.ref, ())
    return any(one.role in ("ending", "phase") or one == writer.rules.flow.ref for one in users)


def _costs(writer: EntryWriter, terrains: Sequence[Terrain]) -> list[list[Runs]]:
    """A column for each way of moving, if any terrain tells them apart."""

    def cost(terrain: Terrain, way: str) -> Runs:
        price = terrain.cost if isinstance(terrain.cost, int) else terrain.cost.get(way)
        return [Run("barred" if terrain.impassable or price is None else str(price))]

    if not any(one.describe_cost(writer.rulebook.voice()) for one in terrains):
        return []
    if all(isinstance(one.cost, int) for one in terrains):
        return [[[Run("Cost to enter")], *(cost(one, "") for one in terrains)]]
    ways = [one for one in writer.rules.reaches.values() if one.is_own_way_of_moving]
    return [[[Run("Cost, "), writer.game_index.link(way)], *(cost(one, way.id) for one in terrains)] for way in ways]


def _bonuses(writer: EntryWriter, terrains: Sequence[Terrain]) -> list[list[Runs]]:
    """A column for each stat, and for each sort of piece that has its own. None, unless all are plain numbers."""
    changes = [
        (name, who, change) for one in terrains for who, own in one.blocks for name, change in own.modify.items()
    ]
    sorts = dict.fromkeys((name, who) for name, who, _ in changes)
    if len(sorts) > MOST_BONUSES or any(not change.bonus or (who and who.role == "tag") for _, who, change in changes):
        return []

    def total(terrain: Terrain, stat: Stat, who: Ref | None) -> Runs:
        blocks = (own for whose, own in terrain.blocks if whose in (None, who) and stat.id in own.modify)
        bonus = sum(own.modify[stat.id].bonus or 0 for own in blocks)
        return [Run("+" * (bonus > 0) + stat.describe_value(writer.rulebook.voice(), bonus) if bonus else "–")]

    table = []
    for name, who in sorts:
        stat = writer.rules.stats[name]
        heading = [heading_of(stat), *([Run(", "), writer.game_index.link(who)] if who else [])]
        table.append([heading, *(total(one, stat, who) for one in terrains)])
    return table
