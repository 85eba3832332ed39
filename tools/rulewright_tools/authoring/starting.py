"""The files of a new pack: from a starter, or copied from a game."""

import os
from collections.abc import Iterator, Mapping
from importlib.resources import files
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rulewright.api.editing import bracketed, fields_in, respell
from rulewright.api.errors import Problems, RulewrightError, quoted, short_path
from rulewright.api.files import (
    MANIFEST_NAMES,
    file_bytes,
    lock_home,
    path_inside,
    read_text,
    write_guarded,
    zipped_files,
)
from rulewright.api.packs import VIRTUAL_ENVIRONMENT, YAML_ENDINGS, Sources, id_from, load_content, shipped_packs
from rulewright_tools.authoring.schema import editor_files, unless_our_schema
from rulewright_tools.checking import checked_game

Files = Mapping[str, str | bytes]
"""By their paths within the pack."""


def free_id(folder: Path, taken: set[str] | None = None) -> str:
    name = id_from(folder.resolve().name)[:60]
    while name in (taken or ()) or name in shipped_packs():
        name = f"my_{name}"
    return name


def title_of(folder: Path) -> str:
    title = folder.resolve().name.replace("_", " ").replace("-", " ").strip()
    return title[:1].upper() + title[1:]


def rendered(starter: str, facts: Mapping[str, object]) -> dict[str, str]:
    templates = Environment(
        loader=FileSystemLoader(str(files("rulewright.content") / "starters" / starter)),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters["yaml"] = bracketed
    names = templates.list_templates(extensions=["jinja"])
    texts = {name.removesuffix(".jinja"): templates.get_template(name).render(facts) for name in names}
    return {name: text for name, text in texts.items() if text.strip()}


def copied(pack: str | Path, new_id: str, name: str) -> Files:
    """The whole game under a new id and name. Its authors and credits stay."""
    content = checked_game(pack).content
    source = content.game
    if content.main is not source:
        raise RulewrightError(
            f"{quoted(content.main.id)} is a mod. Copy its game with `--like {source.id}`, or use `new mod`."
        )
    manifest = Sources().manifest_in(source.folder) or source.folder
    text = read_text(manifest, Problems()) or ""
    data = {key: value for key, value in fields_in(text).items() if key != "example"} | {"id": new_id, "name": name}
    if isinstance(book := data.get("book"), dict) and "title" in book:
        book["title"] = name
    found = {path.relative_to(source.folder).as_posix(): file_bytes(path) for path in _files_of(source.folder)}
    return {**found, manifest.name: respell(text, data)}


def write_pack(folder: Path, contents: Files) -> None:
    """Into a folder that is new or empty."""
    real = folder.resolve()
    paths = {real / name: data for name, data in contents.items()}
    texts = {
        path: data if isinstance(data, str) else data.decode(errors="replace")
        for path, data in paths.items()
        if path.name.lower().endswith(YAML_ENDINGS)
    }
    with lock_home(real):
        refuse_unless_empty(folder)
        content = load_content(real, (), Problems(), overlay=texts)
        write_guarded({**paths, **editor_files(content)}, unless_our_schema, real)


def refuse_unless_empty(folder: Path) -> None:
    if folder.exists() and any(not path.name.startswith(".") for path in folder.iterdir()):
        raise RulewrightError(
            f"{short_path(str(folder))} is not empty, and `new` never overwrites. Name a new or empty folder."
        )


def _files_of(top: Path) -> Iterator[Path]:
    """Without hidden folders, other packs, and links that lead outside."""
    zipped = zipped_files(top)
    packs = {path.parent for path in zipped if path.name in (*MANIFEST_NAMES, VIRTUAL_ENVIRONMENT)} - {top}
    for path in zipped:
        is_hidden = any(part.startswith((".", "__")) for part in path.relative_to(top).parts)
        if not is_hidden and packs.isdisjoint(path.parents):
            yield path
    for folder, inner, names in os.walk(top):
        is_foreign = Path(folder) != top and not {*MANIFEST_NAMES, VIRTUAL_ENVIRONMENT}.isdisjoint(names)
        inner[:] = [] if is_foreign else sorted(name for name in inner if not name.startswith((".", "__")))
        paths = (Path(folder, name) for name in sorted(names) if not is_foreign and not name.startswith(".rulewright"))
        yield from (path for path in paths if path_inside(top, path) and path.is_file())
