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


def rule(page: Page):
    return page.get_by_role("region", name="Rule", exact=True).locator(".sentences")


def menu(page: Page):
    return page.get_by_role("dialog", name="Options")


def press_part(page: Page, words: str) -> None:
    rule(page).get_by_role("button", name=words, exact=True).first.click()


def pick(page: Page, words: str) -> None:
    """The first option of the open menu that has these words, searched for if the list is long."""
    expect(menu(page).get_by_role("heading", level=2)).to_be_visible()
    if menu(page).get_by_role("textbox").count():
        menu(page).get_by_role("textbox").fill(words)
    menu(page).locator(".options").get_by_role("button", name=words).first.click()


def type_part(page: Page, words: str, text: str) -> None:
    press_part(page, words)
    menu(page).get_by_role("textbox").fill(text)
    page.keyboard.press("Enter")
    expect(menu(page)).to_be_hidden()


def answer(page: Page, question: str, option: str) -> None:
    page.get_by_role("dialog").get_by_role("combobox", name=question).select_option(label=option)


def trial(page: Page):
    return page.get_by_role("region", name="Try it")


def open_form(page: Page) -> None:
    page.get_by_text("Name, notes and all fields").click()
