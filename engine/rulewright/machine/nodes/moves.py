"""Steps that move pieces, or bring them on and off the board."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.geometry import cell_in
from rulewright.machine.board.places import Aim
from rulewright.machine.board.tables import Board
from rulewright.machine.core import notes
from rulewright.machine.core.layout import AT, CELLS, END, FELLED_BY, NOTHING, PRESENT, TEAM
from rulewright.machine.core.state import Amount, Effect, ScratchState, State, Step, value_in
from rulewright.machine.core.vectors import ranked, sort_ranked
from rulewright.machine.model.loadouts import PieceClass
from rulewright.machine.model.world import World
from rulewright.machine.nodes.selectors import Selector, gather


class Move(Effect):
    def __init__(self, world: World, piece: i64, cell_ref: i64, forced: bool) -> None:
        self.world: Final = world
        self.piece: Final = piece
        self.cell_ref: Final = cell_ref
        self.forced: Final = forced

    def run(self, state: State) -> i64:
        piece = state.registers[self.piece]
        cell = cell_in(state, self.cell_ref)
        if not is_open(self.world, state, piece, cell, self.forced):
            return 0
        if state.is_scratch:
            self.commit(state, cell)
        else:
            self.world.move(state, piece, cell)
        return 0

    def apply(self, state: State, measured: i64) -> i64:
        piece = state.registers[self.piece]
        if is_open(self.world, state, piece, measured, True):
            self.world.move(state, piece, measured)
        return 0


def is_taken(state: State, piece: i64, cell: i64) -> bool:
    """Whether the cell holds another piece, or is where this one is already. A large one may go to a cell it covers."""
    occupant = state.get(CELLS + cell)
    return occupant != 0 and (occupant != piece or cell == state.get(piece + AT))


def is_open(world: World, state: State, piece: i64, cell: i64, forced: bool) -> bool:
    if is_taken(state, piece, cell) or not state.get(piece + PRESENT):
        return False
    if not world.hindered:
        return True
    return world.can_stand(state, piece, cell) if forced else not world.hindrance(state, piece, cell)


class Swap(Effect):
    def __init__(self, world: World, first: i64, second: i64, forced: bool) -> None:
        self.world: Final = world
        self.first: Final = first
        self.second: Final = second
        self.forced: Final = forced

    def run(self, state: State) -> i64:
        first, second = state.registers[self.first], state.registers[self.second]
        if first == second or not state.get(first + PRESENT) or not state.get(second + PRESENT):
            return 0
        start, end = state.get(first + AT), state.get(second + AT)
        if not (self.world.can_stand(state, first, end) and self.world.can_stand(state, second, start)):
            return 0
        if self.forced or not (self.world.hindrance(state, first, end) or self.world.hindrance(state, second, start)):
            self.commit(state, 0)
        return 0

    def apply(self, state: State, measured: i64) -> i64:
        first, second = state.registers[self.first], state.registers[self.second]
        if state.get(first + PRESENT) and state.get(second + PRESENT):
            self.world.move(state, first, state.get(second + AT))
        return 0


class PushDirection:
    """Where a push goes: forward or back as a piece's team faces or, with a `cell_ref`, away from that. `way` is 1 for
    forward or away and -1 for back or toward. The register `mark` keeps that cell while pieces move."""

    def __init__(self, board: Board, from_cell: bool, cell_ref: i64, mark: i64, way: i64) -> None:
        self.board: Final = board
        self.from_cell: Final = from_cell
        self.cell_ref: Final = cell_ref
        self.mark: Final = mark
        self.way: Final = way

    def ahead(self, state: State, piece: i64, start: i64, cell: i64) -> i64:
        """The next cell for a piece that has slid from `start` to `cell`."""
        board, mark = self.board, state.registers[self.mark]
        if not self.from_cell:
            return board.slide_ahead(cell, self.way, state.get(piece + TEAM))
        return board.slide_from(cell, mark, start, self.way)

    def lead(self, state: State, piece: i64) -> i64:
        """Higher for a piece that is further along."""
        cell = state.get(piece + AT)
        if self.from_cell:
            return self.way * self.board.distance(state.registers[self.mark], cell)
        lead: i64 = 0
        while cell != NOTHING:
            cell = self.ahead(state, piece, cell, cell)
            lead -= 1
        return lead


class FurthestFirst(Selector):
    """The pieces of a push, in the order in which they slide. `order` settles ties. They can only be gathered."""

    def __init__(self, pieces: Selector, order: i64, direction: PushDirection) -> None:
        super().__init__(None)
        self.pieces: Final = pieces
        self.order: Final = order
        self.direction: Final = direction

    def fill(self, state: State, end: i64) -> i64:
        direction, registers, start = self.direction, state.registers, end
        end = gather(state, self.pieces, start, self.order)
        if direction.from_cell:
            registers[direction.mark] = cell_in(state, direction.cell_ref)
        for slot in range(start, end):
            registers[slot] = ranked(registers[slot], -direction.lead(state, registers[slot]))
        sort_ranked(registers, start, end)
        return end


class Slide(Effect):
    """Moves a piece cell by cell until something stops it."""

    def __init__(self, world: World, piece: i64, direction: PushDirection, distance: Amount, forced: bool) -> None:
        self.world: Final = world
        self.piece: Final = piece
        self.direction: Final = direction
        self.distance: Final = distance
        self.forced: Final = forced

    def measure(self, state: State) -> i64:
        return self.distance.value(state)

    def apply(self, state: State, measured: i64) -> i64:
        piece = state.registers[self.piece]
        start = cell = state.get(piece + AT)
        for _cell in range(measured):
            ahead = self.direction.ahead(state, piece, start, cell)
            if ahead == NOTHING or not is_open(self.world, state, piece, ahead, self.forced):
                break
            if cell != start:
                self.world.pass_through(state, piece, cell)
            cell = ahead
        if cell != start:
            self.world.move(state, piece, cell)
        return 0


class Remove(Effect):
    """Every defeat is told of while all the pieces still stand: one may be under another's aura."""

    def __init__(self, world: World, pieces: Selector, block: i64, order: i64, source: i64) -> None:
        self.world: Final = world
        self.pieces: Final = pieces
        self.block: Final = block
        self.order: Final = order
        self.source: Final = source

    def run(self, state: State) -> i64:
        end = gather(state, self.pieces, self.block, self.order)
        if end > self.block:
            self.commit(state, end)
        return 0

    def apply(self, state: State, measured: i64) -> i64:
        for slot in range(self.block, measured):
            piece = state.registers[slot]
            if state.get(piece + PRESENT):
                state.data[piece + FELLED_BY] = value_in(state, self.source)
                self.world.tell_defeat(state, piece)
        for slot in range(self.block, measured):
            if state.get(state.registers[slot] + PRESENT):
                self.world.take_off(state, state.registers[slot])
        return 0


