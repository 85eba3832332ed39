"""What the tests of several tools share."""

import os
import shutil
from collections.abc import Iterator

import pytest
from playwright.sync_api import Browser, Error, expect, sync_playwright
from tests.browser import PATIENCE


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
