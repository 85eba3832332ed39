"""Where a board's cells are drawn. The unit is the distance between two neighbours, and y runs down the page."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from math import dist, hypot
from typing import NamedTuple

Point = tuple[float, float]
_SLACK = 0.01


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def around(points: Iterable[Point], margin: Point = (0, 0)) -> "Box":
        xs, ys = zip(*points, strict=True)
        return Box(min(xs) - margin[0], min(ys) - margin[1], max(xs) + margin[0], max(ys) + margin[1])

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def holds(self, x: float, y: float) -> bool:
        return self.left - _SLACK <= x <= self.right + _SLACK and self.top - _SLACK <= y <= self.bottom + _SLACK


class Tile(NamedTuple):
    """A cell's centre. Cells that share an edge differ in `shade`."""

    name: str
    x: float
    y: float
    shade: int
    side: int | None
    below: str
    """Its label in the bottom margin, which it shares with other cells."""
    beside: str
    """Its label in the left margin."""
    caption: str = ""
    """Printed under it, on a board with no margins to find it by."""


@dataclass(frozen=True)
class Drawing:
    tiles: tuple[Tile, ...]
    outline: tuple[Point, ...]
    """The corners of a cell, clockwise, from its centre."""
    pitch: float = 1
    """How far apart its columns are."""
    walls: tuple[tuple[str, str], ...] = ()
    links: tuple[tuple[str, str], ...] = ()
    beyond: tuple[tuple[str, Point], ...] = ()
    """In a part of a board: the centres of cells that its walls and links may lead to."""

    @property
    def is_chequered(self) -> bool:
        """Whether its cells are squares, which their shades alone tell apart."""
        return len(self.outline) == 4

    @property
    def has_captions(self) -> bool:
        return any(tile.caption for tile in self.tiles[:1])

    @cached_property
    def centres(self) -> dict[str, Point]:
        return {tile.name: (tile.x, tile.y) for tile in self.tiles}

    @cached_property
    def box(self) -> Box:
        return Box.around(
            self.centres.values() or [(0, 0)], (0.9, 0.9) if self.has_captions else Box.around(self.outline)[2:]
        )

    @property
    def labels_below(self) -> dict[str, float]:
        """Each with its x."""
        return {tile.below: tile.x for tile in sorted(self.tiles, key=lambda tile: -tile.x) if tile.below}

    @property
    def labels_beside(self) -> dict[str, float]:
        """Each with its y."""
        return {tile.beside: tile.y for tile in sorted(self.tiles, key=lambda tile: -tile.y) if tile.beside}

    def wall_lines(self) -> list[tuple[Point, Point]]:
        """The two ends of each wall: the corners of one cell that are nearest to the other."""
        lines = []
        for near, far in self._drawn(self.walls):
            corners = sorted(((near[0] + x, near[1] + y) for x, y in self.outline), key=lambda one: dist(one, far))
            lines.append((corners[0], corners[1]))
        return lines

    def link_lines(self) -> list[tuple[Point, Point]]:
        """The two ends of each link, on the rims of its spaces."""

        def rim(near: Point, far: Point) -> Point:
            share = hypot(*self.outline[0]) / dist(near, far)
            return near[0] + share * (far[0] - near[0]), near[1] + share * (far[1] - near[1])

        return [(rim(first, second), rim(second, first)) for first, second in self._drawn(self.links)]

    def _drawn(self, pairs: Iterable[tuple[str, str]]) -> list[tuple[Point, Point]]:
        centres = {**dict(self.beyond), **self.centres}
        return [(centres[one], centres[other]) for one, other in pairs if one in self.centres or other in self.centres]

    def _of(self, tiles: Iterable[Tile]) -> "Drawing":
        centres = {**dict(self.beyond), **self.centres}
        beyond = {name: centres[name] for pair in (*self.walls, *self.links) for name in pair}
        return replace(self, tiles=tuple(tiles), beyond=tuple(beyond.items()))

    def part(self, box: Box, labelled: bool = True) -> "Drawing":
        """The cells whose centres are in a box."""
        tiles = (tile for tile in self.tiles if box.holds(tile.x, tile.y))
        return self._of(tile if labelled else tile._replace(below="", beside="") for tile in tiles)

    def side(self, team: int) -> "Drawing":
        return self._of(tile._replace(below="") for tile in self.tiles if tile.side == team)

    def sheets(self, span: int) -> list["Drawing"]:
        """Cut into parts that are at most so many cells each way, from the top left."""
        parts: dict[tuple[float, float], list[Tile]] = {}
        for tile in self.tiles:
            parts.setdefault(((tile.y - self.box.top) // span, (tile.x - self.box.left) // span), []).append(tile)
        return [self._of(parts[key]) for key in sorted(parts)]
