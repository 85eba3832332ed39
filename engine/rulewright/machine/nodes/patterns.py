"""Rows, runs and connected groups of pieces or cells."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.geometry import cell_in
from rulewright.machine.board.masks import WORD_SHIFT, Occupancy, lowest
from rulewright.machine.board.places import PlacedCells
from rulewright.machine.board.rays import Rays
from rulewright.machine.board.tables import CellSet
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import ANY, AT, CELLS, LAST_BIT, NOTHING, ONE, OWN, PIECES, TEAM, ZERO
from rulewright.machine.core.state import Condition, State
from rulewright.machine.nodes.selectors import Filter, Pieces, Selector, teams_on


class Members:
    """The cells that a selector finds, or that its pieces stand on. Where only a piece's team matters, `teams` has
    a bit for each that counts, and the selector is never asked; bit 0 is for an empty cell. Otherwise it is 0."""

    def __init__(self, selector: Selector, of_pieces: bool, is_every_empty_cell: bool) -> None:
        self.fixed_teams: Final = ONE if is_every_empty_cell else ZERO
        self.selector: Final = selector
        self.of_pieces: Final = of_pieces
        plain = selector if isinstance(selector, Pieces) and selector.test is None else None
        self.plain: Final = plain
        self.side: Final = ANY if plain is None else plain.side
        self.you: Final = ZERO if plain is None else plain.you

    def teams(self, state: State) -> i64:
        return self.fixed_teams if self.plain is None else teams_on(state, self.side, self.you)

    def has(self, state: State, teams: i64, cell: i64) -> bool:
        if teams:
            return teams >> state.data[state.data[CELLS + cell] + TEAM] & 1 != 0
        return self._is_selected(state, cell)

    def may_touch(self, state: State, teams: i64, near: CellSet) -> bool:
        """False if it is quickly seen that none of those cells is a member."""
        return self.plain is None or self.plain.world.occupancy.count(state.data, teams, near) > 0

    def among(self, state: State, teams: i64, rays: Rays, first: i64, end: i64) -> i64:
        """A bit for each of some exits that may lead to a member. It has no branch, as none could be predicted."""
        if not teams:
            return (ONE << end - first) - 1
        data, found = state.data, ZERO
        for way in range(first, end):
            found |= (teams >> data[data[CELLS + rays.target[way]] + TEAM] & 1) << way - first
        return found

    def _is_selected(self, state: State, cell: i64) -> bool:
        if not self.of_pieces:
            return self.selector.has(state, cell)
        piece = state.data[CELLS + cell]
        return piece != 0 and self.selector.has(state, piece)

    def value(self, state: State, cell: i64) -> i64:
        return state.data[CELLS + cell] if self.of_pieces else cell

    def cell(self, state: State, value: i64) -> i64:
        return state.data[value + AT] if self.of_pieces else value


class TeamMates(Members):
    """The pieces of the same team as the one in a register."""

    def __init__(self, piece: i64) -> None:
        super().__init__(Selector(None), True, False)
        self.piece: Final = piece

    def teams(self, state: State) -> i64:
        return ONE << state.data[state.registers[self.piece] + TEAM]


def _run_length(state: State, rays: Rays, members: Members, teams: i64, way: i64) -> i64:
    """How many members follow one another from an exit on."""
    length: i64 = 0
    while way != NOTHING and members.has(state, teams, rays.target[way]):
        length += 1
        way = rays.onward[way]
    return length


class RowThrough(Condition):
    """The cell is one of an unbroken line of from `low` to `high` members."""

    def __init__(self, rays: Rays, members: Members, low: i64, high: i64, cell_ref: i64) -> None:
        self.rays: Final = rays
        self.members: Final = members
        self.low: Final = low
        self.high: Final = high
        self.cell_ref: Final = cell_ref

    def holds(self, state: State) -> bool:
        teams, cell = self.members.teams(state), cell_in(state, self.cell_ref)
        return self.members.has(state, teams, cell) and self.has_row(state, teams, cell)

    def has_row(self, state: State, teams: i64, cell: i64) -> bool:
        rays, members = self.rays, self.members
        for way in range(rays.first[cell], rays.first[cell + 1]):
            back = rays.opposite[way]
            if back < way:  # each line once
                length = _run_length(state, rays, members, teams, way) + _run_length(state, rays, members, teams, back)
                if self.low <= length + 1 <= self.high:
                    return True
        return False


class AnyRow(RowThrough):
    def __init__(self, rays: Rays, members: Members, low: i64, high: i64, block: i64) -> None:
        super().__init__(rays, members, low, high, ZERO)
        self.block: Final = block

    def holds(self, state: State) -> bool:
        members = self.members
        teams, end = members.teams(state), members.selector.fill(state, self.block)
        for slot in range(self.block, end if end - self.block >= self.low else ZERO):
            if self.has_row(state, teams, members.cell(state, state.registers[slot])):
                return True
        return False


class AnyRowInBits(Condition):
    """As `AnyRow`, for all of one team's pieces on a board that fits in one integer."""

    def __init__(self, rays: Rays, pieces: Pieces, length: i64) -> None:
        self.bits: Final = rays.bits
        self.shifts: Final = rays.shifts
        self.world: Final = pieces.world
        self.you: Final = pieces.you
        self.length: Final = length

    def holds(self, state: State) -> bool:
        data, team = state.data, state.registers[self.you]
        roster, count = self.world.roster(team), data[PIECES + team]
        if count < self.length:
            return False
        held: i64 = 0
        for slot in range(roster, roster + count):
            held |= self.bits[data[data[slot] + AT]]
        found: i64 = 0
        for shift in self.shifts:
            rows = held
            for _step in range(self.length - 1):
                rows &= rows >> shift
            found |= rows
        return found != 0


