"""The mod that `tune` or `prices` tries, and in the end writes."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from rulewright.api.data import Map, Plain, Seq, Value, child, scalar_text, walk
from rulewright.api.editing import entry_lines, put, requirement
from rulewright.api.errors import ContentError, quoted, suggest
from rulewright.api.files import locked, write_guarded
from rulewright.api.packs import FileCache, id_from
from rulewright.api.play import Game
from rulewright_tools.balance.errors import LabError
from rulewright_tools.checking import checked_game

Setting = Mapping[str, str | int]
"""A value for each path."""


class ModWriter:
    """Makes the mod for a setting, and the game with it, without writing anything."""

    def __init__(self, pack: str, mods: Sequence[str], folder: Path, command: str = "tune") -> None:
        self._command, self._signature = command, f"# Written by `rulewright {command}`, which may write over it."
        self._pack, self._mods, self._cache = pack, mods, FileCache()
        self.folder = folder.resolve()
        self.game = self._load({})

    def _load(self, files: Mapping[Path, str]) -> Game:
        mods = [*self._mods, *([str(self.folder)] if files else [])]
        return checked_game(self._pack, mods, overlay=files, cache=self._cache)

    def current(self, path: str) -> str:
        """The value that a path has now."""
        definitions = self.game.content.definitions
        if path.partition(".")[0] not in definitions and (meant := self._paths_with(path.split("."))):
            raise LabError(f"{quoted(path)} is not a whole path. Did you mean {' or '.join(map(quoted, meant[:3]))}?")
        if path.count(".") < 2:
            raise LabError(f"{quoted(path)} is not a value's path, which runs KIND.ID.FIELD")
        kind, name, *fields = path.split(".")
        for step, known in ((kind, definitions), (name, definitions.get(kind, {}))):
            if step not in known:
                raise LabError(f"{quoted(path)} names nothing: there is no {quoted(step)}. {suggest(step, known)}")
        value: Value = definitions[kind][name]
        for step in fields:
            if (found := child(value, step)) is None:
                fix = suggest(step, value) if isinstance(value, Map) else ""
                raise LabError(f"{quoted(path)} names no value: there is no {quoted(step)}. {fix}".strip())
            value = found[0]
        if isinstance(value, Map | Seq):
            raise LabError(f"{quoted(path)} holds several values. Name one of them.")
        return scalar_text(value)

    def _paths_with(self, names: Sequence[str]) -> list[str]:
        """The paths of the values in the definition that is named first, under the key that is named last."""
        return [
            ".".join(str(step + 1 if isinstance(step, int) else step) for step in (kind, names[0], *steps))
            for kind, definitions in self.game.content.definitions.items()
            for steps, value in walk(definitions.get(names[0]))
            if steps[-1:] == (names[-1],) and not isinstance(value, Map | Seq)
        ]

    def files(self, setting: Setting, description: str = "") -> dict[Path, str]:
        patch: dict[str, Plain] = {}
        for path, value in setting.items():
            put(patch, tuple(path.split(".")), value)
        manifest: dict[str, Plain] = {
            "id": id_from(self.folder.name),
            "name": self.folder.name,
            "version": 1,
            "description": description or "Tuned values.",
            "requires": [requirement(pack, self.folder) for pack in self.game.content.packs],
        }
        return {
            self.folder / "pack.yaml": self._yaml(manifest),
            self.folder / "balance.yaml": self._yaml({"patch": patch}),
        }

    def check_folder(self) -> None:
        """Only a mod that an earlier run wrote is written over."""
        if any(self.folder.is_relative_to(pack.folder) for pack in self.game.content.packs):
            raise LabError(f"{self.folder} is in a pack that is being tuned. Name a folder outside it with -o.")
        with locked(self.folder):
            for path in self.folder.glob("[!.]*"):
                if path not in self.files({}) or self._unless_ours(path, path.read_bytes()):
                    raise LabError(f"{self.folder} already holds {path.name}. Name a new folder with -o.")

    def write(self, setting: Setting, description: str) -> None:
        write_guarded(self.files(setting, description), self._unless_ours, self.folder)

    def modded(self, setting: Setting) -> Game:
        try:
            return self._load(self.files(setting))
        except ContentError as error:
            cause = next(one.message for one in error.diagnostics if one.severity == "error")
            raise LabError(f"the game does not load with {spelled(setting)}: {cause}") from None

    def _unless_ours(self, _path: Path, data: bytes) -> str:
        return "" if data.startswith(self._signature.encode()) else f"was not written by `{self._command}`"

    def _yaml(self, data: Mapping[str, Plain]) -> str:
        lines = (line for key, value in data.items() for line in entry_lines(key, value, 0, "  "))
        return "".join(f"{line}\n" for line in (self._signature, *lines))


def spelled(setting: Setting) -> str:
    return ", ".join(f"{path} = {value}" for path, value in setting.items())
