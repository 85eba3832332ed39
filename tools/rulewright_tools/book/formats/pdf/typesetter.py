"""Runs Typst. It gets the document as data, so no text of a pack is ever read as markup."""

import json
import subprocess
import sys
from collections.abc import Container
from dataclasses import fields, is_dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from rulewright.api.errors import RulewrightError
from rulewright_tools.book.document import Entries, Fonts, Front, Image, Run, Tokens
from rulewright_tools.book.drawing.board import CELL, Diagram, board_svg, outlined_token_shapes, token_shapes
from rulewright_tools.book.drawing.colours import WHITE
from rulewright_tools.book.drawing.icons import Icon, icon_svg
from rulewright_tools.book.drawing.svg import picture
from rulewright_tools.book.formats.fonts import families
from rulewright_tools.book.formats.pdf.binding import INWARD, PagePlace, page_count
from rulewright_tools.book.formats.pdf.parts import is_short
from rulewright_tools.book.formats.theme import Theme, ThemeError


class Printed(NamedTuple):
    """One part. Its pages count from its own first."""

    file: Path
    pages: int
    anchors: dict[str, PagePlace]
    links: list[tuple[str, int]]
    """The anchor that each leads to, and the page that it is on."""


class Typesetter:
    """It works in a folder that holds nothing but the theme, the data, the pictures and the finished parts."""

    def __init__(self, folder: Path, theme: Theme, front: Front, anchors: Container[str] = ()) -> None:
        """A link to anything but `anchors` is set as plain text."""
        self.folder, self.colours, self.anchors = folder, front.colours, anchors
        self._runs = 0
        for file, content in theme.items():
            self._write(file, content)
        self.shared: dict[str, object] = {
            "front": replace(front, icons=[front.emblem], fonts=Fonts()),
            "shades": front.colours.shades(),
            "families": families(front.fonts),
            "unfit": {},
        }
        """The data that every part gets."""

    def print(self, template: str, **data: object) -> Printed:
        self._runs += 1
        file = self.folder / f"part-{self._runs}.pdf"
        answer = self._typeset(template, data, file)
        anchors = {anchor: PagePlace(page, depth) for anchor, page, depth in answer["anchors"]}
        links = [(url.removeprefix(INWARD), page) for url, page in answer["links"] if url.startswith(INWARD)]
        return Printed(file, page_count(file), anchors, links)

    def pngs(self, template: str, dpi: int, **data: object) -> tuple[list[bytes], list[str]]:
        """Each page as a PNG, and the anchors in them all."""
        with TemporaryDirectory(dir=self.folder) as pages:
            answer = self._typeset(template, data, Path(pages, "{0p}.png"), dpi)
            return [page.read_bytes() for page in sorted(Path(pages).iterdir())], [one[0] for one in answer["anchors"]]

    def token(self, tokens: Tokens, outlined: bool = False) -> dict[str, object]:
        shapes = (outlined_token_shapes if outlined else token_shapes)(tokens.icon, tokens.team, self.colours)
        given = {key: getattr(tokens, key) for key in ("name", "count", "lettered", "is_face")}
        return given | {"svg": picture(CELL, CELL, shapes), "colour": self.colours.team(tokens.team)}

    def as_data(self, value: object) -> Any:
        match value:
            case str() | int() | None:
                return value
            case list() | tuple():
                return [self.as_data(item) for item in value]
            case dict():
                return {key: self.as_data(item) for key, item in value.items()}
            case Run() if value.target and value.target not in self.anchors:
                return self.as_data(replace(value, target=""))
            case Entries(entries, columns):
                short = [is_short(entry, columns) for entry in entries]
                return {"type": "Entries", "entries": self.as_data(entries), "columns": columns, "short": short}
            case Icon():
                return icon_svg(value, WHITE)
            case Diagram():
                size = {"cells": value.width / CELL, "rows": value.height / CELL}
                return {"svg": board_svg(value, self.colours), "alt": value.alt} | size
            case Image():
                if not (self.folder / value.file).exists():
                    self._write(value.file, value.cleaned())
                return {"file": f"/{value.file}", "alt": value.alt}
            case Tokens():
                return self.token(value)
        if is_dataclass(value):
            members = {field.name: self.as_data(getattr(value, field.name)) for field in fields(value)}
            return {"type": type(value).__name__} | members
        return value

    def _write(self, file: str, content: bytes) -> None:
        (self.folder / file).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / file).write_bytes(content)

    def _typeset(self, template: str, data: dict[str, object], output: Path, dpi: int | None = None) -> dict[str, Any]:
        self._write("data.json", json.dumps(self.as_data(self.shared | data)).encode())
        command = [sys.executable, "-P", str(Path(__file__).with_name("typesetting.py"))]
        given = json.dumps([self.folder, f"typst/{template}", output, dpi], default=str)
        run = subprocess.run(command, input=given, capture_output=True, text=True, errors="replace")
        if run.returncode:
            cause = run.stderr.strip().rpartition("\n")[2] or "it may have run out of memory"
            raise RulewrightError(f"The PDF could not be made, because the typesetting stopped: {cause}.")
        answer = dict(json.loads(run.stdout))
        if "diagnostic" in answer:
            raise ThemeError(f"The {'pictures' if dpi else 'PDF'} could not be made.\n{answer['diagnostic'].rstrip()}")
        return answer
