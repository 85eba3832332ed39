"""The few SVG elements that every picture shares."""

import re
from html import escape

NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def picture(width: float, height: float, body: str, alt: str = "", attributes: str = "") -> str:
    """Without `alt`, it is decoration, which screen readers pass over."""
    role = f'role="img" aria-label="{_as_text(alt)}"' if alt else 'aria-hidden="true"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" {role}{attributes}'
        f' font-family="Alegreya Sans,sans-serif" font-weight="700" text-anchor="middle">{body}</svg>'
    )


def label(text: str, x: float, y: float, size: float, colour: str, room: float = 0) -> str:
    """Text centred on a point, made smaller if it would be wider than `room`."""
    if room and text:
        size = min(size, round(room / (0.52 * len(text)), 1))
    return f'<text x="{x:g}" y="{y + 0.31 * size:.1f}" font-size="{size:g}" fill="{colour}">{_as_text(text)}</text>'


def _as_text(text: str) -> str:
    return escape(NOT_IN_XML.sub("", text))
