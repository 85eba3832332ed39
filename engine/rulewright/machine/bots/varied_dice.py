"""Dice for looking ahead at rules that roll many times in one action."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.bots.foresight import MOST_MEANS, Foresight
from rulewright.machine.core.ints import vec

TWELFTHS: Final = (6, 9, 3, 11, 1, 7, 5, 9, 3, 11, 1, 6)  # how far up its die each roll falls; pairs even out


class VariedDice(Foresight):
    """The first plain roll gives the middle of its die, and later ones fall to either side. Were all the same, a rule
    that counts high rolls would seem never to do anything."""

    def __init__(self) -> None:
        super().__init__()
        self.twelfths: Final = vec[i64](list(TWELFTHS))

    def roll(self, name: str, low: i64, high: i64, dice: i64) -> i64:
        made = MOST_MEANS - self.means_left
        is_split = self.splits and self.forks_left > 0
        middle = super().roll(name, low, high, dice)
        if dice == 1 and not is_split and 0 < made < len(self.twelfths):
            return low + (high - low + 1) * self.twelfths[made] // 12
        return middle
