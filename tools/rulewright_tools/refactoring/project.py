"""A game with the texts of its files, which can be loaded again with some of them changed."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from rulewright.api.errors import Diagnostic, Problems, RulewrightError, quoted, suggest
from rulewright.api.files import path_inside, read_text
from rulewright.api.packs import YAML_ENDINGS, FileCache, Sources, pack_file
from rulewright.api.play import Game
from rulewright.api.rules import Ref
from rulewright_tools.checking import errors_among, find_problems, refuse_errors

SHEET_RECORD = ".sheet.json"
"""In a pack that was made from a spreadsheet, which row became which definition."""


class RenameError(RulewrightError):
    """A definition cannot be renamed so."""


class Project:
    """Raises `ContentError` for a game with errors, whose uses cannot be told."""

    def __init__(
        self,
        pack: str | Path,
        mods: Iterable[str | Path] = (),
        *,
        overlay: Mapping[Path, str | None] | None = None,
        cache: FileCache | None = None,
        checks_chapters: bool = True,
    ) -> None:
        """Chapters are always read from the disk, so an overlay of another version may not fit them."""
        self._pack, self._mods, self.cache = pack, tuple(mods), cache or FileCache()
        self._overlay = {Path(os.path.realpath(path)): text for path, text in (overlay or {}).items()}
        game, errors = self.load({})
        refuse_errors(error for error in errors if checks_chapters or error.place.file.lower().endswith(YAML_ENDINGS))
        assert game is not None
        self.game, self.content, self.rules = game, game.content, game.rules
        self.scenario_files = {path for paths in self.content.scenario_files.values() for path in paths}
        self.chapter_files = set(self._chapter_files())
        sources, folders = Sources(self._overlay), [one.folder for one in self.content.packs]
        self.manifests = set(filter(None, map(sources.manifest_in, folders)))
        files = (path for folder in folders for path in sources.yaml_files(folder, Problems()))
        records = filter(None, (path_inside(folder, SHEET_RECORD) for folder in folders))
        self.other_files = {*self.chapter_files, *(path for path in records if os.path.isfile(path))}
        """Those that are not YAML."""
        self.texts = {path: self._text(path) for path in (*self.manifests, *files, *self.other_files)}

    def load(self, texts: Mapping[Path, str]) -> tuple[Game | None, list[Diagnostic]]:
        """The game with these texts in place of its files', and its errors."""
        overlay = {**self._overlay, **texts}
        game, found = find_problems(self._pack, self._mods, overlay=overlay, cache=self.cache, errors_only=True)
        return game, errors_among(found)

    def ref(self, kind: str, name: str) -> Ref:
        """An abstract or removed definition has one too."""
        kinds = {key: entries for key, entries in self.content.entries.items() if key != "game"}
        if kind == "game":
            raise RenameError(
                "The parts of `game` have fixed names. To change what things are called, set `game.words`."
            )
        if kind not in kinds:
            raise RenameError(f"This game has no kind called {quoted(kind)}. {suggest(kind, kinds)}".strip())
        if name not in kinds[kind]:
            raise RenameError(f"There is no {quoted(name)} in {quoted(kind)}. {suggest(name, kinds[kind])}".strip())
        return Ref(self.role_of(kind), name)

    def role_of(self, kind: str) -> str:
        return self.rules.kinds[kind].is_ if kind in self.rules.kinds else {"kinds": "kind"}.get(kind, "")

    def _text(self, path: Path) -> str:
        text = self._overlay[path] if path in self._overlay else read_text(path, Problems())
        return (text or "").removeprefix("\ufeff")

    def _chapter_files(self) -> Iterable[Path]:
        for chapter in self.rules.chapters.values():
            place = chapter.written.place("text")
            if chapter.text and (
                path := pack_file(self.content.pack_at(place).folder, chapter.text, place, Problems())
            ):
                yield path
