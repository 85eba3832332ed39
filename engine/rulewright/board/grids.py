"""Boards of columns and rows, which count from 0 at the bottom left."""

import re
from functools import lru_cache
from itertools import product
from math import dist
from string import digits

from rulewright.board.drawing import Drawing, Tile
from rulewright.board.maps import LARGEST_SIDE, NO_CELL, PLAIN, MapError, column_name, wall_ends
from rulewright.board.tilings import FACING_LINES, SQUARES, Tiling
from rulewright.board.topology import Board, Cell
from rulewright.machine.board import tables
from rulewright.machine.core.layout import MOST_TEAMS
from rulewright.packs.problems import quoted

_SIDES_APART = 0.25
_COLUMNS = [column_name(column) for column in range(LARGEST_SIDE)]


class Grid(Board):
    def __init__(
        self, tiling: Tiling, columns: int, rows: int, marks: tuple[str, ...] = (), walls: tuple[str, ...] = ()
    ) -> None:
        """`marks` are the rows of its map, if it has one. Raises `MapError` for a wall that does not fit."""
        self.tiling, self.size = tiling, (columns, rows)
        drawn = {(x, y): marks[-1 - y][x] if marks else PLAIN for y, x in product(range(rows), range(columns))}
        self._places = [place for place, mark in drawn.items() if mark != NO_CELL]
        self.letters = "".join(drawn[place] for place in self._places)
        self.cells = tuple(self._cell(*place) for place in self._places)
        self._names = {place: cell.name for place, cell in zip(self._places, self.cells, strict=True)}
        between = dict.fromkeys(self._wall(wall, number) for number, wall in enumerate(walls))
        self.walls = tuple((self.cells[first].name, self.cells[second].name) for first, second in between)
        tiles = tuple(self._tile(*place) for place in self._places)
        self.drawing = Drawing(tiles, tiling.outline, tiling.axes[0][0], self.walls)
        self.tables = tables.Board(
            [tiling.lattice(*place) for place in self._places],
            [cell.owner or 0 for cell in self.cells],
            [number for team in range(MOST_TEAMS + 1) for step in tiling.turn(team) for number in step],
            list(tiling.edges),
            list(between),
        )
        self.tables.join(list(tiling.directions["straight"]))
        self.neighbours = tuple(tuple(near.cells) for near in self.tables.neighbours)

    def _wall(self, wall: str, number: int) -> tuple[int, int]:
        for name in (ends := wall_ends(wall, number)):
            if name not in self.index:
                raise MapError(f"the board has no cell {quoted(name)} for a wall", "Move the wall.", "walls", number)
        first, second = sorted(self.index[name] for name in ends)
        (x, y), (far_x, far_y) = (self.tiling.lattice(*self._places[cell]) for cell in (first, second))
        if (far_x - x, far_y - y) not in self.tiling.edges:
            message = f"{ends[0]} and {ends[1]} share no edge for a wall to stand on"
            raise MapError(message, "Give each stretch of a long wall, as `[c3/c4, d3/d4]`.", "walls", number)
        return first, second

    def _cell(self, column: int, row: int) -> Cell:
        return Cell(f"{column_name(column)}{row + 1}", column, row)

    def _tile(self, column: int, row: int) -> Tile:
        (x, y), shade = self.tiling.centre(column, row), self.tiling.shade(column, row)
        return Tile(self._names[column, row], x, y, shade, None, column_name(column), str(row + 1))

    def coordinates(self, name: str) -> tuple[int, ...]:
        letters = name.rstrip(digits)
        return _COLUMNS.index(letters), int(name.removeprefix(letters))

    def middles(self) -> list[int]:
        middle = ((self.size[0] - 1) // 2, (self.size[1] - 1) // 2)
        return [self._places.index(min(self._places, key=lambda place: dist(place, middle)))]

    def ranks(self, cell: int, team: int) -> tuple[int, int]:
        depth, along = self.size[team <= 2], self._places[cell][team <= 2]
        return (along + 1, depth - along) if team % 2 or not team else (depth - along, along + 1)

    def pictured(self, row: int, column: int) -> str | None:
        return self._names.get((column, self.size[1] - 1 - row))

    def mirrored(self, name: str, symmetry: str) -> str | None:
        column, row = self._places[self.index[name]]
        column = column if symmetry == "top_bottom" else self.size[0] - 1 - column
        return self._names.get((column, row if symmetry == "left_right" else self.size[1] - 1 - row))

    def deployed(self, name: str, team: int) -> str | None:
        cell = self.index.get(name.strip().lower())
        if cell is None:
            return None
        (across, ahead), ((a, b), (c, d)) = self._places[cell], SQUARES.turn(team)
        column, row = a * across + c * ahead, b * across + d * ahead
        return self._names.get((column + (self.size[0] - 1) * (a + c < 0), row + (self.size[1] - 1) * (b + d < 0)))


class Lines(Grid):
    """Each team has rows of its own, front first. Team 1's are drawn at the bottom, and the others face them."""

    def __init__(self, columns: int, letters: tuple[str, ...], teams: int) -> None:
        self._letters = letters
        super().__init__(FACING_LINES, columns, len(letters) * teams)

    def _cell(self, column: int, row: int) -> Cell:
        side, line = divmod(row, len(self._letters))
        return Cell(f"{side + 1}{self._letters[line]}{column + 1}", column, row, side + 1, self._letters[line])

    def _tile(self, column: int, row: int) -> Tile:
        (name, _, _, side, line), depth = self._cell(column, row), len(self._letters)
        height = row if row >= depth else depth - 1 - row
        y = -height - row // depth * _SIDES_APART
        return Tile(name, column, y, (column + height) % 2, side, str(column + 1), f"{side}{line}")

    def coordinates(self, name: str) -> tuple[int, ...]:
        team, letters, number = re.split(r"(\D+)", name)
        return int(team), self._letters.index(letters), int(number)

    def middles(self) -> list[int]:
        return [self._places.index(((self.size[0] - 1) // 2, row)) for row in range(len(self._letters))]

    def army_name(self, cell: Cell) -> str | None:
        return cell.name.removeprefix("1") if cell.owner == 1 else None

    def deployed(self, name: str, team: int) -> str | None:
        name = f"{team}{name.strip().lower()}"
        return name if name in self.index else None


# A board never changes, so games share the few that they use
grid = lru_cache(maxsize=64)(Grid)
lines = lru_cache(maxsize=64)(Lines)
