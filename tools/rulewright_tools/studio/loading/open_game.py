"""What one request works on: a game, the pack that takes its edits, and the edits so far."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from http import HTTPStatus
from pathlib import Path
from typing import Any, TypeVar

from flask import current_app, request

import rulewright
from rulewright.api.data import Plain
from rulewright.api.editing import Proposal, definition_of, target_folder
from rulewright.api.errors import ContentError, quoted, short_path
from rulewright.api.files import FileChange, StaleEditError, bytes_of, cached_on_owner, locked, write_all
from rulewright_tools.diff.notes import Note, patch_notes
from rulewright_tools.sheets.table import table_of
from rulewright_tools.studio.loading.baselines import Baselines
from rulewright_tools.studio.loading.last_good import folder_id
from rulewright_tools.studio.loading.soundness import WorkingEditor
from rulewright_tools.studio.loading.versions import Version, texts_in
from rulewright_tools.studio.loading.workspace import Selection, requested, workspace
from rulewright_tools.studio.refusals import Json, Refusal

T = TypeVar("T")
_MOST_UNDONE = 200


@dataclass
class History:
    """Of one edited pack, since the studio started."""

    first: rulewright.Game | None = None
    """The earliest version that had no error."""
    done: list[Sequence[FileChange]] = field(default_factory=list)
    undone: list[Sequence[FileChange]] = field(default_factory=list)


class OpenFiles:
    """The packs' files, which can be read and mended even while they make no game."""

    def __init__(self, selection: Selection | None = None, *, as_chosen: bool = False) -> None:
        """Editing carries on in the mod that earlier edits made. Other views show just the packs that were chosen."""
        self.workspace = workspace()
        self.selection = selection or requested()
        self.loaded = self.workspace.load(self.selection)
        self.folder = target_folder(self.loaded.packs, self.workspace.folder)
        if not (as_chosen or "as_chosen" in request.args or self.has_own_pack) and self.folder.is_dir():
            self._include_own_pack()
            self.loaded = self.workspace.load(self.selection)
        histories: dict[Path, History] = current_app.extensions.setdefault("histories", {})
        self.history = histories.setdefault(self.folder, History())
        self.history.first = self.history.first or self.loaded.game
        self.baselines: Baselines = current_app.extensions["baselines"]
        if self.loaded.now.game and self.folder == self.loaded.packs[0].folder:
            self.baselines.keep_if_new(self.folder)

    @property
    def has_own_pack(self) -> bool:
        return any(pack.folder == self.folder for pack in self.loaded.packs)

    def record(self, changes: Sequence[FileChange], with_last: bool = False) -> None:
        """`with_last` makes them one step of Undo with those before."""
        if with_last:
            changes = _in_sequence(self.history.done.pop(), changes)
        self.history.done = [*self.history.done[-_MOST_UNDONE:], changes]
        self.history.undone = []

    def step(self, source: list[Sequence[FileChange]], destination: list[Sequence[FileChange]]) -> None:
        """Takes back the last changes of one list, and puts their reversal on the other."""
        if not source:
            raise Refusal("There is nothing to undo or redo.", HTTPStatus.CONFLICT)
        reversal = [change.reversed() for change in source[-1]]
        try:
            write_all(reversal)
        except StaleEditError:
            changed = (change.path for change in reversal if bytes_of(change.path) != change.before)
            file = short_path(str(next(changed, self.folder)))
            message = f"{file} has been changed elsewhere since, and that change would be lost."
            raise Refusal(message, HTTPStatus.CONFLICT, "stale") from None
        source.pop()
        destination.append(reversal)

    def status(self) -> Json:
        return {
            "selection": {"pack": self.selection.pack, "mods": self.selection.mods},
            "folderId": folder_id(self.folder),
            "revision": self.loaded.revision,
            "undo": bool(self.history.done),
            "redo": bool(self.history.undone),
        }

    def _include_own_pack(self) -> None:
        if key := self.workspace.key_at(self.folder):
            self.selection = Selection(self.selection.pack, (*self.selection.mods, key))


