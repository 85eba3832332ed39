"""A script that sets one part: FOLDER TEMPLATE PDF. Typst gives its memory back only when its process ends."""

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


def main(folder: str, template: str, pdf: str) -> None:
    """Prints where things fell, or the error."""
    try:
        compiler = typst.Compiler(Path(folder, template), root=folder, font_paths=[Path(folder, "static")])
        compiler.compile(output=Path(pdf))
        sys.stdout.buffer.write(compiler.eval(PLACES).encode())
    except typst.TypstError as error:
        print(json.dumps({"message": error.message, "diagnostic": error.diagnostic}))


if __name__ == "__main__":
    main(*sys.argv[1:])
