"""Pictures that a pack supplies."""

import hashlib
import re
from pathlib import Path

from rulewright.packs.files import path_inside
from rulewright.packs.limits import FILE_BYTES, MEGABYTE
from rulewright.packs.problems import Problems, quoted, suggest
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


def pack_file(root: Path, folder: Path, name: str, place: Place, problems: Problems) -> Path | None:
    """The file that `name` means when read from `folder`, if it is a file of the pack at `root`."""
    path = path_inside(root, folder / name.replace("\\", "/"))
    if path is None:
        problems.error("outside-pack", place, f"{quoted(name)} is outside the pack", "Copy it into the pack's folder.")
        return None
    if not path.is_file():
        beside = [other.name for other in path.parent.iterdir()] if path.parent.is_dir() else []
        problems.error("missing-file", place, f"there is no file {quoted(name)}", suggest(path.name, beside))
        return None
    return path


def read_image(root: Path, folder: Path, name: str, alt: str, place: Place, problems: Problems) -> Image | None:
    path = pack_file(root, folder, name, place, problems)
    if path is None:
        return None
    if path.stat().st_size > FILE_BYTES:
        message = f"{quoted(name)} is larger than the limit of {FILE_BYTES // MEGABYTE} MB"
        problems.error("file-too-large", place, message, "Save the picture smaller.")
        return None
    data = path.read_bytes()
    for (suffix, media_type), start in FORMATS.items():
        if re.match(start, data, re.DOTALL):
            return Image(f"images/{hashlib.sha256(data).hexdigest()[:16]}.{suffix}", media_type, data, alt)
    problems.error("bad-image", place, f"{quoted(name)} is not a picture", "Save it as PNG, JPEG, GIF, WebP or SVG.")
    return None
