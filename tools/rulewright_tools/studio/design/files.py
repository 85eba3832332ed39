"""The raw YAML. Any loaded pack's files can be read, and the edited pack's can be written."""

import hashlib
import re
from http import HTTPStatus
from pathlib import Path

from flask import Blueprint, request

from rulewright.api.data import Path as Steps
from rulewright.api.data import to_plain
from rulewright.api.editing import differences, without_patch
from rulewright.api.errors import Problems, quoted
from rulewright.api.files import FileChange, encoded_like, file_bytes, read_text, write_all
from rulewright.api.packs import Sources
from rulewright_tools.studio.design.file_keys import file_key
from rulewright_tools.studio.design.reading import current_overview
from rulewright_tools.studio.loading.open_game import OpenFiles, exclusively, sent
from rulewright_tools.studio.loading.soundness import own_errors
from rulewright_tools.studio.loading.versions import yaml_paths
from rulewright_tools.studio.loading.workspace import workspace
from rulewright_tools.studio.refusals import Json, Refusal

routes = Blueprint("design_files", __name__, url_prefix="/api/design")
_NEWLINE = re.compile(r"\r\n|\r|\n")


@routes.get("/files")
def list_files() -> Json:
    open_files = OpenFiles()
    return {"files": [{"key": key, "editable": editable} for key, (_, editable) in _files(open_files).items()]}


@routes.get("/file")
def read_file() -> Json:
    open_files = OpenFiles()
    path, editable = _file(open_files, request.args.get("key", ""))
    return {
        "digest": _digest(file_bytes(path)),  # first, so that it is never newer than the text
        "text": _NEWLINE.sub("\n", _text(path)),
        "editable": editable,
        "problems": [found.to_data() for found in open_files.loaded.diagnostics if found.place.file == str(path)],
    }


@routes.post("/file")
def write_file() -> Json:
    """Checks a file's new text and, with `save`, writes it if it is sound in itself."""
    with exclusively():
        open_files = OpenFiles()
        path, editable = _file(open_files, sent("key", str))
        if not editable:
            raise Refusal("That file is not in the pack that is being edited.", HTTPStatus.FORBIDDEN)
        before, old = path.read_bytes(), _text(path)
        # A browser's text box knows only one kind of line end.
        newline = _NEWLINE.search(old)
        text = sent("text", str).replace("\n", newline[0] if newline else "\n")
        if sent("save", bool) and text != old and _digest(before) != sent("digest", str):
            raise Refusal(
                "This file was changed elsewhere, so yours was not saved.",
                HTTPStatus.CONFLICT,
                "clash",
                current=_digest(before),
            )
        version = open_files.workspace.attempt(open_files.selection, {path: text})
        changed = _changed_fields(path, old, text)
        passes = path not in version.unreadable and not own_errors(open_files.loaded.now, version, changed)
        written = encoded_like(before, text) if passes and sent("save", bool) else before
        if written != before:
            changes = [FileChange(path, before, written)]
            write_all(changes)
            open_files.record(changes)
            open_files.workspace.adopt(open_files.selection, version)
        problems = [{**found.to_data(), "elsewhere": found.place.file != str(path)} for found in version.diagnostics]
        answer = {"passes": passes, "problems": problems, "digest": _digest(written)}
        if not passes:
            return {**answer, "rejected": [found for found in problems if found["severity"] == "error"]}
        return {**answer, "overview": current_overview()} if sent("save", bool) else answer


def _changed_fields(path: Path, old: str, new: str) -> list[Steps]:
    before, after = (to_plain(workspace().files.parse(path, text).value) for text in (old, new))
    return [without_patch(steps) for steps, _, _ in differences(before, after)]


def _files(open_files: OpenFiles) -> dict[str, tuple[Path, bool]]:
    """Only what is listed here is ever opened, so no name from the page becomes a path."""
    packs, sources = open_files.loaded.packs, Sources(cache=open_files.workspace.files)
    wrong = {Path(error.diagnostic.place.file) for error in open_files.loaded.now.errors}
    return {
        file_key(packs, path): (path, pack.folder == open_files.folder)
        for pack in reversed(packs)
        for path in yaml_paths(pack.folder)
        if path in wrong or not sources.read(path, Problems()).holds_scenarios
    }


def _file(open_files: OpenFiles, key: str) -> tuple[Path, bool]:
    found = _files(open_files).get(key)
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
