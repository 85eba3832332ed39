"""The steps of the flow in which statuses do their work, and run out."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core import notes
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import (
    CLASS,
    FIRST_AREA,
    HELD,
    LEFT_MASK,
    LEFT_SHIFT,
    LOADOUT,
    NEXT,
    NOTHING,
    ROUNDS,
    TIMED,
    UNIT_SHIFT,
    ZERO,
)
from rulewright.machine.core.state import State, Step
from rulewright.machine.decisions.flow import Instruction
from rulewright.machine.model.standing import ON_AREA, ON_PIECE, Rule, Status, bits_of
from rulewright.machine.model.world import World
from rulewright.machine.nodes.pieces import holders


class Work:
    """What a status does each turn or round to a piece: to all that are under it, or to those of one class."""

    def __init__(self, rule: Rule, body: Step, unit: i64, piece_class: i64) -> None:
        self.rule: Final = rule
        self.body: Final = body
        self.unit: Final = unit
        self.piece_class: Final = piece_class  # or NOTHING


class Works(Step):
    """All the work of one status, on the piece in a register."""

    def __init__(self, world: World, status: Status, is_aura: bool, piece: i64, works: list[Work]) -> None:
        self.world: Final = world
        self.status: Final = status
        self.is_aura: Final = is_aura
        self.piece: Final = piece
        self.works: Final = vec[Work](works)
        self.classes: Final = vec[i64]([work.piece_class for work in works])

    def run(self, state: State) -> i64:
        piece = state.registers[self.piece]
        held: i64 = 0
        if not self.is_aura:
            record = self.world.holder_over(state, self.status, piece)
            held = state.get(record + self.status.slot) if record else ZERO
            if not held:  # earlier work has ended it
                return 0
        own, loadout, loadouts = state.get(piece + CLASS), state.get(piece + LOADOUT), self.world.loadouts
        for index in range(len(self.classes)):
            wanted = self.classes[index]
            if wanted in (own, NOTHING) or (loadouts.have_cards and loadouts.all[loadout].has_class(wanted)):
                self._do(state, self.works[index], piece, held)
        return 0

    def _do(self, state: State, work: Work, piece: i64, held: i64) -> None:
        if self.world.counts_now(state, piece, held, work.unit):
            work.rule.bind(state, piece)
            if state.watched:
                state.note(notes.WORKED, piece, self.status.index, 0, "")
            work.body.run(state)


class Upkeep(Instruction):
    def __init__(self, world: World, statuses: list[Status], loops: list[Step]) -> None:
        """Each status has a loop over the pieces that are under it."""
        self.world: Final = world
        self.holders: Final = vec[i64]([status.holders for status in statuses])
        self.loops: Final = vec[Step](loops)
        self.bits: Final = bits_of(statuses)

    def run(self, state: State, here: i64) -> i64:
        for index in range(len(self.loops) if state.data[HELD] & self.bits else ZERO):
            if state.get(self.holders[index]):
                self.loops[index].run(state)
        self.world.settle(state)
        return here + 1


class CountDown(Instruction):
    def __init__(self, world: World, statuses: list[Status], rounds: bool, block: i64) -> None:
        self.block: Final = block
        self.world: Final = world
        self.statuses: Final = vec[Status](statuses)
        self.rounds: Final = rounds

    def run(self, state: State, here: i64) -> i64:
        for index in range(len(self.statuses) if state.data[TIMED] else ZERO):
            if state.data[TIMED] & self.statuses[index].bit and state.data[self.statuses[index].holders]:
                self._count_holders(state, self.statuses[index])
        self.world.settle(state)
        return here + 1

    def _count_holders(self, state: State, status: Status) -> None:
        world = self.world
        if status.held_by == ON_PIECE:
            for slot in range(self.block, holders(state, world, status, self.block)):
                self._count(state, state.registers[slot], status)
        elif status.held_by == ON_AREA:
            area = state.data[FIRST_AREA]
            while area:
                following = state.get(area + NEXT)
                self._count(state, area, status)
                area = following
        else:
            for team in range(world.teams + 1):
                self._count(state, world.team_record(team), status)

    def _count(self, state: State, record: i64, status: Status) -> None:
        held = state.get(record + status.slot)
        left = held >> LEFT_SHIFT & LEFT_MASK
        unit = held >> UNIT_SHIFT
        if left and (unit == ROUNDS) == self.rounds and self.world.counts_now(state, record, held, unit):
            if left == 1:
                self.world.clear(state, record, status)
            else:
                state.put_held(record + status.slot, held - (1 << LEFT_SHIFT))
