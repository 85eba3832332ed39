"""The table in which a valuation looks everything up.

A term is one small fact about a position, such as that a piece of some kind stands on some cell. Its worth is a
weighted sum of features, which many terms share. bots/features says which, when a term is first met.
"""

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.ints import extend, vec
from rulewright.machine.core.layout import ONE
from rulewright.machine.core.state import State
from rulewright.machine.core.vectors import lengthened, zeros

UNIT_SHIFT: Final[i64] = 14  # a feature's amount is counted in 16,384ths
UNSET: Final[i64] = -(1 << 61)
UNMADE: Final[i64] = 256  # the first terms are never set, so a block that has not been made can start at 0

# Any number is read off a block of LEVELS terms: exactly if it is small, and otherwise between two of them
LEVELS: Final[i64] = 192
LEVEL_ZERO: Final[i64] = 96
EXACT: Final[i64] = 32
LEVEL_LIMIT: Final[i64] = 1 << 31

Describe = Callable[[tuple[int, ...], int], list[int]]
"""Given a block's key and a place in it, gives each of that term's features' number and amount, in one flat list."""


def number_at(level: int) -> int:
    """Past EXACT, there are two levels to each doubling."""
    steps = abs(level - int(LEVEL_ZERO))
    if steps > EXACT:
        doublings, half = divmod(steps - int(EXACT), 2)
        steps = (2 + half) * int(EXACT) << doublings >> 1
    return steps if level >= LEVEL_ZERO else -steps


class Terms:
    def __init__(self, describe: Describe, weights: list[int]) -> None:
        """`weights` has each feature's, by its number, and grows as `describe` names new ones."""
        self.describe: Final = describe
        self.weights: Final = weights
        self.size = UNMADE
        self.unset = vec[i64]([int(UNSET)] * int(UNMADE))
        self.worths = self.unset[:]
        self.kept = self.worths  # the worths, while they are set aside for a trace
        self.blocks = zeros(UNMADE)  # for each term, its block's number
        self.keys: Final[list[tuple[int, ...]]] = []
        self.starts: Final[list[int]] = []
        self.entries = zeros(UNMADE)  # for each term that has been described, where its features are in `parts`
        self.parts = zeros(1)  # a count, then that many features with their amounts
        self.described: i64 = 0
        self.tracing = False
        self.counts = zeros(UNMADE)  # in a trace: 256ths of each term
        self.met = zeros(UNMADE)
        self.met_count: i64 = 0

    def add_block(self, key: tuple[int, ...], length: i64) -> i64:
        start = self.size
        self.size += length
        if self.size > len(self.unset):
            room = 2 * self.size
            more = vec[i64]([int(UNSET)] * int(room - len(self.unset)))
            self.unset, self.worths = extend(self.unset[:], more), extend(self.worths[:], more)
            self.kept = extend(self.kept[:], more) if self.tracing else self.worths
            self.blocks, self.entries = lengthened(self.blocks, room), lengthened(self.entries, room)
            self.counts, self.met = lengthened(self.counts, room), lengthened(self.met, room)
        for term in range(start, self.size):
            self.blocks[term] = len(self.keys)
        self.keys.append(key)
        self.starts.append(start)
        return start

    def worth(self, term: i64) -> i64:
        worth = self.worths[term]
        return worth if worth != UNSET else self._work_out(term, 256)

    def level_worth(self, block: i64, number: i64) -> i64:
        if -EXACT <= number <= EXACT:
            return self.worth(block + LEVEL_ZERO + number)
        size, direction = min(max(number, -number), LEVEL_LIMIT), ONE if number > 0 else -ONE
        shift: i64 = 4
        while size >> shift >= 4:
            shift += 1
        term = block + LEVEL_ZERO + direction * (EXACT + 2 * (shift - 4) + (size >> shift) - 2)
        share = (size << 8 >> shift) & 255
        below, above = self.worths[term], self.worths[term + direction]
        if below == UNSET or above == UNSET:
            below, above = self._work_out(term, 256 - share), self._work_out(term + direction, share)
        return below + ((above - below) * share >> 8)

    def _work_out(self, term: i64, share: i64) -> i64:
        if not self.entries[term]:
            self._describe(term)
        if self.tracing:
            if share and not self.counts[term]:
                self.met[self.met_count] = term
                self.met_count += 1
            self.counts[term] += share
            return 0
        entry = self.entries[term]
        total: i64 = 0
        for place in range(entry + 1, entry + 1 + self.parts[entry], 2):
            total += i64(self.weights[self.parts[place]]) * self.parts[place + 1]
        worth = self.worths[term] = total >> UNIT_SHIFT
        return worth

    def _describe(self, term: i64) -> None:
        block = self.blocks[term]
        parts = self.describe(self.keys[block], int(term) - self.starts[block])
        entry = self.entries[term] = self.described + 1
        self.described += len(parts) + 1
        if self.described >= len(self.parts):
            self.parts = lengthened(self.parts, 2 * self.described + 2)
        self.parts[entry] = len(parts)
        for index in range(len(parts)):
            self.parts[entry + 1 + index] = parts[index]

    def reweigh(self) -> None:
        """Call it when the weights have changed."""
        self.worths = self.kept = self.unset[:]

    def begin_trace(self) -> None:
        """From now on every term is worth 0, and is counted in `counts` and listed in `met`."""
        self.tracing = True
        self.kept, self.worths = self.worths, self.unset

    def end_trace(self) -> None:
        self.tracing = False
        self.worths = self.kept
        for index in range(self.met_count):
            self.counts[self.met[index]] = 0
        self.met_count = 0


class Part:
    """A part of a valuation that only some games need. Its terms are one block."""

    def __init__(self, terms: Terms, block: i64) -> None:
        self.terms: Final = terms
        self.block: Final = block
        self.visits: i64 = 0  # a measure of its work so far

    def forget(self) -> None:
        """Work the next position out afresh."""

    def worth(self, state: State) -> i64:
        raise NotImplementedError
