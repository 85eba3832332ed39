"""No word of a PDF prints over another, or outside the margins.

Every shipped pack takes a minute, so only CI tries them all.
"""

import os
import re
import subprocess
from itertools import takewhile

import pytest
from tests.book.helpers import needs_poppler, pdf_pages, shipped, write_crowded_mod

import rulewright
from rulewright.packs.finding import shipped_packs
from rulewright_tools.book.publishing import build_book

PACKS = list(shipped_packs()) if os.environ.get("CI") else ["necromancer"]
MARGIN = 45  # points
WORD = re.compile(r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<')


def clashes(pdf):
    boxes = subprocess.run(["pdftotext", "-bbox", "-", "-"], input=pdf, capture_output=True, check=True).stdout.decode()
    found = []
    for number, page in enumerate(boxes.split("<page ")[1:], 1):
        width, height = map(float, re.match(r'width="(.*?)" height="(.*?)"', page).groups())
        words = []
        for *edges, text in WORD.findall(page):
            left, top, right, bottom = map(float, edges)
            if left < MARGIN or right > width - MARGIN or top < 0 or bottom > height:
                found.append((number, text))
            trim = 0.3 * (bottom - top)  # a word's box is taller than its letters
            words.append((top + trim, bottom - trim, left, right, text))
        words.sort()
        for place, (_, bottom, left, right, text) in enumerate(words):
            level = takewhile(lambda other, bottom=bottom: other[0] < bottom, words[place + 1 :])
            found += [(number, text, one[4]) for one in level if min(right, one[3]) - max(left, one[2]) > 1]
    return found


@needs_poppler
@pytest.mark.parametrize("pack", PACKS)
def test_in_a_shipped_book_whose_first_part_and_sheet_keep_to_their_pages(pack):
    pdf = build_book(shipped(pack), pdf=True)["rulebook.pdf"]
    assert clashes(pdf) == []
    footers = [page.strip().splitlines()[-1].lower() for page in pdf_pages(pdf)]
    assert 1 <= sum(footer.endswith("learn to play") for footer in footers) <= 4
    assert sum(footer.endswith("quick reference") for footer in footers) <= 1


@needs_poppler
def test_with_wide_and_long_content(tmp_path):
    game = rulewright.load(write_crowded_mod(tmp_path))
    pdf = build_book(game, pdf=True, supplement_for=["my_mod"])["rulebook.pdf"]
    assert clashes(pdf) == []
    assert all(f"Heading{n}" in "".join(pdf_pages(pdf)) for n in range(15))
