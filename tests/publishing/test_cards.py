"""Cards, their pictures, and the rest of the kit."""

import csv
import json
import subprocess
from collections import Counter
from unittest.mock import Mock

import pytest
from PIL import Image
from tests.authoring.helpers import run
from tests.book import test_nothing_overlaps
from tests.book.helpers import needs_poppler, opened_pdf, pdf_pages, shipped, write_crowded_mod
from tests.publishing.helpers import edit, paint, write_game

import rulewright
from rulewright.packs.problems import Problems, RulewrightError
from rulewright_tools.book.document import Kit, words
from rulewright_tools.book.formats.pdf.kit import kit_pdf
from rulewright_tools.book.formats.theme import load_theme
from rulewright_tools.book.kit.card_format import CardFormat, card_size
from rulewright_tools.book.kit.cards import chosen_cards, write_cards
from rulewright_tools.book.kit.contents import whole_kit
from rulewright_tools.book.publishing import definition_html
from rulewright_tools.book.writing.author import Author
from rulewright_tools.publishing.card_options import author_and_cards
from rulewright_tools.publishing.tts.table import VirtualTable


def author_of(pack):
    return Author(rulewright.load(pack), Problems())


def copies(cards):
    return Counter(card.anchor for card in cards)


def test_the_kit_has_all_that_the_game_needs(tmp_path):
    author = author_of(write_game(tmp_path))
    kit = whole_kit(author, author.front)
    cards = {card.anchor: words([card]) for card in kit.cards}
    assert (copies(kit.cards)["spells.bolt"], copies(kit.cards)["spells.hex"]) == (6, 2)
    assert "Armour 0" in cards["pieces.mage"]
    assert "It itches." in cards["spells.hex"]
    assert ("statuses.cursed" in cards, "statuses.noted" in cards) == (True, False)
    tokens = {(one.name, one.team): (one.count, one.lettered) for one in kit.counters}
    assert (tokens["Wolf", 2], tokens["Noted", 0], tokens["Omen: 3", 0]) == ((2, True), (6, False), (6, False))
    assert "Order of play" in [getattr(block, "text", "") for block in kit.reference]
    assert kit.records == [["Piece", "Life"]]


def test_cards_are_chosen_by_name(tmp_path):
    author = author_of(write_game(tmp_path))
    assert copies(chosen_cards(author, ["zones.deck"])).keys() == {"spells.bolt", "spells.hex"}
    assert copies(chosen_cards(author, ["wolf, statuses.*"])).keys() == {"pieces.wolf", "statuses.cursed"}
    with pytest.raises(RulewrightError, match="Did you mean `spells`"):
        chosen_cards(author, ["spels"])


def test_only_what_differs_from_a_revision_is_printed_again(tmp_path):
    pack = write_game(tmp_path, ("letter: M,", "letter: M, art: a.png,"), ("letter: W,", "letter: W, art: b.png,"))
    paint(pack / "a.png", "red")
    paint(pack / "b.png", "red")
    for command in ("init -q", "add .", "-c user.name=A -c user.email=a@example.org commit -qm One"):
        subprocess.run(["git", *command.split()], cwd=pack, check=True)
    paint(pack / "b.png", "blue")
    edit(pack, ("hex: 1", "hex: 2"), ("harm: 2", "harm: 3"))
    _, changed = author_and_cards(pack, (), (), f"{pack}@HEAD")
    assert copies(changed) == {"pieces.wolf": 1, "spells.bolt": 6, "spells.hex": 2}


@pytest.mark.parametrize("typed", ["Poker", "63.5x88.9", "63,5 × 88,9 mm", "2.5x3.5in", "6.35cmx8.89cm"])
def test_a_size_is_read_as_people_type_it(typed):
    assert card_size(typed) == pytest.approx((63.5, 88.9))


@needs_poppler
@pytest.mark.parametrize(
    ("size", "backs", "pages"), [("mini", "fold-over", 1), ("tarot", "two-sided", 2), ("100x50", "none", 1)]
)
def test_crowded_cards_print_nothing_over_anything(tmp_path, monkeypatch, size, backs, pages):
    author, said = author_of(write_crowded_mod(tmp_path)), []
    kit = Kit(author.front, chosen_cards(author, ["giant,long,dark_mage"]), [], [])
    pdf = kit_pdf(kit, load_theme(), CardFormat(card_size(size), backs), said.append)
    monkeypatch.setattr(test_nothing_overlaps, "MARGIN", 0)
    assert test_nothing_overlaps.clashes(pdf) == []
    assert len(opened_pdf(pdf).pages) == pages
    assert bool(said) == ("too long" in " ".join("".join(pdf_pages(pdf)).split()))


def test_images_have_a_print_shops_size_and_show_the_art(tmp_path):
    pack = write_game(tmp_path, ("letter: W,", "letter: W, art: wolf.jpg,"))
    paint(pack / "wolf.jpg", "#00ff00")
    assert run("export", "cards", pack, "-o", tmp_path / "out", "--only", "wolf,bolt").exit_code == 0
    rows = list(csv.DictReader((tmp_path / "out/cards.csv").read_text("utf-8-sig").splitlines()))
    assert [row["copies"] for row in rows] == ["1", "6"]
    for picture in (Image.open(tmp_path / "out" / row[side]) for row in rows for side in ("face", "back")):
        assert (picture.size, round(picture.info["dpi"][0])) == ((825, 1125), 300)
        assert max(picture.getpixel((824, 1124))[:3]) < 128
    assert Image.open(tmp_path / "out" / rows[0]["face"]).getpixel((412, 400))[:3] == pytest.approx((0, 255, 0), abs=3)


