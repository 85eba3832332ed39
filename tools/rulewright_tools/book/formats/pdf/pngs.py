"""Cards, tokens and boards as PNG pictures, set by the same templates as the kit."""

import struct
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from rulewright_tools.book.document import Entry, Kit, Tokens
from rulewright_tools.book.drawing.board import Diagram
from rulewright_tools.book.formats.pdf.kit import Warn, warn_of_long_rules
from rulewright_tools.book.formats.pdf.letters import find_fonts_or_refuse
from rulewright_tools.book.formats.pdf.typesetter import Typesetter
from rulewright_tools.book.formats.theme import Theme
from rulewright_tools.book.kit.card_format import INCH, CardFormat

PICTURES_A_RUN = 100
_AFTER_HEADER = 33  # bytes of a PNG


class PngRenderer:
    def __init__(self, typesetter: Typesetter, cards: CardFormat, warn: Warn | None) -> None:
        self.typesetter, self.format, self.warn = typesetter, cards, warn

    def cards(self, cards: Sequence[Entry], dpi: int, bleed: float) -> tuple[list[bytes], bytes]:
        """Their faces, and the back that they share. `bleed` is in millimetres."""
        # A whole number of pixels, so that the edge has no pale line
        width, height = (round((side + 2 * bleed) / INCH * dpi) / dpi * INCH for side in self.format.size)
        shots: list[object] = [*({"card": card} for card in cards), {"back": True}]
        *faces, back = (_with_dpi(png, dpi) for png in self._render(shots, dpi, width, height, bleed))
        return faces, back

    def tokens(self, tokens: Sequence[tuple[Tokens, str]], pixels: int) -> list[bytes]:
        """Each with the letter in its corner, if any."""
        return self._render([{"token": token, "letter": letter} for token, letter in tokens], pixels, INCH, INCH)

    def boards(self, boards: Sequence[Diagram], pixels: int) -> list[bytes]:
        """Each in the middle of a square."""
        return self._render([{"board": board} for board in boards], pixels // 8, 8 * INCH, 8 * INCH)

    def _render(self, shots: Sequence[object], dpi: int, width: float, height: float, bleed: float = 0) -> list[bytes]:
        pictures, anchors = list[bytes](), list[str]()
        for start in range(0, len(shots), PICTURES_A_RUN):
            some = shots[start : start + PICTURES_A_RUN]
            taken, found = self.typesetter.pngs("pictures.typ", dpi, shots=some, size=[width, height], bleed=bleed)
            pictures += taken
            anchors += found
        warn_of_long_rules(anchors, self.warn)
        return pictures


@contextmanager
def renderer_for(kit: Kit, theme: Theme, cards: CardFormat, warn: Warn | None = None) -> Iterator[PngRenderer]:
    """It can draw anything that the kit holds."""
    with TemporaryDirectory() as folder:
        typesetter = Typesetter(Path(folder), theme, kit.front)
        typesetter.shared["format"] = cards
        find_fonts_or_refuse(kit, typesetter)
        yield PngRenderer(typesetter, cards, warn)


def _with_dpi(png: bytes, dpi: int) -> bytes:
    """A print shop's software reads the size from this."""
    per_metre = round(dpi * 1000 / INCH)
    chunk = b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1)
    return (
        png[:_AFTER_HEADER] + struct.pack(">I", 9) + chunk + struct.pack(">I", zlib.crc32(chunk)) + png[_AFTER_HEADER:]
    )
