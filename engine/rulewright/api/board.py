"""A board's cells, their neighbours and their outlines."""

from rulewright.board.drawing import Box, Drawing, Point
from rulewright.board.grids import grid
from rulewright.board.maps import LARGEST_SIDE, NO_CELL, PLAIN, column_name
from rulewright.board.tilings import SQUARES
from rulewright.board.topology import Board, Cell

__all__ = [
    "LARGEST_SIDE",
    "NO_CELL",
    "PLAIN",
    "SQUARES",
    "Board",
    "Box",
    "Cell",
    "Drawing",
    "Point",
    "column_name",
    "grid",
]
