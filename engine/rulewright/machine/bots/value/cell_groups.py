"""Values small fixed groups of cells, such as every row of four, by which teams' pieces stand on them."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.bots.value.terms import Part, Terms
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import CELLS, TEAM, ZERO
from rulewright.machine.core.state import State
from rulewright.machine.core.vectors import zeros


class CellGroups(Part):
    """A group's pattern has a digit for each of its cells: the team there, or 0. `codes` gives each pattern's place
    among the group's `width` terms, or 0 if it is worth nothing. Only the groups of a changed cell are valued again."""

    def __init__(
        self, terms: Terms, block: i64, size: i64, teams: i64, groups: list[list[int]], codes: list[int], width: i64
    ) -> None:
        super().__init__(terms, block)
        self.codes: Final = vec[i64](codes)
        self.width: Final = width
        members: list[list[int]] = [[] for _ in range(int(size))]
        for number, cells in enumerate(groups):
            for place, cell in enumerate(cells):
                members[cell] += [number, int((int(teams) + 1) ** place)]
        self.members: Final = vec[vec[i64]]([vec[i64](one) for one in members])  # by cell: groups and place values
        self.teams: Final = zeros(size)  # on each cell, in the last position
        self.patterns: Final = zeros(len(groups))
        self.total: i64 = 0
        self.is_stale = True

    def forget(self) -> None:
        self.is_stale = True

    def worth(self, state: State) -> i64:
        data, teams = state.data, self.teams
        for cell in range(len(teams)):
            team = data[data[CELLS + cell] + TEAM]
            if team != teams[cell]:
                self._change(cell, team - teams[cell])
                teams[cell] = team
        if self.is_stale:
            self.is_stale, self.total = False, 0
            for group in range(len(self.patterns)):
                self.total += self._group_worth(group)
        return self.total

    def _change(self, cell: i64, change: i64) -> None:
        members = self.members[cell]
        for index in range(0, len(members), 2):
            group = members[index]
            if not self.is_stale:
                self.total -= self._group_worth(group)
            self.patterns[group] += change * members[index + 1]
            if not self.is_stale:
                self.total += self._group_worth(group)
        self.visits += len(members)

    def _group_worth(self, group: i64) -> i64:
        code = self.codes[self.patterns[group]]
        return self.terms.worth(self.block + group * self.width + code) if code else ZERO
