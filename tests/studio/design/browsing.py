"""Using the design views as a designer does: by labels, and never by their inner workings."""

import re

from playwright.sync_api import Page, expect


def box(page: Page, label: str):
    return page.get_by_label(label, exact=True)


def type_in(page: Page, label: str, text: str) -> None:
    box(page, label).fill(text)
    box(page, label).press("Enter")


def choose(page: Page, label: str, option: str) -> None:
    box(page, label).select_option(label=option)


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).click()


def follow(page: Page, name: str) -> None:
    """Clicks a tab, a kind or a definition. A kind's link ends in how many it has."""
    page.get_by_role("link", name=re.compile(rf"^{re.escape(name)}( ?\d+)?$")).first.click()


def name_it(page: Page, name: str) -> None:
    page.get_by_role("dialog").get_by_label("Name").fill(name)
    press(page, "Create")
    expect(page.get_by_role("heading", level=1)).to_contain_text(name)


def expect_saved(page: Page) -> None:
    expect(page.locator(".save-status")).to_have_text("Saved")


def preview(page: Page):
    return page.get_by_role("complementary", name="Preview").locator(".rules")


def cell(page: Page, name: str):
    return page.get_by_role("button", name=re.compile(rf"^{name}\b"))


def start_game(page: Page) -> None:
    follow(page, "Play")
    page.get_by_role("radio", name="Team 1").check()
    press(page, "Start game")
