"""A game made from a designer's own spreadsheet, and that spreadsheet imported again."""

import csv
import random
import shutil
from pathlib import Path

import openpyxl
import pytest
from tests.authoring.helpers import run
from tests.authoring.test_new import assert_works

from rulewright import load
from rulewright.packs.tree import to_plain
from rulewright_tools.book.publishing import definition_html

SHEETS = Path(__file__).parent / "own"


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for sheet in SHEETS.iterdir():
        shutil.copy(sheet, tmp_path)


def start(sheet, *options):
    result = run("new", "game", "mine", "--from", sheet, *options)
    assert result.exit_code == 0, result.output
    assert_works("mine")
    return result.output


def again(sheet, *options):
    result = run("sheet", "import", "mine", sheet, *options)
    assert result.exit_code == 0, result.output
    assert_works("mine")
    return result.output


def written(kind):
    return {name: to_plain(one) for name, one in load("mine").content.definitions[kind].items()}


def save(rows, name="list.csv"):
    with Path(name).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return name


def rows_of(name):
    with Path(name).open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


def monsters():
    chance = random.Random(3)
    rows = [["Monster", "Size", "Type", "AC", "Hit Points", "Speed", "STR", "Damage", "CR", "XP", "Legendary"]]
    for number in range(200):
        dice = chance.randint(1, 18)
        figures = [chance.randint(9, 19), f"{dice * 5} ({dice}d8+{dice // 2})"]
        figures += [chance.choice(["30 ft.", "20 ft.", "40 ft.", "10 ft., fly 60 ft."]), chance.randint(3, 24)]
        figures += [f"{chance.randint(1, 3)}d6 + 2", chance.choice(["1/4", 1, 2, 5, 9]), f"{dice * 150:,}"]
        sort = [chance.choice(["Small", "Large"]), chance.choice(["undead", "beast", "fey"])]
        rows.append([f"Horror, Rank {number}", *sort, *figures, chance.choice(["Yes", "No"])])
    return save(rows, "monsters.csv")


def used_in_a_game():
    match, chance, used = load("mine").start(seed=1), random.Random(1), set()
    while actions := match.legal_actions():
        action = chance.choice([one for one in actions if one.do not in ("end_turn", "move")] or actions)
        used.add(action.do)
        match.apply(action)
    return used


def test_a_wargame_s_units():
    assert "played as roll needed to save" in start("army.csv")
    units = written("units")
    assert list(units)[1::4] == ["sergeant", "sergeant_2"]
    assert units["walker_7"]["stats"] == {
        "m": 8,
        "ws": 3,
        "s": 7,
        "w": 8,
        "a": 3,
        "dmg": "2d6+1",
        "sv": 3,
        "range": 18,
        "pts": 1200,
    }
    assert (units["swarmling"]["faction"], units["swarmling"]["tags"]) == ("the_brood", ["beast"])
    card = definition_html(load("mine"), "units", "broodmother")
    assert all(text in card for text in ("2+", "2D6", "3+/5++", "Spawns 2d6 Swarmlings. Fear.", "THE BROOD", "150"))
    assert "attack" in used_in_a_game()


def test_a_list_of_cards():
    start("deck.csv")
    deck = written("zones")["deck"]["cards"]
    assert (deck["fire_bolt"], deck["total_war"], deck["old_idea"], sum(deck.values())) == (3, 1, 0, 19)
    assert written("cards")["stone_warden"]["details"] == {"Rules Text": "Guard. {{Attackers}} must target this first."}
    assert used_in_a_game() >= {"play_2", "fire_bolt", "raid"}


def test_headers_in_another_language():
    start("einheiten.csv")
    assert written("units")["kreisel"]["stats"]["moral"] == -2
    assert written("units")["greif"]["stats"]["schaden"] == "2d6"
    assert written("units")["greif"]["tags"] == ["fliegt"]


def test_two_hundred_monsters():
    assert "AC          a stat, played as armour" in start(monsters())
    assert len(written("monsters")) == 200
    assert "attack" in used_in_a_game()


