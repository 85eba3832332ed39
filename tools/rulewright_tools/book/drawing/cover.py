"""The picture on a cover that has none of its own: the game's pieces, standing on a board that runs to the horizon."""

import math
from collections.abc import Sequence

from rulewright_tools.book.drawing.colours import BLACK, WHITE, Colours, mix
from rulewright_tools.book.drawing.icons import Icon, icon_shapes
from rulewright_tools.book.drawing.svg import picture

PIECES_SHOWN = 7


def cover_svg(icons: Sequence[Icon], colours: Colours, width: int, height: int, horizon: int) -> str:
    shades = colours.shades()
    main, deep, accent = shades["main"], shades["deep"], shades["accent"]
    middle = width // 2
    body = (
        f'<defs><radialGradient id="cover-glow" gradientUnits="userSpaceOnUse" cx="{middle}" cy="{horizon}" r="760">'
        f'<stop stop-color="{mix(main, accent, 0.75)}"/><stop offset=".4" stop-color="{main}"/>'
        f'<stop offset="1" stop-color="{deep}"/></radialGradient></defs>'
        f'<rect width="{width}" height="{height}" fill="url(#cover-glow)"/>'
        f'<path d="{_rays(middle, horizon, width + height)}" fill="{WHITE}" opacity=".04"/>'
        f'<rect y="{horizon}" width="{width}" height="{height - horizon}" fill="{mix(deep, BLACK, 0.25)}"/>'
        f'<path d="{_floor(middle, horizon, height - horizon)}" fill="{mix(deep, main, 0.6)}"/>'
        f'<rect y="{horizon - 1}" width="{width}" height="2" fill="{accent}" opacity=".7"/>'
    )
    shown = icons[:PIECES_SHOWN]
    places = [index - (len(shown) - 1) / 2 for index in range(len(shown))]
    for place, icon in sorted(zip(places, shown, strict=True), key=lambda pair: -abs(pair[0])):
        radius = 96 - 13 * abs(place) if len(shown) > 1 else 130
        x = middle + place * (166 - 11 * abs(place))
        body += _medallion(icon, x, horizon + 105 - 24 * abs(place), radius, colours.team(1 + (place > 0)), accent)
    return picture(width, height, body, attributes=' preserveAspectRatio="xMidYMax slice"')


def _rays(x: int, y: int, length: int) -> str:
    ends = [
        f"{x + length * math.cos(step * math.pi / 25):.0f} {y - length * math.sin(step * math.pi / 25):.0f}"
        for step in range(26)
    ]
    return "".join(f"M{x} {y}L{one}L{other}Z" for one, other in zip(ends[::2], ends[1::2], strict=True))


def _floor(middle: int, horizon: int, depth: int) -> str:
    def point(column: int, row: int) -> str:
        nearness = 1 / (1 + row * 0.3)
        return f"{middle + column * 230 * nearness:.0f} {horizon + depth * (nearness - 0.25) / 0.75:.0f}"

    return "".join(
        f"M{point(column, row)}L{point(column + 1, row)}L{point(column + 1, row + 1)}L{point(column, row + 1)}Z"
        for row in range(10)
        for column in range(-16 + row % 2, 16, 2)
    )


def _medallion(icon: Icon, x: float, ground: float, radius: float, colour: str, rim: str) -> str:
    return (
        f'<g transform="translate({x:.0f} {ground - radius:.0f}) scale({radius / 20:.2f})">'
        f'<ellipse cy="20" rx="17" ry="3" opacity=".4"/><circle r="20" fill="{mix(colour, BLACK, 0.45)}"/>'
        f'<circle r="19" fill="{colour}" stroke="{rim}" stroke-width="1.2"/>'
        f'<circle r="16.8" fill="none" stroke="{rim}" stroke-width=".3"/>'
        f'<g transform="translate(-11.4 -11.8) scale(.95)">{icon_shapes(icon, "#fff8e8")}</g></g>'
    )
