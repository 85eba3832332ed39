"""Turns changes to definitions into checked changes to files."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from rulewright.packs.content import Content, FileCache, load_content
from rulewright.packs.editing.changes import FileChange, StaleEditError, write_all
from rulewright.packs.editing.data import EditError, differences, put, same, value_at
from rulewright.packs.editing.drafts import Drafts
from rulewright.packs.editing.layers import definition_of, layer_of
from rulewright.packs.editing.overriding import override
from rulewright.packs.editing.target import new_manifest
from rulewright.packs.manifest import check_id
from rulewright.packs.problems import ContentError, Diagnostic, Problems, quoted, where
from rulewright.packs.tree import NOWHERE, Plain, to_plain
from rulewright.packs.tree import Path as Steps

Checked = TypeVar("Checked")
_PATCH_FILE = "changes.yaml"


class Edit(NamedTuple):
    """Gives a field, or with no steps a whole definition, this value. None removes it."""

    kind: str
    name: str
    steps: Steps
    value: Plain


class RejectedEditError(ContentError):
    """An edit that would leave the game with errors."""

    def __init__(self, diagnostics: Sequence[Diagnostic], drafts: Drafts) -> None:
        super().__init__(diagnostics)
        self.steps = [drafts.steps_to(diagnostic.place) for diagnostic in self.diagnostics]
        """For each diagnostic in an edited file: its kind, its id, then its field."""


@dataclass(frozen=True)
class Proposal(Generic[Checked]):
    """An edit that has passed its checks, and is not yet written."""

    changes: list[FileChange]
    result: Checked

    def write(self) -> None:
        write_all(self.changes)


class Editor(Generic[Checked]):
    """Edits the pack in `folder`: one of the content's, or else a new mod on top of them all.

    `validate` is given the content as it would be, and the problems so far. Any error among them refuses the edit.
    """

    def __init__(
        self,
        content: Content,
        folder: Path,
        validate: Callable[[Content, Problems], Checked],
        cache: FileCache | None = None,
    ) -> None:
        self.content = content
        self.folder = folder
        self.pack = next((pack.id for pack in content.packs if pack.folder == folder), "")
        self._validate = validate
        self._cache = cache or FileCache()
        self._usual_files: dict[str, tuple[Path, int]] = {}

    def propose(self, edits: Iterable[Edit]) -> Proposal[Checked]:
        drafts = Drafts(self.folder, self._cache)
        if not self.pack:
            drafts.data(self.folder / "pack.yaml").update(new_manifest(self.content, self.folder))
        wishes = self._wishes(edits)
        for (kind, name), wanted in wishes.items():
            self._draft(drafts, kind, name, wanted)
        content, proposal = self._checked(drafts)
        for (kind, name), wanted in wishes.items():
            self._confirm(content, kind, name, wanted)
        return proposal if wishes else Proposal([], proposal.result)

    def _wishes(self, edits: Iterable[Edit]) -> dict[tuple[str, str], Plain]:
        """Each definition that changes, as it should be."""
        wishes: dict[tuple[str, str], Plain] = {}
        for kind, name, steps, value in edits:
            if not steps:
                wishes[kind, name] = _in_order_of(definition_of(self.content, kind, name), value)
                continue
            if (kind, name) not in wishes:
                wishes[kind, name] = definition_of(self.content, kind, name)
            if wishes[kind, name] is None:
                raise EditError(f"there is no {quoted(name)} in {quoted(kind)}.")
            put(wishes[kind, name], steps, value)
        return {
            key: wanted
            for key, wanted in wishes.items()
            if not same(definition_of(self.content, *key), wanted, in_order=True)
        }

    def _draft(self, drafts: Drafts, kind: str, name: str, wanted: Plain) -> None:
        if name not in self.content.entries.get(kind, {}):
            self._draft_new(drafts, kind, name, wanted)
            return
        layer = layer_of(self.content, self.pack, kind, name)
        path = Path(layer.said.place.file) if layer.said else self.folder / _PATCH_FILE
        steps: Steps = ("patch", kind, name) if layer.is_patch else (kind, name)
        data = drafts.data(path)
        said = value_at(data, steps)
        if not same(said, to_plain(layer.said.value) if layer.said else None):
            raise StaleEditError(path)
        if wanted is None:
            saying: Plain = {"remove": True} if layer.is_patch else None
        else:
            saying = override(said, layer.beneath, definition_of(self.content, kind, name), wanted)
            saying = saying if layer.is_patch else saying or {}
        put(data, steps, saying)
        while (steps := steps[:-1]) and not value_at(data, steps):
            put(data, steps, None)

    def _draft_new(self, drafts: Drafts, kind: str, name: str, wanted: Plain) -> None:
        problems = Problems()
        if not check_id(kind, NOWHERE, problems) or not check_id(name, NOWHERE, problems):
            problems.raise_if_failed()
        if kind not in self._usual_files:
            entries = self.content.entries.get(kind, {}).values()
            files = Counter(Path(entry.place.file) for entry in entries if entry.own.pack == self.pack)
            self._usual_files[kind] = files.most_common(1)[0] if files else (self.folder / kind / name, 0)
        # It goes where its siblings are: in their file if they share one, or else in a file beside theirs.
        usual, sharing = self._usual_files[kind]
        path = usual if sharing > 1 else usual.with_name(f"{name}.yaml")
        put(drafts.data(path.with_name("pack_.yaml") if path.name == "pack.yaml" else path), (kind, name), wanted)

    def _checked(self, drafts: Drafts) -> tuple[Content, Proposal[Checked]]:
        problems = Problems()
        mods = [*(pack.folder for pack in self.content.packs), self.folder]
        try:
            content = load_content(self.content.main.folder, mods, problems, overlay=drafts.texts(), cache=self._cache)
            result = self._validate(content, problems)
            problems.raise_if_failed()
        except ContentError as error:
            raise RejectedEditError(error.diagnostics, drafts) from None
        return content, Proposal(drafts.changes(), result)

    def _confirm(self, content: Content, kind: str, name: str, wanted: Plain) -> None:
        """Refuses an edit that a later patch would hide."""
        before, after = definition_of(self.content, kind, name), definition_of(content, kind, name)
        for steps, _, value in differences(before, wanted) if before else ():
            if not same(value_at(after, steps), value):
                history = content.history(kind, name, tuple(map(str, steps)))
                field = quoted(".".join(map(str, (kind, name, *steps))))
                cause = f"it is changed again at {where(history[-1].place)}" if history else "it is inherited"
                raise EditError(f"{field} cannot be edited here: {cause}.")


def _in_order_of(current: dict[str, Plain] | None, wanted: Plain) -> Plain:
    """The order of a definition's own fields means nothing, so they stay where they are."""
    if current is None or not isinstance(wanted, dict):
        return wanted
    return {key: wanted[key] for key in {**current, **wanted} if key in wanted}
