"""A designer's own copy of a shipped game, and the commands as they would run them."""

import shutil

from click.testing import CliRunner

from rulewright.packs.finding import shipped_packs
from rulewright_tools.cli.main import cli


def own_copy(pack, folder):
    return shutil.copytree(shipped_packs()[pack], folder)


def run(*arguments, status=0):
    result = CliRunner().invoke(cli, list(map(str, arguments)))
    assert result.exit_code == status, result.output
    assert "internal error" not in result.output
    return result


def snapshot(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def replace_in(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
