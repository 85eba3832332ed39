"""Pictures are published without their metadata, and one that passes `check` prints."""

import base64
import re
import struct
import zlib
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageChops, ImageCms, ImageSequence, PngImagePlugin
from tests.book.helpers import needs_poppler, opened_pdf, pdf_pages, run_check, write_mod

import rulewright
from rulewright_tools.book.pictures.faults import BadPicture
from rulewright_tools.book.pictures.raster import check_raster, clean_raster
from rulewright_tools.book.pictures.vector import clean_vector
from rulewright_tools.book.publishing import build_book

PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
ORIENTATION, ARTIST, GPS = 0x112, 0x13B, 0x8825


def sample(mode="RGB"):
    """Red on the left, and blue on the right."""
    picture = Image.new("RGB", (64, 32), "red")
    picture.paste("blue", (32, 0, 64, 32))
    return picture.convert(mode)


def saved(picture, kind, **options):
    picture.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def photo(kind, turned=1):
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif.update({ORIENTATION: turned, ARTIST: "SECRET", GPS: {1: "N", 2: (51.0, 30.0, 0.0), 18: "SECRET"}})
    text.add_text("Source", "SECRET")
    text.add_itxt("XML:com.adobe.xmp", "SECRET")
    more = {"save_all": True, "append_images": [sample().rotate(180)]} if kind == "MPO" else {}
    notes = {"exif": exif, "xmp": b"SECRET", "comment": b"SECRET", "pnginfo": text}
    return saved(sample(), kind, icc_profile=PROFILE, **notes, **more) + b"SECRET"


def svg(body, attributes=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {spaces} viewBox="0 0 64 32" {attributes}>{body}</svg>'.encode()


def embedding(data):
    return f'<image width="64" height="32" xlink:href="data:image/png;base64,{base64.encodebytes(data).decode()}"/>'


def png_claiming(width, height):
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    real = saved(sample(), "PNG")
    return real[:12] + header + zlib.crc32(header).to_bytes(4) + real[33:]


def mod_showing(tmp_path, pictures, manifest=""):
    mod = write_mod(tmp_path, manifest, chapter="chapters: {tips: {order: 1, text: tips.md}}")
    (mod / "tips.md").write_text("\n\n".join(f"![A picture]({name})" for name in pictures))
    for name, data in pictures.items():
        (mod / name).write_bytes(data)
    return mod


def laid_open(data):
    """A file, with all that is embedded or compressed in it."""
    inner = [base64.b64decode(found) for found in re.findall(rb";base64,([\w+/=]+)", data)]
    if data.startswith(b"%PDF"):
        streams = re.findall(rb"/FlateDecode[^>]*>>\s*stream\n(.*?)endstream", data, re.DOTALL)
        return b"".join([data, *(zlib.decompressobj().decompress(stream) for stream in streams)])
    return b"".join([data, *map(laid_open, inner)])


@needs_poppler
def test_no_form_of_the_book_holds_a_pictures_metadata_or_the_packs_path(tmp_path):
    pictures = {f"p.{kind}": photo(kind) for kind in ("JPEG", "MPO", "PNG", "WEBP", "GIF")}
    pictures["p.svg"] = b"<!-- SECRET --><?editor SECRET?>" + svg(
        "<title>SECRET</title><desc>SECRET</desc><metadata>SECRET</metadata><e:view>SECRET</e:view>"
        '<g style="fill:red;display:none"><text>SECRET</text><image href="SECRET.png"/></g>'
        '<style>/* SECRET */ @import "SECRET.css"; text {fill: red; cursor: url(/home/SECRET)}</style>'
        f'{embedding(photo("JPEG"))}<g e:label="SECRET" data-name="SECRET"><a href="file:///SECRET">'
        '<text y="20" font-size="6" font-family="Unheard Of">North<!-- SECRET --><e:x/>gate</text></a></g>',
        'xmlns:e="urn:editor" e:docname="/home/SECRET/map.svg"',
    )
    mod = mod_showing(tmp_path / "SECRET", pictures, "book: {cover: p.JPEG, logo: p.MPO}  # SECRET")
    (mod / "unused.png").write_bytes(photo("PNG"))
    files = build_book(rulewright.load(mod), pdf=True, cards=True, single_file=True, supplement_for=["my_mod"])
    assert [name for name, data in files.items() if b"SECRET" in laid_open(data)] == []
    assert sum(name.startswith("images/") for name in files) == 5
    assert b"Northgate" in laid_open(files["tips.html"])
    assert "Northgate" in "".join(pdf_pages(files["rulebook.pdf"]))
    assert set(opened_pdf(files["rulebook.pdf"]).metadata) == {"/Title", "/Creator"}


@pytest.mark.parametrize("kind", ["JPEG", "MPO", "PNG", "WEBP"])
def test_a_photo_stays_upright_and_keeps_its_colours(kind):
    cleaned = Image.open(BytesIO(clean_raster(photo(kind, turned=6))))
    assert (cleaned.size, dict(cleaned.getexif()), cleaned.info["icc_profile"]) == ((32, 64), {}, PROFILE)
    assert cleaned.getpixel((16, 8)) == pytest.approx((255, 0, 0), abs=6)
    assert cleaned.getpixel((16, 56)) == pytest.approx((0, 0, 255), abs=6)


def test_a_png_keeps_its_pixels_transparency_gamma_and_size_in_print():
    gamma = PngImagePlugin.PngInfo()
    gamma.add(b"gAMA", (45455).to_bytes(4))
    given = saved(sample("P"), "PNG", transparency=sample("P").getpixel((0, 0)), dpi=(300, 300), pnginfo=gamma)
    before, after = (Image.open(BytesIO(data)) for data in (given, clean_raster(given)))
    assert (after.info["gamma"], round(after.info["dpi"][0])) == (0.45455, 300)
    assert after.convert("RGBA").tobytes() == before.convert("RGBA").tobytes()


@pytest.mark.parametrize("kind", ["GIF", "PNG", "WEBP"])
def test_a_moving_picture_keeps_its_frames(kind):
    frames = [sample(), sample().rotate(180)]
    given = saved(frames[0], kind, save_all=True, append_images=frames[1:], duration=[100, 300], loop=0, lossless=True)
    after = [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(BytesIO(clean_raster(given))))]
    assert [ImageChops.difference(*pair).getbbox() for pair in zip(frames, after, strict=True)] == [None, None]
    assert [frame.info["duration"] for frame in after] == [100, 300]


