"""The raw YAML. Any loaded pack's files can be read, and the edited pack's can be written."""

import hashlib
import re
from collections.abc import Sequence
from http import HTTPStatus
from pathlib import Path

from flask import Blueprint, request

from rulewright.packs.content import Manifest
from rulewright.packs.editing.changes import FileChange, encoded_like, write_all
from rulewright.packs.problems import Diagnostic, Problems, quoted
from rulewright.packs.reading import read_text
from rulewright.packs.sources import Sources
from rulewright_tools.studio.design.desk import Drawer, sent
from rulewright_tools.studio.refusals import Json, Refusal
from rulewright_tools.studio.workspace import workspace

routes = Blueprint("design_files", __name__, url_prefix="/api/design")
_NEWLINE = re.compile(r"\r\n|\r|\n")


def file_key(packs: Sequence[Manifest], path: Path) -> str:
    """How the page names a file: its pack's id, then its path in that pack."""
    holders = [pack for pack in packs if path.is_relative_to(pack.folder)]
    pack = max(holders, key=lambda pack: len(pack.folder.parts), default=None)
    return f"{pack.id}/{path.relative_to(pack.folder).as_posix()}" if pack else ""


@routes.get("/files")
def list_files() -> Json:
    drawer = Drawer()
    return {"files": [{"key": key, "editable": editable} for key, (_, editable) in _files(drawer).items()]}


@routes.get("/file")
def read_file() -> Json:
    drawer = Drawer()
    path, editable = _file(drawer, request.args.get("key", ""))
    return {
        "text": _NEWLINE.sub("\n", _text(path)),
        "digest": _digest(path.read_bytes()),
        "editable": editable,
        "problems": [found.to_data() for found in drawer.loaded.diagnostics if found.place.file == str(path)],
    }


@routes.post("/file")
def write_file() -> Json:
    """Checks a file's new text and, with `save`, writes it if it passes."""
    with workspace().lock:
        drawer = Drawer()
        path, editable = _file(drawer, sent("key", str))
        if not editable:
            raise Refusal("That file is not in the pack that is being edited.", HTTPStatus.FORBIDDEN)
        before = path.read_bytes()
        if _digest(before) != sent("digest", str):
            raise Refusal("This file was changed elsewhere, so yours was not saved.", HTTPStatus.CONFLICT, "stale")
        # A browser's text box knows only one kind of line end.
        newline = _NEWLINE.search(_text(path))
        text = sent("text", str).replace("\n", newline[0] if newline else "\n")
        game, diagnostics, _ = drawer.workspace.attempt(drawer.selection, {path: text})
        # With two broken files, neither could ever be saved if the whole game had to pass.
        passes = bool(game) or (drawer.is_broken and not any(_is_error_in(path, found) for found in diagnostics))
        if passes and sent("save", bool) and (after := encoded_like(before, text)) != before:
            changes = [FileChange(path, before, after)]
            write_all(changes)
            drawer.record(changes)
            if game:
                drawer.workspace.adopt(drawer.selection, game)
        problems = [{**found.to_data(), "elsewhere": found.place.file != str(path)} for found in diagnostics]
        return {"passes": passes, "problems": problems, "digest": _digest(path.read_bytes())}


def _is_error_in(path: Path, diagnostic: Diagnostic) -> bool:
    return diagnostic.severity == "error" and diagnostic.place.file == str(path)


def _files(drawer: Drawer) -> dict[str, tuple[Path, bool]]:
    """Only what is listed here is ever opened, so no name from the page becomes a path."""
    packs, sources = drawer.loaded.packs, Sources(cache=drawer.workspace.files)
    return {
        file_key(packs, path): (path, pack.folder == drawer.folder)
        for pack in reversed(packs)
        for path in (sources.manifest_in(pack.folder), *sources.yaml_files(pack.folder, Problems()))
        if path and path.resolve().is_relative_to(pack.folder) and not sources.read(path, Problems()).holds_scenarios
    }


def _file(drawer: Drawer, key: str) -> tuple[Path, bool]:
    found = _files(drawer).get(key)
    if found is None:
        raise Refusal(f"This game has no file {quoted(key)}.", HTTPStatus.NOT_FOUND, "unknown-file")
    return found


def _text(path: Path) -> str:
    problems = Problems()
    text = read_text(path, problems)
    problems.raise_if_failed()
    return text or ""


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
