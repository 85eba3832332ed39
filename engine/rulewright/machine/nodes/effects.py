"""Steps that change stats, statuses, classes and abilities. A piece that has left the board is skipped."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.geometry import cell_in
from rulewright.machine.core import notes
from rulewright.machine.core.errors import RulesError
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import (
    FIRST_AREA,
    LEFT_SHIFT,
    LOADOUT,
    LONGEST,
    NEXT,
    NOTHING,
    PRESENT,
    STACKS_MASK,
    TURN_OVER,
    ZERO,
)
from rulewright.machine.core.state import Amount, Effect, State, checked, value_in
from rulewright.machine.model.standing import ON_AREA, ON_PIECE, Status
from rulewright.machine.model.stats import Stat
from rulewright.machine.model.world import World
from rulewright.machine.nodes.selectors import Selector

GAIN: Final[i64] = 0
LOSE: Final[i64] = 1
ASSIGN: Final[i64] = 2


class Change(Effect):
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

    def _record(self, state: State) -> i64:
        who = state.registers[self.who]
        return self.world.team_record(who) if self.of_team else who

    def run(self, state: State) -> i64:
        record = self._record(state)
        if state.get(record + PRESENT):
            amount = self.amount.value(state)
            if self.operation == LOSE and amount > 0:
                amount = self.stat.losses.apply(state, record, amount, True)
            changed = self.commit(state, amount) if state.is_scratch else self._change(state, record, amount)
            if self.result != NOTHING:
                state.registers[self.result] = checked(state.registers[self.result] + changed)
        return 0

    def apply(self, state: State, measured: i64) -> i64:
        record = self._record(state)
        return self._change(state, record, measured) if state.get(record + PRESENT) else ZERO

    def _change(self, state: State, record: i64, amount: i64) -> i64:
        source = value_in(state, self.source)
        if self.operation == GAIN:
            return self.world.gain(state, record, self.stat, amount, source)
        if self.operation == LOSE:
            return self.world.lose(state, record, self.stat, amount, self.leave, source)
        return self.world.assign(state, record, self.stat, amount, source)


class Refill(Effect):
    def __init__(self, pieces: Selector, stats: list[Stat], block: i64) -> None:
        self.pieces: Final = pieces
        self.stats: Final = vec[Stat](stats)
        self.block: Final = block

    def measure(self, state: State) -> i64:
        return self.pieces.fill(state, self.block)

    def apply(self, state: State, measured: i64) -> i64:
        end, data, registers = measured, state.data, state.registers
        if state.watched:
            self._tell(state, end)
        for stat in self.stats:
            field, modified = stat.slot, stat.modified
            state.touched |= stat.bit
            for slot in range(self.block, end):
                piece = registers[slot]
                data[piece + field] = stat.maximum(state, piece) if modified else data[piece + field + 1]
        return 0

    def _tell(self, state: State, end: i64) -> None:
        for stat in self.stats:
            for slot in range(self.block, end):
                piece = state.registers[slot]
                missing = stat.maximum(state, piece) - stat.held(state, piece)
                if missing and state.get(piece + PRESENT):
                    state.note(notes.REFILLED, piece, stat.index, missing, "")


class Give(Effect):
    """`target` is a piece's register, a team's register or a cell ref, as the status needs. `you` owns an area."""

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
        if lasts > LONGEST:
            raise RulesError(f"{self.status.label} would last {lasts:,}, and the most is {LONGEST:,}; add `at_most`")
        if stacks > 0 and (timed is None or lasts > 0):
            self.commit(state, min(stacks, STACKS_MASK) | lasts << LEFT_SHIFT)
        return 0

    def apply(self, state: State, measured: i64) -> i64:
        status, stacks, lasts = self.status, measured & STACKS_MASK, measured >> LEFT_SHIFT
        if status.held_by == ON_PIECE:
            record = state.registers[self.target]
        elif status.held_by == ON_AREA:
            record = self.world.holder(state, status, state.registers[self.you], cell_in(state, self.target))
        else:
            record = self.world.holder(state, status, state.registers[self.target], 0)
        if state.get(record + PRESENT):
            self.world.give(state, record, status, stacks, lasts, self.unit, value_in(state, self.source))
        return 0


class Clear(Effect):
    """Takes stacks of a status from `target`, as in Give; from every area that has it, with `everywhere`."""

    def __init__(self, world: World, status: Status, target: i64, everywhere: bool, stacks: Amount) -> None:
        self.world: Final = world
        self.status: Final = status
        self.target: Final = target
        self.everywhere: Final = everywhere
        self.stacks: Final = stacks

    def run(self, state: State) -> i64:
        if state.data[self.status.holders]:
            self.commit(state, self.stacks.value(state))
        return 0

    def apply(self, state: State, measured: i64) -> i64:
        status, stacks = self.status, measured
        if status.held_by == ON_PIECE:
            self.world.take_stacks(state, state.registers[self.target], status, stacks)
        elif status.held_by == ON_AREA:
            area = state.data[FIRST_AREA]
            while area:
                following = state.get(area + NEXT)
                if self.everywhere or status.area_over(state, cell_in(state, self.target), area) == area:
                    self.world.take_stacks(state, area, status, stacks)
                area = following
        else:
            self.world.take_stacks(
                state, self.world.holder(state, status, state.registers[self.target], 0), status, stacks
            )
        return 0


class Learn(Effect):
    """Puts an ability in one of a piece's places: see Loadouts."""

    def __init__(self, world: World, piece: i64, ability: Amount, place: i64) -> None:
        self.world: Final = world
        self.piece: Final = piece
        self.ability: Final = ability
        self.place: Final = place

    def measure(self, state: State) -> i64:
        return self.ability.value(state)

    def apply(self, state: State, measured: i64) -> i64:
        piece, ability = state.registers[self.piece], measured
        if ability != NOTHING and state.get(piece + PRESENT):
            before = self.world.loadout(state, piece)
            state.data[piece + LOADOUT] = self.world.loadouts.with_ability(before, ability, self.place).index
            if state.watched and not (self.place == len(before.lists) and ability in before.abilities):
                state.note(notes.LEARNED, piece, ability, self.place, "")
        return 0


class EndTurn(Effect):
    def apply(self, state: State, measured: i64) -> i64:
        state.data[TURN_OVER] = 1
        return 0
