"""Authors' own chapters, and which chapter holds what."""

import base64
import re

import pytest
from tests.book.helpers import GAMES, run_book, shipped, text_of, write_mod, written

import rulewright
from rulewright.packs.problems import Problems
from rulewright_tools.book.checking import check_book
from rulewright_tools.book.document import Heading, anchors, words
from rulewright_tools.book.publishing import build_book
from rulewright_tools.book.writing.author import Author

CHAPTER = "chapters: {tips: {name: Tips, order: 15, text: book/tips.md}}"
PIXEL = base64.b64decode("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7")


def mod_with_chapter(tmp_path, text, encoding="utf-8", **files):
    mod = write_mod(tmp_path, chapter=CHAPTER, **files)
    (mod / "book").mkdir()
    (mod / "book/tips.md").write_bytes(text.encode(encoding))
    (mod / "book/my map.gif").write_bytes(PIXEL)
    return mod


def checked(pack):
    problems = Problems()
    check_book(rulewright.load(pack), problems)
    return problems.diagnostics


def test_a_chapter_has_links_pictures_and_values_that_follow_the_rules(tmp_path):
    text = (
        "# Burn\n\n{{spells.fireball}} deals **{{ spells.fireball.values.damage }}**; see [the king](classes.king).\n\n"
        "![A map](my%20map.gif)\n\n| a | b |\n|---|---|\n| {{classes.archer.stats.weapon}} | `{{ kept }}` |\n\n"
        "<b>raw</b>"
    )
    mod = mod_with_chapter(tmp_path, text, change="patch: {spells: {fireball: {values: {damage: 31 - 62}}}}")
    files = build_book(rulewright.load(mod))
    page = files["tips.html"].decode()
    assert '<a href="spells.html#spells.fireball">Fireball</a> deals <strong>31–62</strong>' in page
    assert '<a href="classes.html#classes.king">the king</a>' in page
    assert '#weapons.bow">Bow</a>' in page
    assert "<code>{{ kept }}</code>" in page
    assert "&lt;b&gt;raw" in page
    assert [data[:3] for name, data in files.items() if name.startswith("images/") and name in page] == [b"GIF"]
    assert b"/Image" in build_book(rulewright.load(mod), pdf=True, supplement_for=["my_mod"])["rulebook.pdf"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_chapter_saved_on_windows_reads_the_same(tmp_path, encoding):
    book, problems = written(mod_with_chapter(tmp_path, "# Épée\r\n\r\nOne\r\ntwo.\r\n", encoding))
    heading, paragraph = book.chapters[1].blocks
    assert (heading.text, words([paragraph]), problems) == ("Épée", "One two.", [])


@pytest.mark.parametrize(
    ("line", "code", "hint"),
    [
        ("See [it](spells.firebal).", "broken-link", "fireball"),
        ("See [it](javascript:alert).", "broken-link", "KIND.ID"),
        ("It is {{spells.fireball.values.damag}}.", "broken-link", "damage"),
        ("It is {{spells.fireball.values}}.", "broken-link", "damage"),
        ("It is {{fireball}}.", "broken-link", "spells.fireball"),
        ("It is {{ 7*7 }}.", "broken-link", "KIND.ID"),
        ("![x](missing.png)", "missing-file", ""),
        ("![x](tips.md)", "bad-image", "PNG"),
        ("![x](../../secret.gif)", "outside-pack", ""),
        ("![x](https://example.com/x.png)", "outside-pack", ""),
        ("![x](spells.heal)", "broken-link", ""),
        ("It costs 20 MP.", "typed-number", "{{"),
    ],
)
def test_a_fault_in_a_chapter_is_reported_with_its_line(tmp_path, line, code, hint):
    (tmp_path / "secret.gif").write_bytes(PIXEL)
    (problem,) = checked(mod_with_chapter(tmp_path, f"# Tips\n\n- Fine.\n  {line}\n"))
    assert (problem.code, problem.place.file[-7:], problem.place.line) == (code, "tips.md", 4)
    assert hint in problem.fix


def test_a_broken_link_stops_the_book_and_writes_nothing(tmp_path):
    result = run_book(mod_with_chapter(tmp_path, "{{spells.nope}}"), "-o", tmp_path / "out")
    assert (result.exit_code, (tmp_path / "out").exists()) == (1, False)
    assert "tips.md:1:1: error" in result.stderr


def test_a_mod_that_removes_what_the_games_own_text_names_still_gets_a_book(tmp_path):
    mod = write_mod(tmp_path, cut="patch: {templates: {5x5_6: {remove: true}}, chapters: {templates: {remove: true}}}")
    book, problems = written(mod)
    assert [(problem.severity, problem.code) for problem in problems] == [("warning", "broken-link")]
    assert "templates.5x5_6" not in [anchor for chapter in book.chapters for anchor in anchors(chapter.blocks)]


def test_a_number_typed_into_prose_is_warned_of_and_a_live_one_is_not(tmp_path):
    notes = """
        patch:
          spells:
            fireball: {notes: "Deals up to 50."}
            heal: {notes: "Heals {{spells.heal.values.healing}}, with no d20, on a1."}
    """
    mod = write_mod(tmp_path, notes=notes)
    assert [(problem.code, problem.place.line) for problem in checked(mod)] == [("typed-number", 4)]
    assert "Heals 50, with" in text_of(build_book(rulewright.load(mod))["spells.html"])


@pytest.mark.parametrize(
    ("files", "manifest", "code"),
    [
        ({"own": "chapters: {x: {shows: [spels]}}"}, "", "broken-link"),
        ({}, "book: {paper: a5}", "bad-book-setting"),
        ({}, "book: {colours: {main: 'red;}'}}", "bad-book-setting"),
        ({}, "book: {cover: none.png}", "missing-file"),
    ],
)
def test_a_bad_setting_is_reported(tmp_path, files, manifest, code):
    assert [problem.code for problem in checked(write_mod(tmp_path, manifest, **files))] == [code]


@pytest.mark.parametrize("own_chapters", [True, False])
@pytest.mark.parametrize("pack", GAMES)
def test_every_definition_is_in_the_book_exactly_once(pack, own_chapters):
    game = shipped(pack) if own_chapters else rulewright.load(pack)
    if not own_chapters:
        game.rules.chapters.clear()
    problems = Problems()
    book = Author(game, problems).book()
    found = [anchor for chapter in book.chapters for anchor in anchors(chapter.blocks)]
    wanted = {f"{one.kind}.{one.id}" for one in game.rules if one.role not in ("kind", "chapter", "game")}
    assert (wanted - set(found), len(found), problems.diagnostics) == (set(), len(set(found)), [])


def test_a_kind_that_a_mod_adds_gets_a_chapter(tmp_path):
    relics = "kinds: {relics: {is: status}}\nrelics: {orb: {modify: {def: {plus: 1}}}}"
    book, _ = written(write_mod(tmp_path, relics=relics))
    assert [list(anchors(one.blocks)) for one in book.chapters if one.title == "Relics"] == [["relics.orb"]]


def test_a_chapter_that_opens_with_its_own_name_has_that_title_once(tmp_path):
    book, _ = written(mod_with_chapter(tmp_path, "# tips\n\n## Openings\n\nMove first.\n\n## Tips\n"))
    blocks = next(chapter.blocks for chapter in book.chapters if chapter.id == "tips")
    assert [(one.text, one.level) for one in blocks if isinstance(one, Heading)] == [("Openings", 1), ("Tips", 1)]


def test_a_share_keeps_its_sign_and_a_path_that_skips_a_step_is_completed(tmp_path):
    spell = "spells: {mend: {extends: heal, values: {share: 50%}}}"
    text = "Half is {{spells.mend.values.share}}, of {{classes.knight.hp}}."
    book, problems = written(mod_with_chapter(tmp_path, text, spell=spell))
    assert "Half is 50%" in words(block for chapter in book.chapters for block in chapter.blocks)
    assert "Did you mean `stats.hp`?" in [problem.fix for problem in problems]


def test_a_factions_card_counts_its_members_and_does_not_repeat_the_title_above_it():
    chapter = next(one for one in written("untold")[0].chapters if one.title == "Novus Europa")
    assert re.fullmatch(r"\d Minions, \d+ Powers, \d Statuses and \d Teams", chapter.blocks[0].entries[0].headline)
