"""A shape's picture, in words."""

from itertools import product

from rulewright.board.maps import column_name
from rulewright.english.clauses import Points, Remark, Statement
from rulewright.english.nouns import Noun
from rulewright.english.wording import series
from rulewright.language.core.voice import Voice


def describe_footprint(offsets: list[tuple[int, int]], voice: Voice) -> Statement:
    """`offsets` are across and up from the cell that the shape is aimed at."""
    aimed = f"the {voice.cell.singular} that it is aimed at"
    if len(offsets) == 1:
        return Remark(f"covers just {aimed}")
    if block := block_of(offsets, voice):
        width, depth, anchor = block
        size = f"{width} {voice.cell.plural} side by side"
        if depth > 1:
            size = f"a block {voice.cell.counted(str(width))} wide and {depth} deep"
        return Remark(f"covers {size}, and is aimed at its {anchor}")
    up, down = ("behind it", "in front of it") if voice.usage.lines else ("above it", "below it")
    entries = []
    for row in sorted({y for _, y in offsets}, key=lambda y: (abs(y), y)):
        where = f"{Noun('row', 'rows').counted(str(abs(row)))} {up if row > 0 else down}" if row else "in its own row"
        entries.append([Remark(f"{where}: {_in_row(sorted(x for x, y in offsets if y == row), row, voice)}")])
    return Points(f"covers {len(offsets)} {voice.cell.plural}, counted from {aimed}", entries)


def block_of(offsets: list[tuple[int, int]], voice: Voice) -> tuple[int, int, str] | None:
    """For a rectangle: its width, its depth, and what to call the cell that it is aimed at."""
    columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*offsets, strict=True))
    anchor = _anchor(columns, rows, voice) if set(offsets) == set(product(columns, rows)) else ""
    return (len(columns), len(rows), anchor) if anchor else None


def describe_by_example(offsets: list[tuple[int, int]], aim: tuple[int, int]) -> Statement:
    """For hexes, where "the same row" would mislead. `aim` is a column and row."""
    aimed, *names = (f"{column_name(aim[0] + x)}{aim[1] + y + 1}" for x, y in [(0, 0), *sorted(offsets)])
    return Remark(f"aimed at {aimed}, it covers {series(names)}; aimed anywhere else, it keeps that shape")


def _anchor(columns: range, rows: range, voice: Voice) -> str:
    """Where in a block the aimed cell is, if there is a word for that."""
    places = []
    for axis, ends in (
        (rows, ("front", "back") if voice.usage.lines else ("bottom", "top")),
        (columns, ("left", "right")),
    ):
        if axis[0] != -axis[-1]:
            if 0 not in (axis[0], axis[-1]):
                return ""
            places.append(ends[axis[0] != 0])
    if len(places) == 1 and min(len(rows), len(columns)) > 1:
        places.append("middle")
    return f"{' '.join(places) or 'centre'} {voice.cell.singular}"


def _in_row(columns: list[int], row: int, voice: Voice) -> str:
    cell = voice.cell.singular
    said = [f"the {cell} {'in the same column' if row else 'itself'}"] if 0 in columns else []
    left, right = sorted(-x for x in columns if x < 0), [x for x in columns if x > 0]
    for side, steps in [("each side", left)] if left == right else [("the left", left), ("the right", right)]:
        if steps and steps[-1] == len(steps):
            said.append(f"the next {'one' if len(steps) == 1 else len(steps)} to {side}")
        elif steps:
            said.append(f"the {voice.cell[len(steps) > 1]} {series(map(str, steps))} to {side}")
    return series(said)
