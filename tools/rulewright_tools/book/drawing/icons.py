"""Icons: a pack's own drawing on a 24 by 24 box, or the initials of a name."""

import re
from dataclasses import dataclass
from functools import lru_cache
from html import escape

from rulewright_tools.book.drawing.svg import label, picture

BOX = 24
SPARK = "M12 1Q13.5 10.5 23 12Q13.5 13.5 12 23Q10.5 13.5 1 12Q10.5 10.5 12 1Z"


@dataclass(frozen=True, slots=True)
class Icon:
    """With both a path and letters, the letters tell apart two things that share a drawing."""

    path: str = ""
    """SVG path data, or the `data:` address of a round picture."""
    letters: str = ""


def initials(name: str) -> str:
    words: list[str] = re.findall(r"\w+", name) or ["?"]
    return words[0][:2].capitalize() if len(words) == 1 else (words[0][0] + words[-1][0]).upper()


def icon_shapes(icon: Icon, colour: str) -> str:
    if not icon.path:
        return label(icon.letters, 12, 12, 17 if icon.letters.isascii() else 12, colour)
    shrunk = ' transform="translate(3.6 -1.5) scale(.7)"' if icon.letters else ""
    drawing = f'<path fill="{colour}" fill-rule="evenodd"{shrunk} d="{escape(icon.path)}"/>'
    if icon.path.startswith("data:"):
        drawing = f'<image width="{BOX}" height="{BOX}"{shrunk} href="{escape(icon.path)}"/>'
    return drawing + label(icon.letters, 12, 20.6, 11, colour) if icon.letters else drawing


@lru_cache(maxsize=4096)
def icon_svg(icon: Icon, colour: str = "currentColor") -> str:
    return picture(BOX, BOX, icon_shapes(icon, colour))
