"""`rulewright schema`."""

import json
import re
from pathlib import Path
from typing import Any

import click

from rulewright.api.errors import Problems, RulewrightError
from rulewright.api.files import path_inside, write_guarded
from rulewright.api.packs import Content, load_content, shipped_schema
from rulewright_tools.authoring.pack_schema import pack_schema
from rulewright_tools.checking import find_problems, refuse_errors
from rulewright_tools.cli.options import pack_and_mods
from rulewright_tools.cli.output import say_json, tell

FOLDER = ".schemas"
_OUR_SCHEMA = re.compile(rb'\{\s*"\$schema": "[^"]*",\s*"title": "(Rulewright |(?:[^"\\]|\\.)* definitions")')
_USUAL_SCENARIOS = ("scenarios/**", "scenarios.yaml")


@click.command()
@pack_and_mods
@click.option("--write", is_flag=True, help=f"Write the editor's schemas into the pack's {FOLDER} folder instead.")
def schema(pack: str, mods: tuple[str, ...], write: bool) -> None:
    """Print a JSON Schema of PACK's definition files, with its own kinds, stats and ids.

    An editor that uses yaml-language-server completes and explains keys with it. A pack with errors still gets
    its schema, to help mend it, and the command then fails.
    """
    game, diagnostics = find_problems(pack, mods, errors_only=True)
    content = game.content if game else load_content(pack, mods, Problems())
    if content.incomplete:
        refuse_errors(diagnostics)
    if write:
        write_guarded(editor_files(content), unless_our_schema, content.main.folder)
        tell(f"Wrote the schemas in {content.main.folder / FOLDER}")
    else:
        say_json(pack_schema(content))
    refuse_errors(diagnostics)


def unless_our_schema(path: Path, data: bytes) -> str:
    return "" if path.parent.name == FOLDER and _OUR_SCHEMA.match(data) else "was not written by Rulewright"


def _editor_settings(content: Content) -> dict[str, Any]:
    """A file holds scenarios or definitions by what is in it, whatever its name, so those that do now are listed."""
    main = content.main
    found = (path.relative_to(main.folder).as_posix() for path in content.scenario_files.get(main.id, ()))
    scenarios = list(dict.fromkeys([*_USUAL_SCENARIOS, *(name for name in found if not name.startswith("scenarios/"))]))
    return {
        "yaml.schemas": {
            f"{FOLDER}/pack.json": ["pack.yaml"],
            f"{FOLDER}/scenarios.json": scenarios,
            f"{FOLDER}/definitions.json": ["*.yaml", "*.yml", "!pack.yaml", *(f"!{name}" for name in scenarios)],
        }
    }


def editor_files(content: Content) -> dict[Path, str]:
    """The schemas, and VS Code's settings if the pack has none yet."""
    files = {
        Path(FOLDER, "definitions.json"): pack_schema(content),
        Path(FOLDER, "pack.json"): shipped_schema("pack.schema.json"),
        Path(FOLDER, "scenarios.json"): shipped_schema("scenario.schema.json"),
    }
    settings = Path(".vscode", "settings.json")
    if not (content.main.folder / settings).exists():
        files[settings] = _editor_settings(content)
    texts = {}
    for name, data in files.items():
        if path_inside(content.main.folder, name) is None:
            raise RulewrightError(f"{content.main.folder / name} is a link that leads outside the pack")
        texts[content.main.folder / name] = json.dumps(data, indent=2 if name == settings else None) + "\n"
    return texts
