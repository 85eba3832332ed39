"""The patterns that the cells of a grid are laid in. An offset is a step along each axis of the pattern's lattice."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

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
    lattice: Callable[[int, int], Offset] = lambda column, row: (column, row)

    def turn(self, team: int) -> Turn:
        return self.turns[max(team, 1) - 1]

    def length(self, offset: Offset, orthogonal: bool = False) -> int:
        return (sum if orthogonal else max)(map(abs, offset))

    def offsets(
        self, low: int, high: int, furthest: int, lines: Sequence[str], leap: Sequence[int], orthogonal: bool
    ) -> list[Offset]:
        """Those from `low` to `high` steps long, and no more than `furthest` along an axis."""
        steps = range(-min(high, furthest), min(high, furthest) + 1)
        offsets = list(product(steps, steps))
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
)
FACING_LINES = replace(SQUARES, turns=(((1, 0), (0, -1)),) * len(SQUARES.turns))
"""Each team's lines are numbered from its front, so forward is toward the first."""
