"""Tests of whether an action is legal. A refusal is the number of a reason, and 0 means legal."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.geometry import cell_in
from rulewright.machine.core import notes
from rulewright.machine.core.layout import DECIDER, FIRST_AREA, NOTHING, ONE, SELF, YOU, ZERO
from rulewright.machine.core.state import Amount, Condition, State
from rulewright.machine.model.secrets import Fog
from rulewright.machine.model.standing import Bans
from rulewright.machine.model.stats import Stat
from rulewright.machine.model.world import World
from rulewright.machine.nodes.amounts import Constant, WayCost, price_of_way


class Check:
    def refusal(self, state: State) -> i64:
        raise NotImplementedError

    def sift(self, state: State, register: i64, start: i64, end: i64) -> i64:
        """Of the values in some registers, keep those that pass when put in `register`. Returns where they stop."""
        if self.is_idle(state):
            return end
        registers, kept = state.registers, start
        for slot in range(start, end):
            value = registers[register] = registers[slot]
            if not self.refusal(state):
                registers[kept] = value
                kept += 1
        return kept

    def is_idle(self, state: State) -> bool:
        """Whether it is plain, without any choice, that it will refuse nothing."""
        return False


class Checks(Check):
    def __init__(self, first: Check, second: Check) -> None:
        self.first: Final = first
        self.second: Final = second

    def refusal(self, state: State) -> i64:
        reason = self.first.refusal(state)
        return reason if reason else self.second.refusal(state)

    def sift(self, state: State, register: i64, start: i64, end: i64) -> i64:
        return self.second.sift(state, register, start, self.first.sift(state, register, start, end))


class Requires(Check):
    def __init__(self, condition: Condition, reason: i64) -> None:
        self.condition: Final = condition
        self.reason: Final = reason

    def refusal(self, state: State) -> i64:
        return ZERO if self.condition.holds(state) else self.reason


class NotBanned(Check):
    def __init__(self, register: i64, bans: Bans) -> None:
        self.register: Final = register
        self.bans: Final = bans

    def refusal(self, state: State) -> i64:
        piece = state.registers[self.register]
        return ZERO if piece == NOTHING else self.bans.reason(state, piece)

    def is_idle(self, state: State) -> bool:
        return not self.bans.in_force(state)


class InSight(Check):
    def __init__(self, fog: Fog, register: i64, reason: i64) -> None:
        self.fog: Final = fog
        self.register: Final = register
        self.reason: Final = reason

    def refusal(self, state: State) -> i64:
        piece = state.registers[self.register]
        return ZERO if piece == NOTHING or self.fog.shows(state, piece, state.registers[YOU]) else self.reason


class MayMove(Check):
    def __init__(self, world: World, piece: i64, cell_ref: i64) -> None:
        self.world: Final = world
        self.piece: Final = piece
        self.cell_ref: Final = cell_ref

    def refusal(self, state: State) -> i64:
        return self.world.hindrance(state, state.registers[self.piece], cell_in(state, self.cell_ref))

    def sift(self, state: State, register: i64, start: i64, end: i64) -> i64:
        footing = self.world.footing
        if footing is None or self.cell_ref != register or not self._minds_only_terrain(state):
            return super().sift(state, register, start, end)
        data, registers, kept = state.data, state.registers, start
        ways = footing.ways(state, registers[self.piece])
        for slot in range(start, end):
            cell = registers[kept] = registers[slot]
            kept += ONE if footing.open_to[self.world.ground.terrain(data, cell)] & ways else ZERO
        return kept

    def is_idle(self, state: State) -> bool:
        return self.world.footing is None and self._minds_only_terrain(state)

    def _minds_only_terrain(self, state: State) -> bool:
        is_walled = state.data[FIRST_AREA] != 0 and len(self.world.walls) > 0
        return self.world.bodies is None and not is_walled and not self.world.rooted.in_force(state)


class Cost(Check):
    """Checking keeps the price in `paid`, which is where payment and the ability's steps find it."""

    def __init__(
        self, world: World, payer: i64, of_team: bool, stat: Stat, price: Amount, paid: i64, reason: i64
    ) -> None:
        self.world: Final = world
        self.payer: Final = payer
        self.of_team: Final = of_team
        self.stat: Final = stat
        self.price: Final = price
        self.paid: Final = paid
        self.reason: Final = reason
        self.first_record: Final = world.team_record(0) if of_team else ZERO
        self.stride: Final = world.stride if of_team else ONE
        self.fixed: Final = max(ZERO, price.number) if isinstance(price, Constant) else NOTHING
        self.earlier: Cost | None = None  # the last cost in this stat that is checked before this one

    def _record(self, state: State) -> i64:
        return self.first_record + self.stride * state.registers[self.payer]

    def reckon(self, state: State) -> i64:
        price = state.registers[self.paid] = max(0, self.price.value(state)) if self.fixed == NOTHING else self.fixed
        return price

    def refusal(self, state: State) -> i64:
        price, record = self.reckon(state), self._record(state)
        if self.earlier is not None:
            price += self.earlier._owed_by(state, record)
        return ZERO if price <= self.stat.held(state, record) or not price else self.reason

    def sift(self, state: State, register: i64, start: i64, end: i64) -> i64:
        """The price of going to each of some cells is read from one row."""
        price = self.price
        if not isinstance(price, WayCost) or self.earlier is not None or start == end:
            return super().sift(state, register, start, end)
        if price.cell_ref != register or price.aim.cell_ref == register:
            return super().sift(state, register, start, end)
        data, registers, row, kept = state.data, state.registers, price.aim.row(state), start
        held = max(ZERO, self.stat.held(state, self._record(state)))
        for slot in range(start, end):
            cell = registers[kept] = registers[slot]
            kept += ONE if price_of_way(row.cost(data, cell)) <= held else ZERO
        return kept

    def _owed_by(self, state: State, record: i64) -> i64:
        """For this cost and those before it."""
        own = self.reckon(state) if self._record(state) == record else ZERO
        return own if self.earlier is None else own + self.earlier._owed_by(state, record)

    def pay(self, state: State) -> None:
        record = self._record(state)
        price = state.registers[self.paid]
        if price:
            self.world.deplete(state, record, self.stat, self.stat.held(state, record) - price, state.registers[SELF])
        if state.watched:
            state.note(notes.PAID, record, self.stat.index, price, "")


