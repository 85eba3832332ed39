"""The unsaved state of the files that an edit touches."""

from dataclasses import dataclass
from pathlib import Path

from rulewright.packs.editing.data import EditError
from rulewright.packs.editing.splicing import respell
from rulewright.packs.files import path_inside
from rulewright.packs.problems import Problems, short_path
from rulewright.packs.reading import read_text
from rulewright.packs.sources import FileCache, Sources
from rulewright.packs.tree import Map, Place, Plain, Seq, Value, to_plain
from rulewright.packs.tree import Path as Steps
from rulewright.packs.writing.changes import FileChange, bytes_of, encoded_like


@dataclass
class _Draft:
    original: bytes | None
    text: str
    data: dict[str, Plain] | None = None


class Drafts:
    def __init__(self, folder: Path, cache: FileCache) -> None:
        self._folder = folder
        self._cache = cache
        self._drafts: dict[Path, _Draft] = {}

    def data(self, path: Path) -> dict[str, Plain]:
        """A file's values, to be changed in place."""
        draft = self._open(path)
        if draft.data is None:
            draft.data = self._read(path, draft.text)
        return draft.data

    def texts(self) -> dict[Path, str]:
        """Each file's text, with the changes to its values spliced in."""
        for path, draft in self._drafts.items():
            if draft.data is not None:
                draft.text, draft.data = self._respelled(path, draft), None
        return {path: draft.text for path, draft in self._drafts.items()}

    def changes(self) -> list[FileChange]:
        changes = [
            FileChange(path, self._drafts[path].original, encoded_like(self._drafts[path].original or b"", text))
            for path, text in self.texts().items()
        ]
        return [change for change in changes if change.after != (change.before or b"")]

    def steps_to(self, place: Place) -> Steps:
        """The file need not be a draft."""
        path = Path(place.file)
        overlay = {path: self._drafts[path].text} if path in self._drafts else {}
        return steps_in(Sources(overlay, self._cache).read(path, Problems()).value, place)

    def _open(self, path: Path) -> _Draft:
        if path not in self._drafts:
            if path_inside(self._folder, path) != path:
                raise EditError(f"{short_path(str(path))} is outside the pack that is being edited.")
            original = bytes_of(path)
            problems = Problems()
            text = (read_text(path, problems) or "") if original else ""
            problems.raise_if_failed()
            if self._cache.parse(path, text).failed:
                raise EditError(f"{short_path(str(path))} cannot be read as YAML. Mend that file first.")
            self._drafts[path] = _Draft(original, text)
        return self._drafts[path]

    def _respelled(self, path: Path, draft: _Draft) -> str:
        return respell(draft.text, draft.data, lambda text: self._read(path, text))

    def _read(self, path: Path, text: str) -> dict[str, Plain]:
        source = self._cache.parse(path, text)
        data = to_plain(source.value) or {}
        if source.failed or source.holds_scenarios or not isinstance(data, dict):
            reason = next((f": {diagnostic.message}" for diagnostic in source.diagnostics), "")
            raise EditError(f"this change cannot be made in {short_path(str(path))}{reason}. Make it in the YAML.")
        return data


def steps_in(file: Value, place: Place) -> Steps:
    """The keys that lead to whatever is written at a place, `patch` aside."""
    return without_patch(_steps_to(file, place))


def without_patch(steps: Steps) -> Steps:
    """From the top of a file to a kind, an id and then fields, whether they are patched or defined."""
    return steps[1:] if steps[:1] == ("patch",) and len(steps) > 1 else steps


def _steps_to(value: Value, place: Place) -> Steps:
    starts: list[tuple[Place, str | int, Value]] = []
    if isinstance(value, Map):
        starts = [(value.key_place(key), key, item) for key, item in value.items()]
    elif isinstance(value, Seq):
        starts = [(value.place(index), index, item) for index, item in enumerate(value)]
    last = max((start for start in starts if start[0] <= place), key=lambda start: start[0], default=None)
    return (last[1], *_steps_to(last[2], place)) if last else ()
