"""Values each team's lead in some regions: how many more pieces it has there than any rival."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.bots.value.terms import Part, Terms
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import CELLS, ONE, TEAM, ZERO
from rulewright.machine.core.state import State
from rulewright.machine.core.vectors import zeros

WIDEST_LEAD: Final[i64] = 3


class Majorities(Part):
    """There is a term for each region, team and lead. A region in which no team leads is worth nothing."""

    def __init__(self, terms: Terms, block: i64, teams: i64, regions: list[list[int]]) -> None:
        super().__init__(terms, block)
        self.regions: Final = vec[vec[i64]]([vec[i64](cells) for cells in regions])
        self.teams: Final = teams
        self.counts: Final = zeros(teams + 1)  # by team

    def worth(self, state: State) -> i64:
        data, counts, total = state.data, self.counts, ZERO
        for region in range(len(self.regions)):
            cells = self.regions[region]
            for team in range(self.teams + 1):
                counts[team] = 0
            for cell in cells:
                counts[data[data[CELLS + cell] + TEAM]] += 1
            leader, most, next_most = ZERO, ZERO, ZERO
            for team in range(ONE, self.teams + 1):
                next_most = max(next_most, min(most, counts[team]))
                if counts[team] > most:
                    leader, most = team, counts[team]
            if most > next_most:
                lead = min(most - next_most, WIDEST_LEAD)
                total += self.terms.worth(self.block + (region * self.teams + leader - 1) * WIDEST_LEAD + lead - 1)
            self.visits += len(cells)
        return total