@pytest.mark.parametrize("rows", ["pieces", "cards"])
@pytest.mark.parametrize("seed", range(6))
def test_any_choice_of_columns_makes_a_game(rows, seed):
    chance = random.Random(seed)
    headers = [
        "HP",
        "Damage",
        "Attacks",
        "WS",
        "Sv",
        "Armour",
        "Move",
        "Range",
        "Cost",
        "VP",
        "Qty",
        "self",
        "set",
        "1",
    ]
    headers = ["Name", *chance.sample(headers, chance.randint(1, 8))]
    cells = [0, 1, 2, 3, 7, 12, "", "-", "4+", "d6", "-1", "lots"]
    names = chance.sample(["Attack", "true", "2d6", "龍", "a: b", "End Turn", "?!", "Funds"], chance.randint(1, 8))
    start(save([headers, *([name, 2, *chance.choices(cells, k=len(headers) - 2)] for name in names)]), "--rows", rows)
    rules = load("mine").rules
    assert sorted(one.name for one in (rules.cards if rows == "cards" else rules.pieces).values()) == sorted(names)
    assert used_in_a_game()


def test_each_sheet_of_a_workbook_is_a_kind():
    book = openpyxl.Workbook()
    book.active.append(["Remember to print these"])
    for title, rows in {"Heroes": [["Hero", "HP"], ["Ann", 9]], "Foes": [["Foe", "HP", "Loot"], ["Rat", 2, 1]]}.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save("all.xlsx")
    start("all.xlsx")
    book["Foes"]["B2"] = 3
    book.save("all.xlsx")
    again("all.xlsx")
    assert (written("heroes")["ann"]["stats"], written("foes")["rat"]["stats"]) == ({"hp": 9}, {"hp": 3, "loot": 1})


def test_decimals_are_refused_with_a_way_to_scale_them():
    sheet = save([["Name", "HP", "Speed"], ["Ann", 4, 1], ["Bo", 5, 1.5]])
    result = run("new", "game", "mine", "--from", sheet)
    assert result.exit_code == 1
    assert all(told in result.output for told in ("list!C3", "multiply it by 10", '--column "Speed=x10"'))
    assert not Path("mine").exists()
    start(sheet, "--column", "Speed=x10")
    assert [one["stats"]["speed"] for one in written("units").values()] == [10, 15]


def test_working_notes_stay_out_of_the_game():
    rows = [["Name", "HP", "Notes", "Designer's notes", "TODO"], ["Ogre", 9, "Hates goats.", "Nerf it!", "Pay Sam"]]
    assert "left out" in start(save([*rows, ["Imp", 2, "", "", ""]]))
    assert written("units")["ogre"]["details"] == {"Notes": "Hates goats."}
    assert not [path for path in Path("mine").rglob("*.*") if path.is_file() and b"Nerf" in path.read_bytes()]
    assert "new columns" not in again("list.csv")


def test_the_reading_can_be_corrected():
    start("army.csv", "--column", "S=damage", "--column", "team=skip", "--column", "Class=faction")
    assert "self.s" in Path("mine/rules.yaml").read_text()
    assert "Team" not in Path("mine/columns.yaml").read_text()
    assert written("units")["move"]["faction"] == "infantry"


@pytest.mark.parametrize("sheet", ["army.csv", "deck.csv", "einheiten.csv"])
def test_the_same_sheet_changes_nothing(sheet):
    start(sheet)
    assert "No changes." in again(sheet)


def test_an_edited_sheet():
    start("army.csv")
    before, rows = written("units"), rows_of("army.csv")
    rows[3] += ["Morale", "Lore"]
    rows[3][3] = "Strength"
    rows[5][0], rows[6][4] = "Rifleman", 5
    rows[6] += [7, "Shouts a lot."]
    rows[11], rows[12] = rows[12], rows[11]
    rows[7] = ["Sniper", '5"', "2+", 3, 1, 1, "D3", "6+", '36"', "Infantry", 1, 25, "Hidden"]
    again(save(rows, "army (1).csv"))
    units = written("units")
    assert units.keys() ^ before.keys() == {"line_trooper", "rifleman", "mortar_team", "sniper"}
    assert units["rifleman"] == before["line_trooper"] | {"name": "Rifleman"}
    assert units["sergeant"]["stats"] == before["sergeant"]["stats"] | {"w": 5, "morale": 7}
    assert units["sergeant"]["details"]["Lore"] == "Shouts a lot."
    assert units["sergeant_2"] == before["sergeant_2"]
    assert written("stats")["s"]["name"] == "Strength"
    assert "No changes." in again("army (1).csv")


