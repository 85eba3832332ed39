"""With three sides or more, a blow at the one that is ahead is worth more than a blow at the one that is behind."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.bots.value.valuation import SURE, Valuation, expected_score
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import EVERYTHING, ONE, PIECES, TEAM
from rulewright.machine.core.state import State, friends_of
from rulewright.machine.core.vectors import zeros

STEEPNESS: Final[i64] = 4  # valuations are fitted to margins too, and so make too little of a lead
EVEN: Final[i64] = 1 << 10  # odds of one to one
DOUBT: Final[i64] = SURE // 64  # keeps the odds from nothing, and from infinity


class Rivals:
    """A valuation counts all of its team's rivals alike. This counts each by its odds of winning."""

    def __init__(self, valuations: list[Valuation]) -> None:
        self.valuations: Final = vec[Valuation](valuations)
        self.odds: Final = zeros(len(valuations) + 1)  # by team

    def judge(self, state: State) -> None:
        for index in range(len(self.valuations)):
            state.touched = EVERYTHING
            score = expected_score(STEEPNESS * self.valuations[index].value(state))
            self.odds[index + 1] = EVEN * (SURE + DOUBT + score) // (SURE + DOUBT - score)

    def correction(self, state: State, team: i64) -> i64:
        """What to add to the team's value of the position, which it has just valued."""
        valuation, friends = self.valuations[team - 1], friends_of(state, team)
        rivals: i64 = 0
        odds: i64 = 0
        held: i64 = 0
        weighed: i64 = 0
        for other in range(ONE, len(self.odds)):
            if not friends >> other & 1:
                worth = valuation.worth_of_scores(state, other)
                for index in range(state.data[PIECES]):
                    if state.data[state.data[valuation.world.roster(0) + index] + TEAM] == other:
                        worth += valuation.worth_of_piece(state, index)
                rivals, odds = rivals + 1, odds + self.odds[other]
                held, weighed = held + worth, weighed + worth * self.odds[other]
        return weighed * rivals // odds - held if odds else 0
