"""`rulewright new`."""

from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path

import click
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rulewright.packs.content import load_content
from rulewright.packs.editing.spelling import bracketed
from rulewright.packs.files import path_from
from rulewright.packs.finding import shipped_packs
from rulewright.packs.manifest import id_from
from rulewright.packs.problems import Problems, RulewrightError
from rulewright.packs.writing.guard import write_guarded
from rulewright.packs.writing.locks import lock_home
from rulewright_tools.authoring.schema import editor_files, unless_our_schema
from rulewright_tools.authoring.starter_mod import starter_facts
from rulewright_tools.checking import checked_game
from rulewright_tools.cli.output import command_line, say

_folder_argument = click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))


@click.group()
def new() -> None:
    """Start a small pack that already passes `check` and `test`, with comments that explain it."""


@new.command()
@_folder_argument
@click.option("--for", "base", required=True, metavar="PACK", help="The game, or the mod, to build on.")
def mod(folder: Path, base: str) -> None:
    """Start a mod, with a new piece for the game."""
    game = checked_game(base)
    required, real = game.content.main, folder.resolve()
    name = _free_id(real, {pack.id for pack in game.content.packs})
    is_shipped = shipped_packs().get(required.id) == required.folder
    path = "" if is_shipped else path_from(real, required.folder)
    _create(folder, "mod", {"id": name, "base": required, "base_path": path, **starter_facts(game, name)})


@new.command()
@_folder_argument
def game(folder: Path) -> None:
    """Start a game of your own."""
    _create(folder, "game", {"id": _free_id(folder.resolve(), set())})


def _free_id(folder: Path, taken: set[str]) -> str:
    name = id_from(folder.name)[:60]
    while name in taken or name in shipped_packs():
        name = f"my_{name}"
    return name


def _create(folder: Path, starter: str, facts: Mapping[str, object]) -> None:
    templates = Environment(
        loader=FileSystemLoader(str(files("rulewright.content") / "starters" / starter)),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters["yaml"] = bracketed
    title = folder.resolve().name.replace("_", " ").replace("-", " ").strip()
    rendered = {
        name.removesuffix(".jinja"): templates.get_template(name).render(facts, name=title[:1].upper() + title[1:])
        for name in templates.list_templates(extensions=["jinja"])
    }
    real = folder.resolve()
    texts = {real / name: text for name, text in rendered.items() if text.strip()}
    with lock_home(real):
        if real.exists() and any(not path.name.startswith(".") for path in real.iterdir()):
            raise RulewrightError(f"{folder} is not empty, and `new` never overwrites. Name a new or empty folder.")
        content = load_content(real, (), Problems(), overlay=texts)
        write_guarded(texts | editor_files(content), unless_our_schema, real)
    for path in texts:
        say(f"Wrote {folder / path.relative_to(real)}")
    named = command_line(str(folder))
    say(f"\nEdit the files, and see the result with:\n  rulewright check {named} --watch")
    say(f"  rulewright test {named}\n  rulewright studio {named}")
