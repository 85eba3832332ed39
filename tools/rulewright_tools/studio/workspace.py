"""The games that the studio has loaded, kept in step with their files."""

import os
import threading
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path

from flask import current_app, request

import rulewright
from rulewright.packs.content import FileCache, load_content
from rulewright.packs.problems import ContentError, Diagnostic, Problems, quoted
from rulewright_tools.studio.catalogue import Catalogue, Found
from rulewright_tools.studio.refusals import Refusal

Stamps = dict[str, tuple[int, int, int]]


@dataclass(frozen=True)
class Selection:
    """A pack and its mods, by their keys."""

    pack: str
    mods: tuple[str, ...] = ()


@dataclass(frozen=True)
class Loaded:
    game: "rulewright.Game | None"
    """The last version that had no error."""
    diagnostics: list[Diagnostic]
    """Of the files as they are now."""
    revision: int
    """Rises whenever a file changes."""
    stamps: Stamps
    folders: frozenset[Path]


class Workspace:
    def __init__(self, folder: Path, named: Iterable[Path] = ()) -> None:
        """`named` are packs from the command line, which may lie outside `folder`."""
        self.folder = Path(os.path.realpath(folder))
        self._named = list(named)
        self._catalogue = Catalogue()
        self._loaded: dict[Selection, Loaded] = {}
        self.files = FileCache()
        self.lock = threading.RLock()

    def rescan(self) -> Catalogue:
        with self.lock:
            self._catalogue = self._catalogue.rescanned(self.folder, self._named)
            return self._catalogue

    def packs(self) -> dict[str, Found]:
        return self.rescan().packs

    def folder_of(self, key: str) -> Path:
        found = self._catalogue.packs.get(key) or self.packs().get(key)
        if found is None:
            raise Refusal(f"The studio has found no pack called {quoted(key)}.", HTTPStatus.NOT_FOUND, "unknown-pack")
        return found.manifest.folder

    def key_of(self, folder: Path) -> str | None:
        real = Path(os.path.realpath(folder))
        return next((key for key, found in self.packs().items() if found.manifest.folder == real), None)

    def load(self, selection: Selection) -> Loaded:
        """Reads the packs again if any of their files has changed."""
        with self.lock:
            pack, *mods = [self.folder_of(key) for key in (selection.pack, *selection.mods)]
            before = self._loaded.get(selection) or Loaded(None, [], 0, {}, frozenset([pack, *mods]))
            stamps = _stamps(before.folders)
            if before.revision and stamps == before.stamps:
                return before
            game, folders, problems = before.game, before.folders, Problems()
            try:
                content = load_content(pack, mods, problems, cache=self.files)
                folders = frozenset(manifest.folder for manifest in content.packs)
                game = rulewright.Game(content, problems)
            except ContentError as error:
                problems.add(*error.diagnostics)
            stamps = stamps if folders == before.folders else _stamps(folders)
            loaded = self._loaded[selection] = Loaded(game, problems.diagnostics, before.revision + 1, stamps, folders)
            return loaded

    def key_at(self, folder: Path) -> str | None:
        """Like `key_of` for a loaded pack's folder, without searching the disk again if the pack is known."""
        known = (key for key, found in self._catalogue.packs.items() if found.manifest.folder == folder)
        return next(known, None) or self.key_of(folder)

    def adopt(self, selection: Selection, game: "rulewright.Game") -> Loaded:
        """Takes a game that was built from what has just been written, to save building it again."""
        with self.lock:
            folders = frozenset(manifest.folder for manifest in game.content.packs)
            revision = self._loaded[selection].revision + 1 if selection in self._loaded else 1
            loaded = self._loaded[selection] = Loaded(game, game.warnings, revision, _stamps(folders), folders)
            return loaded

    def game(self, selection: Selection) -> "rulewright.Game":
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


def _stamps(folders: Iterable[Path]) -> Stamps:
    stamps: Stamps = {}
    for top in folders:
        for folder, inner, names in os.walk(top):
            inner[:] = [name for name in inner if not name.startswith(".")]
            for path in (Path(folder, name) for name in names if not name.startswith(".")):
                with suppress(OSError):
                    status = path.stat()
                    stamps[str(path)] = (status.st_mtime_ns, status.st_size, status.st_ino)
    return stamps
