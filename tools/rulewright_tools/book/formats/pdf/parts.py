"""Judges lengths without setting any type, and cuts a long book into parts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import Any

from rulewright_tools.book.document import (
    Block,
    Bullets,
    Chapter,
    Entries,
    Entry,
    Figure,
    Heading,
    Image,
    Part,
    Table,
    Terms,
    Verbatim,
    walk,
    words,
)

LINES_A_PART = 6_000
"""About a hundred pages. A part ends its last page early, so few and long parts look best."""
LINES_KEPT_WHOLE = 36
"""About two thirds of a page."""
LETTERS_A_LINE = 60
"""Beside a diagram. Across the page there is room for nearly twice as many."""


@dataclass
class Stretch:
    """As much of a chapter as is in one part."""

    chapter: Chapter
    number: int
    continues: bool = False


def is_short(entry: Entry, columns: int) -> bool:
    """Whether it surely fits on a page. To measure an entry costs Typst more than to set it."""
    return _lines([entry], columns, picture=inf) + len(entry.name) * columns / LETTERS_A_LINE <= LINES_KEPT_WHOLE


def in_parts(chapters: Sequence[Chapter]) -> list[list[Stretch]]:
    """A part that is full ends at the next chapter, heading or row of a list."""
    parts: list[list[Stretch]] = [[]]
    used = 0.0
    for number, chapter in enumerate(chapters, 1):
        if used > LINES_A_PART:
            parts.append([])
            used = 0
        runs, used = _divided(chapter, used)
        first, *later = (Stretch(replace(chapter, blocks=run), number, index > 0) for index, run in enumerate(runs))
        parts[-1].append(first)
        parts += [[stretch] for stretch in later]
    return parts


def _divided(chapter: Chapter, used: float) -> tuple[list[list[Block]], float]:
    """Its blocks for a part that has `used` lines already and for any after it, and the lines of the last of those."""
    runs: list[list[Block]] = [[]]
    for block in chapter.blocks:
        start = 0
        for row in _rows(block):
            if used > LINES_A_PART and (row.start or isinstance(block, Heading)) and not chapter.sheet:
                runs[-1] += [_cut(block, slice(start, row.start))] if row.start else []
                runs.append([])
                start, used = row.start, 0
            used += _lines([_cut(block, row)])
        runs[-1].append(_cut(block, slice(start, None)))
    return runs, used


def _lines(parts: Iterable[Part], columns: int = 1, picture: float = LINES_KEPT_WHOLE) -> float:
    """It errs on the long side."""
    lines = len(words(parts)) * columns / LETTERS_A_LINE
    for part in walk(parts):
        match part:
            case Figure(drawn):
                lines += picture if isinstance(drawn, Image) else drawn.drawing.box.height
            case Table(_, rows):
                lines += 2 * len(rows)
            case Verbatim(text):
                lines += text.count("\n")
        lines += 1
    return lines


def _items(block: Block) -> Sequence[Any]:
    match block:
        case Entries(items) | Terms(items) | Bullets(items) | Table(_, items):
            return items
    return [block]


def _rows(block: Block) -> list[slice]:
    across = block.columns if isinstance(block, Entries) else 1
    return [slice(start, start + across) for start in range(0, len(_items(block)), across)]


def _cut(block: Block, rows: slice) -> Block:
    match block:
        case Entries(entries):
            return replace(block, entries=entries[rows])
        case Terms(terms):
            return Terms(terms[rows])
        case Bullets(items, first):
            return Bullets(items[rows], None if first is None else first + rows.start)
        case Table():
            return replace(block, rows=block.rows[rows])
    return block
