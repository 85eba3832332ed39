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
            # The first sheet is the largest. The others take its scale, so that they fit together.
            span = {"across": sheets[0].width / CELL, "down": sheets[0].height / CELL}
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
    across, down = (range(0, len(labels), CELLS_A_SHEET) for labels in (board.columns, board.rows))
    parts = [(slice(x, x + CELLS_A_SHEET), slice(y, y + CELLS_A_SHEET)) for y in down for x in across]
    return [
        replace(
            board,
            columns=board.columns[columns],
            rows=board.rows[rows],
            owners=board.owners[rows],
            alt=board.alt if len(parts) == 1 else f"{board.alt}, sheet {number} of {len(parts)}",
        )
        for number, (columns, rows) in enumerate(parts, 1)
    ]
