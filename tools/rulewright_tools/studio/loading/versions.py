"""One state of a game's files, checked as `check` does. It may have errors."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from rulewright.api.data import Path as Steps
from rulewright.api.editing import is_read_only, steps_in
from rulewright.api.errors import ContentError, Diagnostic, Problems
from rulewright.api.files import read_text
from rulewright.api.packs import YAML_ENDINGS, Content, FileCache, Manifest, Sources, load_content
from rulewright.api.play import Game
from rulewright.api.rules import Misfit, Rules
from rulewright_tools.checking import errors_among, find_problems, problems_in


class Error(NamedTuple):
    diagnostic: Diagnostic
    steps: Steps
    """The kind, id and field where it is written, as far as its file can be read."""

    @property
    def identity(self) -> tuple[object, ...]:
        """The same before and after an edit that only moves its line."""
        found = self.diagnostic
        return found.code, found.place.file, self.steps[:2], found.message


@dataclass(frozen=True, eq=False)
class Version:
    content: Content | None
    """None if the packs make no one game."""
    rules: Rules | None
    """None unless every definition can be read."""
    game: Game | None
    """None if there is any error."""
    diagnostics: list[Diagnostic]
    errors: list[Error]
    unreadable: frozenset[Path]
    """The files that are not YAML, or not laid out as definitions."""


class WorkingCopy(Game):
    """The definitions as they are now, for tables and forms. It cannot be played.

    Its rules only lend their words, and are an earlier version's while a definition cannot be read.
    """

    def __init__(self, content: Content, rules: Rules) -> None:
        self.content, self.rules, self.warnings = content, rules, []


def read_version(folders: Sequence[Path], overlay: Mapping[Path, str | None], cache: FileCache) -> Version:
    """`folders` are a pack and its mods."""
    pack, *mods = folders
    game, diagnostics = find_problems(pack, mods, overlay=overlay, cache=cache, errors_only=True)
    content = game.content if game else None
    if content is None:
        with suppress(ContentError):
            content = load_content(pack, mods, Problems(), overlay=overlay, cache=cache)
    return _version(content, game, diagnostics, Sources(overlay, cache))


def version_of(content: Content, problems: Problems, sources: Sources) -> Version:
    """For content that has been loaded from `sources`, and what that reported."""
    return _version(content, *problems_in(content, problems, errors_only=True), sources)


def _version(content: Content | None, game: Game | None, diagnostics: list[Diagnostic], sources: Sources) -> Version:
    failures = errors_among(diagnostics)
    paths = {Path(found.place.file) for found in failures}
    # An error can name a link that leads out of its pack, and that is not to be followed.
    files = {
        path: sources.read(path, Problems())
        for path in paths
        if path.name.lower().endswith(YAML_ENDINGS) and not path.is_symlink()
    }
    errors = [
        Error(found, steps_in(source.value, found.place) if (source := files.get(Path(found.place.file))) else ())
        for found in failures
    ]
    misshapen = {Path(found.place.file) for found in failures if found.code == "bad-layout" or content is None}
    unreadable = frozenset(path for path, source in files.items() if source.failed or path in misshapen)
    rules = game.rules if game else next((found.rules for found in failures if isinstance(found, Misfit)), None)
    return Version(content, rules, None if errors else game, diagnostics, errors, unreadable)


def own_folders(packs: Iterable[Manifest]) -> list[Path]:
    return [pack.folder for pack in packs if not is_read_only(pack.folder)]


def yaml_paths(folder: Path) -> list[Path]:
    sources = Sources()
    # Of these, only the manifest can be a link that leads out of the pack.
    manifest, others = sources.manifest_in(folder), sources.yaml_files(folder, Problems())
    return [manifest, *others] if manifest and manifest.resolve().is_relative_to(folder) else others


def texts_in(folder: Path, known: Mapping[Path, str] | None = None) -> dict[Path, str]:
    """The files in `known` are not read again."""
    texts = {path: (known or {}).get(path) or read_text(path, Problems()) for path in yaml_paths(folder)}
    return {path: text for path, text in texts.items() if text is not None}
