"""Sees that every letter gets a font. Typst would print one that has none as a blank or a box, without a word."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import fields, is_dataclass
from typing import Any

from pypdf import PageObject, PdfReader
from pypdf.generic import ByteStringObject, TextStringObject

from rulewright.api.errors import RulewrightError, quoted
from rulewright_tools.book.document import Book, Chapter, Entry, Fact, Front, Image, Kit, Term, Tokens
from rulewright_tools.book.formats.fonts import families
from rulewright_tools.book.formats.pdf.typesetter import Typesetter

UNUSUAL = re.compile("[^\t\n\r -~\xa0-\u0148\u014a-\u017e–—‘’“”•…−→≈≤≥]")
"""Our own fonts have every other letter, so most books need no trial."""
ACCENT = re.compile("[\u0300-\u036f]")
MOST_LETTERS = 20
MOST_PLACES = 5
_NEVER_PRINTED = ("anchor", "target", "url", "id", "path", "fonts")
_HOW_TO_GIVE_A_FONT = """Copy a .ttf or .otf font that has them into the pack, and name it in pack.yaml:
  book:
    fonts: {extra: [fonts/MyFont.ttf]}"""


def find_fonts_or_refuse(document: Book | Kit, typesetter: Typesetter) -> None:
    texts = list(dict.fromkeys(_unusual_texts(document, "")))
    letters = list(dict.fromkeys(letter for _, text in texts for letter in _letters(text) if UNUSUAL.search(letter)))
    tried = sorted({family for listed in families(document.front.fonts).values() for family in listed})
    typesetter.shared["unfit"] = _unfit_fonts(list(filter(ACCENT.search, letters)), tried, typesetter)
    bare = [letter[0] for letter in letters]
    failed = dict(_failing([(letter, "") for letter in dict.fromkeys(letters + bare)], typesetter))
    if missing := [letter for letter in letters if letter in failed or letter[0] in failed]:
        raise RulewrightError(_refusal(missing, texts))


def _failing(trials: Sequence[tuple[str, str]], typesetter: Typesetter) -> list[tuple[str, str]]:
    """Sets each letter on a page of its own, in one family or with "" in any, and looks at what Typst drew."""
    if not trials:
        return []
    with PdfReader(typesetter.print("letters.typ", trials=trials).file) as printed:
        return [trial for trial, page in zip(trials, printed.pages, strict=True) if _lacks_a_letter(page)]


def _unfit_fonts(accented: Sequence[str], tried: Sequence[str], typesetter: Typesetter) -> dict[str, list[str]]:
    """For each letter, the families that lack a part of it. Given one with only the accent, Typst drops the letter."""
    parts = {letter: unicodedata.normalize("NFC", letter) for letter in accented}
    lacking = set(
        _failing([(part, family) for part in sorted(set("".join(parts.values()))) for family in tried], typesetter)
    )
    return {
        letter: unfit
        for letter in accented
        if (unfit := [family.lower() for family in tried if any((part, family) in lacking for part in parts[letter])])
    }


def _refusal(missing: list[str], texts: list[tuple[str, str]]) -> str:
    lacking = set(missing)
    places: dict[str, str] = {}
    # A name is printed in many places. Its own entry, which is known by KIND.ID, is the one to tell of.
    for place, text in sorted(texts, key=lambda one: " " in one[0]):
        if found := lacking.intersection(_letters(text)):
            lacking -= found
            start = max(min(map(text.index, found)) - 20, 0)
            places.setdefault(place, f"  {place}: {quoted(text[start:])}")
    named = [f"{letter if letter.isprintable() else ''} (U+{ord(letter[0]):04X})".strip() for letter in missing]
    more = f" and {len(named) - MOST_LETTERS} more" if len(named) > MOST_LETTERS else ""
    headline = f"The PDF was not made, because no font has {', '.join(named[:MOST_LETTERS])}{more}. See:"
    return "\n".join([headline, *list(places.values())[:MOST_PLACES], _HOW_TO_GIVE_A_FONT])


def _unusual_texts(value: object, place: str) -> Iterator[tuple[str, str]]:
    """Each with where a reader would find it."""
    match value:
        case str():
            if UNUSUAL.search(value):
                yield place, value
            return
        case list() | tuple():
            inner = value
        case Image():
            place, inner = f"the picture {value.source}", [value.words]
        case Fact(label, runs):
            inner = [label.text.upper(), runs]
        case _ if is_dataclass(value):
            place = _place_of(value) or place
            inner = [getattr(value, field.name) for field in fields(value) if field.name not in _NEVER_PRINTED]
            inner += [value.subtitle.upper()] if isinstance(value, Front) else []
        case _:
            return
    for one in inner:
        yield from _unusual_texts(one, place)


def _place_of(part: object) -> str:
    match part:
        case Front():
            return "the cover (pack.yaml)"
        case Chapter():
            return f"the chapter {quoted(part.title)}"
        case Entry() | Term() if "." in part.anchor:
            return part.anchor
        case Tokens():
            return "the tokens"
    return "the boards" if isinstance(part, Kit) else ""


def _letters(text: str) -> list[str]:
    """A letter and its accents must come from one font, so they stay together."""
    letters: list[str] = []
    for character in text:
        if letters and unicodedata.category(character).startswith("M"):
            letters[-1] += character
        else:
            letters.append(character)
    return letters


def _lacks_a_letter(page: PageObject) -> bool:
    """In a font with codes of two bytes, 0 is the sign for a missing letter. macOS has a font of nothing but signs."""
    resources: Any = page["/Resources"]
    contents, font = page.get_contents(), {}
    for operands, operator in contents.operations if contents is not None else ():
        if operator == b"Tf":
            font = resources["/Font"][operands[0]]
        elif operator in (b"Tj", b"TJ"):
            shown = operands[0] if operator == b"TJ" else operands
            codes = b"".join(
                one.original_bytes for one in shown if isinstance(one, TextStringObject | ByteStringObject)
            )
            has_no_glyph = font["/Subtype"] == "/Type0" and (0, 0) in zip(codes[::2], codes[1::2], strict=True)
            if has_no_glyph or "LastResort" in font.get("/BaseFont", ""):
                return True
    return False
