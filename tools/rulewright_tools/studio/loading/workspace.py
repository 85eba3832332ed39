"""The games that the studio has loaded, kept in step with their files."""

import os
import threading
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path

from flask import current_app, request

from rulewright.api.errors import ContentError, Diagnostic, quoted
from rulewright.api.files import zip_holding
from rulewright.api.packs import FileCache, Manifest
from rulewright.api.play import Game
from rulewright_tools.studio.loading.catalogue import Catalogue, Found
from rulewright_tools.studio.loading.last_good import LastGood
from rulewright_tools.studio.loading.versions import (
    Version,
    WorkingCopy,
    own_folders,
    read_version,
    texts_in,
    yaml_paths,
)
from rulewright_tools.studio.refusals import Refusal

Stamps = dict[str, tuple[int, int, int]]


@dataclass(frozen=True)
class Selection:
    """A pack and its mods, by their keys."""

    pack: str
    mods: tuple[str, ...] = ()


@dataclass(frozen=True)
class Loaded:
    game: Game | None
    """The last version that had no error."""
    now: Version
    """The files as they are."""
    editable: Version
    """The same, but with `stand_ins`."""
    stand_ins: dict[Path, str]
    """For each file that cannot be read, its text from when it last could."""
    working: WorkingCopy | None
    """What tables and forms show. None if the definitions have never all been read."""
    revision: int
    """Changes whenever a file does."""
    stamps: Stamps
    folders: frozenset[Path]
    packs: tuple[Manifest, ...]
    """As many as could be found."""
    texts: dict[Path, str]
    """Of the user's own packs, with `stand_ins`."""

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return self.now.diagnostics


