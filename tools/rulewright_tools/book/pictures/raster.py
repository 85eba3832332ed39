"""PNG, JPEG, GIF and WebP. Saving the pixels afresh sheds all metadata, and gives a file that Typst surely reads."""

import re
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any

from PIL import Image, ImageOps, ImageSequence, JpegImagePlugin, PngImagePlugin

from rulewright_tools.book.pictures.faults import BadPicture

MOST_PIXELS = 64_000_000
"""Over all its frames. A poster of A2 at 300 dpi has 35 million."""
MOST_FRAMES = 1_000
LONGEST_JPEG = 16_384
"""In pixels. Typst reads none wider or taller."""
# Each format that both browsers and Typst show, by how its files begin.
FORMATS = {"png": rb"\x89PNG\r\n", "jpeg": rb"\xff\xd8\xff", "gif": rb"GIF8", "webp": rb"RIFF....WEBP"}
_KEPT = ("icc_profile", "transparency", "dpi")
_TOO_LARGE = f"has more than the limit of {MOST_PIXELS // 1_000_000} million pixels", "Save it smaller."


def format_of(data: bytes) -> str | None:
    return next((name for name, start in FORMATS.items() if re.match(start, data, re.DOTALL)), None)


def check_raster(data: bytes) -> None:
    with _opened(data) as picture:
        for frame in _frames(picture):
            # A JPEG is read to its end far sooner at an eighth of its size.
            frame.draft(None, (1, 1))
            frame.load()


def clean_raster(data: bytes) -> bytes:
    """The same format, colours and size in print, and turned the way that its camera said."""
    with _opened(data) as picture:
        frames, durations = [], []
        for frame in _frames(picture):
            upright = ImageOps.exif_transpose(frame)
            durations.append(upright.info.get("duration", 0))
            upright.info = {key: upright.info[key] for key in _KEPT if key in upright.info}
            frames.append(upright)
        options = {str(key): value for key, value in frames[0].info.items()} | _options(picture, data)
        if len(frames) > 1:
            options |= {"save_all": True, "append_images": frames[1:], "duration": durations}
            options |= {"loop": picture.info["loop"]} if "loop" in picture.info else {}
            # Each frame is whole, so a GIF must clear the one before.
            options |= {"disposal": 2} if picture.format == "GIF" else {}
        saved = BytesIO()
        frames[0].save(saved, format_of(data), **options)
        return saved.getvalue()


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data), formats=list(FORMATS)) as picture:
            yield picture
    except Image.DecompressionBombError:
        raise BadPicture(*_TOO_LARGE) from None
    except (OSError, SyntaxError, ValueError, EOFError, IndexError, struct.error):
        raise BadPicture("is damaged or cut short", "Save it again, or copy it again from the original.") from None


def _frames(picture: Image.Image) -> Iterator[Image.Image]:
    """What follows a JPEG's first picture is a camera's preview or depth map."""
    pixels = 0
    for number, frame in enumerate([picture] if picture.format == "MPO" else ImageSequence.Iterator(picture), 1):
        pixels += frame.width * frame.height
        if pixels > MOST_PIXELS:
            raise BadPicture(*_TOO_LARGE)
        if picture.format in ("JPEG", "MPO") and max(frame.size) > LONGEST_JPEG:
            raise BadPicture(f"has a side longer than the limit of {LONGEST_JPEG:,} pixels", "Save it smaller.")
        if number > MOST_FRAMES:
            raise BadPicture(f"has more than the limit of {MOST_FRAMES:,} frames", "Save it as a still picture.")
        yield frame


def _options(picture: Image.Image, data: bytes) -> dict[str, Any]:
    """With its own tables a JPEG loses next to nothing by being saved again."""
    if isinstance(picture, JpegImagePlugin.JpegImageFile):
        return {"qtables": picture.quantization, "subsampling": JpegImagePlugin.get_sampling(picture), "optimize": True}
    if picture.format == "WEBP":
        return {"lossless": True} if b"VP8L" in data else {"quality": 92}
    colour = PngImagePlugin.PngInfo()
    for chunk, key in ((b"gAMA", "gamma"), (b"cHRM", "chromaticity")):
        if (given := picture.info.get(key)) is not None:
            numbers = given if isinstance(given, tuple) else [given]
            colour.add(chunk, b"".join(round(number * 100_000).to_bytes(4) for number in numbers))
    if "srgb" in picture.info:
        colour.add(b"sRGB", bytes([picture.info["srgb"]]))
    return {"pnginfo": colour}
