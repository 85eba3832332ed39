"""SVG. Editors leave folders, names and notes in it, so only the drawing is kept."""

import base64
import re
from typing import NamedTuple
from urllib.parse import unquote, unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from rulewright.api.errors import quoted
from rulewright_tools.book.pictures.faults import BadPicture
from rulewright_tools.book.pictures.raster import clean_raster, format_of

SVG = "http://www.w3.org/2000/svg"
MOST_NESTING = 100
_RENAMED = {
    "{http://www.w3.org/1999/xlink}href": "xlink:href",
    "{http://www.w3.org/XML/1998/namespace}space": "xml:space",
}
_NOT_DRAWN = ("metadata", "title", "desc", "script", "foreignObject")
_HOLDS_TEXT = ("style", "text", "tspan", "textPath", "a")
_PRIVATE_ATTRIBUTE = re.compile(r"\{|data-|aria-|on")
_STYLE_NOTE = re.compile(r"/\*.*?(?:\*/|\Z)|@import\s*(?:url\([^)]*\)|\"[^\"]*\"|'[^']*')?[^;]*;?", re.DOTALL)
_ADDRESS_OUTSIDE = re.compile(r"""url\((?![\s"']*(?:#|data:(?!image)))[^)]*\)""", re.IGNORECASE)
_HIDDEN = re.compile(r"(?<![\w-])display\s*:\s*none")
_EMBEDDED = re.compile(r"data:[^,]*?(;base64)?,(.*)", re.DOTALL)


class Drawing(NamedTuple):
    data: bytes
    words: str
    """Those that it draws with a font."""


def clean_vector(data: bytes, depth: int = 0) -> Drawing:
    try:
        root = ElementTree.fromstring(data.lstrip())
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        if b"<svg" in data:
            raise BadPicture(f"is damaged or cut short ({error})", "Save it again, as a plain SVG in UTF-8.") from None
        root = Element("")
    if root.tag.removeprefix(f"{{{SVG}}}") != "svg":
        raise BadPicture("is not a picture that the book can use", "Save it as PNG, JPEG, GIF, WebP or SVG.")
    _clean(root, depth, _ids_in_use(root))
    root.attrib |= {"xmlns": SVG, "xmlns:xlink": "http://www.w3.org/1999/xlink"}
    words = " ".join("".join(text.itertext()) for text in root.iter("text"))
    return Drawing(ElementTree.tostring(root, encoding="unicode").encode(), words)


def check_in_typst(drawing: Drawing) -> None:
    import typst

    source = b'#image(bytes(sys.inputs.svg), format: "svg")'
    try:
        typst.compile(source, sys_inputs={"svg": drawing.data.decode()}, ignore_system_fonts=True)
    except typst.TypstError as error:
        raise BadPicture(f"cannot be drawn: {error.message}", "Save it again, as a plain SVG or a PNG.") from None


def _ids_in_use(root: Element) -> set[str]:
    texts = (text for element in root.iter() for text in (element.text or "", *element.attrib.values()))
    return {name for text in texts for name in re.findall(r"""#([^\s"'),{]+)""", text)}


def _is_hidden_layer(element: Element, in_use: set[str]) -> bool:
    """Authors keep notes and tracings there. It stays if something else draws from it, or if it moves."""
    if element.get("display") != "none" and not _HIDDEN.search(element.get("style", "")):
        return False
    return not any(one.get("id") in in_use or one.get("attributeName") for one in element.iter())


def _clean(element: Element, depth: int, in_use: set[str]) -> None:
    if depth > MOST_NESTING:
        raise BadPicture(f"has groups nested more than {MOST_NESTING} deep", "Ungroup them, or save it as a PNG.")
    element.tag = element.tag.removeprefix(f"{{{SVG}}}")
    given = {_RENAMED.get(name, name): value for name, value in element.items()}
    element.attrib = {
        name: _address(element.tag, value.strip(), depth) if name.endswith("href") else _styles(value)
        for name, value in given.items()
        if not _PRIVATE_ATTRIBUTE.match(name) and not (element.tag == "a" and name.endswith("href"))
    }
    kept: list[Element] = []
    for child in element:
        name = child.tag.removeprefix(f"{{{SVG}}}")
        if not name.startswith("{") and name not in _NOT_DRAWN and not _is_hidden_layer(child, in_use):
            _clean(child, depth + 1, in_use)
            kept.append(child)
        elif kept:
            kept[-1].tail = (kept[-1].tail or "") + (child.tail or "")
        else:
            element.text = (element.text or "") + (child.tail or "")
    element[:] = kept
    if element.tag == "style":
        element.text = _styles(element.text or "")
    elif element.tag not in _HOLDS_TEXT:
        element.text = None


def _styles(text: str) -> str:
    """Neither a browser nor Typst lets a picture load styles or fonts from elsewhere."""
    return _ADDRESS_OUTSIDE.sub("none", _STYLE_NOTE.sub("", text))


def _address(tag: str, address: str, depth: int) -> str:
    if embedded := _EMBEDDED.match(address):
        return _cleaned_within(unquote_to_bytes(embedded[2]), bool(embedded[1]), depth)
    if not address or address.startswith("#"):
        return address
    if tag not in ("image", "feImage", "use"):
        return ""
    name = re.split(r"[/\\]", unquote(address))[-1]
    raise BadPicture(f"links to {quoted(name)}, which is not inside it", "Save it with its pictures embedded.")


def _cleaned_within(data: bytes, is_base64: bool, depth: int) -> str:
    try:
        data = base64.b64decode(data + b"==") if is_base64 else data
        kind = format_of(data)
        cleaned = clean_raster(data) if kind else clean_vector(data, depth + 1).data
    except ValueError:
        raise BadPicture("holds a picture that is damaged", "Embed that picture again.") from None
    except BadPicture as bad:
        raise BadPicture(f"holds a picture that {bad.fault}", "Embed that picture again, as a PNG or JPEG.") from None
    return f"data:image/{kind or 'svg+xml'};base64,{base64.b64encode(cleaned).decode()}"