def any_row(rays: Rays, members: Members, low: i64, high: i64, block: i64) -> Condition:
    plain = members.plain
    if plain is not None and plain.side == OWN and len(rays.bits) and high >= rays.size >= low:
        return AnyRowInBits(rays, plain, low)
    return AnyRow(rays, members, low, high, block)


class Flood:
    """Finds connected members. It has `2 * size + 1` registers: the cells found, a mark for each cell, and the mark
    in use. A new mark forgets all the old ones."""

    def __init__(self, rays: Rays, members: Members, block: i64) -> None:
        self.rays: Final = rays
        self.members: Final = members
        self.block: Final = block
        self.marks: Final = block + rays.size
        self.mark: Final = block + 2 * rays.size

    def begin(self, state: State) -> None:
        state.registers[self.mark] += 1

    def is_new(self, state: State, teams: i64, cell: i64) -> bool:
        registers = state.registers
        return registers[self.marks + cell] != registers[self.mark] and self.members.has(state, teams, cell)

    def touches(self, state: State, cell: i64) -> bool:
        """Whether a neighbour has been found."""
        registers, rays = state.registers, self.rays
        for way in range(rays.first[cell], rays.first[cell + 1]):
            if registers[self.marks + rays.target[way]] == registers[self.mark]:
                return True
        return False

    def spread(self, state: State, teams: i64, start: i64) -> i64:
        """Put `start` and the members that it connects to in `block`, and return where they stop."""
        registers, rays, members, marks = state.registers, self.rays, self.members, self.marks
        mark = registers[marks + start] = registers[self.mark]
        registers[self.block] = start
        slot, end = self.block, self.block + 1
        while slot < end:
            cell = registers[slot]
            slot += 1
            for way in range(rays.first[cell], rays.first[cell + 1]):
                near = rays.target[way]
                if registers[marks + near] != mark and members.has(state, teams, near):
                    registers[marks + near] = mark
                    registers[end] = near
                    end += 1
        return end


