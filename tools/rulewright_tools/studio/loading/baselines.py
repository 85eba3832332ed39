"""What one's own game was when the studio first saw it, so that "What changed" lasts across restarts."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from rulewright.api.errors import RulewrightError
from rulewright.api.files import write_atomically
from rulewright.api.play import Game
from rulewright_tools.refactoring.project import Project
from rulewright_tools.refactoring.renaming import rename_edits
from rulewright_tools.refactoring.scalars import edited
from rulewright_tools.studio.loading.last_good import LastGood, folder_id
from rulewright_tools.studio.loading.versions import texts_in, yaml_paths

_FORMAT = 1
Rename = tuple[str, str, str]
"""A kind, an id and its new id."""


class Baselines:
    def __init__(self, store: Path) -> None:
        self._store, self._copies = store, LastGood(store)
        self._renames: dict[Path, list[Rename]] = {}
        self._games: dict[Path, tuple[object, Game | None]] = {}

    def keep_if_new(self, folder: Path) -> None:
        if not self._copies.texts(folder):
            self._copies.keep(folder, texts_in(folder))

    def forget(self, folder: Path) -> None:
        """The game as it is now becomes the one to compare with."""
        self._copies.keep(folder, texts_in(folder))
        self._keep_renames(folder, [])
        self._games.pop(folder, None)

    def note_rename(self, folder: Path, rename: Rename) -> None:
        self._keep_renames(folder, [*self._renames_in(folder), rename])

    def earlier(self, game: Game) -> Game | None:
        """With today's ids, so that a renamed definition is not told as one removed and one added."""
        folder, entries = game.content.game.folder, game.content.entries
        first_ids: dict[tuple[str, str], str] = {}
        for kind, old, new in self._renames_in(folder):
            first_ids[kind, new] = first_ids.get((kind, old), old)
        renames = [
            (kind, first, now)
            for (kind, now), first in first_ids.items()
            if now in entries.get(kind, ()) and first not in entries[kind]
        ]
        if folder not in self._games or self._games[folder][0] != renames:
            self._games[folder] = renames, _restored(folder, self._copies.texts(folder), renames)
        return self._games[folder][1]

    def _renames_in(self, folder: Path) -> list[Rename]:
        if folder not in self._renames:
            self._renames[folder] = []
            with suppress(OSError, ValueError, TypeError):
                match json.loads(self._file(folder).read_bytes()):
                    case {"format": stored_as, "renames": list(listed)} if stored_as == _FORMAT:
                        self._renames[folder] = [(str(kind), str(old), str(new)) for kind, old, new in listed]
        return self._renames[folder]

    def _keep_renames(self, folder: Path, renames: list[Rename]) -> None:
        self._renames[folder] = renames
        with suppress(OSError):
            write_atomically(self._file(folder), json.dumps({"format": _FORMAT, "renames": renames}))

    def _file(self, folder: Path) -> Path:
        return self._store / f"{folder_id(folder)}-renames.json"


def _restored(folder: Path, texts: Mapping[Path, str], renames: list[Rename]) -> Game | None:
    overlay: dict[Path, str | None] = {**dict.fromkeys(yaml_paths(folder)), **texts}
    try:
        project = Project(folder, overlay=overlay, checks_chapters=False)
    except RulewrightError:
        return None
    for rename in renames:
        # One that was added since has no earlier id to change.
        with suppress(RulewrightError):
            overlay |= edited(project.texts, rename_edits(project, *rename))
            project = Project(folder, overlay=overlay, cache=project.cache, checks_chapters=False)
    return project.game
