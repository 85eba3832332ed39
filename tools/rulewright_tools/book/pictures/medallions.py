"""A picture made small and round, to stand for something on a token."""

from base64 import b64encode
from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageOps, ImageStat

from rulewright_tools.book.pictures.raster import format_of

PIXELS = 224  # 19 mm at 300 dpi
PALE, DARK = "#fff8e8", "#2b2d33"
CUT_OUT_SHARE = 0.8
"""Of the circle's width, for a drawing with a clear background."""


@lru_cache(maxsize=256)
def medallion_address(cleaned: bytes) -> str:
    """A `data:` address. A photo fills the circle, and a cut-out stands whole on a ground that shows it."""
    with Image.open(BytesIO(cleaned if format_of(cleaned) else _rasterised(cleaned))) as opened:
        opened.draft("RGB", (PIXELS, PIXELS))
        picture = opened.convert("RGBA")
    picture.thumbnail((4 * PIXELS, 4 * PIXELS))
    alpha = picture.getchannel("A")
    if ImageStat.Stat(alpha).mean[0] > 240:
        picture, is_pale = ImageOps.fit(picture, (PIXELS, PIXELS), centering=(0.5, 0.3)), False
    else:
        is_pale = bool(alpha.getbbox()) and ImageStat.Stat(picture.convert("L"), alpha).mean[0] > 190
        picture = ImageOps.contain(picture, (round(PIXELS * CUT_OUT_SHARE),) * 2)
    circle = Image.new("RGBA", (PIXELS, PIXELS), DARK if is_pale else PALE)
    circle.alpha_composite(picture, ((PIXELS - picture.width) // 2, (PIXELS - picture.height) // 2))
    mask = Image.new("L", (4 * PIXELS, 4 * PIXELS))
    ImageDraw.Draw(mask).ellipse((0, 0, 4 * PIXELS - 1, 4 * PIXELS - 1), 255)
    circle.putalpha(mask.reduce(4))
    saved = BytesIO()
    # Every diagram that shows the token holds a copy, so it is kept small.
    circle.quantize(method=Image.Quantize.FASTOCTREE).save(saved, "png")
    return f"data:image/png;base64,{b64encode(saved.getvalue()).decode()}"


def _rasterised(svg: bytes) -> bytes:
    import typst

    source = b"""#context {
      let drawn = image.with(bytes(sys.inputs.svg), format: "svg")
      let size = measure(drawn())
      let scale = 448pt / calc.max(size.width, size.height)
      let (width, height) = (size.width, size.height).map(side => calc.max(1pt, side * scale))
      page(width: width, height: height, margin: 0pt, fill: none, drawn(width: width, height: height))
    }"""
    drawn = typst.compile(source, format="png", ppi=72, sys_inputs={"svg": svg.decode()}, ignore_system_fonts=True)
    assert isinstance(drawn, bytes)
    return drawn
