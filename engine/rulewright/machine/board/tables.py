"""A board as tables of integers, and sets of its cells."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.masks import Mask
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import CELLS, NOTHING, ONE, ZERO
from rulewright.machine.core.vectors import zeros

SQUARE_EDGES: Final[i64] = 4
MOST_LINE_SLOTS: Final[i64] = 2_000_000  # roughly, in all the lines that a board keeps
SLOTS_A_LINE: Final[i64] = 16  # beside its cells


def sign(value: i64) -> i64:
    if value > 0:
        return 1
    return -1 if value < 0 else 0


class CellSet(Mask):
    def __init__(self, cells: list[int]) -> None:
        self.cells: Final = vec[i64](cells)
        super().__init__(self.cells, 0)


class Line:
    def __init__(self, cells: vec[i64]) -> None:
        self.cells: Final = cells


class Lines:
    """The lines that have been drawn from one cell, by their end and lean."""

    def __init__(self, size: i64) -> None:
        self.to: Final = vec[Line | None]([None] * (2 * size))


class Board:
    """Cells on a lattice. Nothing steps between two sides, which meet where their `ys` are least."""

    def __init__(
        self,
        points: list[tuple[int, int]],
        sides: list[int],
        turns: list[int],
        edges: list[tuple[int, int]],
        walls: list[tuple[int, int]],
    ) -> None:
        """`turns` has four numbers for each team: where its step to the right leads, and its step forward.
        `edges` are the steps across a cell's edges, counterclockwise."""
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
        self.is_hex: Final = len(edges) == 6
        self.edge_xs: Final = vec[i64]([x for x, _ in edges + edges[:1]])
        self.edge_ys: Final = vec[i64]([y for _, y in edges + edges[:1]])
        walled = zeros(self.size)  # a bit for each of a cell's edges
        for first, second in walls + [(second, first) for first, second in walls]:
            walled[first] |= ONE << edges.index((self.xs[second] - self.xs[first], self.ys[second] - self.ys[first]))
        self.walled: Final = walled
        self.has_walls: Final = bool(walls)
        self.is_whole: Final = not walls and self.size == len(lattice)
        self.lines = vec[Lines | None]([None] * self.size)
        self.line_slots: i64 = 0
        # By cell and step: 1 or -1, or 0 until it is known
        self.parted: Final = zeros(9 * self.size if walls else ZERO)

    def join(self, steps: list[tuple[int, int]]) -> None:
        near = [[one for one in self.around(cell, steps) if not self.is_walled(cell, one)] for cell in range(self.size)]
        self.neighbours = vec[CellSet]([CellSet(cells) for cells in near])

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

    def reached(self, start: i64, offsets: list[tuple[int, int]], team: i64) -> list[int]:
        """The cells at those offsets, as a team faces."""
        cells = [int(self.step_facing(start, right, forward, team)) for right, forward in offsets]
        return [cell for cell in cells if cell != NOTHING]

    def behind_front(self, cell: i64) -> i64:
        """On a board with sides: how many lines are in front of a cell."""
        return self.ys[cell] % self.depth

    def distance(self, start: i64, end: i64) -> i64:
        across, up = self.xs[start] - self.xs[end], self.ys[start] - self.ys[end]
        if self.depth and self.sides[start] != self.sides[end]:
            up = self.behind_front(start) + self.behind_front(end) + 1
        steps = max(max(across, -across), max(up, -up))
        return max(steps, max(across + up, -across - up)) if self.is_hex else steps

    def half_steps(self, start: i64, end: i64) -> i64:
        """A finer distance, in which a step is 2 and a diagonal 3."""
        if len(self.edge_xs) != SQUARE_EDGES + 1:
            return 2 * self.distance(start, end)
        across, up = self.xs[start] - self.xs[end], self.ys[start] - self.ys[end]
        across, up = max(across, -across), max(up, -up)
        return across + up + max(across, up)

    def slide_ahead(self, cell: i64, way: i64, team: i64) -> i64:
        """One step forward or, if `way` is -1, back. NOTHING at a wall."""
        return self._unwalled(cell, self.step_facing(cell, 0, way, team))

    def slide_from(self, cell: i64, mark: i64, start: i64, way: i64) -> i64:
        """The next cell of a slide from `start`: away from `mark` or, if `way` is -1, toward it."""
        return self._unwalled(cell, self._toward(cell, mark, start) if way > 0 else self._toward(cell, start, mark))

    def _unwalled(self, cell: i64, reached: i64) -> i64:
        return NOTHING if reached == NOTHING or self.is_walled(cell, reached) else reached

    def _toward(self, cell: i64, start: i64, end: i64) -> i64:
        """One step from `cell`, in the direction that leads from `start` to `end`."""
        if self.is_hex and start != end:
            edge, first, second = self._legs(start, end)
            edge += 1 if second > first else 0
            return self.step(cell, self.edge_xs[edge], self.edge_ys[edge])
        up = sign(self.ys[end] - self.ys[start])
        if self.sides[start] != self.sides[end]:
            up = ONE if self.sides[cell] == self.sides[end] else -ONE
        return self.step(cell, sign(self.xs[end] - self.xs[start]), up)

    def _legs(self, start: i64, end: i64) -> tuple[i64, i64, i64]:
        """The way to another cell: an edge, how many steps across it, and how many across the next edge round."""
        x, y = self.xs[end] - self.xs[start], self.ys[end] - self.ys[start]
        edge: i64 = 0
        while True:
            first = x * self.edge_ys[edge + 1] - y * self.edge_xs[edge + 1]
            second = y * self.edge_xs[edge] - x * self.edge_ys[edge]
            if first > 0 and second >= 0:
                return edge, first, second
            edge += 1

    def line(self, start: i64, end: i64, lean: i64) -> vec[i64]:
        """The cells that a straight line enters on its way to another cell, or none if it meets a wall or a gap.
        Where it runs between two cells, `lean` (0 or 1) picks one. The way back with the other lean is the same."""
        lines = self.lines[start]
        line = None if lines is None else lines.to[2 * end + lean]
        return self._keep_line(start, end, lean) if line is None else line.cells

    def _keep_line(self, start: i64, end: i64, lean: i64) -> vec[i64]:
        if self.line_slots > MOST_LINE_SLOTS:
            self.lines, self.line_slots = vec[Lines | None]([None] * self.size), 0
        lines, cells = self.lines[start], self._draw_line(start, end, lean)
        if lines is None:
            lines = self.lines[start] = Lines(self.size)
            self.line_slots += len(lines.to)
        lines.to[2 * end + lean] = Line(cells)
        self.line_slots += SLOTS_A_LINE + len(cells)
        return cells

    def _draw_line(self, start: i64, end: i64, lean: i64) -> vec[i64]:
        edge, first, second = self._legs(start, end)
        count = first + second
        cells, cell = zeros(count), start
        turned: i64 = 0
        for index in range(count):
            across = edge
            if (2 * (index + 1) * second + count - lean) // (2 * count) > turned:
                turned += 1
                across = (edge + 1) % (len(self.edge_xs) - 1)
            if self.walled[cell] >> across & 1:
                return zeros(0)
            cell = cells[index] = self.step(cell, self.edge_xs[across], self.edge_ys[across])
            if cell == NOTHING:
                return zeros(0)
        return cells

    def is_walled(self, start: i64, end: i64) -> bool:
        """Whether a wall parts two cells that touch. A diagonal step may go round the end of a wall."""
        if not self.has_walls or not (self.walled[start] or self.walled[end]) or self.distance(start, end) != 1:
            return False
        step = 9 * start + 3 * sign(self.xs[end] - self.xs[start]) + sign(self.ys[end] - self.ys[start]) + 4
        if not self.parted[step] or self.depth:  # between two sides, one step may lead to several cells
            is_open = len(self.line(start, end, 0)) > 0 or len(self.line(start, end, 1)) > 0
            self.parted[step] = -ONE if is_open else ONE
        return self.parted[step] > 0

    def is_diagonal(self, start: i64, end: i64) -> bool:
        """Whether two squares touch at a corner."""
        across, up = self.xs[end] - self.xs[start], self.ys[end] - self.ys[start]
        return not self.is_hex and across * across == 1 and up * up == 1

    def corners(self, start: i64, end: i64) -> tuple[i64, i64]:
        """The two squares that a diagonal step goes between."""
        return self.step(start, self.xs[end] - self.xs[start], 0), self.step(start, 0, self.ys[end] - self.ys[start])

    def clear_between(self, data: vec[i64], start: i64, end: i64) -> bool:
        """For two cells in a line: whether no piece, wall or gap is between them."""
        across, up = sign(self.xs[end] - self.xs[start]), sign(self.ys[end] - self.ys[start])
        if self.is_whole:
            stride = up * self.width + across
            cell = start + stride
            while cell != end:
                if data[CELLS + cell]:
                    return False
                cell += stride
            return True
        cell = start
        while cell != end:
            cell = self._unwalled(cell, self.step(cell, across, up))
            if cell == NOTHING or (cell != end and data[CELLS + cell]):
                return False
        return True


