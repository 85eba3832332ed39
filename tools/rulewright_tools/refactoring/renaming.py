"""A new id for a definition, as edits to the text of its files."""

from collections import Counter
from pathlib import Path

from rulewright.api.data import NOWHERE, literals
from rulewright.api.editing import is_installed, is_read_only
from rulewright.api.english import titled
from rulewright.api.errors import Problems, quoted, where
from rulewright.api.files import FileChange, bytes_of, encoded_like, parse_yaml, refuse_zipped
from rulewright.api.packs import check_id, id_from
from rulewright.api.rules import Ref
from rulewright.api.scenarios import PIECE_KEYS
from rulewright_tools.book.writing.wording.approvals import AWAITING_APPROVAL, approvals_of
from rulewright_tools.book.writing.wording.record import FILE as APPROVALS_FILE
from rulewright_tools.checking import find_problems
from rulewright_tools.refactoring.project import Project, RenameError
from rulewright_tools.refactoring.scalars import TextEdit, edited
from rulewright_tools.refactoring.uses import uses_of


def rename_edits(project: Project, kind: str, old: str, new: str) -> list[TextEdit]:
    """Raises `RenameError` unless the game with these edits loads, and each rule in it names what it did before."""
    ref = project.ref(kind, old)
    owner = project.content.pack(project.content.owner(kind, old))
    if is_installed(owner.folder):
        raise RenameError(
            f"{quoted(f'{kind}.{old}')} is part of {quoted(owner.id)}, which comes with Rulewright and keeps its ids. "
            f"Patch its `name`, or copy the game with `rulewright new game DIR --like {project.content.game.id}`."
        )
    if new == old:
        return []
    _check_new_id(project, kind, ref, new)
    uses = uses_of(project, kind, old)
    edits = [
        TextEdit(use.path, use.start, use.end, titled(new) if use.sort == "name" else use.lead + new) for use in uses
    ]
    refuse_zipped(edit.path for edit in edits)
    _check_meaning(project, ref, new, edited(project.texts, edits))
    return edits


def file_changes(project: Project, edits: list[TextEdit]) -> list[FileChange]:
    """For `write_all`, which refuses them if a file is no longer what the project read."""
    changes = []
    for path, text in edited(project.texts, edits).items():
        like = bytes_of(path) or b""
        changes.append(FileChange(path, encoded_like(like, project.texts[path]), encoded_like(like, text)))
    return changes


def rename_changes(project: Project, edits: list[TextEdit]) -> list[FileChange]:
    return file_changes(project, edits) + approval_changes(project, edits)


def approval_changes(project: Project, edits: list[TextEdit]) -> list[FileChange]:
    """To the records of approved texts, which name definitions. A rename leaves every rule's meaning as it was."""
    changes, texts = [], {**project.content.unsaved, **edited(project.texts, edits)}
    for pack in project.content.packs:
        if (pack.folder / APPROVALS_FILE).exists() and not is_read_only(pack.folder):
            # By itself, since a mod may change the rule that a text was approved for.
            game, _ = find_problems(pack.folder, overlay=texts, cache=project.cache, errors_only=True)
            if game:
                approvals, own = approvals_of(game), game.content.main
                changes += approvals.approving(own, approvals.awaiting(own))
    return changes


def _check_new_id(project: Project, kind: str, ref: Ref, new: str) -> None:
    if not check_id(new, NOWHERE, Problems()):
        raise RenameError(
            f"{quoted(new)} cannot be an id, which has letters, digits, `_` and `-`. Try `{id_from(new)}`."
        )
    is_text = parse_yaml(new, "", Problems()) == new
    if not is_text or literals.whole(new) is not None or literals.span(new) or literals.dice(new):
        raise RenameError(f"{quoted(new)} would be read as a value, and not as an id. Add a word to it.")
    for other, entries in project.content.entries.items():
        if new in entries and (other == kind or project.role_of(other) == ref.role):
            raise RenameError(f"There is a {quoted(f'{other}.{new}')} already, at {where(entries[new].place)}.")
    if ref.role in ("stat", "list") and new in PIECE_KEYS:
        raise RenameError(f"{quoted(new)} already means something in a scenario's piece. Choose another id.")


def _check_meaning(project: Project, ref: Ref, new: str, texts: dict[Path, str]) -> None:
    game, errors = project.load(texts)
    # The gate reads a chapter from the disk, where it still has the old id.
    errors = [error for error in errors if Path(error.place.file) not in project.chapter_files]
    errors = [error for error in errors if error.code not in AWAITING_APPROVAL]
    if errors or game is None:
        raise RenameError(
            f"With {quoted(new)} for {quoted(ref.id)} the game would have an error, so nothing was changed. "
            f"Choose another id.\n{errors[0] if errors else ''}"
        )

    def renamed(one: Ref) -> Ref:
        return Ref(ref.role, new) if one == ref else one

    before = Counter((renamed(one.source), renamed(one.target)) for one in project.rules.mentions)
    after = Counter((one.source, one.target) for one in game.rules.mentions)
    if differing := list((before - after) + (after - before)):
        raise RenameError(
            f"{quoted(new)} already means something in {quoted(differing[0][0].id)}, so nothing was changed. "
            "Choose another id."
        )
