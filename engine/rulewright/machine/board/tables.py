"""A board as tables of integers, and sets of its cells."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import CELLS, NOTHING, ONE, ZERO
from rulewright.machine.core.state import zeros


def sign(value: i64) -> i64:
    if value > 0:
        return 1
    return -1 if value < 0 else 0


class CellSet:
    """It has a bit only for each cell from its lowest to its highest, so a small set is small on any board."""

    def __init__(self, cells: list[int]) -> None:
        self.cells: Final = vec[i64](cells)
        self.low: Final[i64] = min(cells) if cells else 0
        self.span: Final[i64] = max(cells) + 1 - min(cells) if cells else 0
        bits = zeros((self.span >> 5) + 1)
        for cell in self.cells:
            bits[(cell - self.low) >> 5] |= ONE << ((cell - self.low) & 31)
        self.bits: Final = bits

    def has(self, cell: i64) -> bool:
        offset = cell - self.low
        return 0 <= offset < self.span and self.bits[offset >> 5] >> (offset & 31) & 1 != 0


class Board:
    """Cells on a lattice. Nothing steps between two sides, which meet where their `ys` are least."""

    def __init__(
        self, points: list[tuple[int, int]], sides: list[int], turns: list[int], steps: list[tuple[int, int]]
    ) -> None:
        """`turns` has four numbers for each team: where its step to the right leads, and its step forward."""
        xs, ys = [x for x, _ in points] or [0], [y for _, y in points] or [0]
        left, bottom = min(xs), min(ys)
        self.size: Final[i64] = len(points)
        self.xs: Final = vec[i64]([x - left for x in xs])
        self.ys: Final = vec[i64]([y - bottom for y in ys])
        self.width: Final[i64] = max(xs) + 1 - left
        self.height: Final[i64] = max(ys) + 1 - bottom
        self.sides: Final = vec[i64](sides)
        self.depth: Final[i64] = self.height // max(sides) if any(sides) else ZERO
        self.turns: Final = vec[i64](turns)
        lattice = vec[i64]([NOTHING] * int(self.width * self.height))
        for cell in range(self.size):
            lattice[self.ys[cell] * self.width + self.xs[cell]] = cell
        self.lattice: Final = lattice
        self.neighbours = vec[CellSet]()
        self.neighbours = vec[CellSet]([CellSet(self.around(cell, steps)) for cell in range(len(points))])

    def step(self, cell: i64, across: i64, up: i64) -> i64:
        x, y = self.xs[cell] + across, self.ys[cell] + up
        if x < 0 or x >= self.width or y < 0 or y >= self.height:
            return NOTHING
        reached = self.lattice[y * self.width + x]
        return reached if reached != NOTHING and self.sides[reached] == self.sides[cell] else NOTHING

    def around(self, cell: i64, offsets: list[tuple[int, int]]) -> list[int]:
        """The cells at those offsets, in order."""
        cells = [int(self.step(cell, across, up)) for across, up in offsets]
        return sorted([one for one in cells if one != NOTHING])

    def step_facing(self, cell: i64, right: i64, forward: i64, team: i64) -> i64:
        turns, at = self.turns, 4 * team
        return self.step(
            cell, turns[at] * right + turns[at + 2] * forward, turns[at + 1] * right + turns[at + 3] * forward
        )

    def behind_front(self, cell: i64) -> i64:
        """On a board with sides: how many lines are in front of a cell."""
        return self.ys[cell] % self.depth

    def distance(self, start: i64, end: i64) -> i64:
        across, up = self.xs[start] - self.xs[end], self.ys[start] - self.ys[end]
        if self.depth and self.sides[start] != self.sides[end]:
            up = self.behind_front(start) + self.behind_front(end) + 1
        return max(max(across, -across), max(up, -up))

    def half_steps(self, start: i64, end: i64) -> i64:
        """A finer distance, in which a step is 2 and a diagonal 3."""
        across, up = self.xs[start] - self.xs[end], self.ys[start] - self.ys[end]
        across, up = max(across, -across), max(up, -up)
        return across + up + max(across, up)

    def step_toward(self, cell: i64, start: i64, end: i64) -> i64:
        """One step from `cell`, in the direction that leads from `start` to `end`."""
        up = sign(self.ys[end] - self.ys[start])
        if self.sides[start] != self.sides[end]:
            up = ONE if self.sides[cell] == self.sides[end] else -ONE
        return self.step(cell, sign(self.xs[end] - self.xs[start]), up)

    def clear_between(self, data: vec[i64], start: i64, end: i64) -> bool:
        """For two cells in a line."""
        stride = sign(self.ys[end] - self.ys[start]) * self.width + sign(self.xs[end] - self.xs[start])
        cell = start + stride
        while cell != end:
            if data[CELLS + cell]:
                return False
            cell += stride
        return True
