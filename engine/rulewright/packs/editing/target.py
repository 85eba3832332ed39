"""Which pack takes the edits."""

import os
from collections.abc import Sequence
from pathlib import Path

from rulewright.packs.content import Content
from rulewright.packs.editing.data import EditError
from rulewright.packs.files import path_from
from rulewright.packs.finding import shipped_packs
from rulewright.packs.manifest import Manifest, id_from, read_manifest
from rulewright.packs.problems import Problems, short_path
from rulewright.packs.tree import Plain
from rulewright.packs.zips.paths import zip_holding


def is_installed(folder: Path) -> bool:
    return any(folder.is_relative_to(shipped.parent) for shipped in shipped_packs().values())


def is_read_only(folder: Path) -> bool:
    """Whether edits to the pack go into a mod."""
    return is_installed(folder) or zip_holding(folder) is not None


def edits_folder(shipped: Manifest, home: Path) -> Path:
    """Of a game, where its one set of edits is. Of a mod, where version 0.1 put edits made with that mod on."""
    return Path(os.path.realpath(home / f"{shipped.id}-edits"))


def own_packs(packs: Sequence[Manifest], home: Path) -> list[Manifest]:
    """Those that are neither read-only nor the edits of a read-only one."""
    shipped = [pack for pack in packs if is_read_only(pack.folder)]
    edits = {edits_folder(pack, home) for pack in shipped}
    return [pack for pack in packs if pack not in shipped and pack.folder not in edits]


def target_folder(packs: Sequence[Manifest], home: Path, into: Path | None = None) -> Path:
    """`into`, or else the last pack that is the user's own, or else the game's edits, which may not exist yet."""
    own = own_packs(packs, home)
    usual = own[-1].folder if own else edits_folder(packs[0], home)
    if own == [packs[0]] and (zipped := [pack for pack in packs if zip_holding(pack.folder)]):
        usual = edits_folder(zipped[-1], home)  # a game cannot hold changes to its mod
    folder = Path(os.path.realpath(into or usual))
    if is_installed(folder):
        raise EditError(f"{short_path(str(folder))} is inside Rulewright's installation. Work in a folder of your own.")
    return folder


def new_manifest(content: Content, folder: Path) -> dict[str, Plain]:
    """For a mod in `folder` that comes after every loaded pack."""
    if folder.exists() and (not folder.is_dir() or any(path.is_file() for path in folder.rglob("[!.]*"))):
        raise EditError(f"{short_path(str(folder))} exists but is not one of this game's mods. Move or rename it.")
    manifest: dict[str, Plain] = {"id": "-".join(map(id_from, folder.name.split("-"))), "name": folder.name}
    if own_packs(content.packs, folder.parent) or folder != edits_folder(content.game, folder.parent):
        return {**manifest, "version": "1", "requires": [requirement(pack, folder) for pack in content.packs]}
    # A game's edits hold with its mods on or off, and win over them.
    mods: list[Plain] = [*sorted({*_shipped_mods(content.game), *(pack.id for pack in content.packs[1:])})]
    manifest |= {"name": "My edits", "version": "1", "requires": [requirement(content.game, folder)]}
    return {**manifest, "after": mods} if mods else manifest


def requirement(pack: Manifest, folder: Path) -> Plain:
    """The entry of `requires` by which a mod in `folder` finds the pack."""
    if is_installed(pack.folder):
        return pack.id
    return {"id": pack.id, "path": path_from(folder.absolute(), pack.folder)}


def _shipped_mods(game: Manifest) -> list[str]:
    manifests = filter(None, (read_manifest(folder, Problems()) for folder in shipped_packs().values()))
    return [pack.id for pack in manifests if any(needed.id == game.id for needed in pack.requires)]
