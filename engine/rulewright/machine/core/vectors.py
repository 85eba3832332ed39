"""Making, copying and sorting runs of numbers, with no Python object for any of them."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.ints import extend, vec

RANK_SHIFT: Final[i64] = 32
BELOW_RANK: Final[i64] = 4_294_967_295


def zeros(length: int) -> vec[i64]:
    return vec[i64]([0] * length)


def copied(values: vec[i64]) -> vec[i64]:
    """Compiled, this is one `memcpy`, and a slice is a loop."""
    return extend(vec[i64](capacity=len(values)), values)


def lengthened(values: vec[i64], length: int) -> vec[i64]:
    return extend(extend(vec[i64](capacity=length), values), zeros(length - len(values)))


def ranked(value: i64, rank: i64) -> i64:
    """An entry for `sort_ranked`. Both are under 2**31, and only the rank may be negative."""
    return rank << RANK_SHIFT | value


def sort_ranked(entries: vec[i64], start: i64, end: i64) -> None:
    """Replace some entries by their values, from the least rank. Equals keep their order."""
    for unsorted in range(start + 1, end):
        entry, slot = entries[unsorted], unsorted
        while slot > start and entries[slot - 1] > entry | BELOW_RANK:
            entries[slot] = entries[slot - 1]
            slot -= 1
        entries[slot] = entry
    for slot in range(start, end):
        entries[slot] &= BELOW_RANK


def sort(values: vec[i64]) -> None:
    """For a few, of the size that `ranked` takes."""
    for slot in range(len(values)):
        values[slot] = ranked(values[slot], values[slot])
    sort_ranked(values, 0, len(values))
