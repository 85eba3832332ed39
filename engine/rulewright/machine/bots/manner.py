"""What a bot minds besides the value of a position."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.ints import vec

WHOLE: Final[i64] = 128  # shares are out of this
BOUNDLESS: Final[i64] = 1 << 40


class Manner:
    def __init__(
        self, care: i64, drive: i64, patience: i64, minds_idle: bool, minds_reply: bool, hopes: list[int]
    ) -> None:
        self.care: Final = care  # the share by which its pieces' own gains count
        self.drive: Final = drive  # the share by which it closes in on the enemy when it has nothing better to do
        self.patience: Final = patience  # the turn after which that share grows, so that no game stalls
        self.minds_idle: Final = minds_idle  # whether to play on through decisions that offer nothing
        self.minds_reply: Final = minds_reply  # whether to check that an action does not let the enemy win at once
        # For each class, after one row for no piece, and each ability: the gain in hand above which it is not worth
        # trying. Empty if everything is to be tried.
        self.hopes: Final = vec[i64](hopes)
