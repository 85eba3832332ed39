"""Pictures that a pack supplies."""

import hashlib
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from rulewright.api.data import Place
from rulewright.api.errors import Problems, quoted, short_path
from rulewright.api.files import file_bytes
from rulewright.api.packs import pack_file
from rulewright_tools.book.document import Image
from rulewright_tools.book.pictures.faults import BadPicture


def read_image(folder: Path, name: str, alt: str, place: Place, problems: Problems) -> Image | None:
    """`folder` is the pack's. What a file holds decides its format, whatever its name ends in."""
    path = pack_file(folder, name, place, problems)
    if path is None:
        return None
    try:
        return replace(checked_image(file_bytes(path)), source=short_path(str(path)), alt=alt)
    except BadPicture as bad:
        problems.error("bad-image", place, f"{quoted(name)} {bad.fault}", bad.fix)
        return None


@lru_cache(maxsize=64)
def checked_image(data: bytes) -> Image:
    """Remembered, since the studio checks a pack after every edit."""
    # Pillow is slow to import, and most packs have no picture.
    from rulewright_tools.book.pictures.raster import check_raster, clean_raster, format_of
    from rulewright_tools.book.pictures.vector import check_in_typst, clean_vector

    if not data:
        raise BadPicture("is an empty file", "Save it again, or copy it again from the original.")
    stem = f"images/{hashlib.sha256(data).hexdigest()[:16]}"
    if kind := format_of(data):
        check_raster(data)
        return Image(f"{stem}.{kind.replace('jpeg', 'jpg')}", f"image/{kind}", cache(lambda: clean_raster(data)))
    drawing = clean_vector(data)
    check_in_typst(drawing)
    return Image(f"{stem}.svg", "image/svg+xml", lambda: drawing.data, drawing.words)
