"""What one request works on: a game, the pack that takes its edits, and the edits so far."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from http import HTTPStatus
from pathlib import Path
from typing import Any, TypeVar

from flask import current_app, request

import rulewright
from rulewright.caching import cached_on_owner
from rulewright.packs.editing.changes import FileChange, write_all
from rulewright.packs.editing.editor import Editor, Proposal
from rulewright.packs.editing.target import target_folder
from rulewright.packs.problems import ContentError
from rulewright_tools.diff.notes import Note, patch_notes
from rulewright_tools.sheets.table import table_of
from rulewright_tools.studio.refusals import Json, Refusal
from rulewright_tools.studio.workspace import Selection, requested, workspace

T = TypeVar("T")
_MOST_UNDONE = 200


@dataclass
class History:
    """Of one edited pack, since the studio started."""

    first: rulewright.Game | None = None
    """The earliest version that had no error."""
    done: list[Sequence[FileChange]] = field(default_factory=list)
    undone: list[Sequence[FileChange]] = field(default_factory=list)


class Drawer:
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

    @property
    def has_own_pack(self) -> bool:
        return any(pack.folder == self.folder for pack in self.loaded.packs)

    @property
    def is_broken(self) -> bool:
        return any(diagnostic.severity == "error" for diagnostic in self.loaded.diagnostics)

    def record(self, changes: Sequence[FileChange]) -> None:
        self.history.done = [*self.history.done[-_MOST_UNDONE:], changes]
        self.history.undone = []

    def step(self, source: list[Sequence[FileChange]], destination: list[Sequence[FileChange]]) -> None:
        """Takes back the last changes of one list, and puts their reversal on the other."""
        if not source:
            raise Refusal("There is nothing to undo or redo.", HTTPStatus.CONFLICT)
        reversal = [change.reversed() for change in source[-1]]
        write_all(reversal)
        source.pop()
        destination.append(reversal)

    def status(self) -> Json:
        return {
            "selection": {"pack": self.selection.pack, "mods": self.selection.mods},
            "revision": self.loaded.revision,
            "undo": bool(self.history.done),
            "redo": bool(self.history.undone),
        }

    def _include_own_pack(self) -> None:
        if key := self.workspace.key_at(self.folder):
            self.selection = Selection(self.selection.pack, (*self.selection.mods, key))


class Desk(Drawer):
    """Raises `ContentError` if the packs have never made a game."""

    def __init__(self, selection: Selection | None = None, *, as_chosen: bool = False) -> None:
        super().__init__(selection, as_chosen=as_chosen)
        if self.loaded.game is None:
            raise ContentError(self.loaded.diagnostics)
        self.game = self.loaded.game

    @property
    def editor(self) -> Editor[rulewright.Game]:
        return Editor(self.game.content, self.folder, rulewright.Game, self.workspace.files)

    @property
    def unedited(self) -> rulewright.Game:
        """The game without the edited mod or, when the game itself is edited, as the studio first saw it."""
        content = self.game.content
        if not self.has_own_pack:
            return self.game
        keys = [self.workspace.key_at(pack.folder) for pack in content.packs if pack.folder != self.folder]
        known = [key for key in keys if key]
        if self.folder == content.game.folder or known != keys:
            return self.history.first or self.game
        return self.workspace.game(Selection(known[0], tuple(known[1:])))

    def commit(self, proposal: Proposal[rulewright.Game]) -> None:
        if not proposal.changes:
            return
        proposal.write()
        # A new mod's manifest stays through Undo, since the page goes on showing that mod.
        kept = self.folder / "pack.yaml" if not self.has_own_pack else None
        self.record([change for change in proposal.changes if change.path != kept])
        if kept:
            self._include_own_pack()
        self.loaded = self.workspace.adopt(self.selection, proposal.result)
        self.game = proposal.result


@cached_on_owner
def changes_to(game: rulewright.Game, unedited: rulewright.Game) -> list[Note]:
    return patch_notes(unedited, game)


table_in = cached_on_owner(table_of)


def working_desk() -> Desk:
    """One whose definitions can be edited."""
    desk = Desk()
    if desk.is_broken:
        raise Refusal("A file has errors. Fix them in the YAML first, or undo.", HTTPStatus.CONFLICT, "broken")
    return desk


def sent(name: str, expected: type[T]) -> T:
    """A field of the request's JSON."""
    body: Any = request.get_json()
    value = body.get(name) if isinstance(body, dict) else None
    if not isinstance(value, expected):
        raise Refusal(f"The request has no proper `{name}`.")
    return value
