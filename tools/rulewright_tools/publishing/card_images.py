"""Cards as a print shop takes them."""

import csv
from collections import Counter
from collections.abc import Sequence
from io import StringIO

from rulewright_tools.book.document import Entry, Front, Kit
from rulewright_tools.book.formats.pdf.kit import Warn
from rulewright_tools.book.formats.pdf.pngs import renderer_for
from rulewright_tools.book.formats.theme import Theme
from rulewright_tools.book.kit.card_format import INCH, CardFormat

DPI = 300
BLEED = INCH / 8
LIST = "cards.csv"


def card_images(
    front: Front, cards: Sequence[Entry], theme: Theme, look: CardFormat, warn: Warn | None = None
) -> dict[str, bytes]:
    """A face and a back for each different card, and a list of how many copies to order."""
    different, copies = {card.anchor: card for card in cards}, Counter(card.anchor for card in cards)
    with renderer_for(Kit(front, cards, [], []), theme, look, warn) as renderer:
        faces, back = renderer.cards(list(different.values()), DPI, BLEED)
    files, listing, taken = dict[str, bytes](), StringIO(), Counter[str]()
    rows = csv.writer(listing)
    rows.writerow(["face", "back", "copies"])
    for anchor, face in zip(different, faces, strict=True):
        # Some file systems take two ids that differ only in case for one.
        taken[anchor.casefold()] += 1
        stem = anchor if taken[anchor.casefold()] == 1 else f"{anchor}.{taken[anchor.casefold()]}"
        files |= {f"{stem}-face.png": face, f"{stem}-back.png": back}
        rows.writerow([f"{stem}-face.png", f"{stem}-back.png", copies[anchor]])
    return files | {LIST: listing.getvalue().encode("utf-8-sig")}
