"""The raw YAML. Any loaded pack's files can be read, and the edited pack's can be written."""

import hashlib
import re
from http import HTTPStatus
from pathlib import Path

from flask import Blueprint, request

from rulewright.packs.editing.data import differences
from rulewright.packs.problems import Problems, quoted
from rulewright.packs.reading import read_text
from rulewright.packs.sources import Sources
from rulewright.packs.tree import Path as Steps
from rulewright.packs.tree import to_plain
from rulewright.packs.writing.changes import FileChange, encoded_like, write_all
from rulewright.packs.zips.paths import file_bytes
from rulewright_tools.studio.design.desk import Drawer, exclusively, sent
from rulewright_tools.studio.design.file_keys import file_key
from rulewright_tools.studio.design.reading import current_overview
from rulewright_tools.studio.design.soundness import own_errors
from rulewright_tools.studio.refusals import Json, Refusal
from rulewright_tools.studio.versions import yaml_paths
from rulewright_tools.studio.workspace import workspace

routes = Blueprint("design_files", __name__, url_prefix="/api/design")
_NEWLINE = re.compile(r"\r\n|\r|\n")


@routes.get("/files")
def list_files() -> Json:
    drawer = Drawer()
    return {"files": [{"key": key, "editable": editable} for key, (_, editable) in _files(drawer).items()]}


@routes.get("/file")
def read_file() -> Json:
    drawer = Drawer()
    path, editable = _file(drawer, request.args.get("key", ""))
    return {
        "digest": _digest(file_bytes(path)),  # first, so that it is never newer than the text
        "text": _NEWLINE.sub("\n", _text(path)),
        "editable": editable,
        "problems": [found.to_data() for found in drawer.loaded.diagnostics if found.place.file == str(path)],
    }


@routes.post("/file")
def write_file() -> Json:
    """Checks a file's new text and, with `save`, writes it if it is sound in itself."""
    with exclusively():
        drawer = Drawer()
        path, editable = _file(drawer, sent("key", str))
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
        version = drawer.workspace.attempt(drawer.selection, {path: text})
        changed = _changed_fields(path, old, text)
        passes = path not in version.unreadable and not own_errors(drawer.loaded.now, version, changed)
        written = encoded_like(before, text) if passes and sent("save", bool) else before
        if written != before:
            changes = [FileChange(path, before, written)]
            write_all(changes)
            drawer.record(changes)
            drawer.workspace.adopt(drawer.selection, version)
        problems = [{**found.to_data(), "elsewhere": found.place.file != str(path)} for found in version.diagnostics]
        answer = {"passes": passes, "problems": problems, "digest": _digest(written)}
        if not passes:
            return {**answer, "rejected": [found for found in problems if found["severity"] == "error"]}
        return {**answer, "overview": current_overview()} if sent("save", bool) else answer


def _changed_fields(path: Path, old: str, new: str) -> list[Steps]:
    before, after = (to_plain(workspace().files.parse(path, text).value) for text in (old, new))
    return [steps[1:] if steps[:1] == ("patch",) else steps for steps, _, _ in differences(before, after)]


def _files(drawer: Drawer) -> dict[str, tuple[Path, bool]]:
    """Only what is listed here is ever opened, so no name from the page becomes a path."""
    packs, sources = drawer.loaded.packs, Sources(cache=drawer.workspace.files)
    wrong = {Path(error.diagnostic.place.file) for error in drawer.loaded.now.errors}
    return {
        file_key(packs, path): (path, pack.folder == drawer.folder)
        for pack in reversed(packs)
        for path in yaml_paths(pack.folder)
        if path in wrong or not sources.read(path, Problems()).holds_scenarios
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
