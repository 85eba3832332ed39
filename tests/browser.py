"""Judging a page in a real browser."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Page


def assert_no_serious_findings(page: Page) -> None:
    found = Axe().run(page).response["violations"]
    serious = [finding for finding in found if finding["impact"] in ("serious", "critical")]
    assert {finding["id"]: [node["html"] for node in finding["nodes"]] for finding in serious} == {}
