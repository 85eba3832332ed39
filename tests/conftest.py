"""What the tests of several tools share."""

import os
import shutil
from collections.abc import Generator, Iterator

import pytest
from playwright.sync_api import Browser, Error, expect, sync_playwright
from tests.browser import PATIENCE

# Bots play by their first guesses, except where a test asks for more. Commands that tests start inherit this.
os.environ["RULEWRIGHT_EFFORT"] = "0"

NO_RIGHT_TO_LINK = 1314
"""Windows allows links only to administrators and in Developer Mode."""
WINDOWS_LACKS = {
    "test_a_pipe_is_not_waited_on": "mkfifo",
    "test_writing_keeps_line_ends_permissions_and_links": "permission bits",
    "test_spoilt_content_is_refused_with_a_place_or_else_plays_and_prints": "interval timers",
    "test_watching_checks_again_at_each_save_and_follows_newly_required_packs": "a SIGINT for one process",
}


def pytest_collection_modifyitems(items: list[pytest.Function]) -> None:
    # Once the browser has started, its event loop stays running, and no asynchronous test could start its own
    items.sort(key=lambda item: item.get_closest_marker("asyncio") is None)
    for item in items:
        if "chromium" in item.fixturenames:
            item.add_marker("browser")
        if os.name == "nt" and item.originalname in WINDOWS_LACKS:
            item.add_marker(pytest.mark.skip(f"Windows lacks {WINDOWS_LACKS[item.originalname]}"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call() -> Generator[None, None, None]:
    try:
        yield
    except OSError as error:
        if getattr(error, "winerror", None) == NO_RIGHT_TO_LINK:
            pytest.skip("this user may not make links")
        raise


@pytest.fixture(scope="session")
def chromium() -> Iterator[Browser]:
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        installed = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
        try:
            browser = playwright.chromium.launch(executable_path=installed)
        except Error as error:
            if os.environ.get("RULEWRIGHT_REQUIRE_BROWSER"):
                raise
            pytest.skip(f"no Chromium (run `playwright install chromium`): {error.message.splitlines()[0]}")
        yield browser
        browser.close()
