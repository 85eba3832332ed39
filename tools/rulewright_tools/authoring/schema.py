"""`rulewright schema`."""

import json
from pathlib import Path

import click

from rulewright.packs.content import Content, load_content
from rulewright.packs.files import path_inside, write_atomically
from rulewright.packs.problems import Problems, RulewrightError
from rulewright.packs.shape import shipped_schema
from rulewright_tools.authoring.pack_schema import pack_schema
from rulewright_tools.cli.options import pack_and_mods
from rulewright_tools.cli.output import say_json, tell

FOLDER = ".schemas"
_EDITOR_SETTINGS = {
    "yaml.schemas": {
        f"{FOLDER}/pack.json": ["pack.yaml"],
        f"{FOLDER}/scenarios.json": ["scenarios/**"],
        f"{FOLDER}/definitions.json": ["*.yaml", "*.yml", "!pack.yaml", "!scenarios/**"],
    }
}


@click.command()
@pack_and_mods
@click.option("--write", is_flag=True, help=f"Write the editor's schemas into the pack's {FOLDER} folder instead.")
def schema(pack: str, mods: tuple[str, ...], write: bool) -> None:
    """Print a JSON Schema of PACK's definition files, with its own kinds, stats and ids.

    An editor that uses yaml-language-server completes and explains keys with it.
    """
    problems = Problems()
    content = load_content(pack, mods, problems)
    if content.incomplete:
        problems.raise_if_failed()
    if write:
        write_editor_files(content)
        tell(f"Wrote the schemas in {content.main.folder / FOLDER}")
    else:
        say_json(pack_schema(content))


def write_editor_files(content: Content) -> None:
    """The schemas, and VS Code's settings if the pack has none yet."""
    files = {
        Path(FOLDER, "definitions.json"): pack_schema(content),
        Path(FOLDER, "pack.json"): shipped_schema("pack.schema.json"),
        Path(FOLDER, "scenarios.json"): shipped_schema("scenario.schema.json"),
    }
    settings = Path(".vscode", "settings.json")
    if not (content.main.folder / settings).exists():
        files[settings] = _EDITOR_SETTINGS
    for name, data in files.items():
        path = path_inside(content.main.folder, name)
        if path is None:
            raise RulewrightError(f"{content.main.folder / name} is a link that leads outside the pack")
        write_atomically(path, json.dumps(data, indent=2 if name == settings else None) + "\n")
