"""Dice for looking ahead, which give what an action does on average in a few plays of it."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.dice import Dice, Random, ways_up_to
from rulewright.machine.core.scoring import FIELD_BITS, Scoring

CERTAIN: Final[i64] = 4096
MOST_FORKS: Final[i64] = 3
MOST_MEANS: Final[i64] = 12  # then rolls vary, since rules that roll again on a tie need them to


class Foresight(Dice):
    """A plain roll gives the middle of its die. The first few tests go both ways, one way for each play, with the
    likeliest play last. Later tests pass as often as their chances add up to. A pool is a test between a
    low result and a high one."""

    def __init__(self) -> None:
        super().__init__(Random(0, 0))
        self.path: i64 = 0  # a bit for each fork, set where this play goes the likelier way
        self.forks: i64 = 0
        self.forks_left: i64 = 0
        self.means_left: i64 = 0
        self.owed: i64 = 0
        self.chance: i64 = CERTAIN
        self.splits = False  # whether a plain roll also goes both ways: into its halves, and their halves

    def begin(self) -> None:
        self.path = 0
        self._replay()

    def _replay(self) -> None:
        self.forks = 0
        self.forks_left = MOST_FORKS
        self.means_left = MOST_MEANS
        self.owed = CERTAIN // 2
        self.chance = CERTAIN
        self.random.counter = 0

    def stop_forking(self) -> None:
        self.forks_left = 0
        self.owed = CERTAIN // 2

    def advance(self) -> bool:
        """Turn to the next play; false when all have been seen."""
        fork = self.forks - 1
        while fork >= 0 and self.path >> fork & 1:
            fork -= 1
        if fork < 0:
            return False
        bit: i64 = 1 << fork
        self.path = self.path & (bit - 1) | bit
        self._replay()
        return True

    def roll(self, name: str, low: i64, high: i64, dice: i64) -> i64:
        self.means_left -= 1
        if self.splits and self.forks_left:
            return self._split(low, high, dice)
        return (low + high) >> 1 if self.means_left >= 0 else low + self.random.below(high - low + 1)

    def _split(self, low: i64, high: i64, dice: i64) -> i64:
        """The last play gets the middle of the die."""
        least, most = low, high
        while least < most and self.forks_left:
            middle, below = (least + most) >> 1, ways_up_to(low, high, dice, least - 1)
            ways = ways_up_to(low, high, dice, middle) - below
            under: i64 = ways * int(CERTAIN) // (ways_up_to(low, high, dice, most) - below)
            if self._fork(under, most == high and least == low):
                most = middle
            else:
                least = middle + 1
        return (least + most) >> 1

    def roll_against(self, name: str, low: i64, high: i64, dice: i64, cut: i64) -> i64:
        if cut < low or cut >= high:
            return low
        if dice == 1:
            under = (cut - low + 1) * CERTAIN // (high - low + 1)
        else:
            under = ways_up_to(low, high, dice, cut) * int(CERTAIN) // ways_up_to(low, high, dice, high)
        return low if self._goes_under(under) else high

    def foresee(self, scoring: Scoring, dice: i64) -> int | None:
        self.means_left -= 1
        spreads = scoring.spreads(dice) if self.means_left >= 0 else None
        if spreads is None:
            return None
        result = 0
        for index in range(len(spreads)):
            low, high, chance = spreads[index]
            under: i64 = round(chance * int(CERTAIN))
            is_low = under >= CERTAIN or (under > 0 and self._goes_under(under))
            result += (low if is_low else high) << index * FIELD_BITS
        return result

    def _goes_under(self, under: i64) -> bool:
        if not self.forks_left:
            self.owed += under
            if self.owed < CERTAIN:
                return False
            self.owed -= CERTAIN
            return True
        return self._fork(under, 2 * under >= CERTAIN)

    def _fork(self, under: i64, ends_under: bool) -> bool:
        goes_under = ends_under == (self.path >> self.forks & 1 != 0)
        self.forks += 1
        self.forks_left -= 1
        self.chance = self.chance * (under if goes_under else CERTAIN - under) // CERTAIN
        return goes_under
