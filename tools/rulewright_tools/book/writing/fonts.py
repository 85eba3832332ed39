"""Fonts that a pack supplies."""

import hashlib
import struct
from pathlib import Path
from tempfile import TemporaryDirectory

from rulewright.api.data import Place
from rulewright.api.errors import Problems, quoted
from rulewright.api.files import file_bytes
from rulewright.api.packs import pack_file
from rulewright_tools.book.document import Font

_TABLE = struct.Struct(">4s4xII")
"""A row of a font's directory: a table's name, start and length."""


def read_font(folder: Path, name: str, place: Place, problems: Problems) -> Font | None:
    """`folder` is the pack's."""
    path = pack_file(folder, name, place, problems)
    if path is None:
        return None
    import typst

    data = file_bytes(path)
    suffix = {b"OTTO": "otf", b"ttcf": "ttc"}.get(data[:4], "ttf")
    file = f"{hashlib.sha256(data).hexdigest()[:16]}.{suffix}"
    with TemporaryDirectory() as alone:
        Path(alone, file).write_bytes(data)
        faces = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=[alone]).fonts()
    tables = _table_ends(data) if faces else {}
    if not tables or max(tables.values()) > len(data):
        message = f"{quoted(name)} is not a whole TrueType or OpenType font"
        problems.error("bad-font", place, message, "Copy the font's .ttf or .otf file into the pack again.")
        return None
    face = faces[0]
    return Font(f"fonts/{file}", data, face.family, None if b"fvar" in tables else face.weight, face.style != "normal")


def _table_ends(data: bytes) -> dict[bytes, int]:
    """Typst opens a font that is cut short, and then draws nothing for its letters."""
    start = int.from_bytes(data[12:16]) if data.startswith(b"ttcf") else 0
    count = int.from_bytes(data[start + 4 : start + 6])
    rows = (_TABLE.unpack_from(data, start + 12 + index * _TABLE.size) for index in range(count))
    return {table: first + length for table, first, length in rows}
