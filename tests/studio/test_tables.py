"""The server's side of a game in progress."""

import json
import random
import threading
from operator import itemgetter

import pytest
from click.testing import CliRunner
from tests.packs.helpers import write_pack
from tests.publishing.helpers import write_game
from tests.studio.helpers import client_for

import rulewright
from rulewright import Action
from rulewright.play.saves import read_save
from rulewright_tools.cli.main import cli
from rulewright_tools.studio.app import create_app
from rulewright_tools.studio.loading.workspace import Workspace
from rulewright_tools.studio.play.bot_process import BotProcess

MOVE = {"piece": "warrior_1b", "do": "move", "choices": {"to": "b3"}}
DEFEND = {"piece": "warrior_1b", "do": "defend", "choices": {"turns": 1}}


class Seated:
    def __init__(self, client, query="pack=battleboardz", bots=(None, None)):
        seats = [{"name": f"Seat {team}", "bot": bot} for team, bot in enumerate(bots, 1)]
        asked = {"options": {}, "teams": len(bots), "first": 1, "seats": seats}
        self.client, self.table = client, client.post(f"/api/setup/start?{query}", json=asked).json
        self.path = f"/api/tables/{self.table['id']}"

    def post(self, what, **body):
        answer = self.client.post(f"{self.path}/{what}", json={"revision": self.table["revision"], **body})
        if "scene" in answer.json:
            self.table = answer.json
        return answer

    def act_at_random(self, dice):
        """Follows the server's own questions, as the page does."""
        offer = dice.choice([offer for offer in self.table["offers"] if not offer["why"]])
        action = {"piece": offer["piece"], "do": offer["do"], "choices": {}}
        while question := (answer := self.post("ask", action=action).json).get("question"):
            ends = question.get("range")
            value = dice.randint(ends["least"], ends["most"]) if ends else dice.choice(question["options"])["value"]
            action["choices"][question["name"]] = value
        assert "preview" in answer
        assert self.post("actions", action=action).status_code == 200


def saves(tmp_path):
    return {file.name: file.read_bytes() for file in (tmp_path / "home" / "games").glob("*")}


@pytest.mark.parametrize(
    ("pack", "teams"), [("battleboardz", 2), ("untold", 4), ("breakthrough", 2), ("necromancer", 2)]
)
def test_whatever_is_offered_can_be_played_and_replays_as_it_was_seen(client, pack, teams):
    seated, dice = Seated(client, f"pack={pack}", [None] * teams), random.Random(teams)
    seen = [seated.table["scene"]]
    while len(seen) <= 30 and not seated.table["result"]:
        seated.act_at_random(dice)
        seen.append(seated.table["scene"])
    for step in dice.sample(range(len(seen)), 10):
        assert client.get(f"{seated.path}?step={step}").json["scene"] == seen[step]
    for scene in seen[-2:-10:-1]:
        assert seated.post("undo").json["scene"] == scene
    seated.act_at_random(dice)
    assert client.get(f"{seated.path}?step={seated.table['step']}").json["scene"] == seated.table["scene"]


def test_a_doubled_request_acts_once(client):
    seated = Seated(client)
    request = {"revision": seated.table["revision"], "action": MOVE}
    first, second = (client.post(f"{seated.path}/actions", json=request) for _ in range(2))
    assert (first.status_code, second.status_code, second.json["code"]) == (200, 409, "stale")
    assert client.get(seated.path).json["length"] == 1


def test_a_request_from_before_an_undo_is_stale_though_the_position_is_the_same(client):
    seated = Seated(client)
    before = seated.table["revision"]
    seated.post("actions", action=MOVE)
    seated.post("undo")
    assert seated.post("actions", action=MOVE, revision=before).json["code"] == "stale"


