"""The PDFs, which are set in parts and then bound."""

import json
import re
import subprocess

import pytest
from tests.book.helpers import classes_called, needs_poppler, opened_pdf, pdf_pages, shipped, write_mod

import rulewright
from rulewright.board.grids import grid
from rulewright.board.tilings import SQUARES
from rulewright_tools.book.document import (
    Bullets,
    Chapter,
    Front,
    Heading,
    Kit,
    Paragraph,
    Run,
    Table,
    Term,
    Terms,
    words,
)
from rulewright_tools.book.drawing.board import Diagram
from rulewright_tools.book.formats.pdf import book, kit, parts
from rulewright_tools.book.formats.theme import load_theme
from rulewright_tools.book.publishing import build_book


@needs_poppler
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_short_entries_stay_whole_long_ones_flow_and_no_page_is_blank(tmp_path, paper):
    many = classes_called([(f"c{n}", f"Levy {n}x") for n in range(29)], flavor="Opens.", notes="Closes.")
    long = classes_called([("saga", "Saga")], notes="On and on it goes. " * 600)
    mod = write_mod(tmp_path, many=many, long=long, chapter="chapters: {list: {order: 1, text: list.md}}")
    (mod / "list.md").write_text("| Left | Right |\n|--|--|\n" + "| row | cell |\n" * 70)
    pdf = build_book(rulewright.load(mod), pdf=True, paper=paper, supplement_for=["my_mod"])["rulebook.pdf"]
    pages, opened = pdf_pages(pdf), opened_pdf(pdf)
    assert int(opened.pages[0].mediabox[2]) == {"a4": 595, "letter": 612}[paper]
    assert all(page.count("Opens.") == page.count("Closes.") for page in pages)
    assert sum(page.count("Opens.") for page in pages) == 29
    assert sum("On and on" in page for page in pages) > 1
    assert ["Right" in page for page in pages if "cell" in page] == [True, True]
    assert min(len([line for line in page.splitlines() if line.strip()]) for page in pages) > 1


@needs_poppler
def test_the_pdf_has_contents_bookmarks_an_index_and_a_one_page_reference():
    pdf = build_book(shipped("battleboardz"), pdf=True)["rulebook.pdf"]
    pages, opened = pdf_pages(pdf), opened_pdf(pdf)
    listed = dict(re.findall(r"(quick reference|credits|index)[ .]+(\d+)", pages[1].lower()))
    assert int(listed["credits"]) - int(listed["quick reference"]) == 1
    home = re.search(r"Earthquake +(\d+)", "".join(pages[int(listed["index"]) - 1 :]))[1]
    assert "earthquake" in pages[int(home) - 1].lower()
    chapters = opened.outline
    casters = chapters[[getattr(mark, "title", "") for mark in chapters].index("Spells") + 1]
    marks = {spell.title: spell for spells in casters if isinstance(spells, list) for spell in spells}
    assert opened.get_destination_page_number(marks["Earthquake"]) + 1 == int(home)


@needs_poppler
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_printed_on_both_sides_only_cards_have_backs_and_nothing_is_scaled(tmp_path, paper):
    mod = write_mod(tmp_path, many=classes_called([(f"c{n}", f"Levy {n}x") for n in range(24)]))
    pdf = build_book(rulewright.load(mod), cards=True, paper=paper)["cards.pdf"]
    pages = [" ".join(page.split()) for page in pdf_pages(pdf)]
    sheets = list(zip(pages[::2], pages[1::2], strict=True))
    assert all("Backs" in back if "Cut at the marks" in face else not back for face, back in sheets)
    assert sum("Tokens" in face for face, _ in sheets) > 1
    assert sum("Board, " in face for face, _ in sheets) > 1
    assert all("actual size" in face for face, _ in sheets)
    preferences = opened_pdf(pdf).viewer_preferences
    assert (preferences.print_scaling, preferences.duplex) == ("/None", "/DuplexFlipShortEdge")


@needs_poppler
def test_the_sheets_of_a_large_board_share_one_scale():
    board = Diagram(grid(SQUARES, 10, 9).drawing, "Field")
    pdf = kit.kit_pdf(Kit(Front("Big"), [], [board], []), load_theme())
    boxes = subprocess.run(["pdftotext", "-bbox", "-", "-"], input=pdf, capture_output=True, check=True).stdout.decode()
    labels = re.findall(r'yMin="([\d.]+)"[^>]*yMax="([\d.]+)">[bj]<', boxes)
    heights = [float(bottom) - float(top) for top, bottom in labels]
    assert heights == pytest.approx([heights[0]] * 4)


def test_a_templates_page_labels_are_kept(tmp_path):
    (tmp_path / "typst").mkdir()
    (tmp_path / "typst" / "book.typ").write_text(
        '#import "/typst/style.typ": data\n#set page(numbering: "i")\n#counter(page).update(data.first_page)\n'
        '#include "default/book.typ"'
    )
    mod = write_mod(tmp_path, own=classes_called([("levy", "Levy")]))
    pdf = build_book(rulewright.load(mod), pdf=True, templates=tmp_path, supplement_for=["my_mod"])["rulebook.pdf"]
    assert opened_pdf(pdf).page_labels[:4] == ["i", "ii", "iii", "iv"]


