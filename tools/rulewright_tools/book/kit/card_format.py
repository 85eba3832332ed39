"""The size of cards, and how they lie on a sheet. Lengths are in millimetres."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from rulewright.api.errors import RulewrightError, quoted

INCH = 25.4
SIZES = {
    "poker": (2.5 * INCH, 3.5 * INCH),
    "bridge": (2.25 * INCH, 3.5 * INCH),
    "tarot": (2.75 * INCH, 4.75 * INCH),
    "mini": (1.75 * INCH, 2.5 * INCH),
    "square": (2.5 * INCH, 2.5 * INCH),
}
USUAL_SIZE = "poker"
BACKS = ("two-sided", "fold-over", "none")
SHORTEST_SIDE, LONGEST_SIDE = 35, 300
BLEED = 3
MARGIN = 6  # for cut marks, and the edge that a printer cannot reach
_PAPERS = {"a4": (210.0, 297.0), "letter": (8.5 * INCH, 11 * INCH)}
_UNITS = {"": 1.0, "mm": 1.0, "cm": 10.0, "in": INCH}
_LENGTH = r"(\d{1,4}(?:\.\d+)?)(mm|cm|in|)"


@dataclass(frozen=True, slots=True)
class CardFormat:
    size: tuple[float, float] = SIZES[USUAL_SIZE]
    backs: str = BACKS[0]
    low_ink: bool = False


class Sheet(NamedTuple):
    across: int
    down: int
    landscape: bool
    bleed: float


def card_size(typed: str) -> tuple[float, float]:
    """A name, or a width and a height such as `70x120` or `2.5x3.5in`."""
    text = "".join(typed.lower().replace(",", ".").split())
    if text in SIZES:
        return SIZES[text]
    if not (found := re.fullmatch(f"{_LENGTH}[x×]{_LENGTH}", text)):
        raise RulewrightError(f"{quoted(typed)} is no card size. Write {', '.join(SIZES)}, `70x120mm` or `2.5x3.5in`.")
    size = (float(found[1]) * _UNITS[found[2] or found[4]], float(found[3]) * _UNITS[found[4] or found[2]])
    if not all(SHORTEST_SIDE <= side <= LONGEST_SIDE for side in size):
        raise RulewrightError(
            f"A card's sides are from {SHORTEST_SIDE} to {LONGEST_SIDE} mm, and {quoted(typed)} is "
            f"{size[0]:g} by {size[1]:g} mm. For inches, end it with `in`."
        )
    return size


def sheet_for(cards: CardFormat, paper: str) -> Sheet:
    """Only two-sided cards have bleed, since a printer's two sides never quite meet. The others share their cuts."""
    bleed = BLEED if cards.backs == "two-sided" else 0
    width, height = cards.size[0] * (2 if cards.backs == "fold-over" else 1) + 2 * bleed, cards.size[1] + 2 * bleed
    short, long = (side - 2 * MARGIN for side in _PAPERS[paper])
    ways = [Sheet(int(long // width), int(short // height), True, bleed)]
    # Flipped on the short edge, only a sheet that lies on its side keeps its backs upright.
    ways += [Sheet(int(short // width), int(long // height), False, bleed)] * (not bleed)
    best = max(ways, key=lambda way: way.across * way.down)
    if not best.across * best.down:
        raise RulewrightError(
            f"A card of {cards.size[0]:g} by {cards.size[1]:g} mm does not fit on {paper} paper that way. "
            "Choose a smaller size or `--backs none`, or use `rulewright export cards`."
        )
    return best
