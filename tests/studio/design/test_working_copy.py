"""Edits that leave something else wrong: they are saved, listed and fixed, and the last good version is played."""

import json
import random

import pytest
from tests.packs.helpers import write_pack
from tests.sheets.helpers import replace_in, snapshot
from tests.studio.helpers import client_for

from rulewright.packs.editing.data import put
from rulewright_tools.checking import checked_game
from rulewright_tools.studio.app import create_app
from rulewright_tools.studio.loading.workspace import Selection, Workspace

ARENA = """
game:
  board: {columns: 6, rows: 4}
  pieces: {abilities: [hit]}
  setup: {budget: price}
  flow: {do: [{take_turns: [{act: [deed]}, {check_endings: turn_end}]}]}
stats:
  life: {is: pool, vital: true}
  price: {name: Price}
ability_types:
  deed: {ends_turn: true}
abilities:
  hit: {type: deed, do: [{lose: {life: 1}, who: {pieces: enemy}}]}
  hex: {type: deed, do: [{give: dazed, who: {pieces: enemy}}, {gain: {life: 1}}]}
statuses:
  dazed: {name: Dazed}
regions:
  hill: {cells: [e3-f4]}
endings:
  rout: {lose_if: {none: {pieces: friendly}}}
pieces:
  imp: {letter: I, stats: {life: 2, price: 1}}
  ogre: {letter: O, stats: {life: 5, price: 3}, abilities: [hex]}
armies:
  horde: {total: 4, pieces: {big: {class: ogre, at: a1}, small: {class: imp, at: f1}}}
templates:
  sides: {picture: [I....i, O....o, I....i, ......]}
  war: {armies: [horde, horde]}
"""


class Designer:
    def __init__(self, client, pack):
        self.client, self.pack = client, pack

    def get(self, path):
        return self.client.get(f"/api/design/{path}", query_string={"pack": self.pack}).json

    def post(self, path, **body):
        return self.client.post(f"/api/design/{path}", query_string={"pack": self.pack}, json=body).json

    def value(self, kind, name):
        return self.get(f"definition/{kind}/{name}")["value"]

    def change(self, kind, name, steps, new):
        was, value = self.value(kind, name), self.value(kind, name)
        if steps:
            put(value, steps, new)
        return self.post("definition", kind=kind, id=name, was=was, value=value if steps else new)

    @property
    def errors(self):
        return self.get("overview")["errors"]

    def fix_all(self):
        for _ in range(6):
            if groups := [error["group"] for error in self.errors if error["fixes"]]:
                assert "overview" in self.post("fix-all", group=groups[0])

    def fix(self, label):
        error = next(error for error in self.errors if label in error["fixes"])
        return self.post("fix", key=error["key"], label=label)["overview"]["errors"]


@pytest.fixture
def arena(client, folder):
    write_pack(folder / "arena", "", game=ARENA)
    designer = Designer(client, "arena")
    assert designer.errors == []
    return designer


def test_a_price_that_unbalances_teams_is_saved_and_fixed_as_one_step_of_undo(client, folder):
    untold = Designer(client, "untold")
    untold.change("minions", "raider", ("stats", "up"), 12)
    raid = next(error for error in untold.errors if error["title"] == "Teams › Churl Raid")
    assert raid["text"] == "Churl Raid is 2 over its total of 60 UP."
    assert raid["fixes"] == ["Take 1 from Orm's Spare UP and take 1 from Yew's Spare UP", "Make its total 62"]
    unfixed = snapshot(folder)
    assert untold.post("fix-all", group=raid["group"])["overview"]["errors"] == []
    assert checked_game(folder / "untold-edits").rules.pieces["raider"].stats["up"] == 12
    untold.post("undo")
    assert snapshot(folder) == unfixed


@pytest.mark.parametrize("seed", range(4))
def test_any_price_can_be_made_to_fit(client, folder, seed):
    untold, dice = Designer(client, "untold"), random.Random(seed)
    army = dice.choice(list(checked_game("untold").rules.armies.values()))
    piece = checked_game("untold").rules.pieces[dice.choice(list(army.pieces.values())).class_.id]
    price = max(1, piece.stats["up"] + dice.choice((-3, -1, 1, 2, 7)))
    untold.change(piece.kind, piece.id, ("stats", "up"), price)
    assert untold.errors
    untold.fix_all()
    rules = checked_game(folder / "untold-edits").rules
    assert (rules.pieces[piece.id].stats["up"], rules.armies[army.id].total) == (price, army.total)


@pytest.mark.parametrize("size", [(8, 4), (6, 7), (4, 4), (3, 3), (9, 3)])
def test_pictures_armies_and_regions_follow_the_board_and_keep_every_piece(arena, folder, size):
    arena.change("game", "board", (), {"columns": size[0], "rows": size[1]})
    arena.fix_all()
    game = checked_game(folder / "arena")
    columns = {(piece.team, piece.at[0]) for piece in game.position("sides").pieces}
    assert columns == {(1, "a"), (2, "abcdefghi"[size[0] - 1])}
    assert [len(game.position(name).pieces) for name in ("sides", "war")] == [6, 4]


def test_a_fix_says_when_it_would_lose_pieces(arena):
    arena.change("regions", "hill", (), None)
    arena.change("game", "board", ("rows",), 2)
    assert arena.errors[0]["fixes"][0] == "Shrink it to 6 by 2, leaving out 2 that would not fit"


def test_either_of_two_things_that_must_change_together_can_go_first(arena):
    assert "rejected" not in arena.change("armies", "horde", ("total",), 5)
    assert [error["text"] for error in arena.errors] == ["Horde is 1 under its total of 5 Price."]
    assert arena.change("pieces", "imp", ("stats", "price"), 2)["overview"]["errors"] == []