@pytest.mark.parametrize(
    ("what", "body", "words"),
    [
        ("actions", {"action": {**MOVE, "choices": {"to": "g7"}}}, "g7"),
        ("actions", {"action": {**DEFEND, "piece": "warrior_2a"}}, "Seat 1"),
        ("actions", {"action": {**MOVE, "piece": "nobody"}}, "no piece called"),
        ("actions", {"action": {**MOVE, "choices": {}}}, "needs the choice"),
        ("actions", {"action": {**MOVE, "choices": {"to": ["b3"]}}}, "malformed"),
        ("actions", {"action": MOVE, "revision": 1.0}, "malformed"),
        ("actions", {}, "malformed"),
        ("undo", {}, "nothing to undo"),
        ("branch", {"step": 5, "seats": [{"name": "A", "bot": None}] * 2}, "no action 5"),
        ("branch", {"step": 0, "seats": [{"name": "A", "bot": "oracle"}] * 2}, "one of the bots"),
    ],
)
def test_a_bad_request_says_why_and_changes_nothing(client, tmp_path, what, body, words):
    seated = Seated(client)
    before = saves(tmp_path)
    answer = seated.post(what, **body)
    assert 400 <= answer.status_code < 500
    assert words in answer.json["error"]
    assert (saves(tmp_path), client.get(seated.path).json) == (before, seated.table)


def test_a_damaged_save_is_refused_and_a_damaged_autosave_is_named(client, folder, tmp_path):
    seated = Seated(client)
    seated.post("actions", action=MOVE)
    good, before = client.get(f"{seated.path}/save").data, saves(tmp_path)
    for damaged, words in [(good[:900], "cut short"), (good.replace(b'{"to": "b3"}', b'{"to": "b6"}'), "action 1")]:
        assert words in client.post("/api/tables/import", data=damaged).json["error"]
    assert "not a saved game" in client.post("/api/tables/import", data=b"\x89PNG\xff").json["error"]
    assert saves(tmp_path) == before
    assert client.post("/api/tables/import", data=good.decode().encode("utf-16")).json["seats"] == seated.table["seats"]

    (tmp_path / "home" / "games" / f"{seated.table['id']}.json").write_bytes(good[:900])
    restarted = client_for(create_app(Workspace(folder), tmp_path / "home"))
    assert "damaged" in restarted.get(seated.path).json["error"]
    assert sorted(bool(table.get("damaged")) for table in restarted.get("/api/tables").json["tables"]) == [False, True]
    assert restarted.delete(seated.path).status_code == 200
    assert len(saves(tmp_path)) == 1


def test_an_action_that_cannot_be_saved_does_not_happen(client, tmp_path):
    seated = Seated(client)
    (tmp_path / "home" / "games").rename(tmp_path / "elsewhere")
    (tmp_path / "home" / "games").write_text("in the way")
    assert "cannot be saved" in seated.post("actions", action=MOVE).json["error"]
    assert client.get(seated.path).json["length"] == 0


def test_a_game_keeps_its_rules_and_their_book_after_its_mod_is_gone(client, folder, tmp_path):
    patch = "patch: {spells: {fireball: {cost: {mp: 77}}}}"
    mod = write_pack(folder / "dear", "requires: [battleboardz]", balance=patch)
    seated = Seated(client, "pack=battleboardz&mod=dear")
    mod.rename(folder / ".gone")
    restarted = client_for(create_app(Workspace(folder), tmp_path / "home"))
    entry = restarted.get(f"{seated.path}/entries/spells/fireball").json
    assert "77 MP" in entry["html"].replace("\N{NO-BREAK SPACE}", " ")
    assert restarted.get(entry["url"].partition("#")[0]).status_code == 200


def test_requests_are_answered_while_a_bot_thinks_and_an_undo_drops_its_action(client, monkeypatch):
    thinking, undone = threading.Event(), threading.Event()

    def choose_slowly(_thinker, save, _steps, _bot):
        action = read_save(save).match().legal_actions()[0]
        thinking.set()
        assert undone.wait(30)
        return action

    monkeypatch.setattr(BotProcess, "choose", choose_slowly)
    seated = Seated(client, bots=(None, "search"))
    seated.post("actions", action=DEFEND)
    assert "bot's turn" in seated.post("actions", action={**DEFEND, "piece": "warrior_2a"}).json["error"]
    other = client_for(client.application)
    bot = threading.Thread(target=lambda: other.post(f"{seated.path}/bot", json={"revision": seated.table["revision"]}))
    bot.start()
    assert thinking.wait(30)
    assert seated.post("undo").json["length"] == 0
    undone.set()
    bot.join()
    assert client.get(seated.path).json["length"] == 0


