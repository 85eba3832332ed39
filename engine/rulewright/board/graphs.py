"""Boards of named spaces, joined by links."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from math import cos, dist, sin, tau
from typing import NamedTuple

from rulewright.board.drawing import Drawing, Point, Tile
from rulewright.board.maps import PLAIN
from rulewright.board.tilings import LINKED
from rulewright.board.topology import Board, Cell
from rulewright.machine.board import tables

MOST_SPACES = 500
_APART = 1.9  # the two nearest spaces, with room for a link and a name between them


class Space(NamedTuple):
    id: str
    name: str
    links: tuple[str, ...]
    at: tuple[int, int] | None
    """Across and up, on any scale."""


class Graph(Board):
    def __init__(self, spaces: tuple[Space, ...]) -> None:
        self.tiling, self.size, self.letters = LINKED, (len(spaces), 1), PLAIN * len(spaces)
        self.cells = tuple(Cell(space.id, number, 0) for number, space in enumerate(spaces))
        pairs = {frozenset((space.id, other)) for space in spaces for other in space.links}
        near: list[list[int]] = [[] for _ in spaces]
        for first, second in pairs:
            near[self.index[first]].append(self.index[second])
            near[self.index[second]].append(self.index[first])
        self.neighbours = tuple(tuple(sorted(cells)) for cells in near)
        self.tables = tables.Graph([list(cells) for cells in self.neighbours])
        placed = zip(spaces, _centres(spaces), strict=True)
        tiles = tuple(Tile(space.id, x, y, 1, None, "", "", space.name) for space, (x, y) in placed)
        links = tuple((min(pair), max(pair)) for pair in sorted(pairs, key=sorted))
        self.drawing = Drawing(tiles, LINKED.outline, links=links)

    def middles(self) -> list[int]:
        return [max(range(len(self.cells)), key=lambda cell: len(self.neighbours[cell]))]

    def coordinates(self, name: str) -> tuple[int, ...]:
        """A block runs over the spaces in the order in which they are listed."""
        return (list(self.index).index(name),)

    def ranks(self, cell: int, team: int) -> tuple[int, int]:
        return 0, 0

    def pictured(self, row: int, column: int) -> str | None:
        return None

    def mirrored(self, name: str, symmetry: str) -> str | None:
        return None

    def deployed(self, name: str, team: int) -> str | None:
        name = name.strip().lower()
        return name if name in self.index else None


def _centres(spaces: Sequence[Space]) -> list[Point]:
    """Spaces that do not say where they are go round a circle."""
    turns = (tau * number / len(spaces) for number in range(len(spaces)))
    points = [space.at or (sin(turn), cos(turn)) for space, turn in zip(spaces, turns, strict=True)]
    scale = _APART / min((dist(*pair) for pair in combinations(points, 2)), default=1)
    return [(round(scale * x, 3), round(-scale * y, 3)) for x, y in points]


graph = lru_cache(maxsize=16)(Graph)
