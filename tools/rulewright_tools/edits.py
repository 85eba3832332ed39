"""A shipped game's one set of edits: finding it, and keeping its pack.yaml true to the mods that it is used with."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from rulewright.api.data import Place, Plain
from rulewright.api.editing import edits_folder, fields_in, is_installed, own_packs, requirement, respell, target_folder
from rulewright.api.files import FileChange, bytes_of, encoded_like, write_all
from rulewright.api.packs import FileCache, Manifest, Sources, packs_of


def edits_for(packs: Sequence[Manifest], home: Path) -> list[Path]:
    """The folders of edits in `home` that go with these packs. A pack of one's own takes its edits itself."""
    if own_packs(packs, home):
        target = target_folder(packs, home)
        return [target] if Sources().manifest_in(target) and all(pack.folder != target for pack in packs) else []
    edits = [folder for folder in [edits_folder(packs[0], home)] if Sources().manifest_in(folder)]
    in_use = packs_of(packs[0].folder, [*(pack.folder for pack in packs), *edits])
    folders = {pack.folder for pack in in_use}
    earlier = [edits_folder(mod, home) for mod in in_use[1:] if is_installed(mod.folder)]
    fitting = [
        folder
        for folder in filter(Sources().manifest_in, earlier)
        if all(needed.folder in (*folders, folder) for needed in packs_of(folder))
    ]
    return [folder for folder in (*fitting, *edits) if folder not in (pack.folder for pack in packs)]


def put_edits_last(packs: Sequence[Manifest], home: Path) -> None:
    """Lists under the edits' `after` any mod in use that is missing there, since the two could otherwise clash."""
    edits, mods = _edits_and_mods(packs, home)
    if edits is None:
        return
    missing = [mod.id for mod in mods if mod.id not in (*edits.after, *(needed.id for needed in edits.requires))]
    if missing:
        path = _manifest_file(edits)
        before = path.read_bytes()
        write_all([FileChange(path, before, _respelled(before, "after", [*edits.after, *missing]))])


def with_needed_mods(
    packs: Sequence[Manifest], home: Path, changes: Sequence[FileChange] = (), cache: FileCache | None = None
) -> list[FileChange]:
    """The changes, and one that has the edits require just those mods without which they would have errors.

    Such a mod is written as a mapping and is under `after` too, which tells it from one that the user has listed.
    """
    edits, mods = _edits_and_mods(packs, home)
    if edits is None or not mods:
        return list(changes)
    path = _manifest_file(edits)
    pending = next((change for change in changes if change.path == path), None)
    manifest = (pending.after if pending else bytes_of(path)) or b""
    listed = fields_in(_text(manifest)).get("requires")
    entries = listed if isinstance(listed, list) else [listed]
    kept = [entry for entry in entries if not (isinstance(entry, dict) and entry.get("id") in edits.after)]
    overlay = {change.path: None if change.after is None else _text(change.after) for change in changes}
    overlay[path] = _text(_respelled(manifest, "requires", kept))
    wanted = kept + [_as_mapping(requirement(mod, edits.folder)) for mod in _needed(edits, mods, overlay, cache)]
    if wanted == entries:
        return list(changes)
    change = FileChange(path, pending.before if pending else manifest, _respelled(manifest, "requires", wanted))
    return [*(other for other in changes if other is not pending), change]


def _edits_and_mods(packs: Sequence[Manifest], home: Path) -> tuple[Manifest | None, list[Manifest]]:
    folder, own = edits_folder(packs[0], home), own_packs(packs, home)
    edits = next((pack for pack in packs if pack.folder == folder and pack not in own), None)
    return edits, [pack for pack in packs[1:] if pack is not edits and pack not in own]


def _needed(
    edits: Manifest, mods: list[Manifest], overlay: Mapping[Path, str | None], cache: FileCache | None
) -> list[Manifest]:
    # Slow to import, and finding the edits does not need it.
    from rulewright_tools.checking import errors_among, find_problems

    def errors(chosen: Iterable[Manifest]) -> set[tuple[str, Place]]:
        folders = [mod.folder for mod in chosen]
        _, found = find_problems(edits.folder, folders, overlay=overlay, cache=cache, errors_only=True)
        return {(problem.code, problem.place) for problem in errors_among(found)}

    if not errors([]):
        return []
    anyway, needed = errors(mods), mods
    for mod in reversed(mods):
        others = [other for other in needed if other is not mod]
        needed = others if errors(others) <= anyway else needed
    return needed


def _as_mapping(entry: Plain) -> Plain:
    return entry if isinstance(entry, dict) else {"id": entry}


def _manifest_file(pack: Manifest) -> Path:
    return Sources().manifest_in(pack.folder) or pack.folder / "pack.yaml"


def _text(data: bytes) -> str:
    return data.decode(json.detect_encoding(data))


def _respelled(manifest: bytes, key: str, value: list[Plain]) -> bytes:
    text = _text(manifest)
    return encoded_like(manifest, respell(text, {**fields_in(text), key: value}))
