"""The files that `book` writes."""

import json
import os
import re
import subprocess
import sys
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from tests.book.helpers import GAMES, classes_called, needs_poppler, pdf_pages, run_book, shipped, text_of, write_mod

import rulewright
from rulewright_tools.book.document import Chapter, Paragraph, Run
from rulewright_tools.book.folder import RECORD
from rulewright_tools.book.publishing import build_book, definition_html

AWKWARD_NAMES = ["Top & Bottom", "HP < 10", "<script>", "{{ 7*7 }}", "#set", '"]) *x* $', "</script>"]


def broken_links(files):
    pages = {name: data.decode() for name, data in files.items() if name.endswith(".html")}
    ids = {name: re.findall(r' id="([^"]+)"', page) for name, page in pages.items()}
    assert all(len(found) == len(set(found)) for found in ids.values())
    known = {name: {"", "top", *found} for name, found in ids.items()}
    broken = []
    for name, page in pages.items():
        for address in set(re.findall(r' (?:href|src)="(?!data:)([^"]*)"', page)):
            file, _, anchor = address.partition("#")
            if (file or name) not in files or unquote(anchor) not in known.get(file or name, {""}):
                broken.append((name, address))
    return broken


@pytest.mark.parametrize("pack", GAMES)
def test_every_link_of_a_shipped_book_resolves_inside_it(pack):
    files = build_book(shipped(pack), single_file=True)
    assert broken_links(files) == []
    assert broken_links({"rulebook.html": files["rulebook.html"]}) == []


def test_a_mods_number_replaces_the_old_one_everywhere(tmp_path):
    mod = write_mod(tmp_path, change="patch: {spells: {fireball: {values: {damage: 21-63}}}}")
    before, after = (build_book(game, single_file=True) for game in (shipped("battleboardz"), rulewright.load(mod)))
    counts = [{name: data.count("25–50".encode()) for name, data in before.items()}]
    counts.append({name: data.count("21–63".encode()) for name, data in after.items()})
    assert counts[0] == counts[1]
    assert all(counts[1][name] for name in ("spells.html", "rulebook.html", "static/search-index.js"))
    assert not any("25–50".encode() in data for data in after.values())


def test_an_effect_inside_a_condition_and_one_on_the_board_are_described():
    game = shipped("battleboardz")
    assert "#statuses.focus_energy" in definition_html(game, "spells", "focus_energy")
    assert "#statuses.anti_magic" in definition_html(game, "spells", "anti_magic")


@needs_poppler
def test_names_are_shown_as_typed_in_html_svg_and_pdf(tmp_path):
    names = [(f"odd_{index}", name) for index, name in enumerate(AWKWARD_NAMES)]
    army = {
        "armies": {
            "odd": {"pieces": {key: {"class": key, "at": f"{'abcdefg'[n]}1"} for n, (key, _) in enumerate(names)}}
        }
    }
    game = rulewright.load(write_mod(tmp_path, "name: <i>Odd", own=classes_called(names), army=json.dumps(army)))
    files = build_book(game, pdf=True, cards=True, single_file=True, supplement_for=["my_mod"])
    drawings = re.findall(r"<svg.*?</svg>", files["rulebook.html"].decode())
    labels = " ".join(ElementTree.fromstring(svg).get("aria-label", "") for svg in drawings)
    for name in AWKWARD_NAMES:
        assert name in text_of(files["classes.html"])
        assert name in labels
        for pdf in ("rulebook.pdf", "cards.pdf"):
            assert name.lower() in " ".join(pdf_pages(files[pdf])).lower()
    assert files["rulebook.html"].count(b"</script>") == 1
    assert b"<i>" not in files["rulebook.html"]


def test_names_that_differ_only_in_punctuation_keep_apart(tmp_path):
    own = classes_called([("war-lord", "War-Lord"), ("war_lord", "War Lord"), ("弓兵", "War Lord!")])
    chapters = "chapters: {a-b: {notes: One}, a_b: {notes: Two}, index: {notes: Three}}"
    files = build_book(rulewright.load(write_mod(tmp_path, own=own, chapters=chapters)))
    assert broken_links(files) == []
    assert all(f'id="classes.{name}"' in files["classes.html"].decode() for name in ("war-lord", "war_lord", "弓兵"))
    assert sum(bool(re.search(rb"<p>(One|Two|Three)</p>", data)) for data in files.values()) == 3
    assert b"Start reading" in files["index.html"]


