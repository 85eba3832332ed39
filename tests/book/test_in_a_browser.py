import pytest
from playwright.sync_api import expect
from tests.book.helpers import shipped, write_crowded_mod
from tests.browser import assert_no_serious_findings

import rulewright
from rulewright_tools.book.folder import write_book
from rulewright_tools.book.publishing import build_book

# The lines of text that overlap, or that leave their entry. Boxes are trimmed to the body of the letters.
CLASHES = """async () => {
  await document.fonts.ready;
  const [lines, faults] = [[], []];
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [node, range] = [walker.currentNode, document.createRange()];
    if (!node.data.trim() || node.parentElement.closest("svg")) continue;
    range.selectNodeContents(node);
    const holder = node.parentElement;
    const frame = !holder.closest(".table") && holder.closest(".entry")?.getBoundingClientRect();
    for (const { left, right, top, height } of range.getClientRects()) {
      if (frame && (right > frame.right + 1 || left < frame.left - 1)) faults.push(`cut off: ${node.data}`);
      lines.push({ left, right, top: top + 0.3 * height, bottom: top + 0.7 * height, text: node.data });
    }
  }
  lines.sort((one, other) => one.top - other.top);
  lines.forEach((one, place) => {
    for (let next = place + 1; lines[next]?.top < one.bottom; next++) {
      const other = lines[next];
      const shared = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      if (shared > 2) faults.push(`${one.text} / ${other.text}`);
    }
  });
  return faults.slice(0, 10);
}"""


@pytest.fixture(scope="module")
def books(tmp_path_factory):
    folder = tmp_path_factory.mktemp("my books")
    for pack in ("battleboardz", "untold"):
        write_book(build_book(shipped(pack), single_file=True), folder / pack)
    crowded = rulewright.load(write_crowded_mod(tmp_path_factory.mktemp("mods")))
    write_book(build_book(crowded, single_file=True), folder / "crowded")
    return folder


@pytest.fixture
def page(chromium, books):
    """A phone's screen. An error in the console, or a request for anything outside the books, fails the test."""
    opened = chromium.new_page(viewport={"width": 360, "height": 740})
    faults, asked = [], []
    opened.on("pageerror", lambda error: faults.append(str(error)))
    opened.on("console", lambda message: faults.append(message.text) if message.type == "error" else None)
    opened.on("request", lambda request: asked.append(request.url))
    yield opened
    opened.close()
    assert faults + [url for url in asked if not url.startswith((books.as_uri(), "data:"))] == []


@pytest.mark.parametrize("pack", ["battleboardz", "untold"])
def test_no_page_scrolls_sideways_on_a_phone(page, books, pack):
    widths = {}
    # The single file holds every chapter, and the other two stand for the site's own pages.
    for path in (books / pack / name for name in ("rulebook.html", "index.html", "combat.html")):
        page.goto(path.as_uri())
        widths[path.name] = page.evaluate("document.documentElement.scrollWidth")
    assert set(widths.values()) == {360}, widths


@pytest.mark.parametrize(
    ("file", "scheme"),
    [
        ("battleboardz/index.html", "light"),
        ("battleboardz/classes.html", "dark"),
        ("battleboardz/statuses.html", "light"),
        ("untold/combat.html", "dark"),
    ],
)
def test_pages_are_accessible(page, books, file, scheme):
    page.emulate_media(color_scheme=scheme)
    page.goto((books / file).as_uri())
    assert_no_serious_findings(page)


@pytest.mark.parametrize("file", ["index.html", "rulebook.html"])
def test_search_finds_poison_and_goes_there(page, books, file):
    page.goto((books / "battleboardz" / file).as_uri())
    page.get_by_role("searchbox").fill("poison")
    expect(page.locator(".results b").nth(1)).to_have_text("Poison Arrow")
    page.keyboard.press("Enter")
    expect(page.locator(":target header")).to_contain_text("Poison")
    expect(page.locator('[id="statuses.poison"]')).to_be_in_viewport()


@pytest.mark.parametrize(
    ("pack", "searches"),
    [
        (
            "battleboardz",
            {
                "drawn": "Countdown",
                "knight movement": "Knight",
                "double damage": "Double Dmg",
                "lose together": "The end of the game",
                "how do I win?": "Winning",
                "firebal": "Fireball",
                "earthqauke": "Earthquake",
            },
        ),
        ("untold", {"drain": "Sapped", "initiative": "Initiative", "free powers": "Free Power"}),
    ],
)
def test_search_finds_what_a_player_would_type(page, books, pack, searches):
    page.goto((books / pack / "index.html").as_uri())
    for typed, wanted in searches.items():
        page.get_by_role("searchbox").fill(typed)
        expect(page.locator(".results li:nth-child(-n+8) b").get_by_text(wanted, exact=True).first).to_be_visible()
    page.get_by_role("searchbox").fill("zzyzx")
    expect(page.get_by_role("status")).to_have_text("No results")


@pytest.mark.parametrize("width", [360, 1280])
@pytest.mark.parametrize("pack", ["battleboardz", "untold", "crowded"])
def test_no_text_lies_over_other_text_or_is_cut_off(page, books, pack, width):
    page.set_viewport_size({"width": width, "height": 740})
    page.goto((books / pack / "rulebook.html").as_uri())
    assert page.evaluate(CLASHES) == []
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_the_front_page_forwards_to_a_definition_and_dark_is_remembered(page, books):
    page.goto((books / "battleboardz/setup.html").as_uri())
    page.get_by_role("button", name="light and dark").click()
    page.goto((books / "battleboardz/index.html").as_uri() + "#spells.fireball")
    page.wait_for_url("**/spells.html#spells.fireball")
    expect(page.locator("body")).to_have_css("background-color", "rgb(26, 28, 32)")
