"""Which pack takes the edits."""

import os
from collections.abc import Sequence
from pathlib import Path

from rulewright.packs.content import Content
from rulewright.packs.editing.data import EditError
from rulewright.packs.finding import shipped_packs
from rulewright.packs.manifest import Manifest, id_from
from rulewright.packs.problems import short_path
from rulewright.packs.tree import Plain


def is_installed(folder: Path) -> bool:
    return any(folder.is_relative_to(shipped.parent) for shipped in shipped_packs().values())


def target_folder(packs: Sequence[Manifest], home: Path, into: Path | None = None) -> Path:
    """`into`, or else the last pack that is the user's own, or else a mod in `home`, which may not exist yet."""
    own = [pack.folder for pack in packs if not is_installed(pack.folder)]
    folder = Path(os.path.realpath(into or (own[-1] if own else home / f"{packs[-1].id}-edits")))
    if is_installed(folder):
        raise EditError(f"{short_path(str(folder))} is inside Rulewright's installation. Work in a folder of your own.")
    return folder


def new_manifest(content: Content, folder: Path) -> dict[str, Plain]:
    """For a mod in `folder` that comes after every loaded pack."""
    if folder.exists() and (not folder.is_dir() or any(path.is_file() for path in folder.rglob("[!.]*"))):
        raise EditError(f"{short_path(str(folder))} exists but is not one of this game's mods. Move or rename it.")
    return {
        "id": "-".join(map(id_from, folder.name.split("-"))),
        "name": "My edits",
        "version": "1",
        "requires": [requirement(pack, folder) for pack in content.packs],
    }


def requirement(pack: Manifest, folder: Path) -> Plain:
    """The entry of `requires` by which a mod in `folder` finds the pack."""
    if is_installed(pack.folder):
        return pack.id
    return {"id": pack.id, "path": Path(os.path.relpath(pack.folder, folder)).as_posix()}
