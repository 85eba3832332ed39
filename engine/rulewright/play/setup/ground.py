"""Checks a position's map, terrain and owners, and lays them out."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rulewright.board.maps import MapError, map_rows, place_in
from rulewright.board.topology import Board
from rulewright.language.lowering.assembly import Assembly
from rulewright.language.rules import Rules
from rulewright.machine.board.ground import OWNER_BITS
from rulewright.machine.core.state import State
from rulewright.packs.problems import quoted
from rulewright.play.setup.position import Position, SetupError, known


class Land(NamedTuple):
    """By cell. A plain cell has no terrain, and not every cell has an owner."""

    terrain: dict[str, str]
    owners: dict[str, int]


def as_rows(written: Sequence[str]) -> tuple[str, ...]:
    """One text may stand for a list, with a line for each entry."""
    return tuple(written.strip().splitlines() if isinstance(written, str) else map(str, written))


def board_for(
    rules: Rules, options: Mapping[str, int | bool], teams: int, rows: Sequence[str], walls: Sequence[str]
) -> Board:
    try:
        if (rows or walls) and not rules.has_board:
            raise MapError("this game has no board", "Delete it.", "map" if rows else "walls")
        marks = map_rows(rows, rules.catalogue.terrain_letters) if rows else ()
        return rules.board.laid_out(options, teams, marks, as_rows(walls))
    except MapError as error:
        raise SetupError(str(error), key=error.key, entry=error.entry) from None


def land_of(rules: Rules, board: Board, position: Position | None = None) -> Land:
    """What the map draws, then what the board says if the map is its own, then what the position says."""
    position, letters = position or Position(()), rules.catalogue.terrain_letters
    drawn = zip(board.index, board.letters, strict=True)
    terrain: dict[str, str | None] = {cell: letters[letter] for cell, letter in drawn if letter in letters}
    owners: dict[str, int | None] = {}
    if not position.map:
        terrain |= {cell: ref.id for cell, ref in rules.board.terrain.items() if cell in board.index}
        owners |= {
            cell: team for cell, team in rules.board.owners.items() if cell in board.index and team <= position.teams
        }
    for cell, name in position.terrain.items():
        if name is not None:
            known(name, rules.terrains, "terrain", key="terrain")
        terrain[_cell(cell, board, "terrain")] = name
    for cell, team in position.owners.items():
        if not (rules.terrains or rules.catalogue.needs.ground):
            raise SetupError("no cell has an owner in this game", key="owners")
        if team is not None and (type(team) is not int or not 1 <= team <= position.teams):
            raise SetupError(f"the owner of {cell} must be a team from 1 to {position.teams}", key="owners")
        owners[_cell(cell, board, "owners")] = team
    return Land({cell: name for cell, name in terrain.items() if name}, {cell: n for cell, n in owners.items() if n})


def _cell(written: str, board: Board, key: str) -> str:
    name = str(written).strip().lower()
    if name not in board.index:
        raise SetupError(f"the board has no cell {quoted(written)}", key=key)
    return name


def stage_land(position: Position, state: State, assembly: Assembly) -> None:
    to, (terrain, owners) = assembly.lowering, land_of(assembly.rules, assembly.board, position)
    for cell in terrain.keys() | owners.keys():
        number = to.in_play["terrain"][terrain[cell]] + 1 if cell in terrain else 0
        to.ground.change(state, assembly.board.index[cell], number, owners.get(cell, 0))


def land_in(state: State, assembly: Assembly) -> Land:
    ground, ids, land = assembly.lowering.ground, assembly.ids["terrain"], Land({}, {})
    for number, cell in enumerate(assembly.board.index if ground.slot else ()):
        terrain, owner = divmod(int(state.get(ground.slot + number)), 1 << OWNER_BITS)
        if terrain:
            land.terrain[cell] = ids[terrain - 1]
        if owner:
            land.owners[cell] = owner
    return land


def cells_covered(rules: Rules, board: Board, piece_class: str, at: str) -> tuple[str, ...]:
    """By a piece that is not in play yet."""
    shape = rules.pieces[piece_class].shape
    if shape is None or at not in board.index:
        return (at,)
    offsets = rules.shapes[shape.id].offsets_on(board.tiling)
    return tuple(board.cells[cell].name for cell in board.tables.around(board.index[at], offsets))


def barring_cell(record: int, anchor: int, state: State, assembly: Assembly) -> int:
    """Of the cells that a piece would cover, one whose terrain it cannot enter."""
    world = assembly.program.world
    if world.bodies is None or world.footing is None:
        return anchor
    ways, open_to = world.footing.ways(state, record), world.footing.open_to
    covered = world.bodies.of(state.data, record).covers[anchor].cells
    return next(int(cell) for cell in covered if not open_to[world.ground.terrain(state.data, cell)] & ways)


def check_footing(name: str, record: int, cell: int, state: State, assembly: Assembly) -> None:
    if not assembly.program.world.can_stand(state, record, cell):
        board, rules, cell = assembly.board, assembly.rules, barring_cell(record, cell, state, assembly)
        at, row = board.cells[cell].name, board.row_in_picture(cell)
        terrain = rules.terrains[land_in(state, assembly).terrain[at]]
        place = at if row is None else place_in(board.size[1], row, board.cells[cell].column)
        raise SetupError(f"{quoted(name)} cannot enter {terrain.name}, and stands on it in {place}", name, "at", row)
