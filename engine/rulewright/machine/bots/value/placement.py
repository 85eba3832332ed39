"""What it is worth that pieces, areas and notable cells are where they are, each alone and in pairs."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.ground import OWNER_BITS, OWNER_MASK
from rulewright.machine.bots.value.spacing import SPACINGS, Spacing
from rulewright.machine.bots.value.terms import UNSET, Terms
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import AT, CLASS, FIRST_AREA, NEXT, NOTHING, PIECES, TEAM
from rulewright.machine.core.state import State
from rulewright.machine.core.vectors import lengthened, zeros
from rulewright.machine.model.standing import ON_AREA
from rulewright.machine.model.world import World

# The first number of a block's key
PLACE: Final = 0  # then a sort: a term for each cell
COUNT: Final = 1  # then a sort: a term for each stage of the game
PAIR: Final = 2  # then two sorts: a term for each spacing

STAGES: Final[i64] = 16
CELL_BITS: Final[i64] = 20
CELL_MASK: Final[i64] = (1 << 20) - 1


class Layer:
    """Some things, each as its sort above its cell: those that are counted, and those of the position in hand."""

    def __init__(self) -> None:
        self.things = zeros(16)
        self.count: i64 = 0
        self.found = zeros(16)
        self.found_count: i64 = 0

    def expect(self, count: i64) -> None:
        self.found_count = count
        if count > len(self.found):
            self.found, self.things = zeros(2 * count), lengthened(self.things, 2 * count)


class Placement:
    """A thing is a piece, an area or a cell. Its sort is its team, and a piece's class and the first of the `marks`
    that it has, or an area's status, or a cell's terrain.

    It keeps the things of the last position that it saw, and works out only what has changed since.
    """

    def __init__(
        self,
        world: World,
        terms: Terms,
        spacing: Spacing,
        classes: i64,
        marks: list[tuple[int, int]],
        dull_ground: list[int],
    ) -> None:
        """A piece has a mark if that field of its record is above 0, and has none of those bits. A cell is a thing
        unless its ground is as `dull_ground` says, which is empty if no cell's ever changes."""
        self.world: Final = world
        self.terms: Final = terms
        self.spacing: Final = spacing
        self.marks: Final = vec[i64]([number for mark in marks for number in mark])
        self.per_class: Final[i64] = len(marks) + 1
        self.first_area: Final = classes * self.per_class
        self.area_fields: Final = vec[i64]([status.slot for status in world.statuses if status.held_by == ON_AREA])
        self.first_terrain: Final = self.first_area + len(self.area_fields)
        self.dull_ground: Final = vec[i64](dull_ground)
        self.per_team: Final = self.first_terrain + (len(world.ground.cover) if dull_ground else 0)
        self.sorts: Final = self.per_team * (world.teams + 1)
        self.places: Final = zeros(self.sorts)
        self.counts: Final = zeros(self.sorts)
        self.pairs: Final = vec[vec[i64]]([zeros(0) for _ in range(int(self.sorts))])
        self.pieces: Final = Layer()
        self.areas: Final = Layer()
        self.cells: Final = Layer()
        self.total: i64 = 0
        self.stage: i64 = 0
        self.visits: i64 = 0  # pairs looked up so far
        self.latest: i64 = NOTHING  # the place of a piece, if it was the last thing to change
        self.latest_share: i64 = 0

    def forget(self) -> None:
        self.pieces.count = self.areas.count = self.cells.count = self.total = 0
        self.latest = NOTHING

    def worth(self, state: State) -> i64:
        self._find_pieces(state)
        self._catch_up(self.pieces)
        if state.data[FIRST_AREA] or self.areas.count:
            self._find_areas(state)
            self._catch_up(self.areas)
        if len(self.dull_ground):
            self._find_cells(state)
            self._catch_up(self.cells)
        return self.total

    def worth_of_piece(self, place: i64) -> i64:
        """Of the one at some place in the roster being on the board at all, in the last position that it saw."""
        return self.terms.worth(self.counts[self.pieces.things[place] >> CELL_BITS] + self.stage)

    def _catch_up(self, layer: Layer) -> None:
        while layer.count > layer.found_count:
            self.latest = NOTHING
            layer.count -= 1
            self.total -= self._share(layer, layer.count)
        things, found = layer.things, layer.found
        for index in range(layer.count):
            if things[index] != found[index]:
                self._replace(layer, index)
        while layer.count < layer.found_count:
            things[layer.count] = found[layer.count]
            self.total += self._share(layer, layer.count)
            layer.count += 1
            self.latest = NOTHING

    def _replace(self, layer: Layer, index: i64) -> None:
        """A bot tries one piece on cell after cell, so its share on the last of them is kept."""
        if layer is self.pieces and index == self.latest:
            self.total -= self.latest_share
            self.visits += self.pieces.count + self.areas.count + self.cells.count
        else:
            self.total -= self._share(layer, index)
        layer.things[index] = layer.found[index]
        self.latest_share = self._share(layer, index)
        self.latest = index if layer is self.pieces else NOTHING
        self.total += self.latest_share

    def _find_pieces(self, state: State) -> None:
        data, roster = state.data, self.world.roster(0)
        self.pieces.expect(data[PIECES])
        found, marks, per_team, per_class = self.pieces.found, self.marks, self.per_team, self.per_class
        for index in range(data[PIECES]):
            piece = data[roster + index]
            sort = data[piece + TEAM] * per_team + data[piece + CLASS] * per_class
            for mark in range(per_class - 1):
                held = data[piece + marks[2 * mark]]
                if held > 0 and not held & marks[2 * mark + 1]:
                    sort += mark + 1
                    break
            found[index] = sort << CELL_BITS | data[piece + AT]

    def _find_areas(self, state: State) -> None:
        """Oldest first, so that few change places in the list."""
        data = state.data
        count: i64 = 0
        area = data[FIRST_AREA]
        while area:
            count += 1
            area = data[area + NEXT]
        self.areas.expect(count)
        found, fields, area = self.areas.found, self.area_fields, data[FIRST_AREA]
        for index in range(count):
            field: i64 = 0
            while field + 1 < len(fields) and not data[area + fields[field]]:
                field += 1
            sort = data[area + TEAM] * self.per_team + self.first_area + field
            found[count - 1 - index] = sort << CELL_BITS | data[area + AT]
            area = data[area + NEXT]

    def _find_cells(self, state: State) -> None:
        data, slot, dull = state.data, self.world.ground.slot, self.dull_ground
        self.cells.expect(len(dull))
        found = self.cells.found
        count: i64 = 0
        for cell in range(len(dull)):
            ground = data[slot + cell]
            if ground != dull[cell]:
                sort = (ground & OWNER_MASK) * self.per_team + self.first_terrain + (ground >> OWNER_BITS)
                found[count] = sort << CELL_BITS | cell
                count += 1
        self.cells.found_count = count

    def _share(self, layer: Layer, index: i64) -> i64:
        """Of one thing, alone and with each other that is counted. Every pair has a piece in it."""
        sort, cell = layer.things[index] >> CELL_BITS, layer.things[index] & CELL_MASK
        if not self.places[sort]:
            self._add_sort(sort)
        total = self.terms.worth(self.places[sort] + cell) + self.terms.worth(self.counts[sort] + self.stage)
        if layer is not self.pieces:
            return total + self._paired(sort, cell, self.pieces, NOTHING)
        if self.areas.count:
            total += self._paired(sort, cell, self.areas, NOTHING)
        if self.cells.count:
            total += self._paired(sort, cell, self.cells, NOTHING)
        return total + self._paired(sort, cell, layer, index)

    def _add_sort(self, sort: i64) -> None:
        self.places[sort] = self.terms.add_block((PLACE, int(sort)), self.world.size)
        self.counts[sort] = self.terms.add_block((COUNT, int(sort)), STAGES)
        self.pairs[sort] = zeros(self.sorts)

    def _paired(self, sort: i64, cell: i64, layer: Layer, skipped: i64) -> i64:
        pairs, spacings, worths, things = self.pairs[sort], self.spacing.row(cell), self.terms.worths, layer.things
        total: i64 = 0
        for other in range(layer.count):
            if other != skipped:
                thing = things[other]
                worth = worths[pairs[thing >> CELL_BITS] + spacings[thing & CELL_MASK]]
                if worth == UNSET:
                    worth = self._pair(sort, thing >> CELL_BITS, spacings[thing & CELL_MASK])
                    worths = self.terms.worths
                total += worth
        self.visits += layer.count
        return total

    def _pair(self, sort: i64, other: i64, spacing: i64) -> i64:
        pairs = self.pairs[sort]
        if not pairs[other]:
            pairs[other] = self.terms.add_block((PAIR, int(sort), int(other)), SPACINGS)
        return self.terms.worth(pairs[other] + spacing)
