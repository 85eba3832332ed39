"""A book or a kit as a PDF. Typst gets the document as data, so no text of a pack is ever read as markup."""

import json
from dataclasses import fields, is_dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from rulewright.packs.problems import RulewrightError
from rulewright_tools.book.document import Book, Counter, Front, Image, Kit, Run, anchors
from rulewright_tools.book.drawing.board import CELL, Diagram, board_svg, token_shapes
from rulewright_tools.book.drawing.colours import WHITE
from rulewright_tools.book.drawing.cover import cover_svg
from rulewright_tools.book.drawing.icons import Icon, icon_svg, initials
from rulewright_tools.book.drawing.svg import picture
from rulewright_tools.book.formats.theme import Theme, ThemeError

CELLS_A_SHEET = 8


def book_pdf(book: Book, theme: Theme) -> bytes:
    known = {anchor for chapter in book.chapters for anchor in (chapter.anchor, *anchors(chapter.blocks))}
    job = _Job(book.front, known)
    chapters = [
        {"anchor": chapter.anchor, "title": chapter.title, "sheet": chapter.sheet, "blocks": job.data(chapter.blocks)}
        for chapter in book.chapters
    ]
    art = cover_svg(book.front.icons, book.front.colours, 1100, 1500, 1010)
    return job.compile("book.typ", theme, {"chapters": chapters, "art": art})


def kit_pdf(kit: Kit, theme: Theme) -> bytes:
    job = _Job(kit.front, set())
    sheets = [sheet for board in kit.boards for sheet in _sheets(board)]
    data = {"cards": job.data(kit.cards), "boards": job.data(sheets), "counters": job.data(kit.counters)}
    return job.compile("kit.typ", theme, data)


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


class _Job:
    """One run of Typst, in a folder that holds nothing but the theme, the data and the pictures."""

    def __init__(self, front: Front, anchors: set[str]) -> None:
        self.front = front
        self.anchors = anchors
        self.images: dict[str, Image] = {}

    def data(self, value: object) -> object:
        colours = self.front.colours
        match value:
            case list() | tuple():
                return [self.data(item) for item in value]
            case Run() if value.target and value.target not in self.anchors:
                return self.data(replace(value, target=""))
            case Icon():
                return icon_svg(value, WHITE)
            case Diagram():
                return {"svg": board_svg(value, colours), "alt": value.alt, "cells": value.width / CELL}
            case Image():
                self.images[value.file] = value
                return {"file": f"/{value.file}", "alt": value.alt}
            case Counter(name, icon, team, count):
                svg = picture(CELL, CELL, token_shapes(icon, team, colours))
                return {"name": name, "svg": svg, "count": count, "colour": colours.team(team)}
        if is_dataclass(value):
            members = {field.name: self.data(getattr(value, field.name)) for field in fields(value)}
            return {"type": type(value).__name__} | members
        return value

    def compile(self, template: str, theme: Theme, data: dict[str, object]) -> bytes:
        import typst

        icons = self.front.icons[:1] or [Icon(letters=initials(self.front.title))]
        shared = {"front": self.data(replace(self.front, icons=icons)), "shades": self.front.colours.shades()}
        pictures = {file: image.data for file, image in self.images.items()}
        inputs = theme | pictures | {"data.json": json.dumps(shared | data).encode()}
        with TemporaryDirectory() as name:
            folder = Path(name)
            for file, content in inputs.items():
                (folder / file).parent.mkdir(parents=True, exist_ok=True)
                (folder / file).write_bytes(content)
            try:
                return typst.compile(folder / "typst" / template, root=folder, font_paths=[folder / "static"])
            except typst.TypstError as error:
                self._blame_a_picture(folder)
                raise ThemeError(f"The PDF could not be made.\n{error.diagnostic.rstrip()}") from error

    def _blame_a_picture(self, folder: Path) -> None:
        """Typst's own message about a damaged picture names a line of our template, and not the file."""
        import typst

        for image in self.images.values():
            (folder / "picture.typ").write_text(f'#image("/{image.file}")', encoding="utf-8")
            try:
                typst.compile(folder / "picture.typ", root=folder, ignore_system_fonts=True)
            except typst.TypstError as error:
                raise RulewrightError(f"{image.source} is damaged: {error.message}. Save it again.") from error
