"""The files that a saved game points to."""

import hashlib
from collections.abc import Sequence
from io import BytesIO
from urllib.parse import quote

from PIL import Image

from rulewright_tools.book.document import Entry, Tokens, words
from rulewright_tools.book.drawing.board import Diagram
from rulewright_tools.book.formats.pdf.pngs import PngRenderer
from rulewright_tools.book.kit.card_format import INCH
from rulewright_tools.publishing.tts.objects import Card

LARGEST = 4096  # pixels on a side
CARD_PIXELS = 800  # on its longer side
TOKEN_PIXELS = 256
BOARD_PIXELS = 2400
MOST_ACROSS, MOST_DOWN = 10, 6  # the program takes 10 by 7, but may keep the last place for itself
DIE_PLACES = ((0, 2), (0, 1), (1, 2), (1, 1), (2, 1), (2, 2))
"""The column and row of each face in a picture of 3 by 3."""


class Pictures:
    def __init__(self, renderer: PngRenderer, base: str) -> None:
        """`base` goes before each file's name, to make its address."""
        self.renderer, self.base = renderer, base
        self.files: dict[str, bytes] = {}

    def add(self, stem: str, ending: str, data: bytes) -> str:
        """Its address. The program keeps a file for ever by its address, so the name follows the content."""
        name = f"{stem}-{hashlib.sha256(data).hexdigest()[:10]}.{ending}"
        self.files[name] = data
        return self.base + quote(name)

    def cards(self, entries: Sequence[Entry]) -> dict[str, Card]:
        """By anchor."""
        if not entries:
            return {}
        faces, back = self.renderer.cards(entries, round(CARD_PIXELS * INCH / max(self.renderer.format.size)), 0)
        width, height = Image.open(BytesIO(back)).size
        across = min(MOST_ACROSS, LARGEST // width)
        room, back_address, cards = across * min(MOST_DOWN, LARGEST // height), self.add("back", "png", back), {}
        for number, start in enumerate(range(0, len(entries), room), 1):
            some = faces[start : start + room]
            columns, rows = max(2, min(across, len(some))), max(2, -(-len(some) // across))
            places = [(index % columns, index // columns) for index in range(len(some))]
            sheet = {
                "FaceURL": self.add("cards", "jpg", _tiled(some, places, columns, rows)),
                "BackURL": back_address,
                "NumWidth": columns,
                "NumHeight": rows,
                "BackIsHidden": True,
                "UniqueBack": False,
            }
            for index, entry in enumerate(entries[start : start + room]):
                cards[entry.anchor] = Card(entry.name, words([entry]), 100 * number + index, sheet)
        return cards

    def tokens(self, tokens: Sequence[tuple[Tokens, str]]) -> list[str]:
        return [self.add("token", "png", picture) for picture in self.renderer.tokens(tokens, TOKEN_PIXELS)]

    def boards(self, boards: Sequence[Diagram]) -> list[str]:
        return [self.add("board", "png", picture) for picture in self.renderer.boards(boards, BOARD_PIXELS)]

    def die(self, faces: Sequence[Tokens]) -> str:
        pictures = self.renderer.tokens([(face, "") for face in faces], TOKEN_PIXELS)
        return self.add("die", "jpg", _tiled(pictures, DIE_PLACES, 3, 3))


def _tiled(pictures: Sequence[bytes], places: Sequence[tuple[int, int]], columns: int, rows: int) -> bytes:
    width, height = Image.open(BytesIO(pictures[0])).size
    sheet, saved = Image.new("RGB", (columns * width, rows * height)), BytesIO()
    for picture, (column, row) in zip(pictures, places, strict=True):
        sheet.paste(Image.open(BytesIO(picture)), (column * width, row * height))
    sheet.save(saved, "jpeg", quality=92, subsampling=0)
    return saved.getvalue()
