"""Selectors of numbers, abilities and teams."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import (
    LARGEST,
    NOTHING,
    ORDER,
    OUT,
    TEAM,
)
from rulewright.machine.core.state import Amount, State
from rulewright.machine.model.world import World
from rulewright.machine.nodes.selectors import Filter, Selector, teams_on


class Numbers(Selector):
    """From `low` to `high`. `ceiling`, if there is one, is never below `high` and needs no earlier choice."""

    def __init__(self, low: i64, high: Amount, ceiling: Amount | None, test: Filter | None) -> None:
        super().__init__(test)
        self.low: Final = low
        self.high: Final = high
        self.ceiling: Final = ceiling

    def size(self, state: State) -> i64:
        return max(0, min(self.high.value(state), LARGEST) - self.low + 1)

    def most(self, state: State) -> i64:
        ceiling = self.ceiling
        return NOTHING if ceiling is None else max(0, min(ceiling.value(state), LARGEST) - self.low + 1)

    def pick(self, state: State, index: i64) -> i64:
        return self.kept(state, self.low + index) if index < self.size(state) else NOTHING

    def has(self, state: State, value: i64) -> bool:
        return value >= self.low and self.pick(state, value - self.low) != NOTHING


class Listed(Selector):
    def __init__(self, values: list[int], test: Filter | None) -> None:
        super().__init__(test)
        self.values: Final = vec[i64](values)

    def size(self, state: State) -> i64:
        return len(self.values)

    def pick(self, state: State, index: i64) -> i64:
        return self.kept(state, self.values[index])


class HeldAbilities(Selector):
    def __init__(self, world: World, piece: i64, place: i64, test: Filter | None) -> None:
        super().__init__(test)
        self.world: Final = world
        self.piece: Final = piece
        self.place: Final = place

    def _members(self, state: State) -> vec[i64]:
        return self.world.loadout(state, state.registers[self.piece]).lists[self.place].abilities

    def size(self, state: State) -> i64:
        return len(self._members(state))

    def pick(self, state: State, index: i64) -> i64:
        return self.kept(state, self._members(state)[index])


class Teams(Selector):
    """Those still in the game, in turn order."""

    def __init__(self, teams: i64, side: i64, you: i64, test: Filter | None) -> None:
        super().__init__(test)
        self.teams: Final = teams
        self.side: Final = side
        self.you: Final = you

    def size(self, state: State) -> i64:
        return self.teams

    def pick(self, state: State, index: i64) -> i64:
        team = state.get(ORDER + index)
        if state.get(OUT + team) or not teams_on(state, self.side, self.you) >> team & 1:
            return NOTHING
        return self.kept(state, team)


class TeamOf(Selector):
    def __init__(self, piece: i64) -> None:
        super().__init__(None)
        self.piece: Final = piece

    def size(self, state: State) -> i64:
        return 1

    def pick(self, state: State, index: i64) -> i64:
        return state.get(state.registers[self.piece] + TEAM)
