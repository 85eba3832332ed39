"""The cover, from the `book` settings of each pack's manifest. A later pack's settings win."""

import re
from collections.abc import Sequence

from rulewright.api.data import Map, Place, Seq, follow
from rulewright.api.errors import Problems, quoted, suggest
from rulewright.api.packs import Content, Manifest, entries
from rulewright_tools.book.document import Font, Fonts, Front, Image
from rulewright_tools.book.drawing.colours import Colours
from rulewright_tools.book.drawing.cover import PIECES_SHOWN
from rulewright_tools.book.writing.fonts import read_font
from rulewright_tools.book.writing.game_index import GameIndex
from rulewright_tools.book.writing.images import read_image
from rulewright_tools.comments import without_comments

PAPERS = ("a4", "letter")


def write_front(game_index: GameIndex, problems: Problems) -> Front:
    content = game_index.game.content
    settings = _Settings(content.packs, problems)
    mods = ", ".join(pack.name for pack in content.packs[1:])
    drawn = game_index.with_own_drawings() or game_index.fielded
    return Front(
        title=settings.text("title") or content.game.name,
        subtitle=settings.text("subtitle") or "Rulebook",
        edition=" · ".join(filter(None, [settings.text("edition"), mods and f"with {mods}"])),
        description=without_comments(content.game.description),
        authors=list(dict.fromkeys(author for pack in content.packs for author in pack.authors)),
        licence=" · ".join(dict.fromkeys(pack.licence for pack in content.packs if pack.licence)),
        paper=settings.paper(),
        colours=settings.colours(),
        cover=settings.image("cover"),
        logo=settings.image("logo"),
        icons=[game_index.icon(piece) for piece in drawn[:: len(drawn) // PIECES_SHOWN or 1][:PIECES_SHOWN]],
        fonts=settings.fonts(),
    )


def book_colours(content: Content) -> Colours:
    return _Settings(content.packs, Problems()).colours()


def check_front(content: Content, problems: Problems) -> None:
    settings = _Settings(content.packs, problems)
    settings.paper()
    settings.colours()
    settings.image("cover")
    settings.image("logo")
    settings.fonts()


def first_game(game_index: GameIndex, problems: Problems) -> str | None:
    """The template that Learn to play sets up, if the pack names one and no mod has removed it."""
    content = game_index.game.content
    book = _Settings(content.packs, problems).holder("first_game")[1]
    name = book.text("first_game")
    if name and name not in content.entries.get("templates", ()) and name not in game_index.rules.templates:
        fix = suggest(name, game_index.rules.templates)
        problems.error("bad-book-setting", book.place("first_game"), f"there is no template {quoted(name)}", fix)
    return name if name in game_index.rules.templates else None


class _Settings:
    def __init__(self, packs: Sequence[Manifest], problems: Problems) -> None:
        self.packs, self.problems = packs, problems

    def text(self, key: str) -> str:
        return without_comments(self.holder(key)[1].text(key)).strip()

    def paper(self) -> str:
        paper = self.text("paper").lower() or PAPERS[0]
        if paper not in PAPERS:
            place = self.holder("paper")[1].place("paper")
            self.problems.error("bad-book-setting", place, f"{quoted(paper)} is no paper", "Write `a4` or `letter`.")
        return paper

    def image(self, key: str) -> Image | None:
        pack, book = self.holder(key)
        return read_image(pack.folder, book.text(key), "", book.place(key), self.problems) if book.text(key) else None

    def fonts(self) -> Fonts:
        """Every pack's `extra` fonts are kept, since each pack's names may need its own."""
        text, headings = (self._fonts(self.holder(key, "fonts")[0], key) for key in ("text", "headings"))
        return Fonts(text, headings, [font for pack in self.packs for font in self._fonts(pack, "extra")])

    def _fonts(self, pack: Manifest, key: str) -> list[Font]:
        listed = follow(pack.data, ("book", "fonts"))
        named = entries(listed, key) if isinstance(listed, Map) else []
        return [font for _, place, name in named if (font := read_font(pack.folder, name, place, self.problems))]

    def colours(self) -> Colours:
        usual = Colours()
        chosen = {"main": usual.main, "accent": usual.accent}
        for key in chosen:
            if key in (given := self.holder(key, "colours")[1]):
                chosen[key] = self._colour(given.text(key), given.place(key))
        listed = self.holder("teams", "colours")[1].get("teams")
        listed = listed if isinstance(listed, Seq) else Seq()
        teams = [self._colour(listed.text(index), listed.place(index)) for index in range(len(listed))]
        return Colours(chosen["main"], chosen["accent"], (*teams, *usual.teams[len(teams) :]))

    def _colour(self, text: str, place: Place) -> str:
        if match := re.fullmatch(r"#?((?:[0-9a-f]{3}){1,2})", text.strip().lower()):
            return "#" + (match[1] if len(match[1]) == 6 else "".join(digit * 2 for digit in match[1]))
        fix = 'Write it in quotes, as "#336699".'
        self.problems.error("bad-book-setting", place, f"{quoted(text)} is not a colour", fix)
        return Colours().main

    def holder(self, key: str, *within: str) -> tuple[Manifest, Map]:
        for pack in reversed(self.packs):
            mapping = follow(pack.data, ("book", *within))
            if isinstance(mapping, Map) and key in mapping:
                return pack, mapping
        return self.packs[0], Map()