def test_the_same_content_gives_the_same_bytes(tmp_path):
    for seed in "12":
        command = ["book", "battleboardz", "-o", tmp_path / seed, "--pdf", "--cards", "--single-file"]
        environment = {**os.environ, "PYTHONHASHSEED": seed}
        subprocess.run([sys.executable, "-m", "rulewright_tools.cli", *command], env=environment, check=True)
    assert b"cards.pdf" in (tmp_path / "1" / RECORD).read_bytes()
    assert (tmp_path / "1" / RECORD).read_bytes() == (tmp_path / "2" / RECORD).read_bytes()


def test_rebuilding_removes_the_books_own_stale_pages_and_nothing_else(tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    assert run_book("battleboardz", "-o", tmp_path, "--single-file").exit_code == 0
    assert run_book("breakthrough", "-o", tmp_path).stdout == f"{tmp_path / 'index.html'}\n"
    assert [(tmp_path / name).exists() for name in ("spells.html", "rulebook.html", "CNAME")] == [False, False, True]


def test_a_supplement_holds_just_what_the_mod_adds_and_changes(tmp_path):
    mod = write_mod(
        tmp_path, own=classes_called([("paladin", "Paladin")]), change="patch: {spells: {heal: {cost: {mp: 25}}}}"
    )
    assert run_book(mod, "--supplement", "-o", tmp_path / "out").exit_code == 0
    files = {
        path.relative_to(tmp_path / "out").as_posix(): path.read_bytes() for path in (tmp_path / "out").rglob("*.*")
    }
    entries = re.findall(rb'class="entry" id="([^"]+)"', b"".join(files.values()))
    assert sorted(entries) == [b"classes.paladin", b"spells.heal"]
    assert "20 → 25" in text_of(files["what-changed.html"])
    assert broken_links(files) == []
    assert run_book("battleboardz", "--supplement").exit_code == 2


def test_a_pack_sets_its_title_edition_licence_colours_and_logo(tmp_path):
    settings = "licence: CC0\nbook: {title: Grand War, edition: Second printing, logo: l.svg, colours: {main: '#400'}}"
    mod = write_mod(tmp_path, settings)
    (mod / "l.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>')
    front = build_book(rulewright.load(mod))["index.html"].decode()
    for wanted in ("<h1>Grand War", "Second printing", "CC0", "--main: #440000", '<img src="data:image/svg+xml'):
        assert wanted in front


def test_a_publishers_templates_replace_ours_and_can_extend_them(tmp_path):
    (tmp_path / "templates").mkdir()
    page = tmp_path / "templates/page.html"
    page.write_text('{% extends "default/page.html" %}{% block footer %}Our Press: {{ front.title }}{% endblock %}')
    assert b"Our Press: Breakthrough" in build_book(shipped("breakthrough"), templates=tmp_path)["setup.html"]
    for mistake in ("\n{{ front.titel }}", "\n{% if %}"):
        page.write_text(mistake)
        result = run_book("breakthrough", "--templates", tmp_path, "-o", tmp_path / "out")
        assert (result.exit_code, result.stderr[:29]) == (1, "error: templates/page.html:2:")


def test_another_tool_can_add_a_chapter():
    extra = Chapter("changes", "What changed", [Paragraph([Run("Pawn", "classes.pawn")])])
    assert (
        b'href="turn.html#classes.pawn"' in build_book(shipped("breakthrough"), extra_chapters=[extra])["changes.html"]
    )


def test_a_very_long_chapter_is_shared_among_pages(tmp_path):
    spells = json.dumps({"spells": {f"s{n}": {"extends": "heal"} for n in range(250)}})
    files = build_book(rulewright.load(write_mod(tmp_path, spells=spells)))
    assert b'id="spells.s249"' in files["spells-3.html"]
    assert broken_links(files) == []
