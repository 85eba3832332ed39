"""What every board can say of itself, however it was made."""

from functools import cached_property
from typing import NamedTuple

from rulewright.board.drawing import Drawing
from rulewright.board.tilings import Tiling
from rulewright.machine.board import tables


class Cell(NamedTuple):
    """`column` and `row` count from 0 at the bottom left. They are for users' programs: draw from `Board.drawing`."""

    name: str
    column: int
    row: int
    owner: int | None = None
    """On lines: the team whose line it is in."""
    line: str = ""


class Board:
    """A cell is known by its name, or by its number among `cells`."""

    cells: tuple[Cell, ...]
    tiling: Tiling
    size: tuple[int, int]
    """How many cells wide and high."""
    drawing: Drawing
    neighbours: tuple[tuple[int, ...], ...]
    """For each cell, those that are one step away, with no wall between."""
    letters: str
    """The letter that its map has for each cell."""
    walls: tuple[tuple[str, str], ...] = ()
    """The cells on the two sides of each."""
    tables: tables.Board
    """As the machine reads it."""

    @cached_property
    def index(self) -> dict[str, int]:
        return {cell.name: number for number, cell in enumerate(self.cells)}

    @property
    def has_sides(self) -> bool:
        """Whether each team has cells of its own, which no step leaves."""
        return any(cell.owner for cell in self.cells[:1])

    def distance(self, start: int, end: int) -> int:
        return int(self.tables.distance(start, end))

    def middles(self) -> list[int]:
        """The cell in the middle or, with sides, in the middle of each of team 1's lines."""
        raise NotImplementedError

    def coordinates(self, name: str) -> tuple[int, ...]:
        """The parts of a cell's name, as numbers. The cell may be off this board, if a larger one has it."""
        raise NotImplementedError

    def in_block(self, name: str, first: str, last: str) -> bool:
        """Whether a cell is between two opposite corners."""
        parts = zip(*map(self.coordinates, (name, first, last)), strict=True)
        return all(min(ends) <= own <= max(ends) for own, *ends in parts)

    def ranks(self, cell: int, team: int) -> tuple[int, int]:
        """Counting from 1, how far a cell is from a team's own edge, and from the edge that it faces."""
        raise NotImplementedError

    def pictured(self, row: int, column: int) -> str | None:
        """The cell at a place in a picture of the board, counted from 0 at the top left."""
        raise NotImplementedError

    def row_in_picture(self, cell: int) -> int | None:
        """Counted from 0 at the top; None on a board that has no picture."""
        name, column, row, _, _ = self.cells[cell]
        top = self.size[1] - 1 - row
        return top if self.pictured(top, column) == name and not self.has_sides else None

    def mirrored(self, name: str, symmetry: str) -> str | None:
        raise NotImplementedError

    def army_name(self, cell: Cell) -> str | None:
        """What an army calls a cell, which `deployed` takes. None if it is on a side other than team 1's."""
        return cell.name

    def deployed(self, name: str, team: int) -> str | None:
        """Where an army's cell falls for a team; None if that is off the board."""
        raise NotImplementedError
