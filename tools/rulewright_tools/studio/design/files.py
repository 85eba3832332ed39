"""The raw YAML. Any loaded pack's files can be read, and the edited pack's can be written."""

import hashlib
import re
from http import HTTPStatus
from pathlib import Path

from flask import Blueprint, request

from rulewright.packs.content import Content
from rulewright.packs.editing.changes import FileChange, encoded_like, write_all
from rulewright.packs.editing.editor import RejectedEditError
from rulewright.packs.problems import Diagnostic, Problems, quoted
from rulewright.packs.reading import read_text
from rulewright.packs.sources import Sources
from rulewright_tools.studio.design.desk import Desk, sent
from rulewright_tools.studio.refusals import Json, Refusal
from rulewright_tools.studio.workspace import workspace

routes = Blueprint("design_files", __name__, url_prefix="/api/design")
_NEWLINE = re.compile(r"\r\n|\r|\n")


def file_key(content: Content, path: Path) -> str:
    """How the page names a file: its pack's id, then its path in that pack."""
    holders = [pack for pack in content.packs if path.is_relative_to(pack.folder)]
    pack = max(holders, key=lambda pack: len(pack.folder.parts), default=None)
    return f"{pack.id}/{path.relative_to(pack.folder).as_posix()}" if pack else ""


@routes.get("/files")
def list_files() -> Json:
    desk = Desk()
    return {"files": [{"key": key, "editable": editable} for key, (_, editable) in _files(desk).items()]}


@routes.get("/file")
def read_file() -> Json:
    desk = Desk()
    path, editable = _file(desk, request.args.get("key", ""))
    return {
        "text": _NEWLINE.sub("\n", _text(path)),
        "digest": _digest(path.read_bytes()),
        "editable": editable,
        "problems": [found.to_data() for found in desk.loaded.diagnostics if found.place.file == str(path)],
    }


@routes.post("/file")
def write_file() -> Json:
    """Checks a file's new text and, with `save`, writes it if it passes."""
    with workspace().lock:
        desk = Desk()
        path, editable = _file(desk, sent("key", str))
        if not editable:
            raise Refusal("That file is not in the pack that is being edited.", HTTPStatus.FORBIDDEN)
        before = path.read_bytes()
        if _digest(before) != sent("digest", str):
            raise Refusal("This file was changed elsewhere, so yours was not saved.", HTTPStatus.CONFLICT, "stale")
        # A browser's text box knows only one kind of line end.
        newline = _NEWLINE.search(_text(path))
        text = sent("text", str).replace("\n", newline[0] if newline else "\n")
        try:
            proposal = desk.editor.propose_text(path, text)
        except RejectedEditError as error:
            is_progress = desk.is_broken and not any(_is_error_in(path, found) for found in error.diagnostics)
            if is_progress and sent("save", bool):
                # With two broken files, neither could ever be saved if the whole game had to pass.
                change = FileChange(path, before, encoded_like(before, text))
                write_all([change])
                desk.record([change])
            return _verdict(path, error.diagnostics, passes=is_progress)
        if sent("save", bool):
            desk.commit(proposal)
        return _verdict(path, proposal.result.warnings, passes=True)


def _verdict(path: Path, diagnostics: list[Diagnostic], *, passes: bool) -> Json:
    problems = [{**found.to_data(), "elsewhere": found.place.file != str(path)} for found in diagnostics]
    return {"passes": passes, "problems": problems, "digest": _digest(path.read_bytes())}


def _is_error_in(path: Path, diagnostic: Diagnostic) -> bool:
    return diagnostic.severity == "error" and diagnostic.place.file == str(path)


def _files(desk: Desk) -> dict[str, tuple[Path, bool]]:
    """Only what is listed here is ever opened, so no name from the page becomes a path."""
    content, sources = desk.game.content, Sources()
    return {
        file_key(content, path): (path, pack.folder == desk.folder)
        for pack in reversed(content.packs)
        for path in (sources.manifest_in(pack.folder), *sources.yaml_files(pack.folder, Problems()))
        if path and path.resolve().is_relative_to(pack.folder) and path not in content.scenario_files[pack.id]
    }


def _file(desk: Desk, key: str) -> tuple[Path, bool]:
    found = _files(desk).get(key)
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