class Graph(Board):
    """Spaces and links. An offset's first number is a distance, and spaces that no links join are `size` apart."""

    def __init__(self, links: list[list[int]]) -> None:
        super().__init__([(cell, 0) for cell in range(len(links))], [0] * len(links), [], [], [])
        self.neighbours = vec[CellSet]([CellSet(cells) for cells in links])
        distances = vec[i64]([self.size] * int(self.size * self.size))
        for start in range(self.size):
            row, waiting = start * self.size, [int(start)]
            distances[row + start] = 0
            for cell in waiting:
                for other in links[cell]:
                    if distances[row + other] == self.size:
                        distances[row + other] = distances[row + cell] + 1
                        waiting.append(other)
        self.distances: Final = distances

    def distance(self, start: i64, end: i64) -> i64:
        return self.distances[start * self.size + end]

    def reached(self, start: i64, offsets: list[tuple[int, int]], team: i64) -> list[int]:
        wanted = {steps for steps, _ in offsets}
        return [cell for cell in range(int(self.size)) if int(self.distance(start, cell)) in wanted]

    def slide_from(self, cell: i64, mark: i64, start: i64, way: i64) -> i64:
        """Along the first link that leads further away, or nearer."""
        for other in self.neighbours[cell].cells:
            if self.distance(mark, other) - self.distance(mark, cell) == way:
                return other
        return NOTHING