class FixedCost(Check):
    """Stands for the check of a cost that is a plain number, in a stat that nothing modifies. Most are."""

    def __init__(self, cost: Cost) -> None:
        self.slot: Final = cost.first_record + cost.stat.slot
        self.stride: Final = cost.stride
        self.payer: Final = cost.payer
        self.price: Final = cost.fixed
        self.paid: Final = cost.paid
        self.reason: Final = cost.reason

    def refusal(self, state: State) -> i64:
        held = state.get(self.slot + self.stride * state.registers[self.payer])
        state.registers[self.paid] = self.price
        return ZERO if self.price <= held else self.reason


class Rested(Check):
    """A piece's or team's `slot` holds the first turn or round, as `clock` counts, in which it may use the ability
    again."""

    def __init__(self, world: World, slot: i64, clock: i64, wait: i64, reason: i64) -> None:
        self.world: Final = world
        self.slot: Final = slot
        self.clock: Final = clock
        self.wait: Final = wait
        self.reason: Final = reason

    def refusal(self, state: State) -> i64:
        return ZERO if state.get(_user(state, self.world) + self.slot) <= state.data[self.clock] else self.reason

    def begin(self, state: State) -> None:
        state.data[_user(state, self.world) + self.slot] = state.data[self.clock] + self.wait


class TeamNotBanned(Check):
    def __init__(self, world: World, bans: Bans) -> None:
        self.world: Final = world
        self.bans: Final = bans

    def refusal(self, state: State) -> i64:
        return self.bans.reason(state, _user(state, self.world))


def _user(state: State, world: World) -> i64:
    """The record of the piece that takes the action in hand, or else of the team."""
    piece = state.registers[SELF]
    return piece if piece else world.team_record(state.data[DECIDER])
