"""An `icon` is SVG path data, or the name of a picture file. A simple SVG file is read as its path data."""

import re
from functools import lru_cache

PATH_DATA = r"[MmZzLlHhVvCcSsQqTtAa0-9eE.,+\s-]*"
LONGEST_PATH = 20_000
PICTURE_FILE = r".*\.(?:[Pp][Nn][Gg]|[Jj][Pp][Ee]?[Gg]|[Ss][Vv][Gg]|[Gg][Ii][Ff]|[Ww][Ee][Bb][Pp])"

_ONE_PATH = re.compile(r"(?:<\?xml[^<>]*>\s*)?<svg\s([^<>]*)>\s*<path\s([^<>]*)/>\s*</svg>")
_ATTRIBUTE = re.compile(r"""(?<![\w:-])([\w:-]+)\s*=\s*["']([^"']*)["']""")
_HARMLESS = {"xmlns", "width", "height", "version", "viewBox", "d", "fill", "fill-rule"}


@lru_cache(maxsize=1024)
def names_a_file(icon: str) -> bool:
    return re.fullmatch(PICTURE_FILE, icon) is not None


def path_data_in(svg: bytes) -> str:
    """Empty unless the file is one black, even-odd path on a 24 by 24 box."""
    found = _ONE_PATH.fullmatch(svg.decode("utf-8-sig", "replace").strip()) if len(svg) <= LONGEST_PATH else None
    given = dict(_ATTRIBUTE.findall(f"{found[1]} {found[2]}")) if found else {}
    path = given.get("d", "")
    is_simple = (
        given.keys() <= _HARMLESS
        and given.get("viewBox") == "0 0 24 24"
        and given.get("fill", "black") in ("black", "#000", "#000000", "currentColor")
        and (given.get("fill-rule") == "evenodd" or path.lower().count("m") == 1)
    )
    return path if is_simple and re.fullmatch(PATH_DATA, path) else ""
