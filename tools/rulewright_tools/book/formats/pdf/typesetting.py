"""A script that sets one part."""

import json
import sys
from pathlib import Path

import typst

PLACES = """(
  anchors: query(selector(heading).or(metadata)).filter(it => it.has("label")).map(it => (
    str(it.label), it.location().page(), it.location().position().y.pt(),
  )),
  links: query(link).filter(it => type(it.dest) == str).map(it => (it.dest, it.location().page())),
)"""


def typeset(folder: str, template: str, output: str, dpi: int | None) -> object:
    """Where things fell, or the error. With a `dpi` it writes a PNG for each page, and not a PDF."""
    try:
        compiler = typst.Compiler(Path(folder, template), root=folder, font_paths=[Path(folder, "static")])
        compiler.compile(output=Path(output), format="png" if dpi else "pdf", ppi=dpi)
        return json.loads(compiler.eval(PLACES))
    except typst.TypstError as error:
        return {"diagnostic": error.diagnostic}


if __name__ == "__main__":
    json.dump(typeset(*json.load(sys.stdin)), sys.stdout)
