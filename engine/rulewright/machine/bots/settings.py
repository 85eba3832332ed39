"""The learnt settings of a planner, besides the weights of its valuation."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.ints import vec

WHOLE: Final[i64] = 128  # shares are out of this
UNLIMITED: Final[i64] = 1 << 40
MOST_DEALS: Final[i64] = 8


class Settings:
    def __init__(self) -> None:
        self.own_gain_share = WHOLE  # the share by which its pieces' own gains count
        self.approach: i64 = 0  # the share by which it closes in on the enemy when it has nothing better to do
        self.stall_turn = UNLIMITED  # the turn after which that share grows, so that no game stalls
        self.skips_idle = False  # whether to play on through decisions that offer nothing
        self.checks_reply = False  # whether to check that an action does not let the enemy end the game at once
        self.plays_finish = False  # whether to play the end of the turn afresh after each of the team's own actions
        self.deals = MOST_DEALS  # on how many guesses at the secrets a narrow decision is made
        # For each class, after one row for no piece, and each ability: the gain in hand above which it is not worth
        # trying. Empty if everything is to be tried.
        self.thresholds = vec[i64]()
        self.gambles = vec[i64]()  # for each ability: 1 if a middling roll misjudges it. Empty if there is none.

    def set_tables(self, thresholds: list[int], gambles: list[int]) -> None:
        self.thresholds, self.gambles = vec[i64](thresholds), vec[i64](gambles)
