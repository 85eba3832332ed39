"""A designer's own copy of a shipped game, and the commands as they would run them."""

import csv
import shutil
from contextlib import contextmanager
from pathlib import Path

import openpyxl
from click.testing import CliRunner

import rulewright
from rulewright.packs.finding import shipped_packs
from rulewright_tools.cli.main import cli

BOOK, TEXT = Path("numbers.xlsx"), Path("numbers.csv")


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


@contextmanager
def opened(kind="classes"):
    workbook = openpyxl.load_workbook(BOOK)
    yield workbook[kind]
    workbook.save(BOOK)


def cell(sheet, name, header):
    row = next(row for row in sheet.iter_rows() if row[0].value == name)
    return row[[head.value for head in sheet[1]].index(header)]


def type_in(name, header, value, kind="classes"):
    with opened(kind) as sheet:
        cell(sheet, name, header).value = value
        return f"{kind}!{cell(sheet, name, header).coordinate}"


def exported_lines(game, **archer):
    run("sheet", "export", game, "-o", TEXT, "--kind", "classes")
    lines = list(csv.reader(TEXT.read_text(encoding="utf-8-sig").splitlines()))
    for stat, text in archer.items():
        next(line for line in lines if line[1] == "archer")[lines[0].index(f"stats.{stat}")] = text
    return lines


def save_lines(lines, delimiter=","):
    with TEXT.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows(lines)


def with_archer_hp(files, hp):
    return {**files, "classes/archer.yaml": files["classes/archer.yaml"].replace(b"hp: 90", b"hp: %d" % hp)}


def add_column(sheet, header, **by_id):
    column = sheet.max_column + 1
    sheet.cell(1, column, header)
    for name, value in by_id.items():
        sheet.cell(cell(sheet, name, "id").row, column, value)


def stat(name, key, *packs):
    return rulewright.load(packs[0], packs[1:]).content.definitions["classes"][name]["stats"][key]
