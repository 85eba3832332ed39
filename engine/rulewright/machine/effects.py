"""Steps that change the state. A piece that has left the board is past changing, and is skipped."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine import notes
from rulewright.machine.geometry import cell_in
from rulewright.machine.ints import vec
from rulewright.machine.kits import PieceClass
from rulewright.machine.layout import (
    AT,
    CELLS,
    FELLED_BY,
    FIRST_AREA,
    KIT,
    NEXT,
    NOTHING,
    PRESENT,
    TEAM,
    TURN_OVER,
    ZERO,
)
from rulewright.machine.selectors import Selector, gather
from rulewright.machine.standing import ON_AREA, ON_PIECE, Stat, Status
from rulewright.machine.state import Amount, State, Step, bounded
from rulewright.machine.world import World

GAIN: Final[i64] = 0
LOSE: Final[i64] = 1
ASSIGN: Final[i64] = 2


def value_in(state: State, register: i64) -> i64:
    return ZERO if register == NOTHING else state.registers[register]


class Change(Step):
    """Gains, loses or assigns a stat of a piece or team, and adds the amount that changed to `result`."""

    def __init__(
        self,
        world: World,
        operation: i64,
        stat: Stat,
        amount: Amount,
        who: i64,
        of_team: bool,
        leave: i64,
        source: i64,
        result: i64,
    ) -> None:
        self.world: Final = world
        self.operation: Final = operation
        self.stat: Final = stat
        self.amount: Final = amount
        self.who: Final = who
        self.of_team: Final = of_team
        self.leave: Final = leave
        self.source: Final = source
        self.result: Final = result

    def run(self, state: State) -> i64:
        record = state.registers[self.who]
        if self.of_team:
            record = self.world.team_record(record)
        changed: i64 = 0
        if state.data[record + PRESENT]:
            amount = self.amount.value(state)
            if self.operation == GAIN:
                changed = self.world.gain(state, record, self.stat, amount, value_in(state, self.source))
            elif self.operation == LOSE:
                changed = self.world.lose(state, record, self.stat, amount, self.leave, value_in(state, self.source))
            else:
                changed = max(0, min(amount, self.stat.maximum(state, record)))
                self.world.assign(state, record, self.stat, changed, value_in(state, self.source))
                if state.watched:
                    state.note(notes.ASSIGNED, record, self.stat.index, changed, "")
        if self.result != NOTHING:
            state.registers[self.result] = bounded(state.registers[self.result] + changed)
        return 0


class Refill(Step):
    def __init__(self, pieces: Selector, stats: list[Stat], block: i64) -> None:
        self.pieces: Final = pieces
        self.stats: Final = vec[Stat](stats)
        self.block: Final = block

    def run(self, state: State) -> i64:
        end, data, registers = self.pieces.fill(state, self.block), state.data, state.registers
        for stat in self.stats:
            field, modified = stat.slot, stat.modified
            state.touched |= stat.bit
            for slot in range(self.block, end):
                piece = registers[slot]
                data[piece + field] = stat.maximum(state, piece) if modified else data[piece + field + 1]
        return 0


class Give(Step):
    """`target` is a piece's register, a team's register or a spot, as the status needs. `you` owns an area."""

    def __init__(
        self,
        world: World,
        status: Status,
        target: i64,
        you: i64,
        stacks: Amount,
        lasts: Amount | None,
        unit: i64,
        source: i64,
    ) -> None:
        self.world: Final = world
        self.status: Final = status
        self.target: Final = target
        self.you: Final = you
        self.stacks: Final = stacks
        self.lasts: Final = lasts
        self.unit: Final = status.unit if lasts is None else unit
        self.source: Final = source

    def run(self, state: State) -> i64:
        stacks = self.stacks.value(state)
        timed = self.lasts
        lasts = self.status.lasts if timed is None else timed.value(state)
        if stacks <= 0 or (timed is not None and lasts <= 0):
            return 0
        status = self.status
        if status.held_by == ON_PIECE:
            record = state.registers[self.target]
        elif status.held_by == ON_AREA:
            record = self.world.holder(state, status, state.registers[self.you], cell_in(state, self.target))
        else:
            record = self.world.holder(state, status, state.registers[self.target], 0)
        if state.data[record + PRESENT]:
            self.world.give(state, record, status, stacks, lasts, self.unit, value_in(state, self.source))
        return 0


class Clear(Step):
    """Takes stacks of a status from `target`, as in Give; from every area that has it, with `everywhere`."""

    def __init__(self, world: World, status: Status, target: i64, everywhere: bool, stacks: Amount) -> None:
        self.world: Final = world
        self.status: Final = status
        self.target: Final = target
        self.everywhere: Final = everywhere
        self.stacks: Final = stacks

    def run(self, state: State) -> i64:
        status = self.status
        if not state.data[status.holders]:
            return 0
        stacks = self.stacks.value(state)
        if status.held_by == ON_PIECE:
            self.world.take_stacks(state, state.registers[self.target], status, stacks)
        elif status.held_by == ON_AREA:
            area = state.data[FIRST_AREA]
            while area:
                following = state.data[area + NEXT]
                if self.everywhere or status.area_over(state, cell_in(state, self.target), area) == area:
                    self.world.take_stacks(state, area, status, stacks)
                area = following
        else:
            self.world.take_stacks(
                state, self.world.holder(state, status, state.registers[self.target], 0), status, stacks
            )
        return 0


class Move(Step):
    def __init__(self, world: World, piece: i64, spot: i64, forced: bool) -> None:
        self.world: Final = world
        self.piece: Final = piece
        self.spot: Final = spot
        self.forced: Final = forced

    def run(self, state: State) -> i64:
        piece = state.registers[self.piece]
        cell = cell_in(state, self.spot)
        if is_open(self.world, state, piece, cell, self.forced):
            self.world.move(state, piece, cell)
        return 0


def is_open(world: World, state: State, piece: i64, cell: i64, forced: bool) -> bool:
    if state.data[CELLS + cell] or not state.data[piece + PRESENT]:
        return False
    return forced or not world.hindrance(state, piece, cell)


class Swap(Step):
    def __init__(self, world: World, first: i64, second: i64, forced: bool) -> None:
        self.world: Final = world
        self.first: Final = first
        self.second: Final = second
        self.forced: Final = forced

    def run(self, state: State) -> i64:
        first, second = state.registers[self.first], state.registers[self.second]
        if first == second or not state.data[first + PRESENT] or not state.data[second + PRESENT]:
            return 0
        start, end = state.data[first + AT], state.data[second + AT]
        if self.forced or not (self.world.hindrance(state, first, end) or self.world.hindrance(state, second, start)):
            self.world.move(state, first, end)
        return 0


class Push(Step):
    """Slides pieces until something stops them: forward or back as their team faces or, if `from_spot`, away from a
    spot. `way` is 1 for forward or away and -1 for back or toward. The piece that is furthest along goes first."""

    def __init__(
        self,
        world: World,
        pieces: Selector,
        block: i64,
        from_spot: bool,
        spot: i64,
        way: i64,
        distance: Amount,
        forced: bool,
    ) -> None:
        self.world: Final = world
        self.pieces: Final = pieces
        self.block: Final = block
        self.from_spot: Final = from_spot
        self.spot: Final = spot
        self.way: Final = way
        self.distance: Final = distance
        self.forced: Final = forced

    def run(self, state: State) -> i64:
        end = gather(state, self.pieces, self.block, True)
        mark = cell_in(state, self.spot) if self.from_spot else NOTHING
        while end > self.block:
            leader = self.block
            for slot in range(leader + 1, end):
                if self._lead(state, state.registers[slot], mark) > self._lead(state, state.registers[leader], mark):
                    leader = slot
            self._slide(state, state.registers[leader], mark)
            end -= 1
            for slot in range(leader, end):
                state.registers[slot] = state.registers[slot + 1]
        return 0

    def _lead(self, state: State, piece: i64, mark: i64) -> i64:
        board, cell = self.world.board, state.data[piece + AT]
        if mark != NOTHING:
            return self.way * board.distance(mark, cell)
        lead: i64 = 0
        while cell != NOTHING:
            cell = board.step_facing(cell, 0, self.way, state.data[piece + TEAM])
            lead -= 1
        return lead

    def _slide(self, state: State, piece: i64, mark: i64) -> None:
        board = self.world.board
        start = cell = state.data[piece + AT]
        for _cell in range(self.distance.value(state)):
            if mark == NOTHING:
                ahead = board.step_facing(cell, 0, self.way, state.data[piece + TEAM])
            else:
                ahead = board.step_toward(cell, mark, start) if self.way > 0 else board.step_toward(cell, start, mark)
            if ahead == NOTHING or not is_open(self.world, state, piece, ahead, self.forced):
                break
            cell = ahead
        if cell != start:
            self.world.move(state, piece, cell)


class Remove(Step):
    def __init__(self, world: World, piece: i64, source: i64) -> None:
        self.world: Final = world
        self.piece: Final = piece
        self.source: Final = source

    def run(self, state: State) -> i64:
        piece = state.registers[self.piece]
        state.data[piece + FELLED_BY] = value_in(state, self.source)
        self.world.remove(state, piece)
        return 0


class Summon(Step):
    """Runs `then` with the new piece in `result`. An occupied cell summons nothing."""

    def __init__(self, world: World, piece_class: PieceClass, spot: i64, you: i64, result: i64, then: Step) -> None:
        self.world: Final = world
        self.kit: Final = world.kits.kit([piece_class], {})
        self.spot: Final = spot
        self.you: Final = you
        self.result: Final = result
        self.then: Final = then

    def run(self, state: State) -> i64:
        cell = cell_in(state, self.spot)
        if state.data[CELLS + cell]:
            return 0
        piece = self.world.add_piece(state, self.kit, state.registers[self.you], cell)
        state.registers[self.result] = piece
        if state.watched:
            state.note(notes.SUMMONED, piece, self.kit.class_index, cell, "")
        return self.then.run(state)


class Transform(Step):
    def __init__(self, world: World, piece: i64, piece_class: PieceClass) -> None:
        self.world: Final = world
        self.piece: Final = piece
        self.piece_class: Final = piece_class

    def run(self, state: State) -> i64:
        piece = state.registers[self.piece]
        if state.data[piece + PRESENT]:
            self.world.transform(state, piece, self.piece_class)
        return 0


class Learn(Step):
    """Puts an ability in one of a piece's places: see Kits."""

    def __init__(self, world: World, piece: i64, ability: Amount, place: i64) -> None:
        self.world: Final = world
        self.piece: Final = piece
        self.ability: Final = ability
        self.place: Final = place

    def run(self, state: State) -> i64:
        piece = state.registers[self.piece]
        ability = self.ability.value(state)
        if ability != NOTHING and state.data[piece + PRESENT]:
            kit = self.world.kits.with_ability(self.world.kit(state, piece), ability, self.place)
            state.data[piece + KIT] = kit.index
            if state.watched:
                state.note(notes.LEARNED, piece, ability, self.place, "")
        return 0


class EndTurn(Step):
    def run(self, state: State) -> i64:
        state.data[TURN_OVER] = 1
        return 0