def test_an_edit_that_is_wrong_in_itself_is_refused_even_while_there_are_problems(arena, folder):
    arena.change("statuses", "dazed", (), None)
    before = snapshot(folder)
    for kind, name, steps in (("pieces", "imp", ("stats", "life")), ("abilities", "hex", ("type",))):
        assert arena.change(kind, name, steps, "lots")["rejected"][0]["steps"] == [kind, name, *steps]
    assert snapshot(folder) == before
    assert arena.change("abilities", "hex", ("name",), "Curse")["definition"]["value"]["name"] == "Curse"


@pytest.mark.parametrize(
    ("change", "text", "fix"),
    [
        (("abilities", "hex", (), None), "Ogre uses Hex, which has been deleted.", "Remove Hex from Ogre"),
        (("abilities", "hex", (), None), "Ogre uses Hex, which has been deleted.", "Bring Hex back"),
        (("statuses", "dazed", (), None), "Hex uses Dazed", "Remove the part of its “do” that uses Dazed"),
        (("templates", "sides", ("picture",), ["I.....i"] * 5), "Sides is drawn 7 by 5", "Make the board 7 by 5"),
        (("pieces", "imp", ("letter",), "G"), "Sides is drawn with I", "Draw Imp as G"),
        (("armies", "horde", ("pieces", "small", "at"), "a1"), "Small is on the same cell as Big", "Move Small to b1"),
    ],
)
def test_a_problem_is_told_in_the_games_words_and_one_press_ends_it(arena, folder, change, text, fix):
    arena.change(*change)
    assert arena.errors[0]["text"].startswith(text)
    assert arena.fix(fix) == []
    checked_game(folder / "arena")


def test_what_a_definition_cannot_do_without_is_replaced_and_not_removed(arena, folder):
    arena.post("definition", kind="armies", id="host", was=None, value={"extends": "horde"})
    arena.change("templates", "war", ("armies",), ["host", "host"])
    arena.change("armies", "host", (), None)
    arena.fix_all()
    assert [army.id for army in checked_game(folder / "arena").rules.templates["war"].armies] == ["horde", "horde"]


def test_a_new_stat_is_saved_before_any_class_has_it(arena):
    arena.post("definition", kind="stats", id="luck", was=None, value={"name": "Luck"})
    assert [error["text"] for error in arena.errors] == ["Imp has no Luck.", "Ogre has no Luck."]
    assert arena.fix("Give Luck a default of 0") == []


def test_a_shipped_definition_that_was_deleted_can_be_brought_back(client):
    designer = Designer(client, "battleboardz")
    designer.change("spells", "fireball", (), None)
    assert designer.fix("Bring Fireball back") == []


def test_what_only_check_finds_is_a_problem_too(client):
    designer = Designer(client, "battleboardz")
    designer.change("spells", "fireball", ("values", "damge"), "60-90")
    assert [error["steps"] for error in designer.errors] == [["spells", "fireball", "values", "damge"]]
    assert designer.fix("Change it to damage") == []
    assert designer.value("spells", "fireball")["values"]["damage"] == "60-90"


def test_a_fix_that_is_no_longer_offered_changes_nothing(arena, folder):
    arena.change("pieces", "imp", ("stats", "price"), 2)
    [error] = arena.errors
    arena.change("pieces", "imp", ("stats", "price"), 3)
    before = snapshot(folder)
    assert arena.post("fix", key=error["key"], label=error["fixes"][0])["code"] == "stale"
    assert snapshot(folder) == before


def test_an_edit_made_for_another_folder_is_refused(arena):
    answer = arena.client.post("/api/design/undo?pack=arena&folder=0123", json={})
    assert answer.json["code"] == "other-folder"


def restarted(folder, tmp_path):
    workspace = Workspace(folder)
    return workspace, client_for(create_app(workspace, tmp_path / "home"))


def test_the_last_good_version_outlasts_a_restart(arena, folder, tmp_path):
    arena.change("pieces", "imp", ("stats", "life"), 4)
    arena.change("pieces", "imp", ("stats", "price"), 2)
    replace_in(folder / "arena/game.yaml", "regions:", "regions")
    (folder / "arena/more.yaml").write_text("pieces: {troll: {extends: nobody}}")
    workspace, client = restarted(folder, tmp_path)
    assert workspace.game(Selection("arena")).rules.pieces["imp"].stats == {"life": 4, "price": 1}
    assert Designer(client, "arena").get("standing")["errors"] == 2


def test_a_first_edit_that_leaves_problems_keeps_the_shipped_game_playable(client, folder, tmp_path):
    Designer(client, "untold").change("minions", "raider", ("stats", "up"), 12)
    workspace, client = restarted(folder, tmp_path)
    assert workspace.game(Selection("untold", ("untold-edits",))).rules.pieces["raider"].stats["up"] == 11
    assert Designer(client, "untold").value("minions", "raider")["stats"]["up"] == 12


@pytest.mark.parametrize("stored", ["", "[]", json.dumps({"format": 2, "files": {"pack.yaml": "id: x"}})])
def test_without_a_usable_copy_the_problems_can_still_be_fixed(arena, folder, tmp_path, stored):
    arena.change("pieces", "imp", ("stats", "price"), 2)
    [copy] = (tmp_path / "home/last-good").iterdir()
    copy.write_text(stored)
    designer = Designer(restarted(folder, tmp_path)[1], "arena")
    assert not designer.get("overview")["playable"]
    assert len(designer.get("table/pieces")["rows"]) == 2
    assert designer.fix("Make its total 5") == []
