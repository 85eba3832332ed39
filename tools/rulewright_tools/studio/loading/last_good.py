"""A copy of each pack's YAML from when it last made a game, so that play goes on after a restart."""

import hashlib
import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from rulewright.api.files import write_atomically

_FORMAT = 1


def folder_id(folder: Path) -> str:
    return hashlib.sha256(os.fsencode(folder)).hexdigest()[:16]


class LastGood:
    """Without a folder to store them in, the copies last as long as the studio runs."""

    def __init__(self, store: Path | None = None) -> None:
        self._store = store
        self._known: dict[Path, dict[Path, str]] = {}

    def keep(self, folder: Path, texts: Mapping[Path, str]) -> None:
        if self.texts(folder) == texts:
            return
        self._known[folder] = dict(texts)
        depth = len(folder.parts)
        files = {"/".join(path.parts[depth:]): text for path, text in texts.items()}
        if self._store:
            # The copy is a convenience, and a full or read-only disk must not stop the game from loading.
            with suppress(OSError):
                data = json.dumps({"format": _FORMAT, "files": files})
                write_atomically(self._store / f"{folder_id(folder)}.json", data)

    def texts(self, folder: Path) -> dict[Path, str]:
        """Empty if the pack has never made a game, or its copy is damaged."""
        if folder not in self._known and self._store:
            with suppress(OSError, ValueError):
                match json.loads((self._store / f"{folder_id(folder)}.json").read_bytes()):
                    case {"format": stored_as, "files": dict(files)} if stored_as == _FORMAT:
                        self._known[folder] = {folder / name: str(text) for name, text in files.items()}
        return self._known.get(folder, {})
