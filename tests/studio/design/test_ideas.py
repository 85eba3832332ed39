"""From an idea to play: the usual rules that are offered, and the ways to bring a new thing into the game."""

import base64

import pytest
from tests.studio.design.designer import Designer, label_of, options_of

import rulewright
from rulewright_tools.studio.design.sentences.card_text import rule_from
from rulewright_tools.studio.design.sentences.ideas import ideas_for, starter_data
from rulewright_tools.studio.design.sentences.reading import DefinitionReader

CARDS = """Card,Mana,Qty,Effect,Flavour
Flask,2,3,Deal 3 damage to the opponent.,Hot
Insight,1,2,Draw two cards.,
Elixir,3,2,Gain 6 life and draw a card,
Riddle,1,2,Draw a card unless it is Tuesday.,
Pebble,0,2,,Small
"""
UNITS = """Name,Crew,Hit Pts,Atk,Notes
Deckhand,Navy,8,2,
Bosun,Navy,10,3,
Monkey,Pirates,4,5,explodes
Parrot,Pirates,2,1,
"""


def from_sheet(client, text: str) -> Designer:
    files = [{"name": "list.csv", "data": base64.b64encode(text.encode()).decode()}]
    asked = {"name": "Mine", "way": "sheet", "rows": "", "columns": {}, "files": files}
    return Designer(client, client.post("/api/new-game", json=asked).json["pack"])


def fix(designer: Designer, words: str) -> Designer:
    text, label = next((one["text"], label) for one in designer.warnings() for label in one["fixes"] if words in label)
    assert designer.post("fix-warning", **designer.target, text=text, label=label)["overview"]["errors"] == []
    return designer.open(designer.target["kind"], designer.target["id"])


def answering(designer: Designer, kind: str, words: str) -> dict:
    question = designer.post("new", kind=kind, name="", answers={})["questions"][0]
    return {question["text"]: next(option for option in question["options"] if words in option)}


@pytest.mark.parametrize("role", ["status", "terrain", "ending", "phase"])
def test_every_idea_is_valid_in_a_game_that_has_what_it_names(role):
    valid = set()
    for game in ("marchlands", "sigils", "deepdelve"):
        rules = rulewright.load(game).rules
        reader = DefinitionReader(rules, role, role, "novelty")
        for heading, fields in ideas_for(rules, role):
            if not reader.read({"letter": "Z", **fields} if role == "terrain" else fields).faults:
                valid.add((heading, str([*fields])))
    written = {(heading, str([*idea])) for heading, ideas in starter_data("ideas")[role].items() for idea in ideas}
    assert valid == written


@pytest.mark.parametrize("game", ["units", "cards", "sigils"])
def test_something_of_every_kind_starts_valid(client, game):
    sheets = {"units": UNITS, "cards": CARDS}
    designer = from_sheet(client, sheets[game]) if game in sheets else Designer(client, game)
    for kind in designer.get("overview")["kinds"]:
        if kind["id"] != "game":
            designer.create(kind["id"], f"Fresh {kind['id']}")
            designer.post("undo")


def test_a_card_s_text_is_said_to_be_only_printed_until_it_is_read(client, folder):
    card = from_sheet(client, CARDS).open("cards", "insight")
    assert "“Draw two cards.” is only printed" in card.warnings()[0]["text"]
    assert fix(card, "read 2 more").warnings() == []
    assert "You gain 6 Resolve. Draw a card" in card.open("cards", "elixir").text()
    assert card.open("cards", "riddle").warnings()[0]["fixes"] == []
    assert card.open("cards", "pebble").warnings() == []
    assert rulewright.load(folder / "mine").warnings == []


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("Draw a card.", [{"draw": 1}]),
        ("DRAW 3 cards, then draw two", [{"draw": 3}, {"draw": 2}]),
        ("Draw a card if you have none.", None),
        ("Draw a card. Win.", None),
        ("", None),
    ],
)
def test_a_text_is_read_only_if_all_of_it_is_known(text, steps):
    assert rule_from(text, rulewright.load("sigils").rules) == (steps and {"do": steps})


def test_an_effect_is_replaced_from_any_of_its_words_and_the_price_stays(client):
    card = from_sheet(client, CARDS).open("cards", "flask")
    card.pick(card.menu(card.press("Resolve")["step"], "other"), "You gain")
    assert card.text().endswith("2 Funds.You gain 4 Resolve.")


def test_two_factions_face_each_other(client, folder):
    from_sheet(client, UNITS)
    pieces = rulewright.load(folder / "mine").position().pieces
    assert sorted((one.team, one.piece_class) for one in pieces) == [
        (1, "bosun"),
        (1, "deckhand"),
        (2, "monkey"),
        (2, "parrot"),
    ]


def test_a_new_status_is_given_by_an_ability_of_a_game_that_had_none(client):
    designer = from_sheet(client, UNITS)
    designer.create("statuses", "Burning")
    designer.open("abilities", "attack").pick(designer.menu(["do"], "giving", typed="burning"))
    assert designer.value["do"][-1] == {"give": "burning", "who": "target"}


def test_a_status_gains_a_usual_rule(client):
    status = from_sheet(client, UNITS).create("statuses", "Volatile")
    assert status.pick(status.menu([]), "is removed, each other").value.keys() >= {"each_turn", "triggers"}
    assert not any("aura" in label_of(option) for option in options_of(status.menu([])) if "nearby" in option["title"])