@pytest.fixture(scope="module")
def in_small_parts(tmp_path_factory):
    """A book and a kit, each in several parts. Two of the book's have a table."""
    folder = tmp_path_factory.mktemp("parts")
    names = [(f"c{n}", f"Levy {n}x") for n in range(19)] + [("弓兵", "Levy far")]
    own = json.loads(classes_called(names))
    own["classes"]["c0"]["notes"] = "See {{classes.弓兵}}."
    mod = write_mod(folder, own=json.dumps(own), chapter="chapters: {list: {order: 1, text: list.md}}")
    (mod / "list.md").write_text("| Left | Right |\n|--|--|\n" + "| row | cell |\n" * 70)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(parts, "LINES_A_PART", 200)
        patch.setattr(book, "INDEX_LINES_A_PART", 12)
        patch.setattr(kit, "CARDS_A_PART", 16)
        patch.setattr(kit, "THINGS_A_PART", 16)
        return build_book(rulewright.load(mod), pdf=True, cards=True, supplement_for=["my_mod"])


@needs_poppler
def test_page_numbers_links_and_the_index_hold_across_parts(in_small_parts):
    pages, pdf = pdf_pages(in_small_parts["rulebook.pdf"]), opened_pdf(in_small_parts["rulebook.pdf"])
    assert [int(re.findall(r"\d+", page)[-1]) for page in pages[1:]] == list(range(2, len(pages) + 1))
    places = {name: pdf.get_destination_page_number(place) for name, place in pdf.named_destinations.items()}
    index = dict(re.findall(r"Levy (\w+) +(\d+)", "".join(pages[places["index"] :])))
    assert len(index) == 20
    assert all(f"levy {name}" in pages[int(page) - 1].lower() for name, page in index.items())
    assert int(index["far"]) - 1 == places["classes.弓兵"] > places["classes.c0"]
    links = [{link["/Dest"] for link in page.get("/Annots", ())} for page in pdf.pages]
    assert "classes.弓兵" in links[places["classes.c0"]]
    assert set().union(*links) <= places.keys()


def test_a_screen_reader_finds_every_page_link_and_table_heading_of_every_part(in_small_parts):
    pdf = opened_pdf(in_small_parts["rulebook.pdf"])
    root = pdf.root_object["/StructTreeRoot"]
    parents, ids = (
        dict(zip(flat[::2], flat[1::2], strict=True))
        for flat in (root["/ParentTree"]["/Nums"], root["/IDTree"]["/Names"])
    )
    tags = [root["/K"][0].get_object()]
    for tag in tags:
        kids = [kid.get_object() for kid in (tag["/K"] if isinstance(tag["/K"], list) else [tag["/K"]])]
        inner = [kid for kid in kids if isinstance(kid, dict) and "/S" in kid]
        assert all(kid["/P"] is tag for kid in inner)
        tags += inner
    reached = {tag.indirect_reference.idnum for tag in tags}
    for page in pdf.pages:
        marked = parents[page["/StructParents"]].get_object()
        held = [*marked, *(parents[link["/StructParent"]] for link in page.get("/Annots", ()))]
        assert {tag.idnum for tag in held} <= reached
        assert page.indirect_reference in [tag.get_object().get("/Pg") for tag in marked]
    cells = [tag for tag in tags if tag["/S"] == "/TD"]
    assert len(cells) > 140
    assert all(ids[cell["/A"][0]["/Headers"][0]]["/P"]["/P"]["/P"] is cell["/P"]["/P"]["/P"] for cell in cells)


@needs_poppler
def test_the_kits_sheets_are_numbered_across_parts(in_small_parts):
    text = " ".join(" ".join(pdf_pages(in_small_parts["cards.pdf"])).split())
    assert re.findall(r"sheet (\d)", text) == list("112233")


@pytest.mark.parametrize("most", [1, 7, 40])
def test_cutting_into_parts_loses_nothing_and_keeps_a_list_counting(monkeypatch, most):
    monkeypatch.setattr(parts, "LINES_A_PART", most)
    lines = [[Paragraph([Run(f"line {n}")])] for n in range(1, 21)]
    table = Table([[]], [[line[0].runs] for line in lines])
    blocks = [Heading("A"), Bullets(lines, 1), Heading("B"), Terms([Term(Run("t"), line) for line in lines]), table]
    cut = parts.in_parts([Chapter(name, name, blocks) for name in "xy"])
    stretches = [stretch for part in cut for stretch in part]
    kept = [block for stretch in stretches for block in stretch.chapter.blocks]
    assert len(cut) > 4
    assert words(kept) == words(blocks * 2)
    assert [stretch.number for stretch in stretches if not stretch.continues] == [1, 2]
    assert all(words(one.items[0]) == f"line {one.start}" for one in kept if isinstance(one, Bullets))
    assert not any(isinstance(part[-1].chapter.blocks[-1], Heading) for part in cut)


@needs_poppler
@pytest.mark.parametrize(("pack", "most"), [("battleboardz", 8_000), ("untold", 12_000)])
def test_a_book_keeps_to_its_length(pack, most):
    def length(pages):
        return sum(any(map(str.isalpha, word)) for page in pages for word in page.split())

    pages = pdf_pages(build_book(shipped(pack), pdf=True)["rulebook.pdf"])
    primer = [page for page in pages[2:] if "Learn to Play" in page[-200:]]
    assert length(pages) <= most
    assert 0 < len(primer) <= 4
    assert length(primer) <= 1_200
