import datetime
import shutil
import subprocess
from pathlib import Path

import pytest
from tests.sheets.helpers import (
    BOOK,
    TEXT,
    cell,
    exported_lines,
    opened,
    own_copy,
    replace_in,
    run,
    save_lines,
    snapshot,
    type_in,
    with_archer_hp,
)

import rulewright
from rulewright.packs.finding import shipped_packs

LIBREOFFICE = shutil.which("soffice")


@pytest.mark.parametrize("file", [BOOK, TEXT])
@pytest.mark.parametrize("pack", ["battleboardz", "untold", "breakthrough"])
def test_an_unchanged_export_imports_as_no_change(pack, file, tmp_path):
    game = own_copy(pack, tmp_path / "game")
    before = snapshot(game)
    run("sheet", "export", game, "-o", file)
    assert run("sheet", "import", game, file, "--overwrite").output == "No changes.\n"
    assert snapshot(game) == before


def test_one_changed_cell_changes_one_value_and_a_dry_run_none(game):
    before = snapshot(game)
    run("sheet", "export", game, "-o", BOOK)
    type_in("archer", "stats.hp", 80)
    assert run("sheet", "import", game, BOOK, "--dry-run").stdout == "Archer: HP 90 → 80\n"
    assert snapshot(game) == before
    assert run("sheet", "import", game, BOOK).stdout == "Archer: HP 90 → 80\n"
    assert snapshot(game) == with_archer_hp(before, 80)


@pytest.mark.parametrize("is_shipped", [False, True])
def test_only_changes_that_went_into_a_new_mod_are_said_to_need_it(game, is_shipped):
    pack = "battleboardz" if is_shipped else game
    run("sheet", "export", pack, "-o", BOOK)
    type_in("archer", "stats.hp", 80)
    assert ("--mod" in run("sheet", "import", pack, BOOK).stderr) == is_shipped


def test_the_workbook_has_frozen_headers_validation_and_ranges_as_text(game):
    run("sheet", "export", game, "-o", BOOK)
    with opened() as sheet:
        assert sheet.freeze_panes == "B2"
        rules = {rule.type: rule for rule in sheet.data_validations.dataValidation}
        assert rules.keys() == {"whole", "list"}
        span = cell(sheet, "archer", "stats.attack_dmg")
        assert (span.value, span.data_type, span.number_format) == ("15-35", "s", "@")
    assert "15 to 35" in next(line for line in exported_lines(game) if line[1] == "archer")


def test_a_date_is_refused_by_cell_and_nothing_is_written(game):
    before = snapshot(game)
    run("sheet", "export", game, "-o", BOOK)
    type_in("knight", "stats.hp", 1)
    address = type_in("archer", "stats.attack_dmg", None)
    with opened() as sheet:
        cell(sheet, "archer", "stats.attack_dmg").number_format = "d-mmm"
        cell(sheet, "archer", "stats.attack_dmg").value = datetime.date(2027, 1, 15)
    assert (
        f"{address}: the spreadsheet has turned this into a date" in run("sheet", "import", game, BOOK, status=1).stderr
    )
    for date in ("15-Jan", "Jan-15", "1/15/2027", "2027-01-15", "15.01.2027", "15. Jan"):
        save_lines(exported_lines(game, attack_dmg=date))
        assert "date" in run("sheet", "import", game, TEXT, status=1).stderr
    assert snapshot(game) == before


