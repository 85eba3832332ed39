"""`<!-- Comments -->` are never published."""

import json

import pytest
from tests.book.helpers import needs_poppler, pdf_pages, run_book, run_check, write_mod

from rulewright_tools.comments import markdown_without_comments

CHAPTER = "chapters: {tips: {order: 1, text: tips.md}}"


@needs_poppler
def test_no_form_of_the_book_holds_a_comment(tmp_path):
    texts = {"notes": "Slow <!-- SECRET 45 {{no.such}} --> but sure.", "flavor": "<!-- SECRET -->"}
    patch = {"patch": {"classes": {"knight": texts | {"rulings": {"stats": "<!-- SECRET\n-->"}}}}}
    manifest = "description: Fun. <!-- SECRET -->\ncredits: [<!-- SECRET -->]\nbook: {edition: First <!-- SECRET -->}"
    mod = write_mod(tmp_path, manifest, chapter=f"{CHAPTER}  # SECRET", change=json.dumps(patch))
    (mod / "tips.md").write_text(
        "<!-- SECRET -->\n# Tips\n\nHold <!-- SECRET 40 HP -->fast. {{classes.knight.notes}}\n\n"
        "<!--\n# SECRET\n\n![SECRET](lost.png)\n-->\n\n[//]: # (SECRET)\n"
    )
    out = tmp_path / "out"
    result = run_book(mod, "--since", "battleboardz", "--pdf", "--cards", "--single-file", "-o", out)
    assert (result.exit_code, result.stderr) == (0, "")
    files = {path.name: path.read_bytes() for path in out.rglob("*.*")}
    files |= {name: "".join(pdf_pages(files[name])).encode() for name in ("rulebook.pdf", "cards.pdf")}
    assert [name for name, data in files.items() if b"SECRET" in data] == []
    assert all(b"Hold fast. Slow but sure." in files[name] for name in ("tips.html", "search-index.js", "rulebook.pdf"))


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("a <!-- x\n\ny --> b", "a  b"),
        ("a <!-- x --> <!-- y -->\nb", "a\nb"),
        ("| a |\r\n<!-- x -->\r\n| b |", "| a |\n| b |"),
        ("- a\n\n      <!-- x -->\n- b", "- a\n\n- b"),
        ("a <!— x —>", "a"),
        ("it`s\n<!-- x `y` -->", "it`s"),
        ("<!--\n```\nx\n```\n-->a", "a"),
        ("`<!--` a `-->` \\<!-- b -->", "`<!--` a `-->` \\<!-- b -->"),
        ("```\n<!-- a -->\n```\n<!-- x -->", "```\n<!-- a -->\n```"),
    ],
)
def test_a_comment_goes_and_code_stays(typed, printed):
    assert markdown_without_comments(typed).text == printed


@pytest.mark.parametrize(("last", "code"), [("[a](no.such)", "broken-link"), ("<!-- no end\n\n", "unclosed-comment")])
def test_an_error_after_a_comment_has_its_own_line(tmp_path, last, code):
    mod = write_mod(tmp_path, chapter=CHAPTER)
    (mod / "tips.md").write_text(f"<!-- one\n\nthree -->\nfour <!-- \nfive -->\n\n{last}")
    result = run_check(mod)
    assert (result.exit_code, "tips.md:7:" in result.output, code in result.output) == (1, True, True)
