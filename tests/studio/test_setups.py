"""Setting up games that are unlike the shipped ones."""

from playwright.sync_api import expect
from tests.packs.helpers import write_pack
from tests.studio.player import button, cell, pick, settle, start

RULES = """
game:
  board: {columns: 6}
  teams: {at_least: 2, at_most: 3}
  pieces: {abilities: [wait]}
  setup: {placing: {}}
  flow: {do: [{take_turns: [{act: [deed]}, {check_endings: turn_end}]}]}
stats:
  armour: {default: 0}
ability_types:
  deed: {ends_turn: true}
abilities:
  wait: {type: deed}
pieces:
  guard: {slots: [ring, ring]}
  band: {slot: ring, stats: {armour: 1}}
armies:
  watch: {pieces: {guard: {class: guard, at: a1, cards: [band, band]}}}
endings:
  alone: {lose_if: {none: {pieces: friendly}}}
"""


def test_a_custom_setup_is_for_any_number_of_teams(page, studio, folder):
    write_pack(folder / "watch", rules=RULES)
    page.goto("/#/play?pack=watch")
    pick(page, "How many play", "3")
    for step in ("Next", "Next", "Place pieces", "Place the rest for me"):
        button(page, step).click()
        settle(page)
    assert sorted(piece.team for piece in start(page, studio).match.pieces.values()) == sorted([1, 2, 3] * 6)


def test_taking_a_card_from_one_slot_leaves_its_twin_in_the_other(page, folder):
    write_pack(folder / "watch", rules=RULES)
    page.goto("/#/play?pack=watch")
    pick(page, "Way to set up", "Build teams")
    button(page, "Next").click()
    cell(page, "a1").click()
    slots = page.get_by_role("combobox", name="Ring card")
    slots.last.select_option(label="None")
    settle(page)
    expect(slots.locator("option:checked")).to_have_text(["Band", "None"])
