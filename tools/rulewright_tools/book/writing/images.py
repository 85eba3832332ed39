"""Pictures that a pack supplies."""

import hashlib
import re
from pathlib import Path

from rulewright.packs.problems import Problems, quoted
from rulewright.packs.sources import pack_file
from rulewright.packs.tree import Place
from rulewright_tools.book.document import Image

# Each format that both browsers and Typst show, by how its files begin.
FORMATS = {
    ("png", "image/png"): rb"\x89PNG\r\n",
    ("jpg", "image/jpeg"): rb"\xff\xd8\xff",
    ("gif", "image/gif"): rb"GIF8",
    ("webp", "image/webp"): rb"RIFF....WEBP",
    ("svg", "image/svg+xml"): rb".{0,4000}?<svg\b",
}


def read_image(folder: Path, name: str, alt: str, place: Place, problems: Problems) -> Image | None:
    """`folder` is the pack's."""
    path = pack_file(folder, name, place, problems)
    if path is None:
        return None
    data = path.read_bytes()
    for (suffix, media_type), start in FORMATS.items():
        if re.match(start, data, re.DOTALL):
            return Image(f"images/{hashlib.sha256(data).hexdigest()[:16]}.{suffix}", media_type, data, str(path), alt)
    problems.error("bad-image", place, f"{quoted(name)} is not a picture", "Save it as PNG, JPEG, GIF, WebP or SVG.")
    return None
