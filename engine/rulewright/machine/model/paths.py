"""The cheapest paths from a cell, over terrain and round other pieces."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.reaches import COST_SHIFT, ONTO_ENEMY, ONTO_FRIENDLY, Found, Row, Search
from rulewright.machine.core.digests import EMPTY, mixed
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import (
    AT,
    CELLS,
    CLASS,
    LARGEST,
    MOST_TEAMS,
    NOTHING,
    ONE,
    ZERO,
)
from rulewright.machine.core.state import State
from rulewright.machine.core.vectors import copied, lengthened, zeros
from rulewright.machine.model.path_steps import Exits, ExitTable, Field, Steps
from rulewright.machine.model.stats import Stat

QUEUE_ROOM: Final = 60
MOST_SURVEYED: Final[i64] = 64  # the budget
MOST_CELLS_KEPT: Final[i64] = 60_000  # in all the searches that one path keeps, and again in its tables of exits
MOST_CELLS_SURVEYED: Final[i64] = 500_000  # in all its fields
HALF_WORD: Final[i64] = 4_294_967_295


class Spread:
    """What one search found. `before` has, for each cell, the one before it on its path. `watched` has a bit for each
    cell on which a piece could have changed that."""

    def __init__(self, path: "Path", team: i64, budget: i64, row: Found, before: vec[i64], watched: vec[i64]) -> None:
        self.path: Final = path
        self.team: Final = team
        self.budget: Final = budget
        self.row: Final = row
        self.before: Final = before
        self.watched: Final = watched
        self.setting: i64 = 0  # a digest of all that it depends on

    def is_of(self, path: "Path", start: i64, team: i64) -> bool:
        return self.path is path and self.row.start == start and self.team == team


class Path(Search):
    """Any number of steps of a reach. `through` and `zones` are bits for sorts of piece, as in `onto`."""

    def __init__(self, steps: Steps, through: i64, zones: i64, limit: Stat | None, most: i64) -> None:
        """With no `limit`, it may cost up to `most`."""
        world, step = steps.world, steps.reach
        self.world: Final = world
        self.steps: Final = steps
        self.through: Final = through
        self.zones: Final = zones
        self.limit: Final = limit
        self.longest: Final = most
        self.blank: Final = zeros(world.size)
        self.room: Final = zeros(QUEUE_ROOM)
        self.cheapest: Final[i64] = step.cheapest * min([cost for cost in steps.costs if cost != NOTHING])
        self.surveyed: i64 = 0
        self.kept: Final[dict[int, Spread]] = {}
        self.tables: Final[dict[int, ExitTable]] = {}
        self.last_tables: Final = vec[ExitTable]([ExitTable(NOTHING, 0)] * int(MOST_TEAMS + 1))  # by team
        lengths = [max(abs(x), abs(y), abs(x + y) * world.board.is_hex) for x, y in step.offsets() or []]
        self.stride: Final[i64] = max(lengths) if lengths and len(world.board.edge_xs) else 0  # 0 if it is not known

    def _budget(self, state: State, start: i64) -> i64:
        limit, mover = self.limit, state.get(CELLS + start)
        if limit is None:
            return self.longest
        return limit.read(state, mover) if mover else ZERO

    def _large_on(self, state: State, start: i64) -> i64:
        """The piece that has its anchor there, if it covers several cells; otherwise 0."""
        if self.world.bodies is None:
            return 0
        data, mover = state.data, state.get(CELLS + start)
        return mover if mover and data[mover + AT] == start and self.world.bodies.of(data, mover).is_large else ZERO

    def _field(self, state: State, start: i64, team: i64, budget: i64) -> Field | None:
        """One that goes at least so far, where pieces can only be in the way."""
        if not 0 <= budget < MOST_SURVEYED or not self.steps.are_steady(state) or self._large_on(state, start):
            return None
        field = self._table(state, team, 0).fields[start]
        return field if field is not None and budget < len(field.within) else self._survey(state, start, team, budget)

    def _survey(self, state: State, start: i64, team: i64, budget: i64) -> Field:
        self.surveyed += self.world.size
        if self.surveyed > MOST_CELLS_SURVEYED:
            self.surveyed = 0
            for table in list(self.tables.values()):
                table.fields = vec[Field | None]([None] * self.world.size)
        found = self._spread(state, start, team, budget, NOTHING, 0, zeros(2 * self.world.occupancy.words))
        field = self._table(state, team, 0).fields[start] = Field(found.row, found.before, budget)
        return field

    def _is_clear(self, state: State, field: Field, team: i64, end: i64) -> bool:
        """Whether no piece stops the field's path to a cell. If none does, a search would find that same path."""
        if state.last_search is field and state.last_end == end:
            return True
        data, occupancy, table, cell = state.data, self.world.occupancy, self._table(state, team, 0), field.before[end]
        blocking, zoning = self._teams(~self.through, team), self._teams(self.zones, team)
        while cell != field.start:
            exits = table.by_cell[cell]
            if exits is None:  # another thread has started a new table
                return False
            looks, index = exits.looks, ZERO
            while index < len(looks):
                word, under, beside = looks[index], looks[index + 1], looks[index + 2]
                if occupancy.held(data, blocking, word) & under | occupancy.held(data, zoning, word) & beside:
                    return False
                index += 3
            cell = field.before[cell]
        state.last_search, state.last_end = field, end
        return True

    def most(self, state: State, start: i64, team: i64) -> i64:
        """Those of its field or, with none, those within the distance that it could go over the cheapest ground."""
        size, budget = self.world.size, self._budget(state, start)
        field = self._field(state, start, team, budget)
        if field is not None:
            return field.within[budget]
        if not self.cheapest or not self.stride:
            return size
        radius = min(size, max(ZERO, budget) // self.cheapest * self.stride)
        ring = radius * (radius + 1)
        return min(size, 3 * ring if self.world.board.is_hex else 4 * ring)

    def candidate(self, state: State, start: i64, team: i64, index: i64) -> i64:
        budget = self._budget(state, start)
        field = self._field(state, start, team, budget)
        if field is None:
            return self.row(state, start, team).cell(index)
        return field.nearest[index] if index < field.within[budget] else NOTHING

    def cost(self, state: State, start: i64, team: i64, end: i64) -> i64:
        budget, last = self._budget(state, start), state.last_search
        if isinstance(last, Spread) and last.is_of(self, start, team) and last.budget == budget:
            return last.row.cost(state.data, end)
        field = self._field(state, start, team, budget)
        if field is not None:
            if not field.weights[end] or field.weights[end] >> COST_SHIFT > budget:
                return NOTHING
            if self._is_clear(state, field, team, end):
                return field.weights[end] >> COST_SHIFT
        return self.row(state, start, team).cost(state.data, end)

    def row(self, state: State, start: i64, team: i64) -> Row:
        """An action's checks ask about one search many times, so the state keeps the last until something moves."""
        budget, last = self._budget(state, start), state.last_search
        if isinstance(last, Spread) and last.is_of(self, start, team) and last.budget == budget:
            return last.row
        found = self._search(state, start, team, budget, NOTHING)
        state.last_search = found
        state.tests += 2 * len(found.row.entries)  # for bots' budgets: a cell takes about as long as two tests
        return found.row

    def route(self, state: State, start: i64, team: i64, end: i64) -> vec[i64]:
        """It has no limit, since the move is already paid for."""
        last = state.last_search
        if isinstance(last, Spread) and last.is_of(self, start, team) and last.row.ways[end]:
            return last.before
        field = self._field(state, start, team, self._budget(state, start))
        if field is not None and field.weights[end] and self._is_clear(state, field, team, end):
            return field.before
        found = self._search(state, start, team, LARGEST, end)
        return found.before if found.row.ways[end] else vec[i64]()

    def _search(self, state: State, start: i64, team: i64, budget: i64, goal: i64) -> Spread:
        bodies, large = self.world.bodies, self._large_on(state, start)
        if bodies is None or not large:
            found = self._recall(state, start, team, budget, goal, 0)
        else:
            bodies.mark(state.data, large, 0)
            found = self._recall(state, start, team, budget, goal, large)
            bodies.mark(state.data, large, large)
        return found

    def _recall(self, state: State, start: i64, team: i64, budget: i64, goal: i64, large: i64) -> Spread:
        """The last search from there, if nothing that it depends on has changed, or else a new one. `large` is the
        mover if it covers several cells, and otherwise 0."""
        stopping = self._stopping(state, team)
        if goal != NOTHING or not self.steps.are_steady(state):
            return self._spread(state, start, team, budget, goal, large, stopping)
        key, ground = (budget * self.world.size + start) * (MOST_TEAMS + 1) + team, self._ground(state, team, large)
        found = self.kept.get(key)
        if found is None or found.setting != _setting(ground, stopping, found.watched):
            found = self._spread(state, start, team, budget, goal, large, stopping)
            found.setting = _setting(ground, stopping, found.watched)
            if len(self.kept) * self.world.size > MOST_CELLS_KEPT:
                self.kept.clear()
            self.kept[key] = found
        return found

    def _ground(self, state: State, team: i64, large: i64) -> i64:
        """A digest of all that steady steps depend on."""
        mover = state.get(large + CLASS) + 1 if large else ZERO
        return self.world.ground.digest(state.data) ^ mover * (MOST_TEAMS + 1) + team

    def _stopping(self, state: State, team: i64) -> vec[i64]:
        """Two numbers for each word of the board: the cells that no path goes on from, and those that end one that
        comes beside them."""
        data, occupancy = state.data, self.world.occupancy
        blocking, zoning = self._teams(~self.through, team), self._teams(self.zones, team)
        stopping = zeros(2 * occupancy.words)
        for word in range(occupancy.words):
            stopping[2 * word] = occupancy.held(data, blocking, word)
            stopping[2 * word + 1] = occupancy.held(data, zoning, word)
        return stopping

    def _teams(self, standings: i64, team: i64) -> i64:
        """A bit for each team whose pieces are one of those to this one."""
        friends = self.steps.reach.friends[team]
        return (friends if standings & ONTO_FRIENDLY else ZERO) | (~friends if standings & ONTO_ENEMY else ZERO)

    def _table(self, state: State, team: i64, large: i64) -> ExitTable:
        """For steady steps."""
        key, table = self._ground(state, team, large), self.last_tables[team]
        return table if table.key == key else self._other_table(key, team)

    def _other_table(self, key: i64, team: i64) -> ExitTable:
        table = self.tables.get(key)
        if table is None:
            if len(self.tables) * self.world.size > MOST_CELLS_KEPT:
                self._forget_tables()
            table = self.tables[key] = ExitTable(key, self.world.size)
        self.last_tables[team] = table
        return table

    def _forget_tables(self) -> None:
        self.tables.clear()
        for team in range(len(self.last_tables)):
            self.last_tables[team] = ExitTable(NOTHING, 0)

    def _exits(self, state: State, table: ExitTable, cell: i64, team: i64, large: i64) -> Exits:
        bodies = self.world.bodies
        body = bodies.of(state.data, large) if bodies is not None and large else None
        exits = table.by_cell[cell] = self.steps.exits(state, cell, team, body)
        return exits

    def _spread(
        self, state: State, start: i64, team: i64, budget: i64, goal: i64, large: i64, stopping: vec[i64]
    ) -> Spread:
        """Breadth first, going on again from any cell to which a better path turns up: on a board, that is quicker
        than keeping a heap. Of equal paths, it keeps the one whose last step is from the least weight, and then from
        the least cell."""
        table = self._table(state, team, large) if self.steps.are_steady(state) else ExitTable(0, self.world.size)
        weights, before = copied(self.blank), copied(self.blank)
        watched, low, count = zeros(len(stopping)), self.world.size, ZERO
        waiting = copied(self.room)  # each entry is two numbers: a weight and a cell
        waiting[1] = start
        head, tail = ZERO, 2 * ONE
        while head < tail:
            weight, cell = waiting[head], waiting[head + 1]
            head += 2
            if weight != weights[cell] or (goal != NOTHING and 0 < weights[goal] <= weight):
                continue
            exits = table.by_cell[cell]
            if exits is None:
                exits = self._exits(state, table, cell, team, large)
            if cell != start and (exits.stops or _is_stopped(exits.looks, stopping, watched)):
                continue
            for index in range(len(exits.steps) >> 1):
                reached = exits.steps[2 * index]
                known = weights[reached]
                if reached == start or 0 < known <= weight:
                    continue
                total = weight + exits.steps[2 * index + 1]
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
        return Spread(self, team, budget, Found(self.steps.reach, start, team, weights, low, count), before, watched)


def _is_stopped(looks: vec[i64], stopping: vec[i64], watched: vec[i64]) -> bool:
    """Whether a piece ends a path at a cell. `watched` is laid out as `stopping` is, and gains the cells looked at."""
    met, index = ZERO, ZERO
    while index < len(looks):
        place, under, beside = 2 * looks[index], looks[index + 1], looks[index + 2]
        watched[place] |= under
        watched[place + 1] |= beside
        met |= stopping[place] & under | stopping[place + 1] & beside
        index += 3
    return met != 0


def _setting(ground: i64, stopping: vec[i64], watched: vec[i64]) -> i64:
    digest = mixed(EMPTY, ground)
    for index in range(len(watched)):
        met = stopping[index] & watched[index]
        if met:  # in halves, since a digest has fewer bits than a word
            digest = mixed(mixed(mixed(digest, index), met & HALF_WORD), met >> 32 & HALF_WORD)
    return digest