def test_a_bot_that_was_made_ready_for_a_game_since_deleted_still_plays_the_next(client):
    gone, seated = (Seated(client, bots=("greedy", None)) for _ in range(2))
    client.get(gone.path)
    client.delete(gone.path)
    client.get(seated.path)
    assert seated.post("bot").json["length"] == 1


def test_a_span_of_several_dice_is_shown_as_its_card_has_it(client, folder):
    write_pack(
        folder / "dicey", "requires: [battleboardz]", a="patch: {classes: {warrior: {stats: {attack_dmg: 2d10+1}}}}"
    )
    pieces = Seated(client, "pack=dicey").table["scene"]["pieces"]
    shown = {piece["class"]["id"]: piece["stats"][0]["value"] for piece in pieces}
    assert shown["warrior"] == "2d10+1"
    assert "–" in shown["archer"]


def test_undo_takes_a_bots_reply_back_with_the_persons_action(client):
    seated = Seated(client, bots=(None, "greedy"))
    for turns in (1, 3):
        seated.post("actions", action={**DEFEND, "choices": {"turns": turns}})
        while seated.table["team"] == 2:
            seated.post("bot")
        assert seated.table["length"] > 1
        assert seated.post("undo").json["length"] == 0


TURNCOATS = """
game:
  board: {columns: 3}
  pieces: {abilities: [sway]}
  flow: {do: [{take_turns: [{act: [deed]}, {check_endings: turn_end}]}]}
ability_types:
  deed: {ends_turn: true}
abilities:
  sway: {type: deed, choose: {target: {pieces: enemy}}, do: [{convert: target}]}
pieces:
  priest: {letter: P}
endings:
  alone: {lose_if: {none: {pieces: friendly}}}
templates:
  meeting: {picture: [pp., ..., P..]}
"""


def test_undo_takes_back_the_action_of_a_piece_that_has_since_changed_sides(client, folder, monkeypatch):
    write_pack(folder / "turncoats", rules=TURNCOATS)
    seated = Seated(client, "pack=turncoats", (None, "random"))
    ours, first, second = (piece["name"] for piece in sorted(seated.table["scene"]["pieces"], key=itemgetter("team")))
    monkeypatch.setattr(BotProcess, "choose", lambda *_: Action(second, "sway", {"target": ours}))
    seated.post("actions", action={"piece": ours, "do": "sway", "choices": {"target": first}})
    assert seated.post("bot").json["undoable"]
    assert seated.post("undo").json["length"] == 0


def save_army(client, army, replace=False):
    asked = {"options": {}, "teams": 2, "total": army["total"], "army": army, "replace": replace}
    return client.post("/api/setup/save-army?pack=untold", json=asked).json


def test_every_shipped_army_can_be_saved_and_is_offered_the_next_time(client, folder, tmp_path):
    armies = client.get("/api/setup?pack=untold").json["armies"]
    for army in armies:
        assert "file" in save_army(client, army)
    assert len(rulewright.load(folder / "untold-edits").rules.armies) == 2 * len(armies) > 0
    later = client_for(create_app(Workspace(folder), tmp_path / "home")).get("/api/setup?pack=untold").json["armies"]
    assert later[: len(armies)] == armies
    assert all({**army, "saved": True} in later for army in armies)


def test_a_saved_army_is_replaced_only_when_that_is_asked_for(client):
    one, other, *_ = ({**army, "name": "Mine"} for army in client.get("/api/setup?pack=untold").json["armies"])
    save_army(client, one)
    kept = save_army(client, other)
    assert (kept["taken"], kept["armies"][-1]["pieces"]) == ("Mine", one["pieces"])
    assert save_army(client, other, replace=True)["armies"][-1]["pieces"] == other["pieces"]


def test_a_broken_mod_of_saved_armies_does_not_stop_the_game(client, folder):
    write_pack(folder / "untold-edits", "requires: [untold]", a="teams: [")
    assert client.get("/api/setup?pack=untold").json["armies"]


