"""Lasting changes to a piece: higher maxima, a new class and a new team."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core import notes
from rulewright.machine.core.layout import AT, CLASS, LARGEST, PRESENT, TEAM, ZERO
from rulewright.machine.core.state import Amount, Effect, State
from rulewright.machine.model.loadouts import PieceClass
from rulewright.machine.model.stats import Stat
from rulewright.machine.model.world import World


class Grow(Effect):
    """Raises both slots of a pool or a span. `report` is the kind of note that tells of it."""

    def __init__(self, piece: i64, stat: Stat, amount: Amount, report: i64) -> None:
        self.piece: Final = piece
        self.stat: Final = stat
        self.amount: Final = amount
        self.report: Final = report

    def measure(self, state: State) -> i64:
        return self.amount.value(state)

    def apply(self, state: State, measured: i64) -> i64:
        piece, stat = state.registers[self.piece], self.stat
        top, held = state.get(piece + stat.slot + 1), state.get(piece + stat.slot)
        amount = min(measured, stat.most - top)
        if amount <= 0 or not state.get(piece + PRESENT) or (stat.is_pool and not top):
            return 0
        if top + amount > LARGEST:
            raise stat.too_large()
        state.data[piece + stat.slot + 1] = top + amount
        stat.write(state, piece, held + amount)
        if state.watched:
            state.note(self.report, piece, amount, 0, "")
            if stat.is_pool:
                state.note(notes.ASSIGNED, piece, stat.index, stat.held(state, piece), "")
        return amount


class Promote(Effect):
    """Gives a piece the class that `successors` has for its own, if any. Each of the `kept` stats stays as far from
    what the class and cards give as it was. Those in `spans` have two ends to move."""

    def __init__(
        self, world: World, piece: i64, successors: list[PieceClass | None], kept: list[Stat], spans: list[Stat]
    ) -> None:
        self.world: Final = world
        self.piece: Final = piece
        self.successors: Final = successors
        self.kept: Final = kept
        self.spans: Final = spans

    def apply(self, state: State, measured: i64) -> i64:
        piece = state.registers[self.piece]
        successor = self.successors[state.get(piece + CLASS)]
        if successor is not None and state.get(piece + PRESENT):
            grown = [self._growth(state, piece, stat) for stat in self.kept]
            missing = [stat.maximum(state, piece) - stat.held(state, piece) for stat in self.kept]
            self.world.transform(state, piece, successor)
            for index in range(len(grown)):
                self._restore(state, piece, self.kept[index], grown[index], missing[index])
        return 0

    def _growth(self, state: State, piece: i64, stat: Stat) -> i64:
        slot = stat.slot + 1 if stat.is_pool else stat.slot
        return state.get(piece + slot) - self.world.loadout(state, piece).starting_value(slot)

    def _restore(self, state: State, piece: i64, stat: Stat, growth: i64, missing: i64) -> None:
        slot, most = piece + stat.slot, min(stat.most, LARGEST)
        if not growth or (stat.is_pool and not state.get(slot + 1)):
            return
        if stat.is_pool:
            state.data[slot + 1] = min(most, state.get(slot + 1) + growth)
            stat.fill_but(state, piece, missing)
        elif stat in self.spans:
            added = max(ZERO, min(growth, most - state.get(slot + 1)))
            state.data[slot + 1] += added
            stat.write(state, piece, state.data[slot] + added)
        else:
            stat.write(state, piece, max(stat.least, min(most, state.data[slot] + growth)))


class Convert(Effect):
    def __init__(self, world: World, piece: i64, you: i64, report: i64) -> None:
        self.world: Final = world
        self.piece: Final = piece
        self.you: Final = you
        self.report: Final = report

    def apply(self, state: State, measured: i64) -> i64:
        piece, team = state.registers[self.piece], state.registers[self.you]
        if state.get(piece + PRESENT) and state.get(piece + TEAM) != team:
            if state.watched:
                state.note(self.report, team, piece, state.get(piece + AT), "")
            self.world.change_team(state, piece, team)
        return 0
