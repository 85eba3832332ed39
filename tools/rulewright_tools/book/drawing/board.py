"""A board, with pieces and marked cells on it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import groupby
from math import isqrt
from statistics import fmean
from typing import Literal, NamedTuple

from rulewright.api.board import Drawing, Point
from rulewright_tools.book.drawing.colours import WHITE, Colours, mix, readable
from rulewright_tools.book.drawing.icons import Icon, icon_shapes
from rulewright_tools.book.drawing.svg import label, picture

CELL = 40
EDGE = 4
LABEL_ROOM = 16
LIGHT, DARK, FRAME, FRAME_INK = "#f6ecd4", "#e4d2ab", "#43362a", "#f0e3c4"
MIDDLE, GRID_LINE, WALL = "#eddfc0", "#8d7a5c", "#1d1710"
MARK_COLOURS = {"move": "#2e7040", "target": "#b3362b", "aim": "#b3362b", "area": "#d98a1f", "changed": "#e9b93a"}

# Teams differ in outline as well as in colour, for readers who cannot tell the colours apart and for grey printers.
TEAM_OUTLINES = (
    "M3 20a17 17 0 1 0 34 0a17 17 0 1 0-34 0Z",
    "M9 4h22q5 0 5 5v22q0 5-5 5H9q-5 0-5-5V9q0-5 5-5Z",
    "M20 1l17 9.5v19L20 39 3 29.5v-19Z",
    "M4 4h32v20q0 10-16 15Q4 34 4 24Z",
)
TEAM_SHAPES = ("round", "square", "six-sided", "shield-shaped")


class Token(NamedTuple):
    cell: str
    icon: Icon
    team: int
    note: str = ""
    covers: tuple[str, ...] = ()


class Mark(NamedTuple):
    cell: str
    style: Literal["move", "target", "aim", "area", "changed"]
    text: str = ""
    dashed: bool = False
    """Marks a cell that a piece in between can put out of reach."""


class Patch(NamedTuple):
    """A cell's terrain, shown by its colour and by an icon or letter, and its owner. Either may be left out."""

    cell: str
    colour: str = ""
    icon: Icon | None = None
    owner: int = 0


@dataclass(frozen=True)
class Diagram:
    drawing: Drawing
    alt: str
    tokens: tuple[Token, ...] = ()
    marks: tuple[Mark, ...] = ()
    patches: tuple[Patch, ...] = ()

    @cached_property
    def left(self) -> int:
        longest = max(map(len, self.drawing.labels_beside), default=0)
        return EDGE if not longest else LABEL_ROOM if longest <= 2 else CELL

    @property
    def width(self) -> int:
        return self.left + round(CELL * self.drawing.box.width) + EDGE

    @property
    def height(self) -> int:
        return EDGE + round(CELL * self.drawing.box.height) + (LABEL_ROOM if self.drawing.labels_below else EDGE)

    def point(self, x: float, y: float) -> Point:
        box = self.drawing.box
        return round(self.left + CELL * (x - box.left), 1), round(EDGE + CELL * (y - box.top), 1)

    def centre(self, cell: str) -> Point:
        return self.point(*self.drawing.centres[cell])

    def outline(self, cell: str, scale: float = 1) -> str:
        """As path data."""
        (x, y), size = self.centre(cell), CELL * scale
        return f"M{'L'.join(f'{x + size * dx:.5g} {y + size * dy:.5g}' for dx, dy in self.drawing.outline)}Z"


@lru_cache(maxsize=4096)
def board_svg(diagram: Diagram, colours: Colours) -> str:
    parts = [
        _empty_board(Diagram(diagram.drawing, "", patches=diagram.patches), colours),
        *(_marks(list(alike), diagram) for _, alike in groupby(diagram.marks, lambda mark: mark.style)),
    ]
    parts += [_token(token, diagram, colours) for token in diagram.tokens]
    size = f' width="{diagram.width}" height="{diagram.height}"'
    return picture(diagram.width, diagram.height, "".join(parts), diagram.alt, size)


