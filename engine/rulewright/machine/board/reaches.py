"""Which cells a reach covers from each cell, and at what cost."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.geometry import Region
from rulewright.machine.board.ground import Ground
from rulewright.machine.board.masks import WORD_SHIFT, Mask, any_of, lowest
from rulewright.machine.board.tables import Board
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import ANY, CELLS, FRIENDLY, MOST_TEAMS, NOTHING, ONE, TEAM, ZERO
from rulewright.machine.core.state import State
from rulewright.machine.core.vectors import zeros

ONTO_EMPTY: Final[i64] = 1
ONTO_FRIENDLY: Final[i64] = 2
ONTO_ENEMY: Final[i64] = 4
ONTO_ANY: Final[i64] = 7
# A way may need no piece between, a line of sight, or both. Each shifts those bits further.
IF_CLEAR: Final[i64] = 3
IF_SEEN: Final[i64] = 6
IF_ANYTHING: Final[i64] = 0b001_001_001_000
ONTO_BITS: Final[i64] = 12
COST_SHIFT: Final[i64] = 28
# Four bits for an empty cell, then four for each team: what a piece of that team is to the mover
ALL_ENEMIES: Final[i64] = ONTO_EMPTY + sum(ONTO_ENEMY << 4 * team for team in range(1, MOST_TEAMS + 1))

MOST_TABLED_WORDS: Final[i64] = 8  # of a board on which reaches keep their rows as bits in one table
MOST_STEPS_COUNTED: Final[i64] = 10_000  # in finding a reach's longest row
# What that table says of a row, once it is there
OPEN: Final[i64] = 1
MAY_BE_BLOCKED: Final[i64] = 2


class Way:
    """One way in which a reach gets from a cell to another. No `offsets` means any distance and direction."""

    def __init__(
        self,
        offsets: list[tuple[int, int]] | None,
        starts: list[Region],
        ends: list[Region],
        side: i64,
        unobstructed: bool,
        in_sight: bool,
        onto: i64,
        cost: i64,
    ) -> None:
        self.offsets: Final = offsets
        self.starts: Final = starts
        self.ends: Final = ends
        self.side: Final = side
        self.unobstructed: Final = unobstructed
        self.in_sight: Final = in_sight
        self.onto: Final = onto
        self.cost: Final = cost

    def cells(self, board: Board, start: i64, team: i64, friends: i64) -> list[int]:
        if not _is_in_all(self.starts, start, team):
            return []
        offsets = self.offsets
        cells = list(range(int(board.size))) if offsets is None else board.reached(start, offsets, team)
        return [cell for cell in cells if self._ends_well(board, cell, team, friends)]

    def _ends_well(self, board: Board, cell: i64, team: i64, friends: i64) -> bool:
        owner = board.sides[cell]
        if self.side != ANY and (owner != team if self.side == FRIENDLY else friends >> owner & 1 != 0):
            return False
        return _is_in_all(self.ends, cell, team)


def _is_in_all(regions: list[Region], cell: i64, team: i64) -> bool:
    for region in regions:
        if not region.by_team[team].has(cell):
            return False
    return True


class Row(Mask):
    """What a reach covers from one cell, for one team. An entry is a cell, above the bits for what may stand there.
    `ways` has, for each cell from the lowest to the highest, a bit for each way to it."""

    def __init__(self, reach: "Reach", start: i64, team: i64, entries: vec[i64], ways: vec[i64]) -> None:
        super().__init__(entries, ONTO_BITS)
        always, ever = ONTO_ANY, ZERO
        for entry in entries:
            always, ever = always & entry, ever | entry
        self.is_open: Final = always == ONTO_ANY  # no piece can keep it from any of its cells
        self.is_direct: Final = ever & ONTO_ANY * IF_ANYTHING == 0  # nothing on the way matters
        self.ground: Final = reach.ground
        self.onto: Final = reach.onto
        self.costs: Final = reach.costs
        self.start: Final = start
        self.standings: Final = reach.standings[team]
        self.entries: Final = entries
        self.low: Final[i64] = entries[0] >> ONTO_BITS if len(entries) else ZERO
        self.ways: Final = ways

    def cell(self, index: i64) -> i64:
        return self.entries[index] >> ONTO_BITS if index < len(self.entries) else NOTHING

    def ways_to(self, cell: i64) -> i64:
        offset = cell - self.low
        return self.ways[offset] if 0 <= offset < len(self.ways) else ZERO

    def standing(self, data: vec[i64], cell: i64) -> i64:
        """The bit of `onto` for what stands on the cell."""
        return self.standings >> 4 * data[data[CELLS + cell] + TEAM] & ONTO_ANY

    def _is_unblocked(self, data: vec[i64], cell: i64, needs: i64) -> bool:
        if needs >> IF_CLEAR & ONTO_ANY and self.ground.board.clear_between(data, self.start, cell):
            return True
        return needs >> IF_SEEN != 0 and self.ground.sees(data, self.start, cell, needs >> IF_SEEN & ONTO_ANY == 0)

    def admits(self, data: vec[i64], cell: i64, onto: i64) -> i64:
        """1 if those bits allow what stands on the cell, and otherwise 0."""
        standing = self.standing(data, cell)
        needs = onto & standing * IF_ANYTHING
        if needs and self._is_unblocked(data, cell, needs):
            return 1
        return any_of(onto & standing)

    def fill(self, data: vec[i64], registers: vec[i64], end: i64, onto: i64) -> i64:
        """Copy the open cells, of those that hold what `onto` allows, into the registers from `end` on. Returns where
        they stop."""
        allowed, is_direct = onto | onto * IF_ANYTHING, self.is_direct
        for index in range(len(self.entries)):
            entry = self.entries[index]
            cell = registers[end] = entry >> ONTO_BITS
            if is_direct:
                end += any_of(entry & allowed & self.standing(data, cell))
            else:
                end += self.admits(data, cell, entry & allowed)
        return end

    def narrow(self, data: vec[i64], word: i64, cells: i64) -> i64:
        """Of some cells in one word of the board, those that it reaches."""
        cells &= self.word(word)
        untried = ZERO if self.is_open else cells
        while untried:
            if self.cost(data, (word << WORD_SHIFT) + lowest(untried)) == NOTHING:
                cells ^= untried & -untried
            untried &= untried - 1
        return cells

    def cost(self, data: vec[i64], cell: i64) -> i64:
        """What the cheapest open way costs, or NOTHING if the cell is out of reach."""
        ways = self.ways_to(cell)
        index: i64 = 0
        while ways:
            if ways & 1 and self.admits(data, cell, self.onto[index]):
                return self.costs[index]
            ways >>= 1
            index += 1
        return NOTHING


class Found(Row):
    """A row for one position only. `ways` has a weight for each cell of the board, or 0 if it is out of reach.
    A weight is a cost, above bits that are never all 0. Those in reach are `count` cells, from `low` on."""

    def __init__(self, reach: "Reach", start: i64, team: i64, weights: vec[i64], low: i64, count: i64) -> None:
        entries, cell = weights[:count], low
        filled: i64 = 0
        while filled < count:
            entries[filled] = cell << ONTO_BITS | ONTO_ANY
            filled += any_of(weights[cell])
            cell += 1
        super().__init__(reach, start, team, entries, weights)

    def cost(self, data: vec[i64], cell: i64) -> i64:
        return self.ways[cell] >> COST_SHIFT if self.ways[cell] else NOTHING


class Search:
    """Finds what a path reaches, which depends on the whole position."""

    def row(self, state: State, start: i64, team: i64) -> Row:
        raise NotImplementedError

    def cost(self, state: State, start: i64, team: i64, end: i64) -> i64:
        raise NotImplementedError

    def most(self, state: State, start: i64, team: i64) -> i64:
        """How many cells it might reach."""
        raise NotImplementedError

    def candidate(self, state: State, start: i64, team: i64, index: i64) -> i64:
        """One of those, or NOTHING."""
        raise NotImplementedError

    def route(self, state: State, start: i64, team: i64, end: i64) -> vec[i64]:
        """For each cell on the way to `end`, the one before it. It is empty if there is no way."""
        raise NotImplementedError


def _standings(friends: int) -> int:
    allies = [ally for ally in range(int(MOST_TEAMS) + 1) if friends >> ally & 1]
    return int(ALL_ENEMIES) ^ sum([int(ONTO_ENEMY | ONTO_FRIENDLY) << 4 * ally for ally in allies])


class Reach:
    def __init__(self, ground: Ground, ways: list[Way], friends: vec[i64]) -> None:
        """`ways` come cheapest first. `friends` has, for each team, a bit for itself and for each ally."""
        self.friends: Final = friends
        self.standings: Final = vec[i64]([_standings(bits) for bits in friends])
        self.ground: Final = ground
        board = ground.board
        self.board: Final = board
        self.path: Search | None = None
        self.ways: Final = vec[Way](ways)
        self.onto: Final = vec[i64](
            [way.onto << IF_CLEAR * int(way.unobstructed) + IF_SEEN * int(way.in_sight) for way in ways]
        )
        self.costs: Final = vec[i64]([way.cost for way in ways])
        self.cheapest = ways[0].cost if ways else ZERO
        self.size: Final = board.size
        # Rows are made when first needed: a large board has far more than a game visits
        self.rows: Final = vec[Row | None]([None] * int((MOST_TEAMS + 1) * board.size))
        # Each row again: a header, then its bits. Most tests need no more, and this is far less memory to go through
        self.words = ground.occupancy.words if ground.occupancy.words <= MOST_TABLED_WORDS else ZERO
        self.table: Final = zeros((ground.occupancy.teams + 1) * board.size * (self.words + 1) if self.words else ZERO)
        self.widest = NOTHING

    def follow(self, path: Search, cheapest_terrain: i64) -> None:
        """From now on it covers what that path does. Its own rows are those of one step."""
        self.path, self.widest, self.words = path, self.size, 0
        self.cheapest *= cheapest_terrain

    def offsets(self) -> list[tuple[int, int]] | None:
        """Where its ways go, or None if one may go anywhere."""
        each = [way.offsets for way in self.ways]
        return None if None in each else sorted({offset for offsets in each for offset in offsets or []})

    def most(self) -> i64:
        """An upper limit on the cells in a row."""
        if self.widest == NOTHING:
            self.widest = self._longest_row()
        return self.widest

    def _longest_row(self) -> i64:
        offsets, teams = self.offsets(), range(1, int(self.ground.occupancy.teams) + 1)
        if offsets is None or not len(self.board.edge_xs):  # on a graph, one distance may lead to many cells
            return self.size
        if len(offsets) * self.size > MOST_STEPS_COUNTED:
            return min(self.size, len(offsets))
        return max([len(self.board.reached(start, offsets, team)) for start in range(self.size) for team in teams])

    def place(self, start: i64, team: i64) -> i64:
        """Where a row's header is in `table`."""
        place = (team * self.size + start) * (self.words + 1)
        if not self.table[place]:
            self._enter_row(place, start, team)
        return place

    def _enter_row(self, place: i64, start: i64, team: i64) -> None:
        row = self.row(start, team)
        for word in range(self.words):
            self.table[place + 1 + word] = row.word(word)
        self.table[place] = OPEN if row.is_open else MAY_BE_BLOCKED

    def row(self, start: i64, team: i64) -> Row:
        row = self.rows[team * self.size + start]
        return row if row is not None else self._make_row(start, team)

    def _make_row(self, start: i64, team: i64) -> Row:
        reached = [way.cells(self.board, start, team, self.friends[team]) for way in self.ways]
        low, high, most = self.size, NOTHING, ZERO
        for some in reached:
            for cell in some:
                low, high, most = min(low, cell), max(high, cell), most + 1
        ways, onto = zeros(max(ZERO, high + 1 - low)), zeros(max(ZERO, high + 1 - low))
        for index in range(len(self.ways)):
            for cell in reached[index]:
                ways[cell - low] |= ONE << index
                onto[cell - low] |= self.onto[index]
        entries, count = zeros(most), ZERO
        for offset in range(len(ways)):
            if ways[offset]:
                entries[count] = (low + offset) << ONTO_BITS | onto[offset]
                count += 1
        row = self.rows[team * self.size + start] = Row(self, start, team, entries[:count], ways)
        return row

    def covered(self, start: i64, team: i64) -> list[tuple[int, int, bool]]:
        """For diagrams: each cell reached on an empty board, its cost, and whether a piece between can stop it."""
        row = self.row(start, team)
        found: list[tuple[int, int, bool]] = []
        for entry in row.entries:
            cell = entry >> ONTO_BITS
            ways = [way for index, way in enumerate(self.ways) if row.ways_to(cell) >> index & 1]
            far = self.board.distance(start, cell) > 1
            found.append((int(cell), int(ways[0].cost), far and all(way.unobstructed for way in ways)))
        return found