class OneGroup(Condition):
    """There are some members, and they are all connected."""

    def __init__(self, flood: Flood) -> None:
        self.flood: Final = flood

    def holds(self, state: State) -> bool:
        flood, members = self.flood, self.flood.members
        end = members.selector.fill(state, flood.block)
        if end == flood.block:
            return False
        flood.begin(state)
        return flood.spread(state, members.teams(state), members.cell(state, state.registers[flood.block])) == end


class Joins(Condition):
    """One group of members has a cell in each place."""

    def __init__(self, flood: Flood, places: list[PlacedCells]) -> None:
        self.flood: Final = flood
        self.start: Final = places[0]
        self.others: Final = vec[PlacedCells](places[1:])

    def holds(self, state: State) -> bool:
        flood, teams = self.flood, self.flood.members.teams(state)
        flood.begin(state)
        for cell in self.start.cells(state).cells:
            if flood.is_new(state, teams, cell) and self._reaches_all(state, flood.spread(state, teams, cell)):
                return True
        return False

    def _reaches_all(self, state: State, end: i64) -> bool:
        for index in range(len(self.others)):
            place, slot = self.others[index].cells(state), self.flood.block
            while slot < end and not place.has(state.registers[slot]):
                slot += 1
            if slot == end:
                return False
        return True


class JoinsTwo(Joins):
    """For whole teams' pieces and two regions. While pieces are only added, the flood's marks stay right, and it goes
    on from the new ones. The registers from `memory` on have for whom it last failed, and the cells then held."""

    def __init__(self, flood: Flood, places: list[PlacedCells], occupancy: Occupancy, memory: i64) -> None:
        super().__init__(flood, places)
        self.occupancy: Final = occupancy
        self.memory: Final = memory

    def holds(self, state: State) -> bool:
        registers, teams = state.registers, self.flood.members.teams(state)
        asker = teams << 8 | registers[self.start.key] << 4 | registers[self.others[0].key]
        has_grown = registers[self.memory] == asker
        for word in range(self.occupancy.words):
            if registers[self.memory + 1 + word] & ~self.occupancy.held(state.data, teams, word):
                has_grown = False
        holds = False if has_grown else super().holds(state)
        for word in range(self.occupancy.words):
            held = self.occupancy.held(state.data, teams, word)
            added = held & ~registers[self.memory + 1 + word] if has_grown else ZERO
            registers[self.memory + 1 + word] = held
            while added and not holds:
                holds = self._completes(state, teams, (word << WORD_SHIFT) + lowest(added))
                added &= added - 1
        registers[self.memory] = ZERO if holds else asker
        return holds

    def _completes(self, state: State, teams: i64, cell: i64) -> bool:
        flood = self.flood
        if flood.is_new(state, teams, cell) and (self.start.covers(state, cell) or flood.touches(state, cell)):
            return self._reaches_all(state, flood.spread(state, teams, cell))
        return False


class Searched(Selector):
    """Its members are found all together, as cells in registers of its own."""

    def __init__(self, members: Members, block: i64, widest: i64, test: Filter | None) -> None:
        super().__init__(test)
        self.members: Final = members
        self.block: Final = block
        self.widest: Final = widest

    def search(self, state: State) -> i64:
        """Returns where they stop."""
        raise NotImplementedError

    def _value(self, state: State, slot: i64) -> i64:
        return self.kept(state, self.members.value(state, state.registers[slot]))

    def size(self, state: State) -> i64:
        return self.search(state) - self.block

    def most(self, state: State) -> i64:
        return self.widest

    def pick(self, state: State, index: i64) -> i64:
        return self._value(state, self.block + index) if index < self.size(state) else NOTHING

    def fill(self, state: State, end: i64) -> i64:
        start = end
        for slot in range(self.block, self.search(state)):
            state.registers[end] = self.members.value(state, state.registers[slot])
            end += 1
        return self.sifted(state, start, end)

    def has(self, state: State, value: i64) -> bool:
        for slot in range(self.block, self.search(state)):
            if self.members.value(state, state.registers[slot]) == value:
                return self.kept(state, value) != NOTHING
        return False

    def count(self, state: State, enough: i64) -> i64:
        found: i64 = 0
        for slot in range(self.block, self.search(state)):
            if found < enough and self._value(state, slot) != NOTHING:
                found += 1
        return found