class Summon(Step):
    """Runs `then` with the new piece in `result`. An occupied cell summons nothing."""

    def __init__(self, world: World, piece_class: PieceClass, cell_ref: i64, you: i64, result: i64, then: Step) -> None:
        self.world: Final = world
        self.piece_class: Final = piece_class
        self.loadout: Final = world.loadouts.loadout([piece_class], {})
        self.cell_ref: Final = cell_ref
        self.you: Final = you
        self.result: Final = result
        self.then: Final = then

    def run(self, state: State) -> i64:
        piece = self._place(state, cell_in(state, self.cell_ref), 0)
        if not piece:
            return 0
        state.registers[self.result] = piece
        return self.then.run(state)

    def _place(self, state: State, cell: i64, record: i64) -> i64:
        """The new piece, or 0. It has the same record, not before `record`, in a scratch state as in the real state."""
        world = self.world
        if state.get(CELLS + cell) or (world.hindered and not world.admits(state, self.piece_class, cell, 0)):
            return 0
        if state.is_scratch:
            assert isinstance(state, ScratchState)
            state.part()
            record = self._place(state.real, cell, max(record, state.data[END]))
            if not record:
                return 0
            state.changed = True
        if record:
            self.world.pad_records(state, record)
        piece = self.world.add_piece(state, self.loadout, state.registers[self.you], cell)
        if state.watched and not state.is_scratch:
            state.note(notes.SUMMONED, piece, self.loadout.class_index, cell, "")
        return piece


class Walk(Effect):
    """A move by a reach that may be a path."""

    def __init__(self, world: World, piece: i64, cell_ref: i64, aim: Aim, forced: bool) -> None:
        self.world: Final = world
        self.piece: Final = piece
        self.cell_ref: Final = cell_ref
        self.aim: Final = aim
        self.forced: Final = forced

    def route(self, state: State, end: i64) -> list[int]:
        """Each cell entered, or none if there is no way."""
        path = self.aim.reach(state).path
        if path is None:
            return [int(end)]
        start = state.get(state.registers[self.piece] + AT)
        before = path.route(state, start, self.aim.team(state), end)
        cells: list[int] = []
        while len(before) and end != start:
            cells.append(end)
            end = before[end]
        cells.reverse()
        return cells

    def _has_way(self, state: State, piece: i64, end: i64) -> bool:
        path = self.aim.reach(state).path
        return path is None or len(path.route(state, state.get(piece + AT), self.aim.team(state), end)) > 0

    def run(self, state: State) -> i64:
        cell = cell_in(state, self.cell_ref)
        if is_open(self.world, state, state.registers[self.piece], cell, self.forced):
            self.commit(state, cell)
        return 0

    def apply(self, state: State, measured: i64) -> i64:
        piece = state.registers[self.piece]
        if is_open(self.world, state, piece, measured, True) and self._has_way(state, piece, measured):
            if self.world.on_enter.heard:
                for cell in self.route(state, measured)[:-1]:
                    self.world.pass_through(state, piece, cell)
            self.world.move(state, piece, measured)
        return 0
