"""What a position is worth to a team that has just acted: the sum of its terms."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.bots.value.placement import STAGES, Placement
from rulewright.machine.bots.value.terms import LEVELS, Part, Terms
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import (
    ANY_STATUS,
    CLASS,
    DRAW,
    EVERYTHING,
    HELD,
    LEFT_MASK,
    LEFT_SHIFT,
    NOTHING,
    OUT,
    PIECES,
    RESULT,
    ROUND,
    STACKS_MASK,
    TEAM,
    TURN,
    ZERO,
)
from rulewright.machine.core.state import State, friends_of
from rulewright.machine.core.vectors import zeros
from rulewright.machine.model.standing import ON_BOARD, ON_TEAM, OnPiece, Rule, Status, bits_of
from rulewright.machine.model.stats import Stat
from rulewright.machine.model.world import World

PIECE: Final[i64] = 10_000  # a typical piece, before anything is learnt; after, a factor of e in the odds of winning
VICTORY: Final[i64] = 40 * PIECE
SURE: Final[i64] = 1 << 16  # the expected score of a game that is won

# The first number of a block's key. Those of placement.py come before.
STAT: Final = 3  # then a team, a class and a stat: a term for each level
STATUS: Final = 4  # then a team, a class and a status: a term for each time left and few stacks
STACKS: Final = 5  # the same: a term for each level
SCORE: Final = 6  # then a team or 0 for the game, a stat and a stage: a term for each level
SHARED: Final = 7  # then a team, or 0 for the board, and a status: a term for each level of stacks
CLOCK: Final = 8  # a term for each stage
PART: Final = 9  # then the number of a Part
LEANING: Final = 10  # then an ability: a term for each stage

MOST_LEFT: Final[i64] = 7
FEW_STACKS: Final[i64] = 8
TIMED_TERMS: Final[i64] = (MOST_LEFT + 1) * (FEW_STACKS + 1)
STAGE_ENDS: Final = (2, 4, 6, 9, 12, 16, 21, 27, 34, 42, 51, 62, 80, 110, 160)
_STAGE_ENDS: Final = vec[i64](list(STAGE_ENDS))  # unboxed


def expected_score(value: i64) -> i64:
    """From -SURE to SURE: the chance of a win less that of a loss. It is close to tanh(value / PIECE / 2)."""
    size = min(max(value, -value), 1 << 22)
    rise = size * (size + 2 * PIECE)
    share = rise * SURE // (rise + 4 * PIECE * PIECE)
    return share if value >= 0 else -share


def verdict(state: State, team: i64) -> i64:
    """A win is worth more, and a loss less, the sooner it comes."""
    result = state.data[RESULT]
    if friends_of(state, team) >> result & 1:
        return VICTORY - state.data[TURN]
    if result != DRAW and (result or state.get(OUT + team)):
        return state.data[TURN] - VICTORY
    return 0


def _unseen(count: i64) -> vec[i64]:
    """Room for twice so many keys, each with its worth."""
    return vec[i64]([NOTHING] * int(4 * count))


class Valuation:
    """One serves one team, on one thread."""

    def __init__(
        self,
        placement: Placement,
        team: i64,
        classes: i64,
        stats: list[Stat],
        scores: list[Stat],
        counters: list[Stat],
        rules: list[Rule],
    ) -> None:
        """`stats` are the pieces' that count, `scores` the teams' and `counters` the game's. `rules` say who is under
        each status."""
        world = placement.world
        self.world: Final[World] = world
        self.terms: Final[Terms] = placement.terms
        self.placement: Final = placement
        self.team: Final = team
        self.classes: Final = classes
        self.stats: Final = vec[Stat](stats)
        self.stat_bits = ANY_STATUS  # so that even with no stats, a piece that comes or goes is noticed
        for stat in stats:
            self.stat_bits |= stat.bit
        self.scores: Final = vec[Stat](scores)
        self.counters: Final = vec[Stat](counters)
        self.most_scores: Final[i64] = max(len(scores), len(counters))
        self.rules: Final = vec[Rule](rules)
        self.rule_bits: Final = vec[i64]([rule.status.bit for rule in rules])
        self.fields: Final = vec[i64]([int(one.status.slot) * isinstance(one.presence, OnPiece) for one in rules])
        self.placed_bits: Final = bits_of([one.status for one in rules if not isinstance(one.presence, OnPiece)])
        shared = [status for status in world.statuses if status.held_by in (ON_TEAM, ON_BOARD)]
        self.shared: Final = vec[Status](shared)
        self.shared_bits: Final = bits_of(shared)
        self.holders: Final = (world.teams + 1) * classes
        # Where each block starts, or 0 until it is first needed
        self.stat_blocks: Final = zeros(self.holders * len(stats))
        self.status_blocks: Final = zeros(self.holders * len(rules))
        self.score_blocks: Final = zeros((world.teams + 1) * self.most_scores * STAGES)
        self.shared_blocks: Final = zeros((world.teams + 1) * len(shared))
        self.seen = zeros(0)  # for each stat and place in the roster: the last block and number there, and its worth
        self.seen_held = zeros(0)  # the same, for each status
        self.parts = vec[Part]()
        self.clock: Final = self.terms.add_block((CLOCK,), STAGES)
        self.leanings = vec[i64]()  # for each ability, where its block starts; empty if it leans to none
        self.own: i64 = 0  # the part of the last value that is the team's pieces' stats and statuses

    def add_part(self, part: Part) -> None:
        self.parts = vec[Part]([one for one in self.parts] + [part])

    def add_leanings(self, abilities: int) -> None:
        self.leanings = vec[i64]([int(self.terms.add_block((LEANING, one), STAGES)) for one in range(abilities)])

    def leaning(self, ability: i64) -> i64:
        """What it is worth to use an ability, beyond what the position then shows."""
        return self.terms.worth(self.leanings[ability] + self.placement.stage) if len(self.leanings) else ZERO

    def visits(self) -> i64:
        """A measure of its work so far."""
        return self.placement.visits + sum([int(part.visits) for part in self.parts])

    def set_stage(self, state: State) -> None:
        """Positions are valued as of this one's turn, so that two which are compared are on one scale."""
        stage: i64 = 0
        for end in _STAGE_ENDS:
            if max(state.data[TURN], state.data[ROUND]) > end:
                stage += 1
        if stage != self.placement.stage:
            self.placement.stage = stage
            self.placement.forget()

    def reweigh(self) -> None:
        self.terms.reweigh()
        self._forget()

    def _forget(self) -> None:
        self.placement.forget()
        for part in self.parts:
            part.forget()
        for place in range(0, len(self.seen), 2):
            self.seen[place] = NOTHING
        for place in range(0, len(self.seen_held), 2):
            self.seen_held[place] = NOTHING

    def begin_trace(self, state: State) -> None:
        """Have `terms` list the position's."""
        self.terms.begin_trace()
        self._forget()
        state.touched = EVERYTHING
        self.estimate(state)
        state.touched = EVERYTHING
        self._forget()

    def value(self, state: State) -> i64:
        estimate = self.estimate(state)
        if state.data[RESULT] == DRAW:
            return 0
        return verdict(state, self.team) + estimate

    def estimate(self, state: State) -> i64:
        """Takes no notice of whether the game is over."""
        touched, held = state.touched if state.worth[0] == self.team else EVERYTHING, state.data[HELD]
        if touched & self.stat_bits:
            self._value_stats(state)
        if touched & ANY_STATUS or held & self.placed_bits:
            self._value_statuses(state)
        self.own = state.worth[1] + state.held_worth[0]
        total = state.worth[2] + state.held_worth[1]
        if held & self.shared_bits:
            total += self._value_shared(state)
        for team in range(self.world.teams + 1 if self.most_scores else ZERO):
            total += self.worth_of_scores(state, team)
        for index in range(len(self.parts)):
            total += self.parts[index].worth(state)
        return total + self.placement.worth(state) + self.terms.worth(self.clock + self.placement.stage)

    def _value_stats(self, state: State) -> None:
        """Most actions that a bot tries change none of this, so the state keeps it: for the team, then for all."""
        own: i64 = 0
        every: i64 = 0
        data, roster, viewer, classes = state.data, self.world.roster(0), self.team, self.classes
        if len(self.seen) < 2 * len(self.stats) * data[PIECES]:
            self.seen = _unseen(len(self.stats) * data[PIECES])
        seen, stride = self.seen, 2 * len(self.stats)
        for index in range(len(self.stats)):  # by index, since a loop over objects counts references
            field, place = self.stats[index].slot, 2 * index
            for slot in range(roster, roster + data[PIECES]):
                piece = data[slot]
                team = data[piece + TEAM]
                holder = team * classes + data[piece + CLASS]
                key = (data[piece + field] & 0xFFFF_FFFF) << 24 | holder
                if seen[place] != key:
                    seen[place + 1] = self._value_stat(index, holder, data[piece + field])
                    seen[place] = key
                every += seen[place + 1]
                own += seen[place + 1] if team == viewer else ZERO
                place += stride
        state.touched, state.worth = 0, (viewer, own, every)

    def worth_of_piece(self, state: State, place: i64) -> i64:
        """Of the one at some place in the roster, and of its stats, in the position that was last valued."""
        data, piece = state.data, state.data[self.world.roster(0) + place]
        total, holder = self.placement.worth_of_piece(place), data[piece + TEAM] * self.classes + data[piece + CLASS]
        for index in range(len(self.stats)):
            total += self._value_stat(index, holder, data[piece + self.stats[index].slot])
        return total

    def _value_stat(self, index: i64, holder: i64, number: i64) -> i64:
        place = index * self.holders + holder
        if not self.stat_blocks[place]:
            self.stat_blocks[place] = self._add_block(STAT, holder, self.stats[index].index, LEVELS)
        return self.terms.level_worth(self.stat_blocks[place], number)

    def _add_block(self, family: int, holder: i64, about: i64, length: i64) -> i64:
        key = (family, int(holder // self.classes), int(holder % self.classes), int(about))
        return self.terms.add_block(key, length)

    def _value_statuses(self, state: State) -> None:
        """The state keeps this too, but it holds only for those that go wherever their pieces do."""
        held, every, self.own = state.data[HELD], ZERO, ZERO
        for index in range(len(self.rule_bits) if held else ZERO):
            if held & self.rule_bits[index]:
                every += self._value_status(state, index)
        state.held_worth = (self.own, every)

    def _value_status(self, state: State, index: i64) -> i64:
        data, field, roster = state.data, self.fields[index], self.world.roster(0)
        count = data[PIECES]
        if len(self.seen_held) < 2 * len(self.fields) * count:
            self.seen_held = _unseen(len(self.fields) * count)
        total: i64 = 0
        own: i64 = 0
        seen = self.seen_held
        for slot in range(roster, roster + count):
            piece = data[slot]
            held = data[piece + field] if field else self._held_over(state, self.rules[index], piece)
            if held:
                team, place = data[piece + TEAM], 2 * ((slot - roster) * len(self.fields) + index)
                holder = team * self.classes + data[piece + CLASS]
                key = (held & (LEFT_MASK << LEFT_SHIFT | STACKS_MASK)) << 24 | holder
                if seen[place] != key:
                    seen[place + 1] = self._value_held(index, holder, held)
                    seen[place] = key
                total += seen[place + 1]
                own += seen[place + 1] if team == self.team else ZERO
        self.own += own
        return total

    def _held_over(self, state: State, rule: Rule, piece: i64) -> i64:
        """As a piece would hold a status that it is only under."""
        stacks = rule.presence.stacks(state, piece)
        if not stacks:
            return 0
        held = state.get(self.world.holder_over(state, rule.status, piece) + rule.status.slot)
        return held & ~STACKS_MASK | min(stacks, STACKS_MASK)

    def _value_held(self, index: i64, holder: i64, held: i64) -> i64:
        place = index * self.holders + holder
        if not self.status_blocks[place]:
            self.status_blocks[place] = self._add_block(STATUS, holder, self.rules[index].status.index, TIMED_TERMS)
            self._add_block(STACKS, holder, self.rules[index].status.index, LEVELS)
        block, stacks = self.status_blocks[place], held & STACKS_MASK
        left = min(held >> LEFT_SHIFT & LEFT_MASK, MOST_LEFT)
        worth = self.terms.worth(block + left * (FEW_STACKS + 1) + min(stacks, FEW_STACKS))
        return worth + self.terms.level_worth(block + TIMED_TERMS, stacks) if stacks > 1 else worth

    def _value_shared(self, state: State) -> i64:
        total: i64 = 0
        for team in range(self.world.teams + 1):
            for index in range(len(self.shared)):
                stacks = state.data[self.world.team_record(team) + self.shared[index].slot] & STACKS_MASK
                if stacks:
                    place = team * len(self.shared) + index
                    if not self.shared_blocks[place]:
                        key = (SHARED, int(team), int(self.shared[index].index))
                        self.shared_blocks[place] = self.terms.add_block(key, LEVELS)
                    total += self.terms.level_worth(self.shared_blocks[place], stacks)
        return total

    def worth_of_scores(self, state: State, team: i64) -> i64:
        """Of a team's stats, or for team 0 the game's."""
        total: i64 = 0
        blocks, stage, stats = self.score_blocks, self.placement.stage, self.scores if team else self.counters
        record, first = self.world.team_record(team), (stage * (self.world.teams + 1) + team) * self.most_scores
        for index in range(len(stats)):
            if not blocks[first + index]:
                key = (SCORE, int(team), int(stats[index].index), int(stage))
                blocks[first + index] = self.terms.add_block(key, LEVELS)
            total += self.terms.level_worth(blocks[first + index], state.data[record + stats[index].slot])
        return total
