"""A board, with pieces and marked cells on it. Rows count from the top, and both axes from 0."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from rulewright_tools.book.drawing.colours import WHITE, Colours, mix
from rulewright_tools.book.drawing.icons import Icon, icon_shapes
from rulewright_tools.book.drawing.svg import label, picture

CELL = 40
EDGE = 4
LABEL_ROOM = 16
SIDES_APART = 10
LIGHT, DARK, FRAME, FRAME_INK = "#f6ecd4", "#e4d2ab", "#43362a", "#f0e3c4"
MARK_COLOURS = {"move": "#2e7040", "target": "#b3362b", "aim": "#b3362b", "area": "#d98a1f", "changed": "#e9b93a"}

# Teams differ in outline as well as in colour, for readers who cannot tell the colours apart and for grey printers.
TEAM_OUTLINES = (
    "M3 20a17 17 0 1 0 34 0a17 17 0 1 0-34 0Z",
    "M9 4h22q5 0 5 5v22q0 5-5 5H9q-5 0-5-5V9q0-5 5-5Z",
    "M20 1l17 9.5v19L20 39 3 29.5v-19Z",
    "M4 4h32v20q0 10-16 15Q4 34 4 24Z",
)


class Token(NamedTuple):
    column: int
    row: int
    icon: Icon
    team: int
    note: str = ""


class Mark(NamedTuple):
    column: int
    row: int
    style: Literal["move", "target", "aim", "area", "changed"]
    text: str = ""
    dashed: bool = False
    """Marks a cell that a piece in between can put out of reach."""


@dataclass(frozen=True, slots=True)
class Diagram:
    """`columns` and `rows` hold their labels, which may be empty; `owners` holds each row's team, if rows have one."""

    columns: tuple[str, ...]
    rows: tuple[str, ...]
    alt: str
    tokens: tuple[Token, ...] = ()
    marks: tuple[Mark, ...] = ()
    owners: tuple[int, ...] = ()

    @property
    def left(self) -> int:
        longest = max(map(len, self.rows))
        return EDGE if not longest else LABEL_ROOM if longest <= 2 else CELL

    @property
    def width(self) -> int:
        return self.left + CELL * len(self.columns) + EDGE

    @property
    def height(self) -> int:
        return self.top_of(len(self.rows) - 1) + CELL + (LABEL_ROOM if any(self.columns) else EDGE)

    def top_of(self, row: int) -> int:
        sides_above = max(0, sum(1 for _ in groupby(self.owners[: row + 1])) - 1)
        return EDGE + CELL * row + SIDES_APART * sides_above

    def corner(self, column: int, row: int) -> tuple[int, int]:
        return self.left + CELL * column, self.top_of(row)


@lru_cache(maxsize=4096)
def board_svg(diagram: Diagram, colours: Colours) -> str:
    parts = [_empty_board(Diagram(diagram.columns, diagram.rows, "", owners=diagram.owners), colours)]
    parts += [_mark(mark, *diagram.corner(mark.column, mark.row)) for mark in diagram.marks]
    for token in diagram.tokens:
        x, y = diagram.corner(token.column, token.row)
        shapes = token_shapes(token.icon, token.team, colours, token.note)
        parts.append(f'<g transform="translate({x} {y})">{shapes}</g>')
    size = f' width="{diagram.width}" height="{diagram.height}"'
    return picture(diagram.width, diagram.height, "".join(parts), diagram.alt, size)


def token_shapes(icon: Icon, team: int, colours: Colours, note: str = "") -> str:
    outline = TEAM_OUTLINES[max(team - 1, 0) % len(TEAM_OUTLINES)]
    placing = "translate(10.4 6) scale(.8)" if note else "translate(8 8)"
    shapes = (
        f'<path d="{outline}" fill="{colours.team(team)}" stroke="{WHITE}"/>'
        f'<g transform="{placing}">{icon_shapes(icon, WHITE)}</g>'
    )
    if note:
        shapes += f'<rect x="6" y="27" width="28" height="13" rx="6" fill="{WHITE}" stroke="{FRAME}"/>'
        shapes += label(note, 20, 33.5, 12.5, FRAME, room=25)
    return shapes


@lru_cache(maxsize=64)
def _empty_board(diagram: Diagram, colours: Colours) -> str:
    across = len(diagram.columns)
    squares: dict[str, list[str]] = {}
    for row in range(len(diagram.rows)):
        light, dark = LIGHT, DARK
        if diagram.owners:
            light, dark = (mix(LIGHT, colours.team(diagram.owners[row]), share) for share in (0.1, 0.22))
        y = diagram.top_of(row)
        squares.setdefault(light, []).append(f"M{diagram.left} {y}h{CELL * across}v{CELL}H{diagram.left}Z")
        shaded = range((len(diagram.rows) - 1 - row) % 2, across, 2)
        squares.setdefault(dark, []).extend(_square(diagram.left + CELL * column, y) for column in shaded)
    parts = [f'<rect width="{diagram.width}" height="{diagram.height}" rx="5" fill="{FRAME}"/>']
    parts += [f'<path fill="{colour}" d="{"".join(outlines)}"/>' for colour, outlines in squares.items()]
    for column, text in enumerate(diagram.columns):
        if text:
            parts.append(label(text, diagram.left + CELL * (column + 0.5), diagram.height - 8.5, 13, FRAME_INK))
    for row, text in enumerate(diagram.rows):
        if text:
            middle = diagram.top_of(row) + CELL / 2
            parts.append(label(text, diagram.left / 2, middle, 13, FRAME_INK, room=diagram.left - 3))
    return "".join(parts)


def _square(x: int, y: int) -> str:
    return f"M{x} {y}h{CELL}v{CELL}h-{CELL}Z"


def _mark(mark: Mark, x: int, y: int) -> str:
    colour = MARK_COLOURS[mark.style]
    wash = f'<path d="{_square(x, y)}" fill="{colour}" opacity="{0.6 if mark.style in ("area", "changed") else 0.25}"/>'
    if mark.dashed:
        outline = f"M{x + 3} {y + 3}h34v34h-34Z"
        wash += f'<path d="{outline}" fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="5 3.5"/>'
    middle = f'cx="{x + 20}" cy="{y + 20}"'
    if mark.style == "move":
        dot = f'<circle {middle} r="{11 if mark.text else 6}" fill="{colour}"/>'
        return wash + dot + (label(mark.text, x + 20, y + 20, 17, WHITE) if mark.text else "")
    if mark.style in ("target", "aim"):
        sight = f"M{x + 11} {y + 20}a9 9 0 1 0 18 0a9 9 0 1 0-18 0m-4 0h9m8 0h9m-13-13v9m0 8v9"
        return f'{wash}<path d="{sight}" fill="none" stroke="{colour}" stroke-width="2.5"/>'
    return wash + (label(mark.text, x + 20, y + 20, 20, FRAME) if mark.text else "")
