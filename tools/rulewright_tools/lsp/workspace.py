"""The packs that an editor has open, with their unsaved texts and what `check` last said of each."""

import os
from collections.abc import Collection, Container, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from rulewright.api.data import Place
from rulewright.api.errors import ContentError, Diagnostic, Problems, where
from rulewright.api.files import read_text, zip_holding
from rulewright.api.packs import YAML_ENDINGS, Content, FileCache, Sources, load_content, packs_below, packs_of
from rulewright.api.play import Game, check_scenario_file
from rulewright_tools.checking import find_problems


@dataclass(frozen=True)
class Check:
    problems: list[Diagnostic]
    game: Game | None
    """The latest that could be read."""
    is_current: bool
    """Whether that is the game of the files as they are."""


class Workspace:
    def __init__(self) -> None:
        self.roots: list[Path] = []
        self.texts: dict[Path, str] = {}
        """Of the open files, by their real paths."""
        self.cache = FileCache()
        self.checks: dict[Path, Check] = {}
        """By the pack's folder, or by the path of a scenario file that is in no pack."""
        self._readable: dict[Path, str] = {}
        """The latest text of each edited file that was YAML."""

    @property
    def _sources(self) -> Sources:
        return Sources(self.texts, self.cache)

    def text(self, path: Path) -> str:
        return self.texts[path] if path in self.texts else read_text(path, Problems()) or ""

    def pack_of(self, path: Path) -> Path | None:
        return next(filter(self._sources.manifest_in, path.parents), None)

    def holds_scenarios(self, path: Path) -> bool:
        return path.name.lower().endswith(YAML_ENDINGS) and self._sources.read(path, Problems()).holds_scenarios

    def folders_of(self, pack: Path) -> list[Path]:
        """Those of the packs that it requires, and its own."""
        with suppress(ContentError):
            return [one.folder for one in packs_of(pack, (), self._sources)]
        return [pack]

    def packs(self) -> list[Path]:
        """Those that have a file open, and the others in the editor's folders."""
        opened = filter(None, map(self.pack_of, self.texts))
        return list(dict.fromkeys([*opened, *(pack for root in self.roots for pack in packs_below(root))]))

    def built_on(self, pack: Path) -> list[Path]:
        """The other packs in the workspace that require it, directly or not."""
        return [other for other in self.packs() if other != pack and pack in self.folders_of(other)]

    def content(self, pack: Path, texts: Mapping[Path, str] | None = None) -> Content | None:
        """Whatever can be read, with any `texts` in place of their files'."""
        with suppress(ContentError):
            return load_content(pack, (), Problems(), overlay={**self.texts, **(texts or {})}, cache=self.cache)
        return None

    def whole_content(self, pack: Path) -> Content | None:
        """As `content`, or as it last was while a file cannot be read."""
        check = self.checks.get(pack)
        game = check.game if check else None
        content = None if check and check.is_current else self.content(pack)
        if content and not content.incomplete:
            return content
        if game:
            return game.content
        # A pack that is being written for the first time may never have been free of errors.
        return (
            self.content(pack, {path: text for path, text in self._readable.items() if path in self.texts}) or content
        )

    def check(self, changed: Collection[Path], *, unopened_too: bool) -> None:
        """Checks each pack that these files bear on. A mod with no file open waits for `unopened_too`."""
        for path in self.texts.keys() & changed:
            if path.name.lower().endswith(YAML_ENDINGS) and not self._sources.read(path, Problems()).failed:
                self._readable[path] = self.texts[path]
        homes = {self.pack_of(path) or path for path in changed}
        opened = {self.pack_of(path) or path for path in self.texts}
        wanted = opened | set(self.checks) | set(self.packs()) if unopened_too else opened
        for one in sorted(wanted):
            if not self._sources.manifest_in(one):
                self._check_lone_file(one)
            elif one not in opened and not any(map(one.is_relative_to, self.roots)):
                self.checks.pop(one, None)
            elif one in homes or not homes.isdisjoint(self.folders_of(one)) or self._lacks_game(one):
                self._check_pack(one)

    def problems(self) -> dict[Path, list[Diagnostic]]:
        """By file. One that several packs share is listed once."""
        found = Problems()
        for check in self.checks.values():
            found.add(*check.problems)
        by_file: dict[Path, list[Diagnostic]] = {}
        for problem in found.diagnostics:
            by_file.setdefault(Path(problem.place.file), []).append(problem)
        return by_file

    def _lacks_game(self, pack: Path) -> bool:
        """A pack whose requirement is broken does not know that it depends on it."""
        return pack in self.checks and not self.checks[pack].is_current and self.folders_of(pack) == [pack]

    def _check_lone_file(self, path: Path) -> None:
        self.checks.pop(path, None)
        if path in self.texts and self.holds_scenarios(path):
            self.checks[path] = Check(check_scenario_file(path, self.texts[path]), None, False)

    def _check_pack(self, pack: Path) -> None:
        game, problems = find_problems(pack, overlay=self.texts, cache=self.cache)
        last = self.checks[pack].game if pack in self.checks else None
        if zip_holding(pack):
            problems = []  # an editor can show none of its files
        manifest = Place(str(self._sources.manifest_in(pack)), 1, 1)
        problems = [_openable(one, manifest, self.texts) for one in problems]
        self.checks[pack] = Check(problems, game or last, game is not None)


def _openable(problem: Diagnostic, manifest: Place, opened: Container[Path]) -> Diagnostic:
    """One in a file that an editor cannot open is shown at the top of pack.yaml."""
    path = Path(problem.place.file)
    if path in opened or (os.path.isfile(path) and not path.is_symlink()):
        return problem
    message = f"{where(problem.place)}: {problem.message}" if problem.place.file else problem.message
    return replace(problem, place=manifest, message=message, fix=str(problem.fix))
