"""The cheapest paths from a cell, over terrain and round other pieces."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.bodies import Body
from rulewright.machine.board.geometry import (
    COST_SHIFT,
    ONTO_ANY,
    ONTO_BITS,
    ONTO_EMPTY,
    ONTO_ENEMY,
    ONTO_FRIENDLY,
    Found,
    Reach,
    Row,
    Search,
)
from rulewright.machine.board.masks import IN_WORD, WORD_SHIFT, lowest
from rulewright.machine.board.tables import CellSet
from rulewright.machine.core.digests import EMPTY, mixed
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import AT, CELLS, CLASS, FIRST_AREA, LARGEST, MOST_TEAMS, NOTHING, ONE, ZERO
from rulewright.machine.core.state import State, lengthened, zeros
from rulewright.machine.model.standing import Stat
from rulewright.machine.model.world import World

# A path's weight is its cost, above the cells on it that set a rule off, above its length
EVENTFUL: Final[i64] = 32_768
STRAIGHT: Final[i64] = 2
DIAGONAL: Final[i64] = 3
QUEUE_ROOM: Final = 60
MOST_SURVEYED: Final[i64] = 64  # the budget
MOST_CELLS_KEPT: Final[i64] = 250_000  # in all the searches that one path keeps
HALF_WORD: Final[i64] = 4_294_967_295


class Searched:
    """What one search found. `before` has, for each cell, the one before it on its path. `watched` has a bit for each
    cell on which a piece could have changed that."""

    def __init__(self, path: "Path", team: i64, budget: i64, row: Found, before: vec[i64], watched: vec[i64]) -> None:
        self.watched: Final = watched
        self.setting: i64 = 0  # see `Path._setting`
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
            world.occupancy.put(self.bare.data, cell, 0)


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
        self.kept: Final[dict[int, Searched]] = {}
        # What it treats otherwise than an empty cell
        self.noticed: Final = (~through if through & ONTO_EMPTY else through) | zones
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
            found = self._recall(state, start, team, budget, goal, 0)
        else:
            bodies.mark(data, mover, 0)
            found = self._recall(state, start, team, budget, goal, mover)
            bodies.mark(data, mover, mover)
        state.tests += 2 * len(found.row.entries)  # for bots' budgets: a cell takes about as long as two tests
        return found

    def _recall(self, state: State, start: i64, team: i64, budget: i64, goal: i64, large: i64) -> Searched:
        """The last search from there, if nothing that it depends on has changed, or else a new one. `large` is the
        mover if it covers several cells, and otherwise 0."""
        bodies = self.world.bodies
        body = bodies.of(state.data, large) if bodies is not None and large else None
        if goal != NOTHING or not self.is_plain or (state.data[FIRST_AREA] and len(self.world.walls)):
            return self._spread(state, start, team, budget, goal, body)
        key = (budget * self.world.size + start) * (MOST_TEAMS + 1) + team
        found = self.kept.get(key)
        if found is None or found.setting != self._setting(state, found, large):
            found = self._spread(state, start, team, budget, goal, body)
            found.setting = self._setting(state, found, large)
            if len(self.kept) * self.world.size > MOST_CELLS_KEPT:
                self.kept.clear()
            self.kept[key] = found
        return found

    def _setting(self, state: State, search: Searched, large: i64) -> i64:
        """A digest of the terrain, a large mover's class, and the pieces on the cells that the search watches."""
        data, occupancy = state.data, self.world.occupancy
        digest = mixed(mixed(EMPTY, self.world.ground.digest(state)), data[large + CLASS] if large else NOTHING)
        friends = self._teams(self.noticed & ONTO_FRIENDLY, search.team)
        enemies = self._teams(self.noticed & ONTO_ENEMY, search.team)
        for word in range(len(search.watched)):
            if search.watched[word]:
                digest = _mixed_word(digest, search.watched[word] & occupancy.held(data, friends, word))
                digest = _mixed_word(digest, search.watched[word] & occupancy.held(data, enemies, word))
        return digest

    def _teams(self, standings: i64, team: i64) -> i64:
        """A bit for each team whose pieces are one of those to this one."""
        friends = self.step.friends[team]
        return (friends if standings & ONTO_FRIENDLY else ZERO) | (~friends if standings & ONTO_ENEMY else ZERO)

    def _spread(self, state: State, start: i64, team: i64, budget: i64, goal: i64, body: Body | None) -> Searched:
        """Breadth first, going on again from any cell to which a better path turns up: on a board, that is quicker
        than keeping a heap. Of equal paths, it keeps the one whose last step is from the least weight, and then from
        the least cell. With a `body`, the cells are its anchors."""
        data, board, weights, before = state.data, self.world.board, self.blank[:], self.blank[:]
        is_open = board.is_hex and not board.has_walls and not data[FIRST_AREA] and body is None
        low, count = board.size, ZERO
        watched, zoning = self.blank[: self.world.occupancy.words], self._teams(self.zones, team)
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
                self._ends_at(data, row, zoning, watched)
                if body is None
                else self._body_ends(data, body.covers[cell], team, zoning, watched)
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
        return Searched(self, team, budget, Found(self.step, start, team, weights, low, count), before, watched)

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

    def _body_ends(self, data: vec[i64], covered: CellSet, team: i64, zoning: i64, watched: vec[i64]) -> bool:
        for cell in covered.cells:
            if self._ends_at(data, self.step.row(cell, team), zoning, watched):
                return True
        return False

    def _ends_at(self, data: vec[i64], row: Row, zoning: i64, watched: vec[i64]) -> bool:
        """Whether a path that has come to the row's cell can go no further. `zoning` are the teams whose pieces stop
        it beside them. It adds each cell that it looks at to `watched`."""
        cell = row.start
        watched[cell >> WORD_SHIFT] |= ONE << (cell & IN_WORD)
        if self.stops[self.world.ground.terrain(data, cell)] or not row.standing(data, cell) & self.through:
            return True
        for word in range(row.first, row.first + len(row.words) if zoning else ZERO):
            watched[word] |= row.words[word - row.first]
            near = row.words[word - row.first] & self.world.occupancy.held(data, zoning, word)
            while near:
                if not self.world.board.is_walled(cell, (word << WORD_SHIFT) + lowest(near)):
                    return True
                near &= near - 1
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


def _mixed_word(digest: i64, word: i64) -> i64:
    """In halves, since a digest has fewer bits than a word."""
    return mixed(mixed(digest, word & HALF_WORD), word >> 32 & HALF_WORD)


def _offsets(step: Reach) -> list[tuple[int, int]]:
    """Where its steps go, or nothing if one may go anywhere."""
    each = [way.offsets for way in step.ways]
    return [] if None in each else [offset for offsets in each for offset in offsets or []]
