"""Go to definition, find uses and rename, across the packs of a workspace."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from rulewright.api.data import Map, Place, follow, walk
from rulewright.api.errors import ContentError, Problems, where
from rulewright.api.files import parse_yaml
from rulewright.api.packs import Sources
from rulewright_tools.lsp.context import Address, Context
from rulewright_tools.lsp.shapes import Shapes
from rulewright_tools.refactoring.project import Project, RenameError
from rulewright_tools.refactoring.renaming import approval_changes, rename_edits
from rulewright_tools.refactoring.scalars import TextEdit, whole_word
from rulewright_tools.refactoring.uses import uses_of


class Span(NamedTuple):
    path: Path
    start: int
    end: int


def definition_of(context: Context) -> Place | None:
    content, cursor = context.content, context.cursor
    if content is None:
        return None
    if context.named:
        return content.place(*context.named)
    if context.is_manifest:
        return next((pack.data.place("id") for pack in content.packs if pack.id == cursor.word), None)
    if context.is_scenarios:
        file = parse_yaml(context.workspace.text(cursor.path), str(cursor.path), Problems())
        pieces = Shapes({}, file).at((*cursor.steps[:2], "pieces")).value
        return pieces.key_place(cursor.word) if isinstance(pieces, Map) and cursor.word in pieces else None
    if context.enclosing and cursor.word in context.nameable.names:
        return _declaration(content.entries[context.enclosing[0]][context.enclosing[1]].merged or Map(), cursor.word)
    return None


def _declaration(definition: Map, name: str) -> Place | None:
    """Of one of a definition's own names."""
    for _, holder in walk(definition):
        if isinstance(holder, Map):
            for names in (follow(holder, [key]) for key in ("values", "choose", "inputs")):
                if isinstance(names, Map) and name in names:
                    return names.key_place(name)
            if holder.get("as") == name:
                return holder.place("as")
    return None


def find_uses(context: Context, *, with_definition: bool) -> list[Span]:
    """In a pack with errors, the engine cannot tell what a word means, so each word that is spelt so counts."""
    if (address := context.named) is None:
        return []
    found: set[Span] = set()
    for pack in _packs_that_see(context, address):
        try:
            uses = uses_of(_project(context, pack), *address)
            found |= {Span(use.path, use.start, use.end) for use in uses if with_definition or use.sort != "definition"}
        except (ContentError, RenameError):
            found.update(_spelt_alike(context, pack, address[1]))
    return sorted(found)


def rename(context: Context, new: str) -> list[TextEdit]:
    """Raises `RenameError` unless every pack that can see the definition can be changed."""
    if (address := context.named) is None:
        raise RenameError("Only the id of a definition can be renamed.")
    try:
        projects = [_project(context, pack) for pack in _packs_that_see(context, address)]
    except ContentError as error:
        first = error.diagnostics[0]
        raise RenameError(f"Fix the errors first. One is at {where(first.place)}: {first.message}.") from None
    found: set[TextEdit] = set()
    for project in projects:
        edits = rename_edits(project, *address, new)
        for change in approval_changes(project, edits):
            whole = len(context.workspace.text(change.path).removeprefix("\ufeff"))
            found.add(TextEdit(change.path, 0, whole, (change.after or b"").decode()))
        found.update(edits)
    return sorted(found)


def _project(context: Context, pack: Path) -> Project:
    return Project(pack, overlay=context.workspace.texts, cache=context.workspace.cache)


def _packs_that_see(context: Context, address: Address) -> list[Path]:
    """Each is taken by itself, since two mods need not go together. One that another requires is covered by it."""
    assert context.content is not None
    assert context.pack is not None
    workspace, owner = context.workspace, context.content.pack(context.content.owner(*address)).folder
    packs = {pack: workspace.folders_of(pack) for pack in (context.pack, *workspace.built_on(owner))}
    required = {folder for pack, folders in packs.items() for folder in folders if folder != pack}
    return [pack for pack in packs if pack not in required]


def _spelt_alike(context: Context, pack: Path, name: str) -> Iterator[Span]:
    workspace, word = context.workspace, whole_word(name)
    for folder in workspace.folders_of(pack):
        for path in Sources(workspace.texts).yaml_files(folder, Problems()):
            text = workspace.text(path).removeprefix("\ufeff")
            yield from (Span(path, *found.span()) for found in word.finditer(text))
