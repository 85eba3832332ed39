"""Wording a rule and adding pictures, in the browser."""

from zipfile import ZipFile

from playwright.sync_api import expect
from tests.publishing.helpers import edit, paint, write_game
from tests.studio.design.browsing import box, choose, follow, press, preview
from tests.studio.helpers import assert_accessible


def test_a_text_is_written_approved_and_approved_again(page, folder):
    pack = write_game(folder)
    page.goto("/#/edit/spells/bolt?pack=duel")
    press(page, "Word it yourself")
    box(page, "Your text").fill("Zap for {{spells.bolt.values.harm}}.")
    box(page, "Your text").blur()
    expect(page.locator(".wording")).to_contain_text("Zap for 2.")
    press(page, "Approve")
    expect(preview(page)).to_contain_text("Zap for 2.")
    edit(pack, ("heal: 1", "heal: 3"))
    expect(page.locator(".wording")).to_contain_text("The rule has changed")
    assert_accessible(page)
    press(page, "Approve")
    expect(page.locator(".wording")).to_contain_text("Players read your text")


def test_a_picture_for_a_shipped_class_goes_into_the_mod(page, folder, tmp_path):
    paint(tmp_path / "photo.jpg", "teal")
    page.goto("/#/edit/classes/knight?pack=battleboardz")
    box(page, "Art file").set_input_files(tmp_path / "photo.jpg")
    expect(preview(page).locator("img.art")).to_be_visible()
    box(page, "Icon file").set_input_files(tmp_path / "photo.jpg")
    expect(preview(page).locator(".icon image")).to_be_visible()
    assert len(list(folder.glob("*/*/knight-*.jpg"))) == 2


def test_the_rulebook_page_offers_the_exports(page, folder):
    write_game(folder)
    page.goto("/#/edit?pack=duel")
    follow(page, "Rulebook")
    choose(page, "Card size", "Mini")
    for name, wanted in (("Card images", "spells.bolt-face.png"), ("Tabletop Simulator", "Saves/duel.json")):
        with page.expect_download() as made:
            press(page, name)
        assert wanted in ZipFile(made.value.path()).namelist()
