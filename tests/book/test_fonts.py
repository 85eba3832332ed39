"""No letter vanishes from a PDF, and a pack can bring its own fonts."""

import base64
import unicodedata
from io import BytesIO

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from tests.book.helpers import classes_called, opened_pdf, run_book, run_check, write_mod
from tests.studio.helpers import client_for

import rulewright
from rulewright_tools.book.formats.pdf.letters import UNUSUAL
from rulewright_tools.book.formats.theme import load_theme
from rulewright_tools.book.publishing import build_book
from rulewright_tools.studio.app import create_app
from rulewright_tools.studio.loading.workspace import Workspace

# For private use, so that no installed font has it.
RARE = "\U0010fa01"


def font_with(letters, family="Runes"):
    pen = TTGlyphPen(None)
    pen.moveTo((50, 0))
    pen.lineTo((300, 700))
    pen.lineTo((550, 0))
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "wedge"])
    builder.setupCharacterMap(dict.fromkeys(map(ord, letters), "wedge"))
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "wedge": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (600, 0), "wedge": (600, 50)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": "PackFont"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(saved := BytesIO())
    return saved.getvalue()


def fonts_in(pdf):
    used = (font for page in opened_pdf(pdf).pages for font in page["/Resources"].get("/Font", {}).values())
    return {font["/BaseFont"].split("+")[1].split("-")[0] for font in used}


@pytest.mark.parametrize("option", ["--pdf", "--cards"])
def test_a_letter_that_no_font_has_is_refused_with_its_place_and_the_fix(tmp_path, option):
    mod = write_mod(tmp_path, own=classes_called([("bowman", "Bow RARE Ω")]).replace("RARE", RARE))
    result = run_book(mod, "--supplement", option, "-o", tmp_path / "out")
    assert result.exit_code == 1
    assert all(wanted in result.stderr for wanted in ("U+10FA01", "classes.bowman: `Bow ", "fonts: {extra:"))
    assert "U+03A9" not in result.stderr
    assert not (tmp_path / "out" / "index.html").exists()


def test_the_studio_refuses_the_download_in_the_same_words(tmp_path):
    write_mod(tmp_path / "games", own=classes_called([("bowman", "RARE")]).replace("RARE", RARE))
    client = client_for(create_app(Workspace(tmp_path / "games"), tmp_path / "home"))
    answer = client.get("/book/packs/battleboardz+my_mod/cards.pdf")
    assert (answer.status_code, "U+10FA01" in answer.json["error"]) == (422, True)


@pytest.mark.parametrize(
    ("file", "text", "place"),
    [
        ("tips.md", f"| a |\n|--|\n| {RARE}\u0301 |", "the chapter `Tips`"),
        ("map.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><text>{RARE}</text></svg>', "map.svg"),
        ("pack.yaml", f"id: my_mod\nrequires: [battleboardz]\nauthors: [{RARE}]", "pack.yaml"),
    ],
)
def test_letters_are_missed_wherever_they_are_printed(tmp_path, file, text, place):
    mod = write_mod(tmp_path, chapter="chapters: {tips: {order: 1, text: tips.md}}")
    (mod / "tips.md").write_text("![A map](map.svg)")
    (mod / "map.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>')
    (mod / file).write_text(text, encoding="utf-8")
    result = run_book(mod, "--supplement", "--pdf", "-o", tmp_path / "out")
    assert (result.exit_code, "U+10FA01" in result.stderr, place in result.stderr) == (1, True, True)


@pytest.mark.parametrize(("key", "letters"), [("extra", RARE), ("text", "ab"), ("headings", "ab")])
def test_a_packs_font_is_used_in_every_form_of_the_book(tmp_path, key, letters):
    own = classes_called([("bowman", "Bow NAME")]).replace("NAME", letters)
    mod = write_mod(tmp_path, f"book: {{fonts: {{{key}: runes.ttf}}}}", own=own)
    (mod / "runes.ttf").write_bytes(font := font_with(letters, 'Ru"nes</style>'))
    files = build_book(rulewright.load(mod), pdf=True, cards=True, single_file=True, supplement_for=["my_mod"])
    assert "PackFont" in fonts_in(files["rulebook.pdf"]) & fonts_in(files["cards.pdf"])
    [copy] = [name for name, data in files.items() if data == font]
    assert f'url("{copy.removeprefix("static/")}")' in files["static/entry.css"].decode()
    assert base64.b64encode(font) in files["rulebook.html"]
    assert b"nes</style>" not in files["rulebook.html"]


@pytest.mark.parametrize(
    ("name", "data", "code"),
    [
        ("f.ttf", b"", "bad-font"),
        ("f.ttf", b"wOF2" + bytes(99), "bad-font"),
        ("f.ttf", load_theme()["static/fonts/AlegreyaSans-Bold.ttf"][:-3000], "bad-font"),
        ("../f.ttf", font_with("a"), "outside-pack"),
    ],
    ids=["empty", "for the web", "cut short", "outside"],
)
def test_check_names_a_font_that_cannot_be_used(tmp_path, name, data, code):
    mod = write_mod(tmp_path, f"book: {{fonts: {{extra: [{name}]}}}}")
    (mod / name).write_bytes(data)
    result = run_check(mod)
    assert (result.exit_code, code in result.output, name in result.output) == (1, True, True)


def test_latin_names_print_in_our_own_typefaces_however_their_accents_are_typed(tmp_path):
    name = "Nguyễn Đức Ơn Əli Ṣọlá Ǹkem Łódź"
    names = [("one", name), ("two", unicodedata.normalize("NFD", name))]
    mod = write_mod(tmp_path, own=classes_called(names, flavor=name, notes=name))
    files = build_book(rulewright.load(mod), pdf=True, cards=True, supplement_for=["my_mod"])
    assert fonts_in(files["rulebook.pdf"]) == fonts_in(files["cards.pdf"]) == {"AlegreyaSC", "AlegreyaSans"}


@pytest.mark.parametrize("settings", ["", "book: {fonts: {text: f.ttf, headings: f.ttf}}"])
def test_a_letter_is_not_dropped_by_a_font_that_has_only_its_accent(tmp_path, settings):
    mod = write_mod(tmp_path, settings, own=classes_called([("one", "Bɛ\u0301d")], flavor="Bи\u0306d"))
    (mod / "f.ttf").write_bytes(font_with("\u0301\u0306"))
    files = build_book(rulewright.load(mod), pdf=True, cards=True, supplement_for=["my_mod"])
    drawn = []
    for page in (page for name in ("rulebook.pdf", "cards.pdf") for page in opened_pdf(files[name]).pages):
        page.extract_text(visitor_text=lambda text, *state: drawn.append((text, state[2])))
    used = {font["/BaseFont"] for text, font in drawn if {"ɛ", "и"} & set(text)}
    assert used
    assert not any("Alegreya" in name or "PackFont" in name for name in used)


def test_each_of_our_fonts_has_every_letter_that_is_not_tried():
    usual = {code for code in range(32, 0x3000) if not UNUSUAL.match(chr(code))}
    faces = [TTFont(BytesIO(data)) for name, data in load_theme().items() if name.endswith(".ttf")]
    assert [usual - face.getBestCmap().keys() for face in faces] == [set()] * 4
