"""What the tests of several tools share."""

import os
import shutil
from collections.abc import Generator, Iterator

import pytest
from playwright.sync_api import Browser, Error, expect, sync_playwright
from tests.browser import PATIENCE

NO_RIGHT_TO_LINK = 1314
"""Windows allows links only to administrators and in Developer Mode."""


def pytest_collection_modifyitems(items: list[pytest.Function]) -> None:
    for item in items:
        if "chromium" in item.fixturenames:
            item.add_marker("browser")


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
