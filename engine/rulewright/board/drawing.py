"""Where a board's cells are drawn. The unit is the distance between two neighbours, and y runs down the page."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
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


@dataclass(frozen=True)
class Drawing:
    tiles: tuple[Tile, ...]
    outline: tuple[Point, ...]
    """The corners of a cell, clockwise, from its centre."""

    @cached_property
    def centres(self) -> dict[str, Point]:
        return {tile.name: (tile.x, tile.y) for tile in self.tiles}

    @cached_property
    def box(self) -> Box:
        return Box.around(self.centres.values() or [(0, 0)], Box.around(self.outline)[2:])

    @property
    def labels_below(self) -> dict[str, float]:
        """Each with its x."""
        return {tile.below: tile.x for tile in sorted(self.tiles, key=lambda tile: tile.y) if tile.below}

    @property
    def labels_beside(self) -> dict[str, float]:
        """Each with its y."""
        return {tile.beside: tile.y for tile in sorted(self.tiles, key=lambda tile: -tile.x) if tile.beside}

    def part(self, box: Box, labelled: bool = True) -> "Drawing":
        """The cells whose centres are in a box."""
        tiles = (tile for tile in self.tiles if box.holds(tile.x, tile.y))
        return replace(self, tiles=tuple(tile if labelled else tile._replace(below="", beside="") for tile in tiles))

    def side(self, team: int) -> "Drawing":
        return replace(self, tiles=tuple(tile._replace(below="") for tile in self.tiles if tile.side == team))

    def sheets(self, span: int) -> list["Drawing"]:
        """Cut into parts that are at most so many cells each way, from the top left."""
        parts: dict[tuple[float, float], list[Tile]] = {}
        for tile in self.tiles:
            parts.setdefault(((tile.y - self.box.top) // span, (tile.x - self.box.left) // span), []).append(tile)
        return [replace(self, tiles=tuple(parts[key])) for key in sorted(parts)]
