"""Which teams are allies, and which the rules play. Neither changes during a match."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import FRIEND_BITS, MOST_TEAMS


def team_bits(teams: tuple[int, ...]) -> int:
    return sum([1 << team for team in teams])


class Sides:
    def __init__(self, allies: list[tuple[int, ...]], scripted: tuple[int, ...]) -> None:
        """`allies` has, for each team from 1, those of its side."""
        friends = [0] + [team_bits(side) for side in allies]
        friends += [1 << team for team in range(len(friends), int(MOST_TEAMS) + 1)]
        self.teams: Final[i64] = len(allies)
        self.friends: Final = vec[i64](friends)  # by team: a bit for itself and for each ally
        self.packed: Final[i64] = sum([bits << int(FRIEND_BITS) * team for team, bits in enumerate(friends)])
        self.scripted: Final[i64] = team_bits(scripted)
        self.has_allies: Final = any(len(side) > 1 for side in allies)
        self.is_one_side: Final = len(allies[0]) == len(allies)

    def first_of(self, team: i64) -> i64:
        """The lowest number on a team's side, by which a result names the side."""
        first: i64 = 1
        while not self.friends[team] >> first & 1:
            first += 1
        return first
