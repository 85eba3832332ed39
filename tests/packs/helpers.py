"""Builds packs from text."""

from pathlib import Path
from textwrap import dedent

from rulewright.packs.content import load_content
from rulewright.packs.problems import Problems


def write_pack(folder: Path, manifest: str = "", **files: str) -> Path:
    """A pack named after its folder. Each keyword is a YAML file."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "pack.yaml").write_text(f"id: {folder.name}\n{dedent(manifest)}", encoding="utf-8")
    for name, text in files.items():
        (folder / f"{name}.yaml").write_text(dedent(text), encoding="utf-8")
    return folder


def load(pack, *mods, **options):
    problems = Problems()
    return load_content(pack, mods, problems, **options), problems.diagnostics


def load_cleanly(pack, *mods, **options):
    content, diagnostics = load(pack, *mods, **options)
    assert diagnostics == []
    return content


def only(diagnostics, code):
    """The one problem found, which must have this code."""
    assert [diagnostic.code for diagnostic in diagnostics] == [code], diagnostics
    return diagnostics[0]
