"""What actions were found to gain in the decision at hand."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.vectors import zeros

WORST: Final[i64] = -(1 << 60)
REMEMBERED: Final[i64] = 2048
UNKNOWN: Final[i64] = WORST - 1


class GainCache:
    """A slot has an action's key, its gain, and the decision that it is from."""

    def __init__(self) -> None:
        self.slots: Final = zeros(3 * REMEMBERED)
        self.decision: i64 = 0

    def forget(self) -> None:
        self.decision += 1

    def remember(self, key: i64, gain: i64) -> None:
        slots, slot = self.slots, _slot(key)
        slots[slot], slots[slot + 1], slots[slot + 2] = key, gain, self.decision

    def recall(self, key: i64) -> i64:
        slot = _slot(key)
        return self.slots[slot + 1] if self.slots[slot + 2] == self.decision and self.slots[slot] == key else UNKNOWN


def _slot(key: i64) -> i64:
    return 3 * ((key ^ key >> 11 ^ key >> 23) & (REMEMBERED - 1))