@pytest.mark.parametrize(
    ("rearrange", "delimiter"),
    [
        (lambda lines: lines, ";"),
        (lambda lines: lines, "\t"),
        (lambda lines: [["Balance pass, week 3"], [], *lines], ","),
        (lambda lines: [lines[0], [], *lines[1:3], [""] * 9, *lines[3:], []], ","),
        (lambda lines: [lines[0], *reversed(lines[1:])], ","),
        (lambda lines: [line[::-1] for line in lines], ";"),
        (lambda lines: [[header.upper() for header in lines[0]], *lines[1:]], ","),
        (lambda lines: [[header.removeprefix("stats.") for header in lines[0]], *lines[1:]], ","),
        (lambda lines: [line[1:-1] for line in lines], ","),
        (lambda lines: [[f" {text} " for text in line] for line in lines], ","),
        (lambda lines: [[*line, "my remark" if line is lines[0] else "ok"] for line in lines], ","),
    ],
)
def test_a_rearranged_sheet_gives_the_same_result(game, rearrange, delimiter):
    before = snapshot(game)
    save_lines(rearrange(exported_lines(game, hp="80.0", hit="90%", attack_dmg="15 – 35")), delimiter)
    run("sheet", "import", game, TEXT)
    assert snapshot(game) == with_archer_hp(before, 80)


@pytest.mark.skipif(not LIBREOFFICE, reason="LibreOffice is not installed")
def test_a_workbook_saved_again_by_libreoffice_changes_only_what_a_formula_gives(game, tmp_path):
    before = snapshot(game)
    run("sheet", "export", game, "-o", "same.xlsx")
    run("sheet", "export", game, "-o", "text.csv")
    run("sheet", "export", game, "-o", BOOK)
    address = type_in("archer", "stats.hp", "=100*0.7+0.1*100")
    assert f"{address}: this formula has never" in run("sheet", "import", game, BOOK, status=1).stderr
    profile = f"-env:UserInstallation={(tmp_path / 'office').as_uri()}"
    convert = [LIBREOFFICE, profile, "--headless", "--convert-to", "xlsx", "--outdir", "saved"]
    subprocess.run([*convert, "same.xlsx", "text.csv", BOOK], check=True, capture_output=True)
    for file in ("saved/same.xlsx", "saved/text.xlsx"):
        assert run("sheet", "import", game, file).stdout == "No changes.\n"
    run("sheet", "import", game, "saved" / BOOK)
    assert snapshot(game) == with_archer_hp(before, 80)


@pytest.mark.parametrize("file", [BOOK, TEXT])
def test_a_name_that_starts_with_an_equals_sign_stays_text(game, file):
    replace_in(game / "classes/archer.yaml", "name: Archer", "name: '=1+1'")
    run("sheet", "export", game, "-o", file)
    if file == BOOK:
        with opened() as sheet:
            assert (cell(sheet, "archer", "name").value, cell(sheet, "archer", "name").data_type) == ("=1+1", "s")
    else:
        assert ",'=1+1," in file.read_text(encoding="utf-8")
    assert run("sheet", "import", game, file, "--overwrite").output == "No changes.\n"


def test_an_edit_to_the_yaml_since_the_export_is_kept_or_reported(game):
    run("sheet", "export", game, "-o", BOOK)
    replace_in(game / "classes/archer.yaml", "hp: 90", "hp: 85")
    type_in("archer", "stats.mp", 50)
    result = run("sheet", "import", game, BOOK)
    assert result.stdout == "Archer: MP 40 → 50\n"
    assert "`archer.stats.hp` has become `85` since the export" in result.stderr
    address = type_in("archer", "stats.hp", 70)
    assert f"{address}: `archer.stats.hp` was changed here" in run("sheet", "import", game, BOOK, status=1).stderr
    assert run("sheet", "import", game, BOOK, "--overwrite").stdout == "Archer: HP 85 → 70\n"


def test_one_file_can_be_edited_and_imported_again_and_again(game):
    before = snapshot(game)
    run("sheet", "export", game, "-o", BOOK)
    for hp in (80, 70, 90):
        type_in("archer", "stats.hp", hp)
        run("sheet", "import", game, BOOK)
        assert snapshot(game) == with_archer_hp(before, hp)


