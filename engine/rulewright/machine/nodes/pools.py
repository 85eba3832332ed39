"""Rolls whose dice are looked at one by one: kept, counted, rerolled or exploding."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core import notes
from rulewright.machine.core.errors import RulesError
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import ONE, ZERO
from rulewright.machine.core.scoring import FIELD_BITS, MOST_EXTRA_ROLLS, Die, Scoring, field_of
from rulewright.machine.core.state import Amount, Condition, State, Step, checked
from rulewright.machine.model.stats import Stat

MOST_IN_POOL: Final[i64] = 1_000


class FaceWorths:
    """Says what each face of a die is worth. That may vary, in fewer ways than `keys`."""

    def __init__(self, keys: int) -> None:
        self.keys: Final = keys

    def key(self, state: State) -> int:
        """Which way it is now."""
        raise NotImplementedError

    def worth(self, key: int) -> list[int]:
        raise NotImplementedError


class FixedFaces(FaceWorths):
    def __init__(self, worths: list[int]) -> None:
        super().__init__(1)
        self.worths: Final = worths

    def key(self, state: State) -> int:
        return 0

    def worth(self, key: int) -> list[int]:
        return self.worths


class FacesBetween(FaceWorths):
    """1 for each face whose number is within two amounts. A key says how many faces come before each end."""

    def __init__(self, numbers: list[int], least: Amount, most: Amount) -> None:
        super().__init__((len(numbers) + 1) ** 2)
        self.numbers: Final = vec[i64](numbers)
        self.least: Final = least
        self.most: Final = most

    def _below(self, limit: i64) -> i64:
        faces: i64 = 0
        for number in self.numbers:
            faces += ONE if number < limit else ZERO
        return faces

    def key(self, state: State) -> int:
        return self._below(self.least.value(state)) * (len(self.numbers) + 1) + self._below(self.most.value(state) + 1)

    def worth(self, key: int) -> list[int]:
        first, end = divmod(key, len(self.numbers) + 1)
        return [int(first <= self._below(number) < end) for number in self.numbers]


class Pool:
    """`tallies` are the ways in which the dice are counted, each with a label for the log. With `rerolls_misses`, the
    faces that are worth nothing to any of them are rerolled."""

    def __init__(
        self,
        name: str,
        die: Die,
        dice: Amount,
        tallies: list[FaceWorths],
        labels: list[str],
        rerolled: FaceWorths | None,
        rerolls_misses: bool,
        explodes: bool,
        keep: i64,
    ) -> None:
        self.name: Final = name
        self.die: Final = die
        self.dice: Final = dice
        self.tallies: Final = tallies
        self.labels: Final = labels
        self.rerolled: Final = rerolled
        self.rerolls_misses: Final = rerolls_misses
        self.explodes: Final = explodes
        self.keep: Final = keep
        self.tests: Final = vec[FaceWorths](tallies if rerolled is None else [*tallies, rerolled])
        self.scorings: Final[dict[int, Scoring]] = {}

    def scoring(self, state: State) -> Scoring:
        key = 0
        for test in self.tests:
            key = key * test.keys + test.key(state)
        known = self.scorings.get(key)
        if known is None:
            known = self.scorings[key] = self._scoring(key)
        return known

    def _scoring(self, key: int) -> Scoring:
        worths: list[list[int]] = []
        for index in range(len(self.tests) - 1, -1, -1):
            key, own = divmod(key, self.tests[index].keys)
            worths.insert(0, self.tests[index].worth(own))
        faces = len(self.die.numbers)
        scores = [sum([worths[n][face] << n * FIELD_BITS for n in range(len(self.tallies))]) for face in range(faces)]
        rerolled = [self.rerolls_misses and not score for score in scores]
        if self.rerolled is not None:
            rerolled = [worth > 0 for worth in worths[-1]]
        return Scoring(self.die, scores, rerolled, self.explodes, self.keep, len(self.tallies))

    def throw(self, state: State, bonus: i64) -> int:
        """All its tallies in one number, for `tally`. The bonus is only told of."""
        dice = max(ZERO, self.dice.value(state))
        if dice > MOST_IN_POOL:
            fix = "limit `dice` with `at_most`"
            raise RulesError(f"the roll '{self.name}' has {dice:,} dice, and the most is {MOST_IN_POOL:,}; {fix}")
        state.spend(dice)
        scoring = self.scoring(state)
        if state.watched:
            state.note(notes.THROWN, self.die.index, 0, 0, self.name)
        result = state.dice.foresee(scoring, dice)
        if result is None:
            result = self._roll(state, scoring, dice)
        last: i64 = len(self.tallies) - 1
        for index in range(last + 1 if state.watched else ZERO):
            state.note(notes.SCORED, self.tally(result, index) + int(bonus), last - index, bonus, self.labels[index])
        return result

    def tally(self, result: int, index: i64) -> int:
        return field_of(result, index, len(self.tallies))

    def total(self, state: State, bonus: i64) -> i64:
        """Throw it, for its first tally."""
        return checked(self.tally(self.throw(state, bonus), 0) + int(bonus))

    def _roll(self, state: State, scoring: Scoring, dice: i64) -> int:
        if self.keep:
            totals = sorted([self._one_die(state, scoring) for _die in range(dice)])
            return sum(totals[-self.keep :] if self.keep > 0 else totals[: -self.keep])
        total = 0
        for _die in range(dice):
            total += self._one_die(state, scoring)
        return total

    def _one_die(self, state: State, scoring: Scoring) -> int:
        face = self._face(state, notes.FIRST_ROLL)
        if scoring.rerolled[face]:
            face = self._face(state, notes.REROLL)
        total, extra = scoring.scores[face], ZERO
        while self.explodes and face == len(scoring.scores) - 1 and extra < MOST_EXTRA_ROLLS:
            face = self._face(state, notes.EXTRA_ROLL)
            total += scoring.scores[face]
            extra += ONE
        return total

    def _face(self, state: State, why: i64) -> i64:
        face = state.dice.face(self.name, self.die)
        if state.watched:
            state.note(notes.FACE, self.die.numbers[face], why, 0, self.name)
        return face


class PoolRoll(Amount):
    def __init__(self, pool: Pool, bonus: i64) -> None:
        self.pool: Final = pool
        self.bonus: Final = bonus

    def value(self, state: State) -> i64:
        return self.pool.total(state, self.bonus)


class PoolCounts(Step):
    """Keeps each tally of one roll in a register."""

    def __init__(self, pool: Pool, registers: list[int]) -> None:
        self.pool: Final = pool
        self.registers: Final = vec[i64](registers)

    def run(self, state: State) -> i64:
        result = self.pool.throw(state, 0)
        for index in range(len(self.registers)):
            state.registers[self.registers[index]] = self.pool.tally(result, index)
        return 0


class RollReaches(Condition):
    """For a test of a roll that tells the log of its own dice."""

    def __init__(self, name: str, roll: Amount, needed: Amount) -> None:
        self.name: Final = name
        self.roll: Final = roll
        self.needed: Final = needed

    def holds(self, state: State) -> bool:
        needed = self.needed.value(state)
        value = self.roll.value(state)
        if state.watched:
            state.note(
                notes.TESTED, value, needed, notes.TOTALLED | (notes.PASSED if value >= needed else ZERO), self.name
            )
        return value >= needed


class SpanPool(Amount):
    """A span's dice, rolled as a rule says. Its bonus is how far the piece's low end is above `low`."""

    def __init__(self, register: i64, stat: Stat, pool: Pool, low: i64, told: bool) -> None:
        self.register: Final = register
        self.stat: Final = stat
        self.pool: Final = pool
        self.low: Final = low
        self.told: Final = told

    def value(self, state: State) -> i64:
        piece = state.registers[self.register]
        rolled = self.pool.total(state, state.get(piece + self.stat.slot) - self.low)
        if self.told and state.watched:
            state.note(notes.BEGUN, rolled, 0, 0, "")
        return self.stat.modifiers.apply(state, piece, rolled, self.told)


class StatPool(Amount):
    """A span for which some pieces roll a pool. Such a piece has -1 - the pool's number in the span's third slot.
    `lows` has each pool's own low end."""

    def __init__(
        self, register: i64, stat: Stat, plain: Amount, pools: list[Pool], lows: list[int], told: bool
    ) -> None:
        self.register: Final = register
        self.slot: Final = stat.slot + 2
        self.plain: Final = plain
        self.pools: Final = vec[SpanPool](
            [SpanPool(register, stat, pool, checked(low), told) for pool, low in zip(pools, lows, strict=True)]
        )

    def value(self, state: State) -> i64:
        index = -1 - state.get(state.registers[self.register] + self.slot)
        return self.plain.value(state) if index < 0 else self.pools[index].value(state)
