"""What a position is worth to a team. The weights are worked out from the rules, in bots/appraisal.py."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import (
    AT,
    CLASS,
    DRAW,
    HELD,
    LAST_BIT,
    LEFT_MASK,
    LEFT_SHIFT,
    MOST_TEAMS,
    NOTHING,
    ONE,
    OUT,
    PIECES,
    RESULT,
    TEAM,
    TURN,
    ZERO,
)
from rulewright.machine.core.state import State, friends_of
from rulewright.machine.model.standing import Rule, Stat, bits_of
from rulewright.machine.model.world import World

PIECE: Final[i64] = 10_000  # a typical piece, unhurt
VICTORY: Final[i64] = 40 * PIECE
BODY: Final[i64] = 3_000  # for being on the board at all
RATE_SHIFT: Final[i64] = 10  # a rate is the worth of 1,024 points
HORIZON: Final[i64] = 4  # the turns or rounds for which a status is counted
MOST_STACKS: Final[i64] = 8
WHOLE: Final[i64] = 128  # shares are out of this


class Pool:
    def __init__(self, stat: Stat, rate: i64) -> None:
        self.stat: Final = stat
        self.slot: Final = stat.slot
        self.rate: Final = rate


class Tick:
    """What a status does to one pool each turn or round, by class."""

    def __init__(self, pool: Pool, changes: list[int]) -> None:
        self.pool: Final = pool
        self.changes: Final = vec[i64](changes)


class Boon:
    """A status, good or bad. `lasting` is its worth, by class, for each turn or round; `stacked`, for each stack."""

    def __init__(self, rule: Rule, lasting: list[int], stacked: i64, ticks: list[Tick]) -> None:
        self.rule: Final = rule
        self.bit: Final = rule.status.bit
        self.lasting: Final = vec[i64](lasting)
        self.stacked: Final = stacked
        self.ticks: Final = vec[Tick](ticks)

    def worth(self, state: State, world: World, piece: i64) -> i64:
        stacks = self.rule.presence.stacks(state, piece)
        return self._worth(state, world, piece, stacks) if stacks else ZERO

    def _worth(self, state: State, world: World, piece: i64, stacks: i64) -> i64:
        status = self.rule.status
        left = state.data[world.holder_over(state, status, piece) + status.slot] >> LEFT_SHIFT & LEFT_MASK
        left = min(left, HORIZON) if left else HORIZON
        piece_class = state.data[piece + CLASS]
        worth = self.lasting[piece_class] * left * min(stacks, MOST_STACKS) + self.stacked * stacks
        for tick in self.ticks:
            slot = piece + tick.pool.slot
            held = state.data[slot]
            change = max(-held, min(tick.changes[piece_class] * left, state.data[slot + 1] - held))
            worth += change * tick.pool.rate >> RATE_SHIFT + (ONE if change > 0 else ZERO)  # a gain to come counts half
        return worth


def verdict(state: State, team: i64) -> i64:
    """A win is worth more, and a loss less, the sooner it comes."""
    result = state.data[RESULT]
    if friends_of(state, team) >> result & 1:
        return VICTORY - state.data[TURN]
    if result != DRAW and (result or state.data[OUT + team]):
        return state.data[TURN] - VICTORY
    return 0


# These use arithmetic in place of branches, which a processor cannot predict here


def _life(worth: i64) -> i64:
    """The last of a vital pool is worth more than the first, so that blows gather on the weakest."""
    return worth + ((_least(worth, PIECE >> 1) + _least(worth, PIECE >> 2) + _least(worth, PIECE >> 3)) >> 2)


def _least(first: i64, second: i64) -> i64:
    return second + ((first - second) & (first - second) >> 63)


def _mask_if_same(first: i64, second: i64) -> i64:
    return ((first ^ second) - 1) >> 63


class Valuation:
    def __init__(self, world: World, vitals: list[Pool], pools: list[Pool], classes: int) -> None:
        self.world: Final = world
        self.body: Final = BODY if vitals else PIECE
        # A piece's body is counted along with its first vital pool, so there must be one
        self.vitals: Final = vec[Pool](vitals or [Pool(Stat(0, 0, False, False, NOTHING, ""), 0)])
        self.pools: Final = vec[Pool](pools)
        self.pool_bits = ONE << LAST_BIT  # so that even with no pools, a piece that comes or goes is noticed
        for pool in vitals + pools:
            self.pool_bits |= pool.stat.bit
        self.shares = vec[i64]([int(WHOLE)] * classes)
        self.scores = vec[Pool]()
        self.boons = vec[Boon]()
        self.boon_bits: i64 = 0
        self.goals = vec[i64]()
        self.goal_rows = vec[i64]([0] * (classes * int(MOST_TEAMS + 1)))
        self.has_goals = False

    def fill(self, shares: list[int], scores: list[Pool], boons: list[Boon]) -> None:
        """`shares` is each class's worth beside a typical one. `scores` are the teams' own stats."""
        self.shares = vec[i64](shares)
        self.scores = vec[Pool](scores)
        self.boons = vec[Boon](boons)
        self.boon_bits = bits_of([boon.rule.status for boon in boons])

    def set_goals(self, goals: dict[tuple[int, int], list[int]]) -> None:
        """For a class and a team, what it is worth for such a piece to stand on each cell."""
        table = [0] * int(self.world.size)
        for (piece_class, team), cells in goals.items():
            self.goal_rows[piece_class * (MOST_TEAMS + 1) + team] = len(table)
            table += cells
        self.goals = vec[i64](table)
        self.has_goals = bool(goals)

    def value(self, state: State, team: i64) -> i64:
        own, enemies = self.sides(state, team)
        return verdict(state, team) + own - enemies

    def sides(self, state: State, team: i64) -> tuple[i64, i64]:
        """The worth of what the team has, and of what its enemies have."""
        if state.touched & self.pool_bits or state.worth[0] != team:
            self._value_pools(state, team)
        _, own, every = state.worth
        world, data = self.world, state.data
        roster = world.roster(0)
        end = roster + data[PIECES]
        for slot in range(roster, end if self.has_goals else roster):
            piece = data[slot]
            row = self.goal_rows[data[piece + CLASS] * (MOST_TEAMS + 1) + data[piece + TEAM]]
            worth = self.goals[row + data[piece + AT]]
            every += worth
            own += worth if data[piece + TEAM] == team else ZERO
        held = data[HELD] & self.boon_bits
        for index in range(len(self.boons) if held else ZERO):
            if held & self.boons[index].bit:
                boon = self.boons[index]
                for slot in range(roster, end):
                    worth = boon.worth(state, world, data[slot])
                    every += worth
                    own += worth if data[data[slot] + TEAM] == team else ZERO
        for index in range(len(self.scores)):
            for other in range(ONE, world.teams + 1):
                worth = data[world.team_record(other) + self.scores[index].slot] * self.scores[index].rate >> RATE_SHIFT
                every += worth
                own += worth if other == team else ZERO
        return own, every - own

    def _value_pools(self, state: State, team: i64) -> None:
        """Most actions that a bot tries change none of this, so the state keeps it: for the team, then for all."""
        own: i64 = 0
        every: i64 = 0
        data, body, shares, roster = state.data, self.body, self.shares, self.world.roster(0)
        for index in range(len(self.vitals)):  # by index, since a loop over objects counts references
            field, rate = self.vitals[index].slot, self.vitals[index].rate
            for slot in range(roster, roster + data[PIECES]):
                piece = data[slot]
                worth = (body + _life(data[piece + field] * rate >> RATE_SHIFT)) * shares[data[piece + CLASS]] >> 7
                every += worth
                own += worth & _mask_if_same(data[piece + TEAM], team)
            body = 0
        for index in range(len(self.pools)):
            field, rate = self.pools[index].slot, self.pools[index].rate
            for slot in range(roster, roster + data[PIECES]):
                piece = data[slot]
                worth = data[piece + field] * rate >> RATE_SHIFT
                every += worth
                own += worth & _mask_if_same(data[piece + TEAM], team)
        state.touched, state.worth = 0, (team, own, every)
