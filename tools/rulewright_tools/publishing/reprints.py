"""Which cards differ from those of an earlier version. A second process reads that version meanwhile."""

import gc
import hashlib
import multiprocessing
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import replace

from rulewright.api.errors import Problems
from rulewright_tools.book.document import Entry
from rulewright_tools.book.kit.cards import write_cards
from rulewright_tools.book.writing.author import Author
from rulewright_tools.diff.revisions import opened_version

Printed = Counter[bytes]
"""How many cards there are with each digest."""


@contextmanager
def printed_for(version: str) -> Iterator[Future[Printed]]:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), gc.disable) as other:
        yield other.submit(_printed, version)


def reprints(cards: Sequence[Entry], earlier: Future[Printed]) -> list[Entry]:
    """Those that are new or changed, and any further copies of the rest."""
    digests, fresh = _digests(cards), []
    left = earlier.result()
    for card, digest in zip(cards, digests, strict=True):
        left[digest] -= 1
        if left[digest] < 0:
            fresh.append(card)
    return fresh


def _printed(version: str) -> Printed:
    with opened_version(version) as game:
        printed = Counter(_digests(write_cards(Author(game, Problems()))))
    gc.freeze()  # or the process would take that game apart before it could end
    return printed


def _digests(cards: Sequence[Entry]) -> list[bytes]:
    known: dict[int, bytes] = {}

    def digest(part: object) -> bytes:
        """Thousands of cards share a few diagrams and stats. All of them outlive this call, so ids stay theirs."""
        if id(part) not in known:
            known[id(part)] = hashlib.sha256(repr(part).encode()).digest()
        return known[id(part)]

    def of_card(card: Entry) -> bytes:
        figures = [(digest(figure.picture), figure.caption) for figure in card.figures]
        parts = (replace(card, facts=(), figures=()), [*map(digest, card.facts)], figures)
        return hashlib.sha256(repr(parts).encode()).digest()

    return [of_card(card) for card in cards]
