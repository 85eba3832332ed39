"""Fixed parts of the board."""

import re
from itertools import count, product
from typing import NamedTuple

from rulewright.board.topology import Board
from rulewright.english.clauses import Remark, Statement
from rulewright.english.marks import literal
from rulewright.english.wording import definite, indefinite, series
from rulewright.language.core.definition import Definition
from rulewright.language.core.names import Span
from rulewright.language.core.node import part
from rulewright.language.core.readers import NAME, SPAN, Reader, listed, one_of
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.machine.board import geometry
from rulewright.machine.board.tables import CellSet
from rulewright.machine.core import layout
from rulewright.machine.model.sides import Sides
from rulewright.packs.tree import Place

SIDES = {"any": layout.ANY, "friendly": layout.FRIENDLY, "enemy": layout.ENEMY}


def on_side(side: str, voice: Voice) -> str:
    whose = "your own" if side == "friendly" else "an opponent's"
    return f"on {whose} side of the {voice.board.singular}"


_FEWEST_IN_A_DIAGONAL = 5  # cells; fewer are as quickly named


class Block(NamedTuple):
    """The cells between two opposite corners, which may be one and the same."""

    first: str
    last: str
    at: Place

    def holds(self, name: str, board: Board) -> bool:
        return name == self.first if self.first == self.last else board.in_block(name, self.first, self.last)

    @property
    def is_straight(self) -> bool:
        """Whether it lies in one row or column of a grid."""
        first, last = (re.fullmatch(r"([a-z]+)(\d+)", corner) for corner in (self.first, self.last))
        return bool(first and last and (first[1] == last[1] or first[2] == last[2]))

    def describe(self) -> str:
        return literal(self.first if self.first == self.last else f"{self.first} to {self.last}")


def _describe_diagonals(names: list[str], voice: Voice) -> str:
    """Empty, unless the cells of a square grid are one colour of a chequered block, or make a few whole diagonals."""
    found = [re.fullmatch(r"([a-z])(\d+)", name) for name in names]
    cells = {(ord(one[1]), int(one[2])): one[0] for one in found if one}
    if len(cells) < max(len(names), _FEWEST_IN_A_DIAGONAL) or not voice.usage.tiling.has_diagonals:
        return ""
    (left, *_, right), (bottom, *_, top) = (sorted(axis) for axis in zip(*cells, strict=True))
    block, first = product(range(left, right + 1), range(bottom, top + 1)), min(cells)
    if len(cells) > 2 * _FEWEST_IN_A_DIAGONAL and {one for one in block if (sum(one) - sum(first)) % 2 == 0} == {
        *cells
    }:
        corners = f"from {chr(left)}{bottom} to {chr(right)}{top}"
        return f"every second {voice.cell.singular} {corners}: those of {cells[first]}'s colour on a chequered board"
    for rise in (1, -1):
        starts = sorted((x, y) for x, y in cells if (x - 1, y - rise) not in cells)
        if len(cells) >= _FEWEST_IN_A_DIAGONAL * len(starts):
            ends = (
                next((x + n, y + n * rise) for n in count() if (x + n + 1, y + (n + 1) * rise) not in cells)
                for x, y in starts
            )
            lines = series(f"{cells[start]} to {cells[end]}" for start, end in zip(starts, ends, strict=True))
            return f"every {voice.cell.singular} on the diagonal{'s' * (len(starts) > 1)} from {lines}"
    return ""


def _read_block(raw: RawValue, scope: Scope) -> Block:
    corners = re.split(r"\s*(?:[-–—]|\.\.| to )\s*", raw.text.strip().lower(), maxsplit=1)
    return Block(corners[0], corners[-1], raw.at)


class Region(Definition):
    """A fixed part of the board. Everything that it says must hold of a cell."""

    role = "region"

    rows: Span | None = part(SPAN, "Which rows of a grid, counted from a team's own edge.", None)
    far_rows: Span | None = part(SPAN, "Which rows of a grid, counted from the edge that a team faces.", None)
    line: str = part(NAME, "On a board of lines: the letter of one line.", "")
    side: str = part(one_of(*SIDES), "On a board of lines: whose lines.", "any")
    cells: tuple[Block, ...] = part(
        listed(Reader(NAME.schema, _read_block)), "Particular cells. `a1-c3` is the block with those two corners.", ()
    )

    def lower(self, board: Board, sides: Sides) -> geometry.Region:
        cells, teams = range(len(board.cells)), enumerate(sides.friends)
        by_team = [[cell for cell in cells if self.holds(board, cell, team, friends)] for team, friends in teams]
        return geometry.Region([CellSet(held) for held in by_team])

    def holds(self, board: Board, cell: int, team: int, friends: int = 0) -> bool:
        """`friends` has a bit for each of the team's allies."""
        (name, _, _, side, line), (near, far) = board.cells[cell], board.ranks(cell, team)
        return (
            (self.rows is None or self.rows.low <= near <= self.rows.high)
            and (self.far_rows is None or self.far_rows.low <= far <= self.far_rows.high)
            and self.line in ("", line)
            and (self.side == "any" or (side == team) == (self.side == "friendly"))
            and not (self.side == "enemy" and side and friends >> side & 1)
            and (not self.cells or any(block.holds(name, board) for block in self.cells))
        )

    def mention(self, voice: Voice) -> str:
        """With "a" where every team has one, since "the" would read as one's own."""
        return (indefinite if self.line and self.side == "any" else definite)(voice.link(self.ref))

    def describe(self, voice: Voice) -> list[Statement]:
        places = []
        for span, edge in ((self.rows, "your own"), (self.far_rows, "the far")):
            if span == Span(1, 1):
                places.append(f"in the row at {edge} edge")
            elif span is not None:
                rows = f"row {span.low}" if span.low == span.high else f"rows {span.low} to {span.high}"
                places.append(f"in {rows}, counting from {edge} edge")
        if self.line:
            line = literal(voice.usage.lines.get(self.line, self.line))
            places.append(f"in any {voice.team.singular}'s {line}" if self.side == "any" else f"in the {line}")
        if self.side != "any":
            places.append(on_side(self.side, voice))
        blocks = [block for block in self.cells if block.first != block.last]
        if self.cells and not places and not blocks:
            if lines := _describe_diagonals([block.first for block in self.cells], voice):
                return [Remark(lines)]
            names = series(voice.usage.cell_name(block.first) for block in self.cells)
            return [Remark(f"the {voice.cell[len(self.cells) > 1]} {names}")]
        if len(blocks) > 1 and not places and all(one.is_straight for one in self.cells) and blocks == [*self.cells]:
            return [Remark(f"every {voice.cell.singular} {series(f'from {one.describe()}' for one in blocks)}")]
        if len(blocks) > 1 and not places:
            listed_blocks = series(map(Block.describe, self.cells))
            return [Remark(f"these {voice.cell.plural}, with each block given by its corners: {listed_blocks}")]
        if len(self.cells) == 1 and blocks and blocks[0].is_straight and not places:
            places.append(f"from {blocks[0].describe()}")
        elif blocks:
            named = (f"{'in the block from' if one in blocks else 'at'} {one.describe()}" for one in self.cells)
            places.append(series(named, "or"))
        elif self.cells:
            places.append(f"among {series(map(Block.describe, self.cells))}")
        return [Remark(f"every {voice.cell.singular} {series(places) or f'of the {voice.board.singular}'}")]

    @property
    def is_fixed(self) -> bool:
        """Whether it is the same cells for every team."""
        return self.rows is None and self.far_rows is None and self.side == "any"
