import pytest
from playwright.sync_api import expect
from tests.book.helpers import shipped
from tests.browser import assert_no_serious_findings

from rulewright_tools.book.folder import write_book
from rulewright_tools.book.publishing import build_book


@pytest.fixture(scope="module")
def books(tmp_path_factory):
    folder = tmp_path_factory.mktemp("my books")
    for pack in ("battleboardz", "untold"):
        write_book(build_book(shipped(pack), single_file=True), folder / pack)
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


def test_the_front_page_forwards_to_a_definition_and_dark_is_remembered(page, books):
    page.goto((books / "battleboardz/setup.html").as_uri())
    page.get_by_role("button", name="light and dark").click()
    page.goto((books / "battleboardz/index.html").as_uri() + "#spells.fireball")
    page.wait_for_url("**/spells.html#spells.fireball")
    expect(page.locator("body")).to_have_css("background-color", "rgb(26, 28, 32)")