BAD = {
    "a PNG cut short": (saved(sample(), "PNG")[:-40], "cut short"),
    "a PNG's first bytes": (b"\x89PNG\r\n\x1a\n", "cut short"),
    "a JPEG cut short": (saved(sample(), "JPEG")[:-20], "cut short"),
    "a GIF cut short": (saved(sample(), "GIF")[:-20], "cut short"),
    "a WebP cut short": (saved(sample(), "WEBP")[:-20], "cut short"),
    "an SVG cut short": (svg("<g/>")[:-3], "cut short"),
    "an empty file": (b"", "empty"),
    "another format": (saved(sample(), "TIFF"), "Save it as PNG"),
    "a web page": (b"<html><svg/></html>", "Save it as PNG"),
    "too many pixels": (png_claiming(9_000, 9_000), "64 million"),
    "far too many pixels": (png_claiming(90_000, 90_000), "64 million"),
    "a very wide JPEG": (saved(Image.new("RGB", (16_385, 8)), "JPEG"), "16,384"),
    "a linked picture": (svg('<image xlink:href="../my%20art/beside.png"/>'), "`beside.png`"),
    "a linked drawing": (svg('<use href="parts.svg#wall"/>'), "`parts.svg#wall`"),
    "a damaged picture within": (svg(embedding(saved(sample(), "PNG")[:-40])), "holds a picture that is damaged"),
    "an SVG of no size": (svg("", 'width="0" height="0"'), "cannot be drawn"),
    "an SVG nested deeply": (svg("<g>" * 5000 + "</g>" * 5000), "nested"),
}


@pytest.mark.parametrize("case", BAD)
def test_check_names_a_picture_that_would_not_print(tmp_path, case):
    data, cause = BAD[case]
    result = run_check(mod_showing(tmp_path, {"map.png": data}))
    said = " ".join(result.output.split())
    assert (result.exit_code, "tips.md:1" in said, "`map.png`" in said, cause in said) == (1, True, True, True)


def test_odd_and_slightly_damaged_pictures_that_pass_check_all_print(tmp_path):
    odd = [saved(sample(mode), "PNG") for mode in ("1", "L", "LA", "P", "RGBA")]
    odd += [saved(sample(mode), "JPEG", progressive=True) for mode in ("L", "RGB", "CMYK")]
    odd += [saved(Image.new("I;16", (9, 9)), "PNG"), saved(sample("RGBA"), "WEBP"), saved(sample(), "GIF")]
    odd += [saved(sample(), kind, icc_profile=b"no profile", dpi=(0, 0)) for kind in ("PNG", "JPEG")]
    odd += [saved(Image.new("RGB", size), kind) for size in ((16_384, 1), (1, 16_384)) for kind in ("PNG", "JPEG")]
    random, passing = Random(1), []
    for whole in [*odd, *map(photo, ("JPEG", "MPO", "PNG", "WEBP", "GIF"))] * 6:
        damaged = bytearray(whole)
        damaged[random.randrange(12, len(whole))] = random.randrange(256)
        try:
            check_raster(bytes(damaged))
            passing.append(bytes(damaged))
        except BadPicture:
            pass
    drawings = [b'\xef\xbb\xbf<svg width="9" height="9"/>', svg("<text>é</text>").decode().encode("utf-16")]
    mod = mod_showing(tmp_path, {f"{n}.gif": data for n, data in enumerate([*odd, *passing, *drawings])})
    assert (len(passing) > 20, run_check(mod).exit_code) == (True, 0)
    assert build_book(rulewright.load(mod), pdf=True, supplement_for=["my_mod"])["rulebook.pdf"].startswith(b"%PDF")


def test_an_svg_keeps_all_that_it_draws():
    body = (
        '<style>.a &gt; b {fill: url(#g)}</style><linearGradient id="g" /><use xlink:href="#g" fill="url(\'#g\')" />'
        '<text xml:space="preserve">a <tspan>b</tspan> c</text><g display="none"><path id="p" /></g><use href="#p" />'
    )
    drawing = clean_vector(svg(body))
    assert (body in drawing.data.decode(), drawing.words) == (True, "a b c")
