"""Approving a `text`, and adding a picture."""

from http import HTTPStatus
from pathlib import Path

from flask import Blueprint, Response, jsonify, request

from rulewright.api.editing import Edit, is_read_only
from rulewright.api.errors import quoted
from rulewright.api.files import check_free, limits, path_inside, write_all, write_guarded
from rulewright.api.packs import path_data_in
from rulewright_tools.book.pictures.faults import BadPicture
from rulewright_tools.book.writing.images import checked_image
from rulewright_tools.book.writing.wording.approvals import approvals_of, has_own_text
from rulewright_tools.studio.design.reading import current_overview
from rulewright_tools.studio.design.wording import worded_definition, wording_json
from rulewright_tools.studio.loading.open_game import editing, sent
from rulewright_tools.studio.refusals import Refusal

routes = Blueprint("design_presentation", __name__, url_prefix="/api/design")
_FOLDERS = {"art": "art", "icon": "icons"}


@routes.post("/approve")
def approve() -> Response:
    """`generated` is the rule's wording as the page showed it, since nobody can approve what they have not seen."""
    kind, name = sent("kind", str), sent("id", str)
    with editing() as opened:
        definition, shown = worded_definition(opened, kind, name), wording_json(opened, kind, name)
        if not (definition and shown and has_own_text(definition)) or shown["generated"] != sent("generated", str):
            raise Refusal("The rule has changed in the meantime. Read it again.", HTTPStatus.CONFLICT, "stale")
        approvals = approvals_of(opened.game)
        if is_read_only((author := approvals.author(definition)).folder) or shown["state"] == "withdrawn":
            raise Refusal(f"That text belongs to {author.name}. Reword it, and it becomes yours.")
        if changes := approvals.approving(author, [definition]):
            write_all(changes)
            opened.record(changes)
        return jsonify(overview=current_overview())


@routes.post("/picture/<kind>/<name>/<any(art, icon):field>")
def add_picture(kind: str, name: str, field: str) -> Response:
    """The body is the file. It is kept without its metadata, under a name that follows its content."""
    data = request.get_data()
    if len(data) > limits.FILE_BYTES:
        raise Refusal(f"That file is larger than the limit of {limits.FILE_BYTES // limits.MEGABYTE} MB.")
    try:
        image = checked_image(data)
        cleaned = data if path_data_in(data) else image.cleaned()
    except BadPicture as bad:
        raise Refusal(f"That file {bad.fault}. {bad.fix}") from None

    def unless_the_same(_path: Path, present: bytes) -> str:
        return "" if present == cleaned else "already exists"

    with editing() as opened:
        opened.fields_of(kind, name)  # It must exist, or the edit would make it.
        file = f"{_FOLDERS[field]}/{name}-{Path(image.file).stem[:8]}{Path(image.file).suffix}"
        if (path := path_inside(opened.folder, file)) is None:
            raise Refusal(f"The pack's folder {quoted(_FOLDERS[field])} leads outside it.")
        check_free([path], unless_the_same)
        # The edit comes first, since it may be what makes the mod's folder.
        opened.commit(opened.editor.propose([Edit(kind, name, (field,), file)]))
        write_guarded({path: cleaned}, unless_the_same, opened.folder)
        return jsonify(overview=current_overview())
