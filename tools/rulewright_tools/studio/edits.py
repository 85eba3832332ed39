"""The edits of shipped games, as the studio offers and maintains them."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from flask import Blueprint, Response, request

from rulewright.api.editing import edits_folder
from rulewright.api.errors import ContentError
from rulewright.api.files import is_zip, locked, write_all
from rulewright.api.packs import Manifest, packs_of
from rulewright_tools.edits import edits_for, put_edits_last, with_needed_mods
from rulewright_tools.studio.loading.catalogue import Catalogue
from rulewright_tools.studio.loading.workspace import requested, workspace

upkeep = Blueprint("edits", __name__)
_EDITING = ("/api/design/", "/api/setup/save-army")
_ASKING = ("/sentence", "/menu", "/new", "/canvas", "/trial")


def edits_folders(catalogue: Catalogue) -> dict[Path, str]:
    """Each with the key of its shipped or zipped pack, whether or not it exists."""
    home = workspace().folder
    read_only = (
        (key, found) for key, found in catalogue.packs.items() if found.shipped or is_zip(found.manifest.folder)
    )
    return {edits_folder(found.manifest, home): key for key, found in read_only}


def unused_edits(packs: tuple[Manifest, ...]) -> list[str]:
    """The keys of the edits that go with these packs, and are not among them."""
    with suppress(ContentError):
        return list(filter(None, map(workspace().key_at, edits_for(packs, workspace().folder))))
    return []


@upkeep.before_app_request
def order_edits() -> None:
    if "pack" in request.args and request.path.startswith(("/api/design/overview", "/api/setup")):
        with suppress(ContentError), _edits_locked():
            put_edits_last(_with_edits(), workspace().folder)


@upkeep.after_app_request
def require_needed_mods(response: Response) -> Response:
    is_edit = request.method == "POST" and request.path.startswith(_EDITING) and not request.path.endswith(_ASKING)
    if is_edit and "pack" in request.args and response.status_code < 300:
        with suppress(ContentError), _edits_locked():
            if changes := with_needed_mods(_with_edits(), workspace().folder, cache=workspace().files):
                write_all(changes)
    return response


@contextmanager
def _edits_locked() -> Iterator[None]:
    with workspace().lock, locked(edits_folder(_with_edits()[0], workspace().folder)):
        yield


def _with_edits() -> tuple[Manifest, ...]:
    selection = requested()
    pack, *mods = (workspace().manifest_of(key).folder for key in (selection.pack, *selection.mods))
    packs = packs_of(pack, mods)
    edits = edits_for(packs, workspace().folder)
    return packs_of(pack, [*mods, *edits]) if edits else packs
