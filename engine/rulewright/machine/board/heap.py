"""A priority queue of cells. `heapq` would box every number, in the innermost loop of a path's search."""

from mypy_extensions import i64

from rulewright.machine.core.ints import vec
from rulewright.machine.core.state import lengthened


class Heap:
    """Each entry is two numbers: a weight and a cell. The least weight comes out first, and then the least cell."""

    def __init__(self, room: vec[i64]) -> None:
        self.entries = room
        self.end: i64 = 0

    def push(self, weight: i64, cell: i64) -> None:
        if self.end == len(self.entries):
            self.entries = lengthened(self.entries, 2 * self.end)
        entries, at = self.entries, self.end
        self.end += 2
        while at:
            parent = (at - 2) >> 2 << 1
            if not _precedes(weight, cell, entries[parent], entries[parent + 1]):
                break
            entries[at], entries[at + 1] = entries[parent], entries[parent + 1]
            at = parent
        entries[at], entries[at + 1] = weight, cell

    def pop(self) -> tuple[i64, i64]:
        entries = self.entries
        least_weight, least_cell = entries[0], entries[1]
        end = self.end = self.end - 2
        weight, cell = entries[end], entries[end + 1]
        at: i64 = 0
        while 2 * at + 2 < end:
            child = 2 * at + 2
            if child + 2 < end and _precedes(
                entries[child + 2], entries[child + 3], entries[child], entries[child + 1]
            ):
                child += 2
            if not _precedes(entries[child], entries[child + 1], weight, cell):
                break
            entries[at], entries[at + 1] = entries[child], entries[child + 1]
            at = child
        entries[at], entries[at + 1] = weight, cell
        return least_weight, least_cell


def _precedes(weight: i64, cell: i64, other_weight: i64, other_cell: i64) -> bool:
    return weight < other_weight or (weight == other_weight and cell < other_cell)
