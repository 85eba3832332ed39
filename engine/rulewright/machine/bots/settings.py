"""The learnt settings of a planner, besides the weights of its valuation."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.ints import vec

WHOLE: Final[i64] = 128  # shares are out of this
UNLIMITED: Final[i64] = 1 << 40


class Settings:
    def __init__(
        self,
        own_gain_share: i64,
        approach: i64,
        stall_turn: i64,
        skips_idle: bool,
        checks_reply: bool,
        thresholds: list[int],
    ) -> None:
        self.own_gain_share: Final = own_gain_share  # the share by which its pieces' own gains count
        self.approach: Final = approach  # the share by which it closes in on the enemy when it has nothing better to do
        self.stall_turn: Final = stall_turn  # the turn after which that share grows, so that no game stalls
        self.skips_idle: Final = skips_idle  # whether to play on through decisions that offer nothing
        self.checks_reply: Final = checks_reply  # whether to check that an action does not let the enemy win at once
        # For each class, after one row for no piece, and each ability: the gain in hand above which it is not worth
        # trying. Empty if everything is to be tried.
        self.thresholds: Final = vec[i64](thresholds)
