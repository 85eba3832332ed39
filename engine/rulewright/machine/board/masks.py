"""Sets of cells as bits, 64 to a word.

Bit 63 is a sign when compiled and is not in plain Python, so a word is only ever masked, and tested for 0.
"""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import CELLS, LARGEST, ONE, TEAM, ZERO
from rulewright.machine.core.vectors import zeros

WORD_SHIFT: Final[i64] = 6
IN_WORD: Final[i64] = 63
DE_BRUIJN: Final[i64] = 0x03F79D71B4CB0A89  # each shift of it has different top six bits
PLACES: Final = vec[i64](sorted(range(64), key=lambda place: int(DE_BRUIJN) << place >> 58 & 63))


def lowest(word: i64) -> i64:
    """The place of its lowest bit."""
    return PLACES[(word & -word) * DE_BRUIJN >> 58 & IN_WORD]


def any_of(bits: i64) -> i64:
    """1 if there are any, and otherwise 0, in place of a branch that cannot be predicted."""
    return -bits >> 63 & 1


def bit_count(word: i64) -> i64:
    word -= word >> 1 & 0x5555555555555555
    word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333)
    return (word + (word >> 4) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56 & 127


class Mask:
    """It has words only from its lowest cell's to its highest's, so a small set is small on any board."""

    def __init__(self, entries: vec[i64], shift: i64) -> None:
        """An entry is a cell, above `shift` other bits."""
        low, high = LARGEST, ZERO
        for entry in entries:
            low, high = min(low, entry), max(high, entry)
        first = min(low, high) >> shift + WORD_SHIFT
        words = zeros((high >> shift + WORD_SHIFT) + 1 - first)
        for entry in entries:
            words[(entry >> shift + WORD_SHIFT) - first] |= ONE << (entry >> shift & IN_WORD)
        self.first: Final = first
        self.words: Final = words

    def has(self, cell: i64) -> bool:
        return self.word(cell >> WORD_SHIFT) >> (cell & IN_WORD) & 1 != 0

    def word(self, word: i64) -> i64:
        """Its cells in one word of the board."""
        index = word - self.first
        return self.words[index] if 0 <= index < len(self.words) else ZERO


class Occupancy:
    """Keeps the piece on each cell and, from `slot` on, the cells that each team holds. For each word of the board
    there is a slot for each team. That of team 0 has everyone's cells."""

    def __init__(self, slot: i64, size: i64, teams: i64) -> None:
        self.slot: Final = slot
        self.teams: Final = teams
        self.words: Final = (size + IN_WORD) >> WORD_SHIFT
        self.end: Final = slot + self.words * (teams + 1)

    def put(self, data: vec[i64], cell: i64, piece: i64) -> None:
        """The piece, or 0."""
        slot, bit = self.slot + (cell >> WORD_SHIFT) * (self.teams + 1), ONE << (cell & IN_WORD)
        data[slot + data[data[CELLS + cell] + TEAM]] ^= bit
        data[slot + data[piece + TEAM]] ^= bit
        data[CELLS + cell] = piece

    def held(self, data: vec[i64], teams: i64, word: i64) -> i64:
        """The cells in that word on which there is a piece of one of the teams, which are bits."""
        slot, cells = self.slot + word * (self.teams + 1), ZERO
        for team in range(ONE, self.teams + 1):
            cells |= data[slot + team] & -(teams >> team & 1)
        return cells

    def meets(self, data: vec[i64], teams: i64, mask: Mask) -> bool:
        """Whether the teams hold any of those cells."""
        for index in range(len(mask.words)):
            if mask.words[index] & self.held(data, teams, mask.first + index):
                return True
        return False