def test_exporting_again_keeps_a_file_that_was_edited_and_replaces_one_that_was_not(game):
    run("sheet", "export", "breakthrough", "-o", BOOK)
    run("sheet", "export", game, "-o", BOOK)
    assert list(Path().glob("*.xlsx")) == [BOOK]
    for number, hp in ((1, 80), (2, 70)):
        type_in("archer", "stats.hp", hp)
        assert f"kept as numbers-old{number}.xlsx" in run("sheet", "export", game, "-o", BOOK).stderr
    assert run("sheet", "import", game, BOOK).stdout == "No changes.\n"
    assert run("sheet", "import", game, "numbers-old1.xlsx").stdout == "Archer: HP 90 → 80\n"


def test_a_new_row_makes_a_definition_and_a_deleted_row_removes_none(game):
    run("sheet", "export", game, "-o", BOOK)
    with opened() as sheet:
        sheet.append(["ranger", *(copied.value for copied in sheet[cell(sheet, "archer", "id").row][1:])])
        sheet.delete_rows(cell(sheet, "king", "id").row)
    for header, value in {"name": "Ranger", "extends": "archer", "stats.hp": 70}.items():
        type_in("ranger", header, value)
    assert run("sheet", "import", game, BOOK).stdout == "Ranger: new class\n"
    expected = "classes:\n  ranger:\n    extends: archer\n    name: Ranger\n    stats: {hp: 70}\n    letter: R\n"
    assert (game / "classes/ranger.yaml").read_text() == expected
    assert {"king", "ranger"} <= rulewright.load(game).rules.pieces.keys()


def test_changes_to_a_shipped_game_go_into_a_mod():
    before = snapshot(shipped_packs()["battleboardz"])
    run("sheet", "export", "battleboardz", "-o", BOOK)
    for cost in (25, 30):
        type_in("fireball", "cost.mp", cost, "spells")
        run("sheet", "import", "battleboardz", BOOK)
        assert rulewright.load("battleboardz-edits").content.definitions["spells"]["fireball"]["cost"] == {"mp": cost}
    assert snapshot(shipped_packs()["battleboardz"]) == before


@pytest.mark.parametrize(
    ("header", "value", "reason"),
    [
        ("stats.hp", -5, "must be from 1"),
        ("stats.hp", "lots", "not a whole number"),
        ("stats.hp", 80.5, "not a whole number"),
        ("stats.hp", "#REF!", "shows the error"),
        ("stats.attack_dmg", "35-15", "runs backwards"),
        ("abilities", "magic_arrow, firebal", "Did you mean `fireball`"),
        ("id", "knight", "Give each its own id"),
    ],
)
def test_a_bad_value_is_refused_by_cell(game, header, value, reason):
    before = snapshot(game)
    run("sheet", "export", game, "-o", BOOK, "--kind", "classes")
    with opened() as sheet:
        target = cell(sheet, "archer", header)
        target.value = value
    message = run("sheet", "import", game, BOOK, status=1).stderr
    assert f"classes!{target.coordinate}" in message and reason in message
    assert snapshot(game) == before


def test_emptying_a_needed_cell_of_a_shipped_game_is_refused_by_row():
    run("sheet", "export", "battleboardz", "-o", BOOK, "--kind", "classes")
    type_in("archer", "stats.hp", None)
    assert "classes!A2: `archer` has no `hp`" in run("sheet", "import", "battleboardz", BOOK, status=1).stderr


def test_a_misspelt_header_a_shifted_row_and_a_damaged_file_are_refused(game):
    lines = exported_lines(game)
    save_lines([[header.replace("stats.block", "blok") for header in lines[0]], *lines[1:]])
    assert "Did you mean `stats.block`" in run("sheet", "import", game, TEXT, status=1).stderr
    save_lines([lines[0], [*lines[1][:3], " the Bold", *lines[1][3:]]])
    assert "not under their headers" in run("sheet", "import", game, TEXT, status=1).stderr
    BOOK.write_bytes(b"PK not a workbook")
    assert "damaged" in run("sheet", "import", game, BOOK, status=1).stderr