def test_an_icon_is_a_file_of_any_sort_and_a_bad_one_is_named(tmp_path):
    pack = write_game(tmp_path, ("letter: W,", "letter: W, icon: w.svg,"))
    assert "[missing-file]" in run("check", pack).output
    (pack / "w.svg").write_text("<svg")
    assert "[bad-image]" in run("check", pack).output
    (pack / "w.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>')
    assert 'href="data:image/png' in definition_html(rulewright.load(pack), "pieces", "wolf")
    assert "[outside-pack]" in run("check", edit(pack, ("w.svg", "../w.svg"))).output


def test_a_save_keeps_the_drawings_of_simple_files():
    assert shipped("battleboardz").content.to_data()["definitions"]["classes"]["king"]["icon"].startswith("M")


def test_a_tabletop_simulator_game_is_set_up_and_points_only_to_its_own_files(tmp_path):
    out = tmp_path / "out"
    assert run("export", "tts", write_game(tmp_path), "-o", out, "--url", "https://example.org/d").exit_code == 0
    (file,) = out.glob("*.json")
    save = json.loads(file.read_text())
    things = save["ObjectStates"]
    assert save["Table"] == "Table_RPG"
    addresses = {part for part in file.read_text().split('"') if part.startswith("https:")}
    assert addresses == {f"https://example.org/d/{one.name}" for one in out.glob("[!.]*") if one != file}
    assert {"Custom_PDF", "HandTrigger", "Infinite_Bag"} <= {one["Name"] for one in things}
    (spare,) = (one["ContainedObjects"] for one in things if one["Nickname"] == "Other boards")
    assert [one["Nickname"] for one in spare] == ["Alley"]

    decks = [one for one in things if one["Name"] == "Deck" and one["Nickname"] == "Deck"]
    assert len(decks) == 2
    for deck in decks:
        assert Counter(card["Nickname"] for card in deck["ContainedObjects"]) == {"Bolt": 3, "Hex": 1}
        assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
        assert (deck["Transform"]["rotZ"], deck["GUID"] in save["LuaScript"]) == (180, True)
        for number in deck["DeckIDs"]:
            sheet = deck["CustomDeck"][str(number // 100)]
            assert number % 100 < sheet["NumWidth"] * sheet["NumHeight"] <= 70

    (board,) = (one for one in things if "AttachedSnapPoints" in one)
    scale = board["Transform"]["scaleX"]
    snaps = [(-scale * one["Position"]["x"], -scale * one["Position"]["z"]) for one in board["AttachedSnapPoints"]]
    pieces = [one for one in things if one["Name"] == "Custom_Tile" and one is not board]
    assert Counter(one["Nickname"] for one in pieces) == {"Mage A": 2, "Wolf A": 2, "Wolf B": 2}
    spots = [(one["Transform"]["posX"], one["Transform"]["posZ"]) for one in pieces]
    assert all(any(snap == pytest.approx(spot, abs=0.01) for snap in snaps) for spot in spots)
    assert pieces[spots.index(min(spots))]["Description"] == "Life: 8/8"
    assert min(spots)[1] < 0


def test_a_card_explains_the_status_that_it_starts_with_and_bare_ground_has_no_card():
    cards = {card.name: words(card.blocks) for card in write_cards(Author(shipped("sigils"), Problems()))}
    assert "Laden: When the figure is removed" in cards["Pearl Diver"]
    assert "Vellum" not in cards


def test_ground_that_only_costs_the_usual_has_no_card_and_stats_come_in_one_order():
    cards = {card.name: card for card in write_cards(author_of("deepdelve"))}
    assert "Floor" not in cards
    assert {"Rubble", "Pillar", "Chest"} <= cards.keys()
    assert len({tuple(fact.label.text for fact in cards[name].facts) for name in ("Knight", "Rat", "Goblin")}) == 1


def test_a_virtual_table_is_set_before_the_first_turn_has_begun(tmp_path):
    pack = write_game(
        tmp_path,
        ("- act: [spell, order]", "- gain: {gold: 3}\n          - act: [spell, order]"),
        ("stats:\n", "stats:\n  gold: {of: team, default: 2}\n"),
    )
    assert run("export", "tts", pack, "-o", tmp_path / "out").exit_code == 0
    things = json.loads((tmp_path / "out/duel.json").read_text())["ObjectStates"]
    assert [one["Counter"]["value"] for one in things if one["Name"] == "Counter"] == [2, 2]


@pytest.mark.parametrize("pack", ["marchlands", "deepdelve", "necromancer"])
def test_no_card_differs_from_itself_as_another_process_writes_it(pack):
    assert author_and_cards(pack, (), (), pack)[1] == []


@pytest.mark.parametrize(("roll", "dice"), [("1-6", ["Die_6"]), ("2-7", ["Die_8"]), ("0-5", ["Die_10", "Die_10"])])
def test_a_virtual_table_has_the_dice_that_learn_to_play_asks_for(tmp_path, roll, dice):
    author = author_of(
        write_game(tmp_path, ("{life: heal}", f"{{life: {{roll: {roll}, named: healing}}}}"), (", heal: 1", ""))
    )
    table = VirtualTable(author, author.game.start(seed=1), Mock(), [])
    assert [one["Name"] for one in table._dice() if one["Name"].startswith("Die_")] == dice
