"""The patterns that the cells of a grid are laid in. An offset is a step along each axis of the pattern's lattice."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import cos, sin, sqrt, tau

from rulewright.board.drawing import Point

Offset = tuple[int, int]
Turn = tuple[Offset, Offset]
"""Where a step along the first axis leads once it is turned, and where one along the second."""


@dataclass(frozen=True, eq=False)
class Tiling:
    directions: Mapping[str, tuple[Offset, ...]]
    """The steps of each `line`, as team 1 faces."""
    turns: tuple[Turn, ...]
    """How team 1 faces, then team 2, and so on."""
    outline: tuple[Point, ...]
    edges: tuple[Offset, ...]
    """The steps across a cell's edges, counterclockwise."""
    singular: str
    plural: str
    lattice: Callable[[int, int], Offset] = lambda column, row: (column, row)
    """Where a column and row are on the lattice."""
    axes: tuple[Point, Point] = ((1, 0), (0, -1))
    """Where a step along each axis leads in a drawing."""
    explained: str = ""
    """For a rulebook, where a reader could not guess which cells touch."""

    @property
    def has_diagonals(self) -> bool:
        return "diagonal" in self.directions

    def centre(self, column: int, row: int) -> Point:
        (x, y), ((a, b), (c, d)) = self.lattice(column, row), self.axes
        return round(a * x + c * y, 3), round(b * x + d * y, 3)

    def shade(self, column: int, row: int) -> int:
        x, y = self.lattice(column, row)
        return (x - y) % (len(self.edges) // 2)

    def turn(self, team: int) -> Turn:
        return self.turns[max(team, 1) - 1]

    def length(self, offset: Offset, orthogonal: bool = False) -> int:
        along = offset if self.has_diagonals else (*offset, sum(offset))
        return (sum if orthogonal else max)(map(abs, along))

    def offsets(
        self, low: int, high: int, furthest: int, lines: Sequence[str], leap: Sequence[int], orthogonal: bool
    ) -> list[Offset]:
        """Those from `low` to `high` steps long, and no more than `furthest` along an axis."""
        steps = range(-min(high, furthest), min(high, furthest) + 1)
        offsets = list(product(steps, steps if self.edges else [0]))
        if lines:
            rays = {(x * n, y * n) for line in lines for x, y in self.directions[line] for n in range(furthest + 1)}
            offsets = [offset for offset in offsets if offset in rays]
        if leap:
            offsets = [offset for offset in offsets if sorted(map(abs, offset)) == sorted(leap)]
        return [offset for offset in offsets if low <= self.length(offset, orthogonal) <= high]

    def is_sided(self, lines: Sequence[str], teams: int) -> bool:
        """Whether those directions are others for some team than for team 1."""
        rays = {ray for line in lines for ray in self.directions[line]}
        return any(rays != {(a * x + c * y, b * x + d * y) for x, y in rays} for (a, b), (c, d) in self.turns[:teams])


_ORTHOGONAL = ((0, 1), (1, 0), (0, -1), (-1, 0))
_DIAGONAL = ((1, 1), (-1, 1), (1, -1), (-1, -1))
_UP, _DOWN, _RIGHT, _LEFT = ((1, 0), (0, 1)), ((-1, 0), (0, -1)), ((0, -1), (1, 0)), ((0, 1), (-1, 0))

SQUARES = Tiling(
    {
        "straight": _ORTHOGONAL + _DIAGONAL,
        "orthogonal": _ORTHOGONAL,
        "diagonal": _DIAGONAL,
        "forward": _ORTHOGONAL[:1],
        "backward": _ORTHOGONAL[2:3],
        "sideways": _ORTHOGONAL[1::2],
        "forward_diagonal": _DIAGONAL[:2],
        "backward_diagonal": _DIAGONAL[2:],
    },
    (_UP, _DOWN, _RIGHT, _LEFT, _RIGHT, _LEFT),
    ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)),
    ((1, 0), (0, 1), (-1, 0), (0, -1)),
    "square",
    "squares",
)
FACING_LINES = replace(SQUARES, turns=(((1, 0), (0, -1)),) * len(SQUARES.turns))
"""Each team's lines are numbered from its front, so forward is toward the first."""


def _ring(corners: int, radius: float, first: float) -> tuple[Point, ...]:
    angles = (tau * (first + corner) / corners for corner in range(corners))
    return tuple((round(radius * cos(angle), 3), round(radius * sin(angle), 3)) for angle in angles)


_HEX = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
_HEX_TURNS = tuple((_HEX[sixths], _HEX[(sixths + 1) % 6]) for sixths in (0, 3, 5, 2, 4, 1))
_PITCH, _RADIUS = sqrt(3) / 2, 1 / sqrt(3)

HEXES = Tiling(
    {
        "straight": _HEX,
        "forward": (_HEX[1],),
        "backward": (_HEX[4],),
        "forward_diagonal": (_HEX[0], _HEX[2]),
        "backward_diagonal": (_HEX[3], _HEX[5]),
    },
    _HEX_TURNS,
    _ring(6, _RADIUS, 0),
    _HEX,
    "hex",
    "hexes",
    lambda column, row: (column, row - (column + 1) // 2),
    ((_PITCH, -0.5), (0, -1)),
    "columns b, d and so on sit half a {cell} lower than the others, so c3 touches c2, c4, b3, b4, d3 and d4",
)
HEX_RHOMBUS = replace(
    HEXES,
    directions={"straight": _HEX, "sideways": _HEX[::3], "forward_diagonal": _HEX[1:3], "backward_diagonal": _HEX[4:]},
    outline=_ring(6, _RADIUS, 0.5),
    lattice=SQUARES.lattice,
    axes=((1, 0), (0.5, -_PITCH)),
    explained="each row sits half a {cell} to the right of the one below, so c3 touches b3, d3, c2, d2, b4 and c4",
)
HEX_ROWS = replace(
    HEX_RHOMBUS,
    lattice=lambda column, row: (column - row // 2, row),
    explained="rows 2, 4 and so on sit half a {cell} further right, so c3 touches b3, d3, b2, c2, b4 and c4",
)
TILINGS = {"squares": SQUARES, "hexes": HEXES, "hex_rows": HEX_ROWS, "hex_rhombus": HEX_RHOMBUS}

LINKED = Tiling({}, (_UP,) * len(SQUARES.turns), _ring(24, 0.55, 0), (), "space", "spaces")
"""A graph has no directions. Its offsets lie along one axis, and count links."""
