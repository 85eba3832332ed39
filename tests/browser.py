"""Judging a page in a real browser."""

import os

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Page

PATIENCE = 1000 * int(os.environ.get("RULEWRIGHT_PATIENCE", 90))
"""Milliseconds. Only a failing test waits this long, and a busy machine must not fail a good one."""


def assert_no_serious_findings(page: Page) -> None:
    # Axe would fetch the style sheets again, which a page opened from a folder may not do.
    found = Axe().run(page, options={"preload": False, "resultTypes": ["violations"]}).response["violations"]
    serious = [finding for finding in found if finding["impact"] in ("serious", "critical")]
    assert {finding["id"]: [node["html"] for node in finding["nodes"]] for finding in serious} == {}