class Workspace:
    def __init__(self, folder: Path, named: Iterable[Path] = ()) -> None:
        """`named` are packs from the command line, which may lie outside `folder`."""
        self.folder = Path(os.path.realpath(folder))
        self._named = list(named)
        self._catalogue = Catalogue()
        self._loaded: dict[Selection, Loaded] = {}
        # A page that outlives a restart must not take a new revision for the one that it has.
        self._revision = time.time_ns() // 1_000_000
        self.last_good = LastGood()
        self.files = FileCache()
        self.lock = threading.RLock()

    def rescan(self) -> Catalogue:
        with self.lock:
            self._catalogue = self._catalogue.rescanned(self.folder, self._named)
            return self._catalogue

    def packs(self) -> dict[str, Found]:
        return self.rescan().packs

    def manifest_of(self, key: str) -> Manifest:
        found = self._catalogue.packs.get(key) or self.packs().get(key)
        if found is None:
            raise Refusal(f"The studio has found no pack called {quoted(key)}.", HTTPStatus.NOT_FOUND, "unknown-pack")
        return found.manifest

    def key_of(self, folder: Path) -> str | None:
        real = Path(os.path.realpath(folder))
        return next((key for key, found in self.packs().items() if found.manifest.folder == real), None)

    def load(self, selection: Selection) -> Loaded:
        """Reads the packs again if any of their files has changed."""
        with self.lock:
            before = self._loaded.get(selection)
            stamps = _stamps(before.folders if before else _folders(self._chosen(selection)))
            if before and stamps == before.stamps:
                return before
            return self._settle(selection, self.attempt(selection), stamps)

    def attempt(self, selection: Selection, overlay: Mapping[Path, str | None] | None = None) -> Version:
        """The game as it would be if some files had these texts."""
        return read_version([pack.folder for pack in self._chosen(selection)], overlay or {}, self.files)

    def _settle(self, selection: Selection, now: Version, stamps: Stamps) -> Loaded:
        """`stamps` were taken before `now` was read."""
        before = self._loaded.get(selection)
        packs = now.content.packs if now.content else before.packs if before else self._chosen(selection)
        folders = _folders(packs) | (before.folders if before and not now.game else frozenset())
        known = _unchanged_texts(before, stamps) if before else {}
        by_pack = {folder: texts_in(folder, known) for folder in own_folders(packs)}
        latest = _stamps(folders)
        is_current = all(latest.get(path) == stamp for path, stamp in stamps.items())
        if now.game and is_current:
            for folder, own in by_pack.items():
                self.last_good.keep(folder, own)
        game = now.game or (before.game if before else None) or self._restored(selection, list(by_pack))

        earlier = before.texts if before else _joined(map(self.last_good.texts, by_pack))
        stand_ins = {path: earlier.get(path, "") for path in now.unreadable} if earlier else {}
        editable = self.attempt(selection, stand_ins) if stand_ins else now
        lender = (before.working if before else None) or game
        rules = editable.rules or (lender.rules if lender else None)
        working = WorkingCopy(editable.content, rules) if editable.content and rules else None
        texts = {**_joined(by_pack.values()), **stand_ins}
        stamps = latest if is_current and (not before or folders != before.folders) else stamps
        self._revision += 1
        loaded = Loaded(game, now, editable, stand_ins, working, self._revision, stamps, folders, packs, texts)
        self._loaded[selection] = loaded
        return loaded

    def _restored(self, selection: Selection, folders: list[Path]) -> Game | None:
        """The game that the packs made before the studio was last stopped."""
        kept = [self.last_good.texts(folder) for folder in folders]
        if not all(kept):
            return None
        newer = dict.fromkeys(path for folder in folders for path in yaml_paths(folder))
        return self.attempt(selection, {**newer, **_joined(kept)}).game

    def _chosen(self, selection: Selection) -> tuple[Manifest, ...]:
        return tuple(map(self.manifest_of, (selection.pack, *selection.mods)))

    def key_at(self, folder: Path) -> str | None:
        """Like `key_of` for a loaded pack's folder, without searching the disk again if the pack is known."""
        known = (key for key, found in self._catalogue.packs.items() if found.manifest.folder == folder)
        return next(known, None) or self.key_of(folder)

    def adopt(self, selection: Selection, written: Version) -> Loaded:
        """Takes a version that was read from what has just been written, to save reading it again."""
        with self.lock:
            before = self._loaded.get(selection)
            if written.content is None or (before and before.stand_ins):
                return self.load(selection)
            return self._settle(selection, written, _stamps(_folders(written.content.packs)))

    def game(self, selection: Selection) -> Game:
        """The last good version. Raises `ContentError` if there has been none."""
        loaded = self.load(selection)
        if loaded.game is None:
            raise ContentError(loaded.diagnostics)
        return loaded.game


def workspace() -> Workspace:
    """That of the application that is answering."""
    current: Workspace = current_app.extensions["workspace"]
    return current


def requested() -> Selection:
    """The pack and mods in the request's query."""
    if "pack" not in request.args:
        raise Refusal("Choose a game first.")
    return Selection(request.args["pack"], tuple(request.args.getlist("mod")))


def _joined(texts: Iterable[Mapping[Path, str]]) -> dict[Path, str]:
    return {path: text for own in texts for path, text in own.items()}


def _unchanged_texts(before: Loaded, stamps: Stamps) -> dict[Path, str]:
    same = {path for path, _ in stamps.items() & before.stamps.items()}
    return {path: text for path, text in before.texts.items() if str(path) in same and path not in before.stand_ins}


def _folders(packs: Iterable[Manifest]) -> frozenset[Path]:
    return frozenset(pack.folder for pack in packs)


def _stamps(folders: Iterable[Path]) -> Stamps:
    stamps: Stamps = {}
    for path in (path for top in folders for path in _files_on_disk(top)):
        with suppress(OSError):
            status = os.stat(path)  # noqa: PTH116 - making each `Path` would take most of the time
            stamps[path] = (status.st_mtime_ns, status.st_size, status.st_ino)
    return stamps


def _files_on_disk(pack: Path) -> Iterator[str]:
    if archive := zip_holding(pack):
        yield str(archive)
    for folder, inner, names in os.walk(pack):
        inner[:] = [name for name in inner if not name.startswith(".")]
        yield from (folder + os.sep + name for name in names if not name.startswith("."))
