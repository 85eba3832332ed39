"""The print-and-play kit."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from rulewright_tools.book.document import Kit
from rulewright_tools.book.drawing.board import CELL, Diagram
from rulewright_tools.book.formats.pdf.binding import Binder
from rulewright_tools.book.formats.pdf.letters import find_fonts_or_refuse
from rulewright_tools.book.formats.pdf.press import Press
from rulewright_tools.book.formats.theme import Theme

CELLS_A_SHEET = 8
THINGS_A_PART = 360
"""It fills whole sheets, of six cards or of any other likely number."""
PRINTING = {"/PrintScaling": "/None", "/Duplex": "/DuplexFlipShortEdge"}


def kit_pdf(kit: Kit, theme: Theme) -> bytes:
    with TemporaryDirectory() as folder, Binder() as binder:
        press = Press(Path(folder), theme, kit.front)
        find_fonts_or_refuse(kit, press)
        things: list[tuple[str, object]] = [("cards", card) for card in kit.cards]
        for sheets in map(_sheets, kit.boards):
            # All take the scale of the largest, so that they fit together
            span = {"across": max(one.width for one in sheets) / CELL, "down": max(one.height for one in sheets) / CELL}
            things += [("boards", press.as_data(sheet) | span) for sheet in sheets]
        things += [("counters", counter) for counter in kit.counters]
        for start in range(0, len(things) or 1, THINGS_A_PART):
            held: dict[str, list[object]] = {"cards": [], "boards": [], "counters": []}
            for sort, thing in things[start : start + THINGS_A_PART]:
                held[sort].append(thing)
            binder.add(press.print("kit.typ", cards_before=start, **held).file)
        return binder.finish({}, [], PRINTING)


def _sheets(board: Diagram) -> list[Diagram]:
    """The board, cut into parts that fit a page with cells large enough for the tokens."""
    parts = board.drawing.sheets(CELLS_A_SHEET)
    return [
        replace(board, drawing=part, alt=board.alt if len(parts) == 1 else f"{board.alt}, sheet {n} of {len(parts)}")
        for n, part in enumerate(parts, 1)
    ]
