"""The print-and-play kit."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from tempfile import TemporaryDirectory

from rulewright.api.english import series
from rulewright_tools.book.document import Kit
from rulewright_tools.book.drawing.board import CELL, Diagram, in_low_ink, with_pale_terrain
from rulewright_tools.book.formats.pdf.binding import Binder
from rulewright_tools.book.formats.pdf.letters import find_fonts_or_refuse
from rulewright_tools.book.formats.pdf.typesetter import Typesetter
from rulewright_tools.book.formats.theme import Theme
from rulewright_tools.book.kit.card_format import CardFormat, sheet_for

CELLS_A_SHEET = 8
CARDS_A_PART = 120
"""Typst needs about 3 MB for a card with a dozen stats."""
THINGS_A_PART = 360
MOST_NAMED = 8
_SORTS = ("cards", "boards", "counters", "references", "records")
_TOO_LONG = "too long: "
"""`card.typ` puts an anchor that starts so on each card that cannot hold its rule."""

Warn = Callable[[str], None]


def kit_pdf(kit: Kit, theme: Theme, cards: CardFormat | None = None, warn: Warn | None = None) -> bytes:
    cards = cards or CardFormat()
    sheet = sheet_for(cards, kit.front.paper)
    whole_sheets = -(-CARDS_A_PART // (sheet.across * sheet.down)) * sheet.across * sheet.down
    with TemporaryDirectory() as folder, Binder() as binder:
        typesetter = Typesetter(Path(folder), theme, kit.front)
        typesetter.shared |= {"format": cards, "sheet": sheet._asdict()}
        find_fonts_or_refuse(kit, typesetter)
        parts: list[dict[str, object]] = [
            {"cards": kit.cards[start : start + whole_sheets], "cards_before": start}
            for start in range(0, len(kit.cards), whole_sheets)
        ]
        parts += _other_parts(list(_all_but_cards(kit, typesetter, cards.low_ink)))
        anchors: list[str] = []
        for part in parts or [{}]:
            printed = typesetter.print("kit.typ", **{**dict.fromkeys(_SORTS, ()), "cards_before": 0, **part})
            binder.add(printed.file)
            anchors += printed.anchors
        warn_of_long_rules(anchors, warn)
        sides = "/DuplexFlipShortEdge" if cards.backs == "two-sided" else "/Simplex"
        return binder.finish({}, [], {"/PrintScaling": "/None", "/Duplex": sides})


def warn_of_long_rules(anchors: Iterable[str], warn: Warn | None) -> None:
    names = list(dict.fromkeys(one.removeprefix(_TOO_LONG) for one in anchors if one.startswith(_TOO_LONG)))
    if names and warn:
        listed = series([*names[:MOST_NAMED], *[f"{len(names) - MOST_NAMED} more"] * (len(names) > MOST_NAMED)])
        warn(f"Too long for a card, which points to the book instead: {listed}. Use larger cards, or a shorter `text`.")


def _other_parts(things: Sequence[tuple[str, object]]) -> Iterator[dict[str, object]]:
    for start in range(0, len(things), THINGS_A_PART):
        by_sort = groupby(things[start : start + THINGS_A_PART], itemgetter(0))
        yield {sort: [thing for _, thing in alike] for sort, alike in by_sort}


def _all_but_cards(kit: Kit, typesetter: Typesetter, low_ink: bool) -> Iterator[tuple[str, object]]:
    for sheets in map(_sheets, map(with_pale_terrain, kit.boards) if low_ink else kit.boards):
        # All take the scale of the largest, so that they fit together
        span = {"across": max(one.width for one in sheets) / CELL, "down": max(one.height for one in sheets) / CELL}
        for data in map(typesetter.as_data, sheets):
            yield "boards", data | span | ({"svg": in_low_ink(data["svg"])} if low_ink else {})
    yield from (("counters", typesetter.token(counter, outlined=low_ink)) for counter in kit.counters)
    yield from [("references", kit.reference)] * bool(kit.reference)
    yield from [("records", kit.records)] * bool(kit.records)


def _sheets(board: Diagram) -> list[Diagram]:
    """The board, cut into parts that fit a page with cells large enough for the tokens."""
    parts = board.drawing.sheets(CELLS_A_SHEET)
    return [
        replace(board, drawing=part, alt=board.alt if len(parts) == 1 else f"{board.alt}, sheet {n} of {len(parts)}")
        for n, part in enumerate(parts, 1)
    ]
