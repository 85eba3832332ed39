"""Values how near a team is to joining two sets of cells with a chain of its pieces."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.tables import Board
from rulewright.machine.bots.value.terms import Part, Terms
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import CELLS, NOTHING, ONE, TEAM, ZERO
from rulewright.machine.core.state import State
from rulewright.machine.core.vectors import zeros

CUT_OFF: Final[i64] = 63  # the distance where there is no way


class Chain(Part):
    """It has a term for the fewest pieces still needed, then one for the two-distance: the same, if the enemy always
    blocks the best next cell. So an empty cell is reached only once two others lead to it."""

    def __init__(self, terms: Terms, block: i64, board: Board, team: i64, starts: list[int], ends: list[int]) -> None:
        super().__init__(terms, block)
        self.team: Final = team
        self.neighbours: Final = vec[vec[i64]]([one.cells for one in board.neighbours])
        self.starts: Final = vec[i64](starts)
        self.is_end: Final = zeros(board.size)
        for cell in ends:
            self.is_end[cell] = 1
        self.is_own: Final = zeros(board.size)
        self.needs: Final = zeros(board.size)  # how many more cells must lead to each
        self.sources: Final = zeros(board.size)  # the last that did
        self.waiting: Final = zeros(board.size)  # empty cells that have been reached, nearest first
        self.waiting_count: i64 = 0
        self.stack: Final = zeros(board.size)

    def worth(self, state: State) -> i64:
        fewest = self.terms.worth(self.block + self.distance(state, 1))
        return fewest + self.terms.worth(self.block + CUT_OFF + 1 + self.distance(state, 2))

    def distance(self, state: State, ways: i64) -> i64:
        data, is_own, needs, sources = state.data, self.is_own, self.needs, self.sources
        for cell in range(len(needs)):
            team = data[data[CELLS + cell] + TEAM]
            is_own[cell] = ONE if team == self.team else ZERO
            needs[cell] = ways if not team or team == self.team else ZERO
            sources[cell] = NOTHING
        self.visits += 4 * len(needs)
        self.waiting_count = 0
        ways_left = ways
        for way in range(ways):
            ways_left -= self._spread(len(needs) + way, self.starts)
        distance: i64 = 0
        done: i64 = 0
        while ways_left > 0:
            distance += 1
            if done == self.waiting_count or distance == CUT_OFF:
                return CUT_OFF
            ring_end = self.waiting_count
            while done < ring_end:
                source = self.waiting[done]
                ways_left -= self._spread(source, self.neighbours[source]) | self.is_end[source]
                done += 1
        return distance

    def _spread(self, source: i64, cells: vec[i64]) -> i64:
        """Lead from a source to some cells, and on through the team's pieces. Returns 1 if those come to the end."""
        needs, sources, stack = self.needs, self.sources, self.stack
        height: i64 = 0
        arrives: i64 = 0
        while True:
            for index in range(len(cells)):
                cell = cells[index]
                if needs[cell] and sources[cell] != source:
                    needs[cell] -= 1
                    sources[cell] = source
                    if self.is_own[cell]:
                        arrives |= self.is_end[cell]
                        stack[height] = cell
                        height += 1
                    elif not needs[cell]:
                        self.waiting[self.waiting_count] = cell
                        self.waiting_count += 1
            if not height:
                return arrives
            height -= 1
            cells = self.neighbours[stack[height]]
