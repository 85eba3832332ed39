"""Which terrain a piece can stand on, which depends on its ways of moving."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import CLASS
from rulewright.machine.core.state import State
from rulewright.machine.model.loadouts import PieceClass
from rulewright.machine.model.stats import Stat

OVER_ANYTHING: Final[i64] = 1
UNNAMED: Final[i64] = 2  # a way that no terrain names, or none at all
FIRST_NAMED: Final[i64] = 4


class Footing:
    """A way of moving is a bit. A piece has those that its class's abilities name, and those that its `gaits` do."""

    def __init__(
        self, open_to: list[int], by_class: list[int], gaits: list[Stat], by_reach: list[int], reason: i64
    ) -> None:
        self.open_to: Final = vec[i64](open_to)  # by terrain
        self.by_class: Final = vec[i64](by_class)
        self.gaits: Final = vec[Stat](gaits)
        self.by_reach: Final = vec[i64](by_reach)
        self.reason: Final = reason

    def ways(self, state: State, piece: i64) -> i64:
        ways = self.by_class[state.get(piece + CLASS)]
        for gait in self.gaits:
            ways |= self.by_reach[gait.read(state, piece)]
        return ways if ways else UNNAMED

    def ways_of_new(self, piece_class: PieceClass) -> i64:
        ways = self.by_class[piece_class.index]
        for gait in self.gaits:
            ways |= self.by_reach[piece_class.fields[gait.slot]]
        return ways if ways else UNNAMED
