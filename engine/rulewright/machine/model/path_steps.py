"""The single steps of a path, and what each weighs."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.bodies import Body
from rulewright.machine.board.masks import IN_WORD, WORD_SHIFT
from rulewright.machine.board.reaches import COST_SHIFT, ONTO_ANY, ONTO_BITS, Found, Reach
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import FIRST_AREA, NOTHING, ONE, ZERO
from rulewright.machine.core.state import State
from rulewright.machine.core.vectors import zeros
from rulewright.machine.model.world import World

# A path's weight is its cost, above the cells on it that set a rule off, above its length
EVENTFUL: Final[i64] = 32_768
STRAIGHT: Final[i64] = 2
DIAGONAL: Final[i64] = 3


class Exits:
    """From one cell. `steps` has two numbers for each: the cell entered, and the weight. `looks` has three for each
    of some words of the board: the word, the cells that a mover stands on here, and those that are beside it."""

    def __init__(self, steps: vec[i64], looks: vec[i64], stops: bool) -> None:
        self.steps: Final = steps
        self.looks: Final = looks
        self.stops: Final = stops  # whether the terrain ends any path that enters it


class Field:
    """A search from one cell with no piece in the way. `before` has, for each cell, the one before it on its path.
    `nearest` has the cells from the cheapest, and `within` how many of them each budget pays for."""

    def __init__(self, row: Found, before: vec[i64], budget: i64) -> None:
        nearest, within, count = zeros(len(row.entries)), zeros(budget + 1), ZERO
        for cost in range(budget + 1):
            for entry in row.entries:
                if row.ways[entry >> ONTO_BITS] >> COST_SHIFT == cost:
                    nearest[count] = entry >> ONTO_BITS
                    count += 1
            within[cost] = count
        self.start: Final = row.start
        self.weights: Final = row.ways
        self.before: Final = before
        self.nearest: Final = nearest
        self.within: Final = within


class ExitTable:
    """What is known of the ground that `key` is a digest of. Both lists are by cell."""

    def __init__(self, key: i64, size: i64) -> None:
        self.key: Final = key
        self.by_cell: Final = vec[Exits | None]([None] * size)
        self.fields = vec[Field | None]([None] * size)


class Steps:
    def __init__(self, world: World, reach: Reach, costs: list[int], stops: list[int], eventful: list[int]) -> None:
        """The lists are by terrain, and a cost of NOTHING bars one."""
        self.world: Final = world
        self.reach: Final = reach
        self.costs: Final = vec[i64](costs)
        self.stops: Final = vec[i64](stops)
        self.eventful: Final = vec[i64](eventful)
        self.are_open: Final = all(onto == ONTO_ANY for onto in reach.onto)  # whatever pieces stand anywhere

    def are_steady(self, state: State) -> bool:
        """Whether they depend on the terrain alone."""
        return self.are_open and not (state.data[FIRST_AREA] and len(self.world.walls))

    def exits(self, state: State, cell: i64, team: i64, body: Body | None) -> Exits:
        """With a `body`, the cells are its anchors."""
        ground, row = self.world.ground, self.reach.row(cell, team)
        steps, count = zeros(2 * len(row.entries)), ZERO
        for entry in row.entries:
            reached = entry >> ONTO_BITS
            price, terrain = row.cost(state.data, reached), ground.terrain(state.data, reached)
            cost = self.costs[terrain] if body is None else self._body_cost(state, body, cell, reached)
            length = self._length(state, cell, reached)
            if price != NOTHING and length != NOTHING and cost != NOTHING:
                steps[count] = reached
                steps[count + 1] = (price * cost << COST_SHIFT) + EVENTFUL * self.eventful[terrain] + length
                count += 2
        covered, stops = vec[i64]([cell]) if body is None else body.covers[cell].cells, False
        for one in covered:
            stops = stops or self.stops[ground.terrain(state.data, one)] != 0
        return Exits(steps[:count], self._looks(covered, team), stops)

    def _looks(self, covered: vec[i64], team: i64) -> vec[i64]:
        looks, count = zeros(3 * self.world.occupancy.words), ZERO
        for cell in covered:
            looks[3 * (cell >> WORD_SHIFT) + 1] |= ONE << (cell & IN_WORD)
            for entry in self.reach.row(cell, team).entries:
                near = entry >> ONTO_BITS
                if not self.world.board.is_walled(cell, near):
                    looks[3 * (near >> WORD_SHIFT) + 2] |= ONE << (near & IN_WORD)
        for word in range(self.world.occupancy.words):
            under, beside = looks[3 * word + 1], looks[3 * word + 2]
            if under or beside:
                looks[count], looks[count + 1], looks[count + 2] = word, under, beside
                count += 3
        return looks[:count]

    def _body_cost(self, state: State, body: Body, start: i64, end: i64) -> i64:
        """The dearest terrain that a step takes any part of it into, or NOTHING if one cannot make the step."""
        if not body.fits[end]:
            return NOTHING
        board, dearest = self.world.board, ZERO
        for cell in body.covers[start].cells:
            reached = board.step(cell, board.xs[end] - board.xs[start], board.ys[end] - board.ys[start])
            if self._is_barred(state, reached) or self._length(state, cell, reached) == NOTHING:
                return NOTHING
            if not body.covers[start].has(reached):
                dearest = max(dearest, self.costs[self.world.ground.terrain(state.data, reached)])
        return dearest

    def _length(self, state: State, start: i64, end: i64) -> i64:
        """Of one step, for choosing the straightest of equal paths. NOTHING if something stands across it."""
        world = self.world
        if state.data[FIRST_AREA]:
            for wall in world.walls:
                if wall.stops(state, start, end):
                    return NOTHING
        if world.board.is_walled(start, end):
            return NOTHING
        if not world.board.is_diagonal(start, end):
            return STRAIGHT
        first, second = world.board.corners(start, end)
        return NOTHING if self._is_barred(state, first) and self._is_barred(state, second) else DIAGONAL

    def _is_barred(self, state: State, cell: i64) -> bool:
        return cell == NOTHING or self.costs[self.world.ground.terrain(state.data, cell)] == NOTHING
