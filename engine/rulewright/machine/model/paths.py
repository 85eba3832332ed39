"""The cheapest paths from a cell, over terrain and round other pieces."""

from heapq import heappop, heappush
from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.geometry import ONTO_ANY, ONTO_BITS, Reach, Row, Search
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import CELLS, FIRST_AREA, LARGEST, NOTHING, ZERO
from rulewright.machine.core.state import State, zeros
from rulewright.machine.model.standing import Stat
from rulewright.machine.model.world import World

# A path's weight is its cost, above the cells on it that set a rule off, above its length
COST_SHIFT: Final[i64] = 28
EVENTFUL: Final[i64] = 32_768
DIAGONAL: Final[i64] = 3
CELL_BITS: Final = 12
CELL_MASK: Final = 4_095


class Found(Row):
    """What one search found. `weights` has each cell's weight, or 0 if no path gets there."""

    def __init__(
        self, path: "Path", start: i64, team: i64, budget: i64, cells: list[int], weights: vec[i64], before: vec[i64]
    ) -> None:
        entries = [cell << int(ONTO_BITS) | int(ONTO_ANY) for cell in sorted(cells)]
        super().__init__(path.step, start, team, entries, weights)
        self.path: Final = path
        self.team: Final = team
        self.budget: Final = budget
        self.before: Final = before

    def answers(self, path: "Path", start: i64, team: i64, budget: i64) -> bool:
        return self.path is path and self.start == start and self.team == team and self.budget == budget

    def ways_to(self, cell: i64) -> i64:
        return self.ways[cell]

    def cost(self, data: vec[i64], cell: i64) -> i64:
        return self.ways[cell] >> COST_SHIFT if self.ways[cell] else NOTHING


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
        self.most: Final = most
        self.blank: Final = zeros(world.size)

    def row(self, state: State, start: i64, team: i64) -> Row:
        """An action's checks ask about one search many times, so the state keeps the last until something moves."""
        limit, budget, mover = self.limit, self.most, state.data[CELLS + start]
        if limit is not None:
            budget = limit.read(state, mover) if mover else ZERO
        last = state.last_search
        if isinstance(last, Found) and last.answers(self, start, team, budget):
            return last
        found = self._search(state, start, team, budget, NOTHING)
        state.last_search = found
        return found

    def route(self, state: State, start: i64, team: i64, end: i64) -> list[int]:
        """Each cell entered, or none if there is no way. It has no limit, since the move is already paid for."""
        found = self._search(state, start, team, LARGEST, end)
        cells: list[int] = []
        while found.ways[end]:
            cells.append(end)
            end = found.before[end]
        cells.reverse()
        return cells

    def _search(self, state: State, start: i64, team: i64, budget: i64, goal: i64) -> Found:
        data, ground, weights, before = state.data, self.world.ground, self.blank[:], self.blank[:]
        cells: list[int] = []
        waiting = [int(start)]
        while waiting:
            top = heappop(waiting)
            cell: i64 = top & CELL_MASK
            weight: i64 = top >> CELL_BITS
            if cell == goal:
                break
            if weight != weights[cell]:  # a better path has been found since
                continue
            row = self.step.row(cell, team)
            if cell != start and self._ends_at(data, row):
                continue
            for entry in row.entries:
                reached = entry >> ONTO_BITS
                if reached == start or 0 < weights[reached] <= weight:
                    continue
                terrain = ground.terrain(data, reached)
                price, length = row.cost(data, reached), self._length(state, cell, reached)
                if price == NOTHING or length == NOTHING or self.costs[terrain] == NOTHING:
                    continue
                total = (
                    weight + (price * self.costs[terrain] << COST_SHIFT) + EVENTFUL * self.eventful[terrain] + length
                )
                if total >> COST_SHIFT <= budget and (not weights[reached] or total < weights[reached]):
                    if not weights[reached]:
                        cells.append(reached)
                    weights[reached] = total
                    before[reached] = cell
                    heappush(waiting, int(total) << CELL_BITS | int(reached))
        return Found(self, start, team, budget, cells, weights, before)

    def _ends_at(self, data: vec[i64], row: Row) -> bool:
        """Whether a path that has come to the row's cell can go no further."""
        cell, board = row.start, self.world.board
        if self.stops[self.world.ground.terrain(data, cell)] or not row.standing(data, cell) & self.through:
            return True
        for index in range(len(row.entries) if self.zones else ZERO):
            near = row.entries[index] >> ONTO_BITS
            if row.standing(data, near) & self.zones and not board.is_walled(cell, near):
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
            return 2
        first, second = world.board.corners(start, end)
        return NOTHING if self._is_barred(state, first) and self._is_barred(state, second) else DIAGONAL

    def _is_barred(self, state: State, cell: i64) -> bool:
        return cell == NOTHING or self.costs[self.world.ground.terrain(state.data, cell)] == NOTHING