@pytest.mark.parametrize("game", ["units", "marchlands", "battleboardz"])
@pytest.mark.parametrize("when", ["start", "end"])
def test_a_new_phase_is_put_in_the_order_of_play(client, game, when):
    designer = from_sheet(client, UNITS) if game == "units" else Designer(client, game)
    phase = fix(designer.create("phases", "Respite"), f"{when} of each turn")
    assert phase.warnings() == []
    assert len(phase.pick(phase.effects(), "Damage").value["do"]) == 2


@pytest.mark.parametrize(
    ("game", "kind", "words"),
    [
        ("battleboardz", "classes", "in place of"),
        ("units", "units", "in place of"),
        ("marchlands", "units", "in place of"),
        ("sigils", "creatures", "Put 2"),
    ],
)
def test_a_new_class_is_fielded_with_one_press(client, game, kind, words):
    designer = from_sheet(client, UNITS) if game == "units" else Designer(client, game)
    piece = designer.create(kind, "Zealot")
    assert fix(piece, words).warnings() == []


def test_a_new_terrain_leads_to_a_map_of_the_board_s_size(client):
    designer = from_sheet(client, UNITS)
    (hint,) = designer.create("terrains", "Reef", answering(designer, "terrains", "enter")).warnings()
    assert hint["links"] == [["Paint it on First Game", "templates", "first_game"]]
    assert designer.get("definition/templates/first_game")["mapSize"] == [7, 7]
    designer.open("templates", "first_game").save(
        {**designer.value, "map": ["......."] * 3 + ["...R..."] + ["......."] * 3}
    )
    assert designer.open("terrains", "reef").warnings() == []


def test_a_class_that_cannot_pay_is_told_of_beside_the_ability(client):
    spell = fix(Designer(client, "battleboardz").create("spells", "Frost"), "Give it to Warrior")
    assert "Warrior can never pay" in spell.warnings()[0]["text"]
    assert fix(spell, "Give Warrior").warnings() == []


def test_a_target_becomes_an_area_from_its_own_words(client):
    spell = Designer(client, "battleboardz").create("spells", "Frost")
    assert "area" in spell.pick(spell.press("an enemy"), "Box area").text()


@pytest.mark.parametrize(("text", "is_shown"), [("771", True), ("lots", False)])
def test_a_cell_s_edit_is_foretold_without_being_written(client, folder, text, is_shown):
    asked = {"pack": "battleboardz", "column": "stats.hp", "text": text}
    answer = client.get("/api/design/forecast/classes/archer", query_string=asked).json
    assert (text in answer.get("html", ""), list(folder.iterdir())) == (is_shown, [])


def test_a_push_becomes_a_pull(client):
    spell = Designer(client, "battleboardz").create("spells", "Hook", {"What does it do first?": "Push or pull"})
    assert spell.pick(spell.press("slides"), "toward").value["do"][0].keys() == {"push", "toward", "distance"}


def test_a_class_that_an_ending_names_is_not_offered_to_be_replaced(client):
    designer = from_sheet(client, UNITS)
    designer.create("endings", "Mutiny", answering(designer, "endings", "no Bosun"))
    (hint,) = designer.create("units", "Cook").warnings()
    assert {label.split()[-1] for label in hint["fixes"]} == {"Deckhand", "Monkey", "Parrot"}


def test_a_card_that_stays_on_the_table_has_an_effect_as_it_is_played(client, folder):
    designer = from_sheet(client, "Card,Cost,Power,Health,Copies\nOwl,0,1,1,20\nWolf,0,2,2,20\n")
    answers = {"What type is it?": "On-Play Effect", "What is it aimed at?": "Nothing: there is no choice"}
    fix(designer.create("abilities", "Wisdom", answers | {"What does it do first?": "Draw"}), "Give it to Owl")
    game = rulewright.load(folder / "mine")
    match = game.start(seed=2, first=1)
    for card, offered in (("wolf", "play"), ("owl", "wisdom")):
        match.apply(next(one for one in match.legal_actions() if one.choices.get("card") == card))
        assert offered in {one.do for one in match.legal_actions()}
    assert ([one.do for one in match.legal_actions()], game.warnings) == (["wisdom"], [])


def test_a_usual_effect_brings_its_choice(client):
    card = from_sheet(client, CARDS).open("cards", "pebble")
    assert card.pick(card.effects(), "Take back").value["choose"] == {"regained": {"cards": "discard"}}


@pytest.mark.parametrize("game", ["sigils", "deepdelve"])
def test_a_game_is_given_the_moments_that_its_first_timed_status_needs(client, game):
    status = Designer(client, game).create("statuses", "Ooze")
    for words in ("end of each turn", "end of each turn", "starts with it"):
        fix(status, words)
    assert status.warnings() == []


def test_a_class_that_is_not_saved_yet_has_a_sentence_and_gets_a_free_letter(client):
    designer = Designer(client, "battleboardz")
    new = designer.post("new", kind="classes", name="Duelist", answers={})
    assert designer.post("sentence", kind="classes", id=new["id"], value=new["value"])["lines"] is not None
    assert designer.create("classes", "Duelist").value["letter"] == "U"


def test_an_ability_that_players_can_buy_is_offered_to_the_classes(client):
    designer = Designer(client, "untold").create("powers", "Ember")
    assert fix(designer, "Give it to").warnings() == []
