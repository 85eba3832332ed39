"""Small games with maps."""

from pathlib import Path

MOOR, ROADS = (Path(__file__).parent / name for name in ("moor", "roads"))