class Group(Searched):
    """The members that are connected to a cell, which must be one itself."""

    def __init__(self, flood: Flood, cell_ref: i64, test: Filter | None) -> None:
        super().__init__(flood.members, flood.block, flood.rays.size, test)
        self.flood: Final = flood
        self.cell_ref: Final = cell_ref

    def search(self, state: State) -> i64:
        teams, cell = self.members.teams(state), cell_in(state, self.cell_ref)
        self.flood.begin(state)
        return self.flood.spread(state, teams, cell) if self.members.has(state, teams, cell) else self.block


class Flanked(Searched):
    """Each run of from `low` to `high` members that starts beside a cell and has one of `closers` straight after."""

    def __init__(
        self,
        rays: Rays,
        members: Members,
        closers: Members,
        cell_ref: i64,
        low: i64,
        high: i64,
        block: i64,
        test: Filter | None,
    ) -> None:
        super().__init__(members, block, rays.size, test)
        self.rays: Final = rays
        self.closers: Final = closers
        self.cell_ref: Final = cell_ref
        self.low: Final = low
        self.high: Final = high

    def search(self, state: State) -> i64:
        return self._search(state, self.widest)

    def count(self, state: State, enough: i64) -> i64:
        return self._search(state, enough) - self.block if self.test is None else super().count(state, enough)

    def _search(self, state: State, enough: i64) -> i64:
        rays, members, closers, cell = self.rays, self.members, self.closers, cell_in(state, self.cell_ref)
        teams, kept = members.teams(state), self.block
        if not members.may_touch(state, teams, rays.around[cell]):
            return kept
        closing, first, last = closers.teams(state), rays.first[cell], rays.first[cell + 1]
        while first < last:
            begun = members.among(state, teams, rays, first, min(last, first + LAST_BIT))
            while begun and kept - self.block < enough:
                kept = self._run(state, teams, closing, first + lowest(begun), kept)
                begun &= begun - 1
            first += LAST_BIT
        return kept

    def _run(self, state: State, teams: i64, closing: i64, way: i64, start: i64) -> i64:
        """Put the run that begins at an exit in the registers from `start` on, if it is closed. Returns their end."""
        rays, end = self.rays, start
        while way != NOTHING and end - start < self.high and self.members.has(state, teams, rays.target[way]):
            state.registers[end] = rays.target[way]
            end += 1
            way = rays.onward[way]
            if way != NOTHING and end - start >= self.low and self.closers.has(state, closing, rays.target[way]):
                return end
        return start


class FirstInLine(Selector):
    """The first member of each line of cells."""

    def __init__(self, lines: list[list[int]], members: Members, test: Filter | None) -> None:
        super().__init__(test)
        self.lines: Final = vec[CellSet]([CellSet(line) for line in lines])
        self.members: Final = members

    def size(self, state: State) -> i64:
        return len(self.lines)

    def pick(self, state: State, index: i64) -> i64:
        teams = self.members.teams(state)
        for cell in self.lines[index].cells:
            if self.members.has(state, teams, cell):
                return self.kept(state, self.members.value(state, cell))
        return NOTHING


class AmongAny(Filter):
    """Passes a cell that any of them has."""

    def __init__(self, each: list[Members]) -> None:
        self.each: Final = vec[Members](each)

    def passes(self, state: State, value: i64) -> bool:
        for members in self.each:
            if members.has(state, members.teams(state), value):
                return True
        return False
