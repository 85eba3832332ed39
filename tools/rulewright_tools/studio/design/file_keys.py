"""How the page names a file."""

from collections.abc import Sequence
from pathlib import Path

from rulewright.api.packs import Manifest


def file_key(packs: Sequence[Manifest], path: Path) -> str:
    """Its pack's id, then its path in that pack."""
    holders = [pack for pack in packs if path.is_relative_to(pack.folder)]
    pack = max(holders, key=lambda pack: len(pack.folder.parts), default=None)
    return f"{pack.id}/{path.relative_to(pack.folder).as_posix()}" if pack else ""
