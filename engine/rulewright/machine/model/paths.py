"""The cheapest paths from a cell, over terrain and round other pieces."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.bodies import Body
from rulewright.machine.board.geometry import COST_SHIFT, ONTO_ANY, ONTO_BITS, ONTO_EMPTY, Found, Reach, Row, Search
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import AT, CELLS, FIRST_AREA, LARGEST, NOTHING, ONE, ZERO
from rulewright.machine.core.state import State, lengthened, zeros
from rulewright.machine.model.standing import Stat
from rulewright.machine.model.world import World

# A path's weight is its cost, above the cells on it that set a rule off, above its length
EVENTFUL: Final[i64] = 32_768
STRAIGHT: Final[i64] = 2
DIAGONAL: Final[i64] = 3
QUEUE_ROOM: Final = 60
MOST_SURVEYED: Final[i64] = 64  # the budget


class Searched:
    """What one search found. `before` has, for each cell, the one before it on its path."""

    def __init__(self, path: "Path", team: i64, budget: i64, row: Found, before: vec[i64]) -> None:
        self.path: Final = path
        self.team: Final = team
        self.budget: Final = budget
        self.row: Final = row
        self.before: Final = before

    def is_of(self, path: "Path", start: i64, team: i64) -> bool:
        return self.path is path and self.row.start == start and self.team == team


class Survey:
    """One terrain with nothing on it, and how many cells a path reaches there, by its start and budget."""

    def __init__(self, world: World, state: State) -> None:
        self.digest: Final = world.ground.digest(state)
        self.bare: Final = state.clone(state.dice)
        self.counts: Final[dict[int, int]] = {}
        self.bare.data[FIRST_AREA] = 0
        for cell in range(world.size):
            self.bare.data[CELLS + cell] = 0


class Path(Search):
    """Any number of steps of a reach. `through` and `zones` are bits for what stands on a cell, as in `onto`."""

    def __init__(
        self,
        world: World,
        step: Reach,
        costs: list[int],
        stops: list[int],
        eventful: list[int],
        through: i64,
        zones: i64,
        limit: Stat | None,
        most: i64,
    ) -> None:
        """The lists are by terrain, and a cost of NOTHING bars one. With no `limit`, it may cost up to `most`."""
        self.world: Final = world
        self.step: Final = step
        self.costs: Final = vec[i64](costs)
        self.stops: Final = vec[i64](stops)
        self.eventful: Final = vec[i64](eventful)
        self.through: Final = through
        self.zones: Final = zones
        self.limit: Final = limit
        self.longest: Final = most
        self.blank: Final = zeros(world.size)
        self.room: Final = zeros(QUEUE_ROOM)
        self.is_plain: Final = len(step.ways) == 1 and step.onto[0] == ONTO_ANY  # each step is open, at one price
        self.cheapest: Final[i64] = step.cheapest * min([cost for cost in costs if cost != NOTHING])
        self.is_only_hindered: Final = self.is_plain and through & ONTO_EMPTY != 0 and world.ground.bodies is None
        self.survey: Survey | None = None
        lengths = [max(abs(x), abs(y), abs(x + y) * world.board.is_hex) for x, y in _offsets(step)]
        self.stride: Final[i64] = max(lengths) if lengths and len(world.board.edge_xs) else 0  # 0 if it is not known

    def _budget(self, state: State, mover: i64) -> i64:
        limit = self.limit
        if limit is None:
            return self.longest
        return limit.read(state, mover) if mover else ZERO

    def most(self, state: State, piece: i64) -> i64:
        """Where pieces can only be in its way: how many cells it would reach without them. Otherwise: how many are
        within the distance that it could go over the cheapest ground."""
        size, budget = self.world.size, max(ZERO, self._budget(state, piece))
        if self.is_only_hindered and budget < MOST_SURVEYED:
            return self._surveyed(state, state.data[piece + AT], budget)
        if not self.cheapest or not self.stride:
            return size
        radius = min(size, budget // self.cheapest * self.stride)
        ring = radius * (radius + 1)
        return min(size, 3 * ring if self.world.board.is_hex else 4 * ring)

    def _surveyed(self, state: State, start: i64, budget: i64) -> i64:
        survey, key = self.survey, start * MOST_SURVEYED + budget
        if survey is None or survey.digest != self.world.ground.digest(state):
            survey = self.survey = Survey(self.world, state)
        known = survey.counts.get(key)
        if known is not None:
            return known
        most: i64 = 0
        for team in range(ONE, self.world.teams + 1):
            most = max(most, len(self._spread(survey.bare, start, team, budget, NOTHING, None).row.entries))
        survey.counts[key] = most
        return most

    def row(self, state: State, start: i64, team: i64) -> Row:
        """An action's checks ask about one search many times, so the state keeps the last until something moves."""
        budget, last = self._budget(state, state.data[CELLS + start]), state.last_search
        if isinstance(last, Searched) and last.is_of(self, start, team) and last.budget == budget:
            return last.row
        found = self._search(state, start, team, budget, NOTHING)
        state.last_search = found
        return found.row

    def route(self, state: State, start: i64, team: i64, end: i64) -> list[int]:
        """Each cell entered, or none if there is no way. It has no limit, since the move is already paid for."""
        last = state.last_search
        if isinstance(last, Searched) and last.is_of(self, start, team) and last.row.ways[end]:
            found = last
        else:
            found = self._search(state, start, team, LARGEST, end)
        cells: list[int] = []
        while found.row.ways[end]:
            cells.append(end)
            end = found.before[end]
        cells.reverse()
        return cells

    def _search(self, state: State, start: i64, team: i64, budget: i64, goal: i64) -> Searched:
        data, bodies, mover = state.data, self.world.ground.bodies, state.data[CELLS + start]
        if bodies is None or not mover or data[mover + AT] != start or not bodies.of(data, mover).is_large:
            return self._spread(state, start, team, budget, goal, None)
        bodies.mark(data, mover, 0)
        found = self._spread(state, start, team, budget, goal, bodies.of(data, mover))
        bodies.mark(data, mover, mover)
        return found

    def _spread(self, state: State, start: i64, team: i64, budget: i64, goal: i64, body: Body | None) -> Searched:
        """Breadth first, going on again from any cell to which a better path turns up: on a board, that is quicker
        than keeping a heap. Of equal paths, it keeps the one whose last step is from the least weight, and then from
        the least cell. With a `body`, the cells are its anchors."""
        data, board, weights, before = state.data, self.world.board, self.blank[:], self.blank[:]
        is_open = board.is_hex and not board.has_walls and not data[FIRST_AREA] and body is None
        low, count = board.size, ZERO
        waiting = self.room[:]  # each entry is two numbers: a weight and a cell
        waiting[1] = start
        head, tail = ZERO, 2 * ONE
        while head < tail:
            weight, cell = waiting[head], waiting[head + 1]
            head += 2
            if weight != weights[cell] or (goal != NOTHING and 0 < weights[goal] <= weight):
                continue
            row = self.step.row(cell, team)
            if cell != start and (
                self._ends_at(data, row) if body is None else self._body_ends(data, body, cell, team)
            ):
                continue
            for entry in row.entries:
                reached = entry >> ONTO_BITS
                known = weights[reached]
                if reached == start or 0 < known <= weight:
                    continue
                price = self.step.costs[0] if self.is_plain else row.cost(data, reached)
                terrain = self.world.ground.terrain(data, reached)
                cost = self.costs[terrain] if body is None else self._body_cost(state, body, cell, reached)
                length = STRAIGHT if is_open else self._length(state, cell, reached)
                if price == NOTHING or length == NOTHING or cost == NOTHING:
                    continue
                total = weight + (price * cost << COST_SHIFT) + EVENTFUL * self.eventful[terrain] + length
                if total == known:
                    rival = before[reached]
                    if weight < weights[rival] or (weight == weights[rival] and cell < rival):
                        before[reached] = cell
                elif total >> COST_SHIFT <= budget and (not known or total < known):
                    if not known:
                        low, count = min(low, reached), count + ONE
                    weights[reached] = total
                    before[reached] = cell
                    if (total >> COST_SHIFT) + self.cheapest <= budget:  # or no path goes on from there
                        if tail == len(waiting):
                            waiting = lengthened(waiting, 4 * tail)
                        waiting[tail], waiting[tail + 1] = total, reached
                        tail += 2
        state.tests += 2 * count  # for bots' budgets: a cell takes about as long as two tests
        return Searched(self, team, budget, Found(self.step, start, team, weights, low, count), before)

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

    def _body_ends(self, data: vec[i64], body: Body, anchor: i64, team: i64) -> bool:
        for cell in body.covers[anchor].cells:
            if self._ends_at(data, self.step.row(cell, team)):
                return True
        return False

    def _ends_at(self, data: vec[i64], row: Row) -> bool:
        """Whether a path that has come to the row's cell can go no further."""
        cell, board = row.start, self.world.board
        if self.stops[self.world.ground.terrain(data, cell)] or not row.standing(data, cell) & self.through:
            return True
        entries = row.entries
        for index in range(len(entries) if self.zones else ZERO):
            near = entries[index] >> ONTO_BITS
            if data[CELLS + near] and row.standing(data, near) & self.zones and not board.is_walled(cell, near):
                return True
        return False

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


def _offsets(step: Reach) -> list[tuple[int, int]]:
    """Where its steps go, or nothing if one may go anywhere."""
    each = [way.offsets for way in step.ways]
    return [] if None in each else [offset for offsets in each for offset in offsets or []]
