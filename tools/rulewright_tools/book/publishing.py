"""A game's book as files, and its entries for other pages to show."""

from collections.abc import Callable, Sequence
from pathlib import Path
from urllib.parse import quote

from rulewright.api.errors import Problems, RulewrightError
from rulewright.api.files import cached_on_owner
from rulewright.api.play import Game
from rulewright_tools.book.document import Chapter, Entry, Kit, anchors
from rulewright_tools.book.formats.fonts import theme_with
from rulewright_tools.book.formats.web import entry_html, single_page, site_files
from rulewright_tools.book.kit.card_format import CardFormat
from rulewright_tools.book.writing.author import Author

# Finding the keywords takes the text of every ability. In a larger game, one entry by itself is written out in full.
_MOST_ABILITIES_FOR_KEYWORDS = 300


def build_book(
    game: Game,
    *,
    pdf: bool = False,
    cards: bool = False,
    single_file: bool = False,
    paper: str | None = None,
    templates: Path | None = None,
    supplement_for: Sequence[str] = (),
    extra_chapters: Sequence[Chapter] = (),
    problems: Problems | None = None,
    card_format: CardFormat | None = None,
    only_cards: Sequence[Entry] | None = None,
    warn: Callable[[str], None] | None = None,
) -> dict[str, bytes]:
    """Each file by its path in the book's folder. Warnings go to `problems`, and errors raise `ContentError`.

    With `supplement_for`, the book holds only what the packs with those ids add and change. With `only_cards`,
    the kit holds those and nothing else.
    """
    problems = problems or Problems()
    author = Author(game, problems)
    theme = theme_with(author.front.fonts, templates)
    book = author.supplement(supplement_for, extra_chapters) if supplement_for else author.book(extra_chapters)
    problems.raise_if_failed()
    book.front.paper = paper or book.front.paper
    # Made before the PDFs, which keep hold of memory, so that the two peaks do not add up.
    one_page = single_page(book, theme) if single_file else None
    downloads: dict[tuple[str, str], bytes] = {}
    # Their libraries are slow to import.
    if pdf:
        from rulewright_tools.book.formats.pdf.book import book_pdf

        downloads["PDF", "rulebook.pdf"] = book_pdf(book, theme)
    if cards:
        from rulewright_tools.book.formats.pdf.kit import kit_pdf
        from rulewright_tools.book.kit.contents import whole_kit

        held = {anchor for one in book.chapters for anchor in anchors(one.blocks)} if supplement_for else None
        kit = whole_kit(author, book.front, held) if only_cards is None else Kit(book.front, only_cards, [], [])
        downloads["Print and play", "cards.pdf"] = kit_pdf(kit, theme, card_format, warn)
    if one_page:
        downloads["Single page", "rulebook.html"] = one_page
    return site_files(book, theme, list(downloads)) | {file: data for (_, file), data in downloads.items()}


def definition_url(kind: str, name: str, base: str = "") -> str:
    """The book's front page sends a reader on to whichever page holds the definition."""
    return _address(base, f"{kind}.{name}")


def definition_html(game: Game, kind: str, name: str, base: str = "") -> str:
    """A definition's entry, with diagrams and odds, for a page that loads the book's `static/entry.css`."""
    author = _author_for(game)
    definition = author.game_index.find(kind, name)
    if definition is None:
        raise RulewrightError(f"there is no {kind}.{name}")
    return entry_html(author.entry_with_odds(definition), author.front, lambda anchor: _address(base, anchor))


def _address(base: str, anchor: str) -> str:
    return f"{base}index.html#{quote(anchor)}"


@cached_on_owner
def _author_for(game: Game) -> Author:
    author = Author(game, Problems())
    author.writer.uses_keywords = len(game.rules.abilities) <= _MOST_ABILITIES_FOR_KEYWORDS
    return author
