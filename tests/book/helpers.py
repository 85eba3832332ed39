"""Building books as a user does, and reading them back."""

import html
import json
import re
import shutil
import subprocess
from functools import cache
from io import BytesIO

import pytest
from click.testing import CliRunner
from pypdf import PdfReader
from tests.packs.helpers import write_pack

import rulewright
from rulewright.packs.problems import Problems
from rulewright_tools.book.writing.author import Author
from rulewright_tools.cli.main import cli

GAMES = ["battleboardz", "untold", "breakthrough"]
needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="no pdftotext (install poppler-utils)")
shipped = cache(rulewright.load)


def write_mod(tmp_path, manifest="", **files):
    return write_pack(tmp_path / "my_mod", f"requires: [battleboardz]\n{manifest}", **files)


def classes_called(names, **fields):
    return json.dumps(
        {"classes": {key: {"extends": "knight", "letter": "Z", "name": name, **fields} for key, name in names}}
    )


def write_crowded_mod(tmp_path):
    """Many stats, a wide table, and names, words and rules that are far longer than usual."""
    word = "Donaudampfschifffahrtskapitän"
    stats = {f"s{n}": {"name": f"Resistance {n}" if n % 4 else f"{word}{n}", "default": 0} for n in range(14)}
    giant = {"extends": "mage", "letter": "Z", "name": word * 2, "flavor": "W" * 120, "notes": "On it goes. " * 200}
    definitions = {
        "stats": stats,
        "classes": {"giant": giant | {"stats": dict.fromkeys(stats, 999_999), "abilities": ["long"]}},
        "spells": {"long": {"extends": "heal", "name": f"{word} {word}", "cost": {"mp": 999_999, "hp": 987_654}}},
        "chapters": {"wide": {"name": f"{word} " * 4, "order": 15, "text": "wide.md"}},
    }
    manifest = f"book: {{title: {word} {word}}}"
    mod = write_mod(tmp_path, manifest, crowd=json.dumps(definitions))
    rows = [[f"Heading{n}" for n in range(15)], ["--"] * 15, [word, *["1,000,000"] * 14]]
    table = "".join(f"| {' | '.join(row)} |\n" for row in rows)
    (mod / "wide.md").write_text(f"## {word * 4}\n\n{table}\n```\n{'x' * 300}\n```\n", encoding="utf-8")
    return mod


def run_check(pack):
    return CliRunner().invoke(cli, ["check", str(pack)])


def run_book(*arguments):
    return CliRunner().invoke(cli, ["book", *map(str, arguments)])


def written(pack):
    """The document, and the problems met in writing it."""
    problems = Problems()
    return Author(rulewright.load(pack), problems).book(), problems.diagnostics


def text_of(page: bytes) -> str:
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", page.decode().replace("</d", " </d"))).split())


def opened_pdf(data: bytes) -> PdfReader:
    return PdfReader(BytesIO(data), strict=True)


def pdf_pages(data: bytes) -> list[str]:
    text = subprocess.run(["pdftotext", "-layout", "-", "-"], input=data, capture_output=True, check=True).stdout
    return text.decode().split("\f")[:-1]
