"""Lists the legal actions that are worth weighing: all of a narrow ability's, and a sample of a wide one's."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.dice import Random
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import ABILITY, ACTION_WIDTH, CHOICE, DECIDER, NOTHING, ONE, PIECES, SELF, ZERO
from rulewright.machine.core.state import State
from rulewright.machine.decisions.abilities import Ability
from rulewright.machine.decisions.acting import ANYTIME, Act
from rulewright.machine.decisions.program import Actions

# An ability's traits. The bits from NUMERIC on say which of its choices are numbers.
WALKS: Final[i64] = 1  # it moves its user
AIMED: Final[i64] = 2  # what it can do depends on where its user stands
ENDS: Final[i64] = 4  # it always ends the turn
NUMERIC: Final[i64] = 8

QUOTA: Final[i64] = 32  # actions for one piece and ability
LONE_QUOTA: Final[i64] = 400  # if the ability has only one choice
MOST_TRIES: Final[i64] = 200  # for one number
STRIDE: Final[i64] = 1_000_003  # a prime, so that stepping by it visits every candidate


class Shortlist(Actions):
    def __init__(self, traits: list[int], random: Random) -> None:
        super().__init__()
        self.traits: Final = vec[i64](traits)
        self.random: Final = random
        self.barred = vec[i64]()  # for each ability, a bit for each team that is not to use it; empty if none is
        self.bar: i64 = 0  # the deciding team's bit, or 0 while nothing is barred

    def list_all(self, state: State, act: Act) -> None:
        """Leaves the list empty where the only thing to do is to stop. A barred ability is listed only where
        there is nothing else."""
        self.bar = ONE << state.data[DECIDER] if len(self.barred) else ZERO
        self._list_all(state, act)
        if self.bar and not self.count:
            self.bar = 0
            self._list_all(state, act)

    def _list_all(self, state: State, act: Act) -> None:
        self.empty()
        team = state.data[DECIDER]
        sole = act.sole_actor(state)
        roster = act.world.roster(team)
        for slot in range(roster, roster + state.get(PIECES + team)):
            self._add_piece(state, act, state.data[slot], sole, 0)
        state.registers[SELF] = 0
        for ability in act.team_abilities:
            self._add_ability(state, ability)
        stop = act.stop
        if self.count and stop is not None and act.may_stop(state):
            state.registers[SELF] = 0
            self.visit(state, stop)

    def list_for(self, state: State, act: Act, piece: i64, wanted: i64) -> None:
        """One piece's actions, of abilities that have any of the `wanted` traits."""
        self.empty()
        self.bar = ONE << state.data[DECIDER] if len(self.barred) else ZERO
        if piece:
            self._add_piece(state, act, piece, act.sole_actor(state), wanted)

    def _add_piece(self, state: State, act: Act, piece: i64, sole: i64, wanted: i64) -> None:
        least = act.least_mode(state, piece, sole)
        if least > ANYTIME:
            return
        state.registers[SELF] = piece
        for index in act.world.loadout(state, piece).abilities:
            if (not wanted or self.traits[index] & wanted) and act.modes[index] >= least:
                self._add_ability(state, act.abilities[index])

    def _add_ability(self, state: State, ability: Ability) -> None:
        if not (self.bar and self.barred[ability.index] & self.bar) and not ability.unready(state):
            self._add(state, ability, 0, LONE_QUOTA if len(ability.choices) == 1 else QUOTA)

    def _add(self, state: State, ability: Ability, level: i64, quota: i64) -> None:
        """Add about `quota` ways of making the choices from `level` on, and at least one if there is any."""
        if level == len(ability.choices):
            self.visit(state, ability)
        else:
            self._add_choice(state, ability, level, quota)

    def _add_choice(self, state: State, ability: Ability, level: i64, quota: i64) -> None:
        choice = ability.choices[level]
        size = choice.size(state)
        if size <= 0:
            return
        if self.traits[ability.index] & NUMERIC << level:
            self._add_extremes(state, ability, level, quota, size)
            return
        first = self.random.below(size) if size > quota else ZERO
        if not level and ability.is_too_dear(state):
            return
        if size > quota or choice.block == NOTHING:
            self._add_sample(state, ability, level, quota, size, first)
            return
        self.tried = 0
        end = choice.gather(state, self)
        if level + 1 == len(ability.choices):
            self.visit_each(state, ability, choice, end)
            return
        full = self.count + quota
        for slot in range(choice.block, end):
            if self.count < full:
                state.registers[choice.register] = state.registers[slot]
                self._add(state, ability, level + 1, quota // size)

    def _add_sample(self, state: State, ability: Ability, level: i64, quota: i64, size: i64, index: i64) -> None:
        """Try the candidates from `index` on: in order if all are wanted, and otherwise spread out."""
        choice, full = ability.choices[level], self.count + quota
        stride, each = STRIDE % size if size > quota else ONE, max(1, quota // size)
        for _attempt in range(size):
            if choice.take(state, index):
                self._add(state, ability, level + 1, each)
                if self.count >= full:
                    return
            index += stride
            if index >= size:
                index -= size

    def _add_extremes(self, state: State, ability: Ability, level: i64, quota: i64, size: i64) -> None:
        """The largest legal number and, if there is room, the smallest."""
        choice = ability.choices[level]
        before = self.count
        largest = size
        while largest > 0 and self.count == before:
            largest -= ONE if size - largest < MOST_TRIES else (largest + 7) >> 3
            if choice.take(state, largest):
                self._add(state, ability, level + 1, max(1, quota >> 1))
        before = self.count
        if quota > 2:
            for index in range(min(largest, MOST_TRIES)):
                if self.count == before and choice.take(state, index):
                    self._add(state, ability, level + 1, quota >> 1)

    def piece(self, index: i64) -> i64:
        return self.buffer[index * ACTION_WIDTH + SELF]

    def ability(self, index: i64) -> i64:
        return self.buffer[index * ACTION_WIDTH + ABILITY]

    def key(self, index: i64, choices: i64) -> i64:
        """A number that stands for the action. Two may share one, rarely, which costs only a poorer guess."""
        key: i64 = 0
        buffer, start = self.buffer, index * ACTION_WIDTH
        for slot in range(start, start + CHOICE + choices):
            key = (key * 92_821 + buffer[slot] + 2) & 0xFFF_FFFF_FFF
        return key