class OpenGame(OpenFiles):
    """Its `game` is the last good version. Raises `ContentError` if the packs have never made one."""

    def __init__(self, selection: Selection | None = None, *, as_chosen: bool = False) -> None:
        super().__init__(selection, as_chosen=as_chosen)
        self.game = self._shown()

    def _shown(self) -> rulewright.Game:
        if self.loaded.game is None:
            raise ContentError(self.loaded.diagnostics)
        return self.loaded.game

    @property
    def unedited(self) -> rulewright.Game:
        """The game without the edited mod or, when the game itself is edited, as the studio first saw it."""
        content = self.game.content
        if not self.has_own_pack:
            return self.game
        keys = [self.workspace.key_at(pack.folder) for pack in content.packs if pack.folder != self.folder]
        known = [key for key in keys if key]
        if len(content.packs) == 1 and (earlier := self.baselines.earlier(self.game)):
            return earlier
        if self.folder == content.game.folder or known != keys:
            return self.history.first or self.game
        return self.workspace.load(Selection(known[0], tuple(known[1:]))).game or self.game


class EditedGame(OpenGame):
    """Its `game` is the working copy, which can be edited while it has errors."""

    def _shown(self) -> rulewright.Game:
        if self.loaded.working is None:
            raise ContentError(self.loaded.diagnostics)
        return self.loaded.working

    @property
    def editor(self) -> WorkingEditor:
        return WorkingEditor(self.loaded, self.game.content, self.folder, self.workspace.files)

    def refuse_if_wrong(self) -> None:
        if self.loaded.now.game is None:
            raise Refusal("Fix the game's problems first.")

    def fields_of(self, kind: str, name: str) -> dict[str, Plain]:
        fields = definition_of(self.game.content, kind, name)
        if fields is None:
            raise Refusal(f"There is no {quoted(name)} in {quoted(kind)}.", HTTPStatus.NOT_FOUND, "unknown-name")
        return fields

    def commit(self, proposal: Proposal[Version], *, with_last: bool = False) -> None:
        if not proposal.changes:
            return
        proposal.write()
        # A new mod's manifest stays through Undo, since the page goes on showing that mod.
        kept = self.folder / "pack.yaml" if not self.has_own_pack else None
        changes = [change for change in proposal.changes if change.path != kept]
        self.record(changes, with_last)
        if kept:
            # The mod's last good version is the one that changes nothing.
            self.workspace.last_good.keep(self.folder, {kept: texts_in(self.folder)[kept]})
            self._include_own_pack()
        self.loaded = self.workspace.adopt(self.selection, proposal.result)
        self.game = self._shown()

    def write(self, changes: Sequence[FileChange], *, with_last: bool = False) -> None:
        """Like `commit`, for changes to packs that exist, which have been checked elsewhere."""
        if changes:
            write_all(changes)
            self.record(changes, with_last)
            self.loaded = self.workspace.load(self.selection)
            self.game = self._shown()


def _in_sequence(first: Sequence[FileChange], second: Sequence[FileChange]) -> list[FileChange]:
    joined = {change.path: change for change in first}
    for change in second:
        joined[change.path] = FileChange(change.path, joined.get(change.path, change).before, change.after)
    return list(joined.values())


@cached_on_owner
def changes_to(game: rulewright.Game, unedited: rulewright.Game) -> list[Note]:
    return patch_notes(unedited, game)


table_in = cached_on_owner(table_of)


@contextmanager
def exclusively() -> Iterator[None]:
    """Hold this from reading the edited pack until it is written."""
    with workspace().lock:
        folder = OpenFiles().folder
        # A page keeps unsent edits, and another studio at the same address may have a pack of the same name.
        if request.args.get("folder", folder_id(folder)) != folder_id(folder):
            raise Refusal("That edit was made to a game in another folder.", HTTPStatus.CONFLICT, "other-folder")
        with locked(folder):
            yield


@contextmanager
def editing() -> Iterator[EditedGame]:
    with exclusively():
        yield EditedGame()


def sent(name: str, expected: type[T]) -> T:
    """A field of the request's JSON."""
    body: Any = request.get_json()
    value = body.get(name) if isinstance(body, dict) else None
    if not isinstance(value, expected):
        raise Refusal(f"The request has no proper `{name}`.")
    return value
