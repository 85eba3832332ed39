"""Values how far each piece has come on its errand, by what it carries and where it stands."""

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from rulewright.machine.bots.value.terms import Part, Terms
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import AT, CLASS, FIRST_AREA, NEXT, NOTHING, PIECES, TEAM, ZERO
from rulewright.machine.core.state import State
from rulewright.machine.core.vectors import zeros
from rulewright.machine.model.world import World

# What a piece may seek, wherever that now is. Each goes with an id and a team.
AREA: Final[i64] = 1  # the id is the slot of its status
FIXTURE: Final[i64] = 2  # a piece that stays put; the id is its class
GROUND: Final[i64] = 3  # the id is a cell's terrain and owner, as a state holds them

MARK_BITS: Final[i64] = 5
FULLEST: Final[i64] = 31


class Loads:
    """Packs a piece's team, class and marks into one number. A mark is a field of its record, under a mask."""

    def __init__(self, marks: list[tuple[int, int]]) -> None:
        self.marks: Final = vec[i64]([number for mark in marks for number in mark])

    def of(self, state: State, piece: i64) -> i64:
        data, marks = state.data, self.marks
        load = data[piece + CLASS] << 8 | data[piece + TEAM]
        for index in range(0, len(marks), 2):
            load = load << MARK_BITS | max(ZERO, min(data[piece + marks[index]] & marks[index + 1], FULLEST))
        return load


class Errands(Part):
    """Each load in `legs` has a term for each number of half steps that may be left, up to `width`."""

    def __init__(
        self,
        terms: Terms,
        block: i64,
        world: World,
        loads: Loads,
        legs: dict[int, tuple[list[int], list[int]]],
        width: i64,
        half_steps_to: Callable[[int], list[int]],
    ) -> None:
        """`legs` has the half steps left from each cell by way of places that never change. Then it has four numbers
        for each thing that is sought: its kind, id and team, and the half steps left from there."""
        super().__init__(terms, block)
        self.world: Final = world
        self.loads: Final = loads
        self.legs: Final = {load: number for number, load in enumerate(legs)}
        self.left: Final = vec[vec[i64]]([vec[i64](one[0]) for one in legs.values()])
        self.sought: Final = vec[vec[i64]]([vec[i64](one[1]) for one in legs.values()])
        self.width: Final = width
        self.half_steps_to: Final = half_steps_to
        self.rows: Final = vec[vec[i64]]([zeros(0) for _ in range(int(world.size))])

    def worth(self, state: State) -> i64:
        data, roster = state.data, self.world.roster(0)
        total: i64 = 0
        for slot in range(roster, roster + data[PIECES]):
            leg: i64 = self.legs.get(self.loads.of(state, data[slot]), -1)
            if leg != NOTHING:
                cell, sought = data[data[slot] + AT], self.sought[leg]
                left = self.left[leg][cell]
                for index in range(0, len(sought), 4):
                    nearest = self._nearest(state, cell, sought[index], sought[index + 1], sought[index + 2])
                    left = min(left, nearest + sought[index + 3])
                total += self.terms.worth(self.block + leg * self.width + left)
        self.visits += 4 * data[PIECES]
        return total

    def _nearest(self, state: State, start: i64, kind: i64, name: i64, team: i64) -> i64:
        data, world, nearest = state.data, self.world, self.width
        if kind == AREA:
            area = data[FIRST_AREA]
            while area:
                if data[area + name] and data[area + TEAM] == team:
                    nearest = min(nearest, self._half_steps(start, data[area + AT]))
                area = data[area + NEXT]
        elif kind == FIXTURE:
            for slot in range(world.roster(0), world.roster(0) + data[PIECES]):
                if data[data[slot] + CLASS] == name and data[data[slot] + TEAM] == team:
                    nearest = min(nearest, self._half_steps(start, data[data[slot] + AT]))
        else:
            ground = world.ground.slot
            for cell in range(world.size):
                if data[ground + cell] == name:
                    nearest = min(nearest, self._half_steps(start, cell))
            self.visits += world.size >> 3
        return nearest

    def _half_steps(self, start: i64, goal: i64) -> i64:
        if not len(self.rows[goal]):
            self.rows[goal] = vec[i64](self.half_steps_to(goal))
        self.visits += 1
        return self.rows[goal][start]
