"""Fixed parts of the board."""

from rulewright.english.clauses import Remark, Statement
from rulewright.english.marks import literal
from rulewright.english.wording import (
    definite,
    indefinite,
    series,
)
from rulewright.language.board import Board
from rulewright.language.definition import Definition
from rulewright.language.names import Span
from rulewright.language.node import part
from rulewright.language.readers import (
    NAME,
    SPAN,
    listed,
    one_of,
)
from rulewright.language.voice import Voice
from rulewright.language.way_wording import on_side
from rulewright.machine import geometry, layout

SIDES = {"any": layout.ANY, "friendly": layout.FRIENDLY, "enemy": layout.ENEMY}


class Region(Definition):
    """A fixed part of the board. Everything that it says must hold of a cell."""

    role = "region"

    rows: Span | None = part(SPAN, "Which rows of a grid, counted from a team's own edge.", None)
    far_rows: Span | None = part(SPAN, "Which rows of a grid, counted from the edge that a team faces.", None)
    line: str = part(NAME, "On a board of lines: the letter of one line.", "")
    side: str = part(one_of(*SIDES), "On a board of lines: whose lines.", "any")
    cells: tuple[str, ...] = part(listed(NAME), "Particular cells, by name.", ())

    def lower(self, board: Board) -> geometry.Region:
        size, teams = len(board.cells), range(layout.MOST_TEAMS + 1)
        by_team = [[cell for cell in range(size) if self.holds(board, cell, team)] for team in teams]
        return geometry.Region([geometry.CellSet(cells, size) for cells in by_team])

    def holds(self, board: Board, cell: int, team: int) -> bool:
        name, column, row, owner, line = board.cells[cell]
        depth, along = (board.columns, column) if team > 2 else (board.rows, row)
        near = depth - along if team in (2, 4) else along + 1
        return (
            (self.rows is None or self.rows.low <= near <= self.rows.high)
            and (self.far_rows is None or self.far_rows.low <= depth + 1 - near <= self.far_rows.high)
            and self.line in ("", line)
            and (self.side == "any" or (owner == team) == (self.side == "friendly"))
            and (not self.cells or name in self.cells)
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
            line = literal(voice.rules.board.lines.get(self.line, self.line))
            places.append(f"in any {voice.team.singular}'s {line}" if self.side == "any" else f"in the {line}")
        if self.side != "any":
            places.append(on_side(self.side, voice))
        if self.cells and not places:
            return [Remark(f"the {voice.cell[len(self.cells) > 1]} {series(map(literal, self.cells))}")]
        if self.cells:
            places.append(f"among {series(map(literal, self.cells))}")
        return [Remark(f"every {voice.cell.singular} {series(places) or f'of the {voice.board.singular}'}")]

    @property
    def is_fixed(self) -> bool:
        """Whether it is the same cells for every team."""
        return self.rows is None and self.far_rows is None and self.side == "any"