def test_bots_keep_their_seats_between_the_studio_and_the_terminal(client, tmp_path):
    file = tmp_path / "game.json"
    file.write_bytes(client.get(f"{Seated(client, bots=(None, 'random')).path}/save").data)
    CliRunner().invoke(cli, ["play", str(file)], input="warrior_1b defend 1\nsave " + str(file))
    table = client.post("/api/tables/import", data=file.read_bytes()).json
    assert table["length"] > 1
    assert table["seats"] == [{"name": "Seat 1", "bot": None}, {"name": "Seat 2", "bot": "random"}]

    file.unlink()
    arguments = ["play", "battleboardz", "--first", "1", "--bots", "search:50"]
    CliRunner().invoke(cli, arguments, input=f"save {file}")
    seats = client.post("/api/tables/import", data=file.read_bytes()).json["seats"]
    assert seats == [{"name": "Team 1", "bot": None}, {"name": "Team 2", "bot": "search"}]


def test_a_scenario_from_a_saved_game_finds_the_users_own_mod(client, folder, tmp_path, monkeypatch):
    write_pack(
        folder / "mods" / "sturdy", "requires: [battleboardz]", a="patch: {classes: {warrior: {stats: {hp: 7}}}}"
    )
    seated = Seated(client, "pack=battleboardz&mod=sturdy")
    seated.post("actions", action=MOVE)
    (folder / "game.json").write_bytes(client.get(f"{seated.path}/save").data)
    opened = client.post("/api/tables/import", data=(folder / "game.json").read_bytes()).json["id"]
    exported = client.get(f"/api/tables/{opened}/scenario?step=0&actions=1").json["text"]
    assert str(tmp_path) not in exported
    (tmp_path / "studio.yaml").write_text(exported)
    monkeypatch.chdir(folder)
    CliRunner().invoke(cli, ["replay", "game.json"], input="end\nscenario terminal.yaml")
    assert 'mods: ["./mods/sturdy"]' in (folder / "terminal.yaml").read_text()
    assert "2 passed, 0 failed" in CliRunner().invoke(cli, ["test", "../studio.yaml", "terminal.yaml"]).stdout

    (folder / "mods" / "sturdy" / "pack.yaml").unlink()
    CliRunner().invoke(cli, ["replay", "game.json"], input="end\nscenario lost.yaml")
    assert "`sturdy` was not found" in (folder / "lost.yaml").read_text()


def test_a_games_book_keeps_the_rules_that_it_was_played_by(client, folder):
    mod = write_pack(folder / "mine", "requires: [battleboardz]", a="patch: {classes: {archer: {name: Bowyer}}}")
    played = client.get(f"{Seated(client, 'pack=mine').path}/entries/classes/archer").json
    (mod / "a.yaml").write_text("patch: {classes: {archer: {name: Fletcher}}}")
    live = client.get("/api/packs/mine/entries/classes/archer").json
    then, now = (client.get(entry["url"].partition("#")[0]).text for entry in (played, live))
    assert ("Bowyer" in then, "Fletcher" in then, "Bowyer" in now, "Fletcher" in now) == (True, False, False, True)


def test_a_team_over_its_total_cannot_start(client, tmp_path):
    army = client.get("/api/setup?pack=untold").json["armies"][0]
    seats = [{"name": "A", "bot": None}] * 2
    asked = {"options": {}, "teams": 2, "first": None, "seats": seats, "armies": [army] * 2, "total": army["total"] - 3}
    assert "3 over" in client.post("/api/setup/start?pack=untold", data=json.dumps(asked)).json["error"]
    assert saves(tmp_path) == {}


def test_players_are_not_shown_an_authors_comments(client, folder):
    mod = "patch: {spells: {bolt: {details: {Rarity: Rare <!-- too strong -->}}}}"
    write_game(folder)
    write_pack(folder / "rarities", "requires: [../duel]\ndescription: Rarities. <!-- unfinished -->", rules=mod)
    assert Seated(client, "pack=rarities").table["cards"]["bolt"]["text"].endswith(" Rarity: Rare")
    assert "Rarities." in [pack["description"] for pack in client.get("/api/packs").json["packs"]]
