"""Who is under a standing rule, where that depends on a test."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.ground import Ground
from rulewright.machine.core.layout import AT, ONE, PIECES, STACKS_MASK, TEAM, ZERO
from rulewright.machine.core.state import State
from rulewright.machine.model.standing import Presence, Status
from rulewright.machine.model.world import World
from rulewright.machine.nodes.selectors import Filter, Selector


class ForClass(Presence):
    def __init__(self, presence: Presence, world: World, piece_class: i64) -> None:
        self.presence: Final = presence
        self.world: Final = world
        self.piece_class: Final = piece_class

    def stacks(self, state: State, piece: i64) -> i64:
        is_of_class = self.world.loadout(state, piece).has_class(self.piece_class)
        return self.presence.stacks(state, piece) if is_of_class else ZERO


class Aura(Presence):
    """Applies to the pieces that a selector finds from each holder. Overlapping auras count once."""

    def __init__(self, world: World, status: Status, register: i64, reached: Selector) -> None:
        self.world: Final = world
        self.slot: Final = status.slot
        self.register: Final = register
        self.reached: Final = reached

    def stacks(self, state: State, piece: i64) -> i64:
        roster = self.world.roster(0)
        most: i64 = 0
        state.enter()
        for slot in range(roster, roster + state.data[PIECES]):
            holder = state.data[slot]
            stacks = state.get(holder + self.slot) & STACKS_MASK
            if stacks > most:
                state.registers[self.register] = holder
                state.registers[self.register + 1] = state.get(holder + TEAM)
                if self.reached.has(state, piece):
                    most = stacks
        state.leave()
        return most


class OnTerrain(Presence):
    """Applies to a piece that stands on the terrain, and passes the test if there is one."""

    def __init__(self, ground: Ground, terrain: i64, test: Filter | None) -> None:
        self.ground: Final = ground
        self.terrain: Final = terrain
        self.test: Final = test

    def stacks(self, state: State, piece: i64) -> i64:
        test = self.test
        if self.ground.terrain(state.data, state.get(piece + AT)) != self.terrain:
            return 0
        return ONE if test is None or test.passes(state, piece) else ZERO