def _token(token: Token, diagram: Diagram, colours: Colours) -> str:
    """A large piece is drawn in the middle of its cells, which take its team's colour."""
    cells = token.covers or (token.cell,)
    x, y = (fmean(axis) for axis in zip(*map(diagram.centre, cells), strict=True))
    scale, base = (1 if diagram.drawing.is_chequered else 0.8) * isqrt(len(cells)), ""
    if len(cells) > 1:
        base = f'<path d="{"".join(map(diagram.outline, cells))}" fill="{colours.team(token.team)}" opacity=".55"/>'
    placing = f"translate({x - CELL * scale / 2:g} {y - CELL * scale / 2:g}) scale({scale:g})"
    return f'{base}<g transform="{placing}">{token_shapes(token.icon, token.team, colours, token.note)}</g>'


def with_pale_terrain(diagram: Diagram) -> Diagram:
    paler = (patch._replace(colour=patch.colour and mix(patch.colour, WHITE, 0.7)) for patch in diagram.patches)
    return replace(diagram, patches=tuple(paler))


def in_low_ink(svg: str) -> str:
    """A board's picture, with a white frame and pale cells."""
    paler = {FRAME: WHITE, FRAME_INK: WALL, LIGHT: WHITE, MIDDLE: mix(MIDDLE, WHITE, 0.6), DARK: mix(DARK, WHITE, 0.4)}
    return re.sub("|".join(paler), lambda colour: paler[colour[0]], svg)


def outlined_token_shapes(icon: Icon, team: int, colours: Colours) -> str:
    outline, colour = TEAM_OUTLINES[max(team - 1, 0) % len(TEAM_OUTLINES)], colours.team(team)
    drawing = f'<g transform="translate(8 8)">{icon_shapes(icon, colour)}</g>'
    return f'<path d="{outline}" fill="none" stroke="{colour}"/>{drawing}'


def token_shapes(icon: Icon, team: int, colours: Colours, note: str = "") -> str:
    outline = TEAM_OUTLINES[max(team - 1, 0) % len(TEAM_OUTLINES)]
    placing = "translate(10.4 6) scale(.8)" if note else "translate(8 8)"
    fill, ink = colours.token(team)
    shapes = f'<path d="{outline}" fill="{fill}" stroke="{ink}"/><g transform="{placing}">{icon_shapes(icon, ink)}</g>'
    if note:
        shapes += f'<rect x="6" y="27" width="28" height="13" rx="6" fill="{WHITE}" stroke="{FRAME}"/>'
        shapes += label(note, 20, 33.5, 12.5, FRAME, room=25)
    return shapes


@lru_cache(maxsize=64)
def _empty_board(diagram: Diagram, colours: Colours) -> str:
    fills: dict[str, list[str]] = {}
    patches = {patch.cell: patch for patch in diagram.patches if patch.cell in diagram.drawing.centres}
    for tile in diagram.drawing.tiles:
        colour = (DARK, LIGHT, MIDDLE)[tile.shade]
        if tile.side:
            colour = mix(LIGHT, colours.team(tile.side), 0.1 if tile.shade else 0.22)
        colour = (tile.name in patches and patches[tile.name].colour) or colour
        fills.setdefault(colour, []).append(diagram.outline(tile.name))
    parts = [f'<rect width="{diagram.width}" height="{diagram.height}" rx="5" fill="{FRAME}"/>']
    for fill, outlines in fills.items():
        # On squares, the stroke only closes the seams that would show the frame
        stroke = fill if diagram.drawing.is_chequered and not patches else GRID_LINE
        parts.append(f'<path fill="{fill}" stroke="{stroke}" stroke-width=".6" d="{"".join(outlines)}"/>')
    parts += [_patch(patch, diagram, colours) for patch in patches.values()]
    parts += _strokes(diagram, diagram.drawing.link_lines(), DARK, 2.5)
    parts += _strokes(diagram, diagram.drawing.wall_lines(), WALL, 5)
    for tile in diagram.drawing.tiles if diagram.drawing.has_captions else ():
        x, y = diagram.point(tile.x, tile.y + 0.72)
        half = min(33, 3 * len(tile.caption) + 2)
        parts.append(f'<rect x="{x - half:g}" y="{y - 6:g}" width="{2 * half}" height="12" rx="3" fill="{FRAME}"/>')
        parts.append(label(tile.caption, x, y, 11, FRAME_INK, room=66))
    for text, x in diagram.drawing.labels_below.items():
        parts.append(label(text, diagram.point(x, 0)[0], diagram.height - 8.5, 13, FRAME_INK))
    for text, y in diagram.drawing.labels_beside.items():
        parts.append(label(text, diagram.left / 2, diagram.point(0, y)[1], 13, FRAME_INK, room=diagram.left - 3))
    return "".join(parts)


