"""The board of one game: its cells, by name and by position."""

import re
from dataclasses import dataclass
from functools import cached_property
from string import ascii_lowercase
from typing import NamedTuple

LARGEST_SIDE = 26


class Cell(NamedTuple):
    """Columns and rows count from 0 at the bottom left. On lines, each team's rows run from its front to its back."""

    name: str
    column: int
    row: int
    owner: int | None = None
    line: str = ""


@dataclass(frozen=True)
class Board:
    columns: int
    rows: int
    lines: tuple[tuple[str, str], ...]
    """The letter and name of each line of a team, front first; empty for a grid."""

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(self._cell(column, row) for row in range(self.rows) for column in range(self.columns))

    @cached_property
    def index(self) -> dict[str, int]:
        return {cell.name: number for number, cell in enumerate(self.cells)}

    def _cell(self, column: int, row: int) -> Cell:
        if not self.lines:
            return Cell(f"{ascii_lowercase[column]}{row + 1}", column, row)
        side, line = divmod(row, len(self.lines))
        letter = self.lines[line][0]
        return Cell(f"{side + 1}{letter}{column + 1}", column, row, side + 1, letter)

    def coordinates(self, name: str) -> tuple[int, ...]:
        """The parts of a cell's name, as numbers. The cell may be off this board, if a larger one has it."""
        team, letters, number = re.split(r"(\D+)", name)
        if self.lines:
            return int(team), list(dict(self.lines)).index(letters), int(number)
        return ascii_lowercase.index(letters), int(number)

    def cell_at(self, column: int, row: int) -> Cell:
        return self.cells[row * self.columns + column]

    def mirrored(self, name: str, symmetry: str) -> str:
        _, column, row, _, _ = self.cells[self.index[name]]
        column = column if symmetry == "top_bottom" else self.columns - 1 - column
        return self.cell_at(column, row if symmetry == "left_right" else self.rows - 1 - row).name

    def deployed(self, name: str, team: int) -> str | None:
        """Where an army's cell falls for a team; None if that is off the board."""
        name = name.strip().lower()
        if self.lines:
            return f"{team}{name}" if f"{team}{name}" in self.index else None
        if name not in self.index:
            return None
        _, across, ahead, _, _ = self.cells[self.index[name]]
        right, top = self.columns - 1, self.rows - 1
        column, row = ((across, ahead), (right - across, top - ahead), (ahead, top - across), (right - ahead, across))[
            team - 1
        ]
        return self.cell_at(column, row).name if 0 <= column <= right and 0 <= row <= top else None