def test_an_edited_deck():
    start("deck.csv")
    rows = rows_of("deck.csv")
    rows[1][5], rows[2] = 1, ["Frost", "Spell", 1, 1, "", 2, "Common", "Green", "Freeze.", ""]
    again(save(rows))
    deck = written("zones")["deck"]["cards"]
    assert (deck["ember_imp"], deck["frost"], "stone_warden" in deck) == (1, 2, False)
    assert written("spells")["frost"]["faction"] == "green"


def test_work_done_in_the_game_stays():
    rows = [["Name", "HP", "Damage"], ["Ann", 9, 2], ["Bo", 5, 1], ["Cy", 7, 4]]
    start(save(rows))
    units = Path("mine/units.yaml")
    units.write_text(units.read_text().replace("hp: 9", "hp: 10").replace("name: Cy", "name: Cy\n    flavor: Shy."))
    for old, new in (("units.bo", "bob"), ("stats.damage", "might"), ("kinds.units", "folk")):
        assert run("rename", "mine", old, new).exit_code == 0
    rows[2][2] = 3
    assert "`Cy` has left the sheet, but stays" in again(save(rows[:3]))
    assert [one["stats"] for one in written("folk").values()][:2] == [{"hp": 10, "might": 2}, {"hp": 5, "might": 3}]
    rows[1][1] = 8
    assert "--overwrite" in run("sheet", "import", "mine", save(rows[:3])).output
    again("list.csv", "--overwrite")
    assert written("folk")["ann"]["stats"]["hp"] == 8


def test_an_export_still_imports():
    start("deck.csv")
    run("sheet", "export", "mine", "-o", "out.xlsx")
    assert "No changes." in again("out.xlsx")


def test_cards_that_are_played_once_are_abilities_and_keep_their_own_effects():
    rows = [["Card", "Mana", "Effect"], ["Zap", 2, "Ouch."], ["Nap", 1, "Rest."], ["Gap", "", "Wait."]]
    start(save(rows))
    assert not load("mine").rules.pieces
    cards = Path("mine/cards.yaml")
    cards.write_text(cards.read_text().replace("name: Nap", "name: Nap\n    do: [{draw: 1}]"))
    assert run("rename", "mine", "kinds.cards", "tricks").exit_code == 0
    rows[1:] = [["Gap", 3, "Wait."], ["Tap", 4, "Knock."], ["Rap", 1, "Talk."], ["Map", 1, "Go."]]
    told = run("sheet", "import", "mine", save(rows)).output
    assert "`Nap` has left the sheet, but stays" in told
    found = {name: one["values"]["mana"] for name, one in written("tricks").items()}
    assert found == {"nap": 1, "gap": 3, "tap": 4, "rap": 1, "map": 1}
    assert used_in_a_game() & {"tap", "rap", "map"}


def test_a_card_that_is_played_once_prints_every_figure():
    rows = [["Card", "Mana", "Noise"], ["Zap", 2, 77]]
    start(save(rows))
    assert "77" in definition_html(load("mine"), "cards", "zap")
    again(save([rows[0], ["Zap", 2, 88]]))
    card = definition_html(load("mine"), "cards", "zap")
    assert ("77" in card, "88" in card) == (False, True)


def test_copies_of_a_piece_are_printed_and_are_no_stat():
    sheet = save([["Name", "HP", "Move", "Copies"], ["Pike", 8, 2, 4], ["Rider", 6, 4, 2]])
    assert "Only a list of cards" in run("new", "game", "mine", "--from", sheet, "--column", "Copies=copies").output
    assert "`Copies` is only printed" in start(sheet)
    assert list(written("stats")) == ["hp", "move"]
    assert written("units")["pike"]["details"] == {"Copies": "4"}


def test_stats_that_the_starter_rules_leave_idle_are_named_with_the_parts_that_are_free():
    told = start(save([["Card", "Health", "Sting", "Cost"], ["Wasp", 5, "2d3", 3], ["Bee", 4, 1, 2]]))
    assert "No starter rule uses `Sting`. A column could still be played as damage or score." in told


def test_a_name_keeps_its_opening_apostrophe_and_the_joiners_of_its_script():
    names = ["'Ard Lad", "می\u200cزند", "Smith 👩\u200d🔧"]
    start(save([["Name", "HP"], *([f"{name}\u200b", "\u200d5"] for name in names)]))
    assert [(one.name, one.stats["hp"]) for one in load("mine").rules.pieces.values()] == [(name, 5) for name in names]