def _patch(patch: Patch, diagram: Diagram, colours: Colours) -> str:
    (x, y), shapes = diagram.centre(patch.cell), ""
    if patch.icon is not None:
        scale = 0.9 if patch.icon.path else 0.7
        icon = icon_shapes(patch.icon, readable(patch.colour, on=patch.colour, contrast=2.5))
        shapes = f'<g transform="translate({x - 12 * scale:g} {y - 12 * scale:g}) scale({scale})">{icon}</g>'
    if patch.owner:
        team = colours.team(patch.owner)
        shapes += f'<path d="{diagram.outline(patch.cell, 0.9)}" fill="none" stroke="{team}" stroke-width="3"/>'
        shapes += f'<circle cx="{x:g}" cy="{y - 14:g}" r="5" fill="{team}"/>' + label(
            str(patch.owner), x, y - 14, 9, WHITE
        )
    return shapes


def _strokes(diagram: Diagram, lines: list[tuple[Point, Point]], colour: str, width: float) -> list[str]:
    path = "".join("M{:g} {:g}L{:g} {:g}".format(*diagram.point(*start), *diagram.point(*end)) for start, end in lines)
    return [f'<path d="{path}" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>'] if path else []


def _marks(marks: Sequence[Mark], diagram: Diagram) -> str:
    """Marks of one style share their paths, which keeps a page of many diagrams small."""
    style, centres = marks[0].style, [diagram.centre(mark.cell) for mark in marks]
    colour, opacity = MARK_COLOURS[style], 0.6 if style in ("area", "changed") else 0.25
    parts = [f'<path d="{"".join(diagram.outline(mark.cell) for mark in marks)}" fill="{colour}" opacity="{opacity}"/>']
    if dashed := "".join(diagram.outline(mark.cell, 0.85) for mark in marks if mark.dashed):
        parts.append(f'<path d="{dashed}" fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="5 3.5"/>')
    if style in ("target", "aim"):
        sights = "".join(
            f"M{x - 9:g} {y:g}a9 9 0 1 0 18 0a9 9 0 1 0-18 0m-4 0h9m8 0h9m-13-13v9m0 8v9" for x, y in centres
        )
        return f'{"".join(parts)}<path d="{sights}" fill="none" stroke="{colour}" stroke-width="2.5"/>'
    for width, has_text in ((22, True), (12, False)) if style == "move" else ():
        if dots := "".join(
            f"M{x:g} {y:g}h.01" for (x, y), mark in zip(centres, marks, strict=True) if bool(mark.text) == has_text
        ):
            parts.append(f'<path d="{dots}" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>')
    size, ink = (17, WHITE) if style == "move" else (20, FRAME)
    parts += [label(mark.text, x, y, size, ink) for (x, y), mark in zip(centres, marks, strict=True) if mark.text]
    return "".join(parts)
