"""The games that the studio has loaded, kept in step with their files."""

import os
import threading
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path

from flask import current_app, request

import rulewright
from rulewright.packs.content import FileCache, Manifest, load_content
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
    packs: tuple[Manifest, ...]
    """Those of `game` or, while there is none, as many as could be found."""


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
            game, diagnostics, packs = self.attempt(selection)
            folders = _folders(packs)
            if before and not game:
                game, folders = before.game, folders | before.folders
            stamps = stamps if before and folders == before.folders else _stamps(folders)
            revision = before.revision + 1 if before else 1
            loaded = Loaded(game, diagnostics, revision, stamps, folders, game.content.packs if game else packs)
            self._loaded[selection] = loaded
            return loaded

    def attempt(
        self, selection: Selection, overlay: Mapping[Path, str] | None = None
    ) -> "tuple[rulewright.Game | None, list[Diagnostic], tuple[Manifest, ...]]":
        """The game, its problems and its packs, as they would be if some files had these texts."""
        game, packs, problems = None, self._chosen(selection), Problems()
        pack, *mods = (manifest.folder for manifest in packs)
        try:
            content = load_content(pack, mods, problems, overlay=overlay, cache=self.files)
            packs = content.packs
            game = rulewright.Game(content, problems)
        except ContentError as error:
            problems.add(*error.diagnostics)
        return game, problems.diagnostics, packs

    def _chosen(self, selection: Selection) -> tuple[Manifest, ...]:
        return tuple(map(self.manifest_of, (selection.pack, *selection.mods)))

    def key_at(self, folder: Path) -> str | None:
        """Like `key_of` for a loaded pack's folder, without searching the disk again if the pack is known."""
        known = (key for key, found in self._catalogue.packs.items() if found.manifest.folder == folder)
        return next(known, None) or self.key_of(folder)

    def adopt(self, selection: Selection, game: "rulewright.Game") -> Loaded:
        """Takes a game that was built from what has just been written, to save building it again."""
        with self.lock:
            packs, folders = game.content.packs, _folders(game.content.packs)
            revision = self._loaded[selection].revision + 1 if selection in self._loaded else 1
            self._loaded[selection] = Loaded(game, game.warnings, revision, _stamps(folders), folders, packs)
            return self._loaded[selection]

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


def _folders(packs: Iterable[Manifest]) -> frozenset[Path]:
    return frozenset(pack.folder for pack in packs)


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
