"""A pack's few colours, and the shades made from them so that text stays readable whatever they are."""

from colorsys import hls_to_rgb, rgb_to_hls
from dataclasses import dataclass
from functools import cache

WHITE = "#ffffff"
BLACK = "#000000"
PAPER = "#f4ecdb"
NIGHT = "#2b2d33"
PALE = 1.5  # contrast with white
READABLE = 5.0  # a little above the 4.5 that WCAG asks of body text


@dataclass(frozen=True, slots=True)
class Colours:
    main: str = "#24405e"
    accent: str = "#d9a441"
    teams: tuple[str, ...] = ("#1f5fa8", "#b3362b", "#2e7040", "#6d4196", "#8a6400", "#0f6e78")

    def team(self, number: int) -> str:
        """Dark enough to carry a white icon. Team 0 is no team."""
        return readable(self.teams[(number - 1) % len(self.teams)] if number else self.main, on=WHITE)

    def token(self, number: int) -> tuple[str, str]:
        """Its fill, and the ink for its edge and icon. A team whose colour is nearly white keeps it."""
        own = self.teams[(number - 1) % len(self.teams)] if number else self.main
        return (own, NIGHT) if contrast_between(own, WHITE) < PALE else (self.team(number), WHITE)

    def shades(self) -> dict[str, str]:
        """The named shades that styles and templates use."""
        main = readable(self.main, on=PAPER, contrast=7)
        return {
            "main": main,
            "deep": mix(main, BLACK, 0.45),
            "accent": readable(self.accent, on=main),
            "accent-ink": readable(self.accent, on=PAPER),
            "main-light": readable(self.main, on=NIGHT, contrast=7),
        }


def mix(colour: str, other: str, share: float) -> str:
    """`share` is how much of `other` goes in."""
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + bytes(round(ours + (theirs - ours) * share) for ours, theirs in pairs).hex()


@cache
def readable(colour: str, on: str, contrast: float = READABLE) -> str:
    """The colour, made just dark or light enough to be read on another."""
    extreme = max(BLACK, WHITE, key=lambda end: contrast_between(end, on))
    hue, lightness, saturation = rgb_to_hls(*(channel / 255 for channel in _channels(colour)))
    levels = (lightness + ((extreme == WHITE) - lightness) * step / 20 for step in range(20))
    shades = ("#" + bytes(round(255 * part) for part in hls_to_rgb(hue, level, saturation)).hex() for level in levels)
    return next((shade for shade in shades if contrast_between(shade, on) >= contrast), extreme)


def contrast_between(one: str, other: str) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def _luminance(colour: str) -> float:
    shares = (channel / 255 for channel in _channels(colour))
    red, green, blue = (share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
