"""Turns changes to definitions into checked changes to files."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from rulewright.packs import limits
from rulewright.packs.content import Content, FileCache, load_content
from rulewright.packs.editing.data import EditError, differences, put, same, value_at
from rulewright.packs.editing.drafts import Drafts
from rulewright.packs.editing.layers import definition_of, layer_of
from rulewright.packs.editing.overriding import override
from rulewright.packs.editing.target import new_manifest
from rulewright.packs.manifest import check_id
from rulewright.packs.problems import ContentError, Diagnostic, Problems, quoted, where
from rulewright.packs.tree import NOWHERE, Plain, to_plain
from rulewright.packs.tree import Path as Steps
from rulewright.packs.writing.changes import FileChange, StaleEditError, write_all

Checked = TypeVar("Checked")
_Key = tuple[str, str]
_PATCH_FILE = "changes.yaml"


class Edit(NamedTuple):
    """Gives a field, or with no steps a whole definition, this value. None removes it."""

    kind: str
    name: str
    steps: Steps
    value: Plain


class RejectedEditError(ContentError):
    """An edit that is refused for the errors that it would bring."""

    def __init__(self, diagnostics: Sequence[Diagnostic], drafts: Drafts) -> None:
        super().__init__(diagnostics)
        self.steps = [drafts.steps_to(diagnostic.place) for diagnostic in self.diagnostics]
        """For each diagnostic: its kind, its id, then its field."""


@dataclass(frozen=True)
class Proposal(Generic[Checked]):
    """An edit that has passed its checks, and is not yet written."""

    changes: list[FileChange]
    result: Checked

    def write(self) -> None:
        write_all(self.changes)


@dataclass(frozen=True)
class Drafted:
    """The content as some edits would leave it. Only its merging has been checked."""

    content: Content
    problems: Problems
    drafts: Drafts
    wishes: dict[_Key, Plain]
    """Each definition that changes, as it should be."""


class Drafter:
    """Edits the pack in `folder`: one of the content's, or else a new mod on top of them all.

    `overlay` holds the texts that stood in for files when the content was loaded.
    """

    def __init__(
        self, content: Content, folder: Path, cache: FileCache | None = None, overlay: Mapping[Path, str] | None = None
    ) -> None:
        self.content = content
        self.folder = folder
        self.pack = self._pack_in(content)
        self._cache = cache or FileCache()
        self._overlay = overlay or {}
        self._usual_files: dict[str, tuple[Path, int]] = {}

    def draft(self, edits: Iterable[Edit]) -> Drafted:
        drafts = Drafts(self.folder, self._cache)
        if not self.pack:
            drafts.data(self.folder / "pack.yaml").update(new_manifest(self.content, self.folder))
        wishes = self._wishes(edits)
        return Drafted(*self._drafted(drafts, wishes), drafts, wishes)

    def changes(self, drafted: Drafted) -> list[FileChange]:
        self._confirm(drafted.content, drafted.wishes)
        return drafted.drafts.changes() if drafted.wishes else []

    def _pack_in(self, content: Content) -> str:
        return next((pack.id for pack in content.packs if pack.folder == self.folder), "")

    def _wishes(self, edits: Iterable[Edit]) -> dict[_Key, Plain]:
        """Each definition that changes, as it should be."""
        wishes: dict[_Key, Plain] = {}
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

    def _drafted(self, drafts: Drafts, wishes: dict[_Key, Plain]) -> tuple[Content, Problems]:
        """An edit to a base moves its heirs, so those that are edited too are drafted again on top of it."""
        content, waiting = self.content, wishes
        mods = [*(pack.folder for pack in content.packs), self.folder]
        for _ in range(limits.EXTENDS_CHAIN + 1):
            for (kind, name), wanted in waiting.items():
                self._draft(content, drafts, kind, name, wanted)
            problems, overlay = Problems(), {**self._overlay, **drafts.texts()}
            with _as_rejection(drafts):
                content = load_content(content.main.folder, mods, problems, overlay=overlay, cache=self._cache)
            missed = self._missed(content, wishes)
            if not missed or missed == waiting:
                break
            waiting = missed
        return content, problems

    def _missed(self, content: Content, wishes: dict[_Key, Plain]) -> dict[_Key, Plain]:
        """Each definition that lacks some of its edits, as it would be with them."""
        missed: dict[_Key, Plain] = {}
        for key, steps, value in self._unmet(content, wishes):
            if wishes[key] is not None and (definition := missed.get(key) or definition_of(content, *key)):
                put(missed.setdefault(key, definition), steps, value)
        return missed

    def _unmet(self, content: Content, wishes: dict[_Key, Plain]) -> Iterator[tuple[_Key, Steps, Plain]]:
        for key, wanted in wishes.items():
            before, after = definition_of(self.content, *key), definition_of(content, *key)
            for steps, _, value in differences(before, wanted) if before and key not in content.broken else ():
                if not same(value_at(after, steps), value):
                    yield key, steps, value

    def _draft(self, content: Content, drafts: Drafts, kind: str, name: str, wanted: Plain) -> None:
        if name not in content.entries.get(kind, {}):
            self._draft_new(drafts, kind, name, wanted)
            return
        layer = layer_of(content, self._pack_in(content), kind, name)
        path = Path(layer.said.place.file) if layer.said else self.folder / _PATCH_FILE
        steps: Steps = ("patch", kind, name) if layer.is_patch else (kind, name)
        data = drafts.data(path)
        said = value_at(data, steps)
        if not same(said, to_plain(layer.said.value) if layer.said else None):
            raise StaleEditError(path)
        if wanted is None:
            saying: Plain = {"remove": True} if layer.is_patch else None
        else:
            saying = override(said, layer.beneath, definition_of(content, kind, name), wanted)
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

    def _confirm(self, content: Content, wishes: dict[_Key, Plain]) -> None:
        """Refuses an edit that a later patch would hide."""
        for key, steps, _ in self._unmet(content, wishes):
            history = content.history(*key, tuple(map(str, steps)))
            field = quoted(".".join(map(str, (*key, *steps))))
            cause = f"it is changed again at {where(history[-1].place)}" if history else "it is inherited"
            raise EditError(f"{field} cannot be edited here: {cause}.")


class Editor(Drafter, Generic[Checked]):
    """`validate` is given the content as it would be, and the problems so far. Any error refuses the edit."""

    def __init__(
        self,
        content: Content,
        folder: Path,
        validate: Callable[[Content, Problems], Checked],
        cache: FileCache | None = None,
    ) -> None:
        super().__init__(content, folder, cache)
        self._validate = validate

    def propose(self, edits: Iterable[Edit]) -> Proposal[Checked]:
        drafted = self.draft(edits)
        with _as_rejection(drafted.drafts):
            result = self._validate(drafted.content, drafted.problems)
            drafted.problems.raise_if_failed()
        return Proposal(self.changes(drafted), result)


@contextmanager
def _as_rejection(drafts: Drafts) -> Iterator[None]:
    try:
        yield
    except ContentError as error:
        raise RejectedEditError(error.diagnostics, drafts) from None


def _in_order_of(current: dict[str, Plain] | None, wanted: Plain) -> Plain:
    """The order of a definition's own fields means nothing, so they stay where they are."""
    if current is None or not isinstance(wanted, dict):
        return wanted
    return {key: wanted[key] for key in {**current, **wanted} if key in wanted}
