"""How quickly a real studio answers each of its requests, the first time that it is asked."""

import io
import json
import re
import time
from base64 import b64encode
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit
from zipfile import ZipFile, ZipInfo

from tests.benchmarks.large_inputs import played, write_heirs, write_large_mod, write_wide_mod
from tests.benchmarks.timing import table
from tests.studio.helpers import RunningStudio

import rulewright
from rulewright.board.maps import LARGEST_SIDE
from rulewright.play.bots import choose
from rulewright.play.saves import save_text

PEOPLE = [{"name": name, "bot": None} for name in ("One", "Two")]
BOTS = [{"name": name, "bot": "greedy"} for name in ("One", "Two")]
BOT_PACE = 0.65
"""Seconds that the page waits before it asks for a bot's action."""


class Visit:
    """Asks what the page asks. `post` gives the body of a request, and `name` the row for its time."""

    def __init__(self, port, pack):
        self.connection, self.pack = HTTPConnection("127.0.0.1", port), pack
        self.seconds, self.asked, self.headers = {}, [], {"Content-Type": "application/json"}
        self.headers["X-Studio-Token"] = self.ask("token", "/api/token")["token"]

    def ask(self, name, path, post=None, method="POST", statuses=(200,)):
        method, body = (
            "GET" if post is None else method,
            post if isinstance(post, str | bytes | None) else json.dumps(post),
        )
        began = time.perf_counter()
        self.connection.request(method, f"{path}{'&' if '?' in path else '?'}pack={self.pack}", body, self.headers)
        response = self.connection.getresponse()
        answer = response.read()
        self.seconds.setdefault(name, time.perf_counter() - began)
        self.asked.append((urlsplit(path).path, method))
        if response.status not in statuses or answer.startswith(b'{"rejected"'):
            raise SystemExit(f"{path} failed: {answer[:2000]}")
        return json.loads(answer) if response.getheader("Content-Type") == "application/json" else answer

    def open(self):
        self.ask("the page", "/")
        self.ask("a script", "/static/shell/main.js")
        self.ask("a font", "/book-assets/fonts/AlegreyaSans-Bold.ttf")
        self.ask("options: write", "/api/preferences", self.ask("options: read", "/api/preferences"), "PUT")
        self.ask("list the packs", "/api/packs")
        zipped = io.BytesIO()
        with ZipFile(zipped, "w") as archive:
            archive.writestr(ZipInfo("pack.yaml"), "id: sent\nrequires: [untold]")
        self.ask("add a zipped mod", "/api/packs/zip?name=sent.zip", zipped.getvalue())
        self.ask("a cover, which loads the pack", f"/api/packs/{self.pack}/cover.svg")

    def set_up(self, match):
        game = {"options": match.position.options, "teams": 2}
        plan = {"sameTotal": True, "sameClasses": True, "symmetry": "none", "totals": [8, 8], "counts": None}
        custom = {**game, "plan": {**plan, "placed": [], "first": 1}, "placing": True, "fill": [1, 2]}
        army = {"name": "Band", "pieces": [{"class": "knight", "at": "a1", "cards": [], "lists": {}, "stats": {}}]}
        self.ask("setup: describe", "/api/setup")
        template = self.ask("setup: quick", "/api/setup/quick", {**game, "like": None})["template"]
        self.ask("setup: place 16 pieces", "/api/setup/custom", custom)
        self.ask("setup: weigh armies", "/api/setup/armies", {**game, "armies": [army, army], "total": None})
        self.ask("setup: start", "/api/setup/start", {**game, "template": template, "first": 1, "seats": PEOPLE})
        return {**game, "army": army, "total": None, "replace": True}

    def play(self, match):
        shown = self.ask("play: open a save", "/api/tables/import", save_text(match))
        path, middle, action = f"/api/tables/{shown['id']}", shown["length"] // 2, choose(match, "greedy")
        whole = {"piece": action.piece, "do": action.do, "choices": dict(action.choices)}
        self.ask("play: show", path)
        self.ask("play: an entry", f"{path}/entries/classes/knight")
        self.ask("play: next question", f"{path}/ask", {"revision": 1, "action": {**whole, "choices": {}}})
        self.ask("play: odds", f"{path}/ask", {"revision": 1, "action": whole})
        self.ask("play: act", f"{path}/actions", {"revision": 1, "action": whole})
        self.ask("play: undo", f"{path}/undo", {"revision": 2})
        self.ask("play: a step of the replay", f"{path}?step={middle}")
        self.ask("play: write a scenario", f"{path}/scenario?step={middle}&actions=4")
        self.ask("play: download", f"{path}/save")
        branch = self.ask("play: branch", f"{path}/branch", {"step": middle, "seats": BOTS})["id"]
        self.ask("play: show", f"/api/tables/{branch}")
        time.sleep(BOT_PACE)
        self.ask("play: a bot's first action", f"/api/tables/{branch}/bot", {"revision": 1})
        self.ask("play: a bot's next action", f"/api/tables/{branch}/bot", {"revision": 2})
        self.ask("play: list games", "/api/tables")
        self.ask("play: delete", f"/api/tables/{branch}", {}, "DELETE")

    def edit(self):
        for name in ("overview", "revision", "standing", "schema", "table/classes", "files"):
            self.ask(f"edit: {name}", f"/api/design/{name}")
        cell = {"kind": "classes", "id": "knight", "column": "stats.hp"}
        was = self.ask("edit: a definition", "/api/design/definition/classes/knight")["value"]
        self.ask("edit: a first cell", "/api/design/cell", {**cell, "was": str(was["stats"]["hp"]), "text": "771"})
        self.ask("edit: foretell a cell", "/api/design/forecast/classes/knight?column=stats.hp&text=772")
        saved = self.ask("edit: another cell", "/api/design/cell", {**cell, "was": "771", "text": "772"})["definition"]
        changed = {"was": saved["value"], "value": {**saved["value"], "name": "Rider"}}
        self.ask("edit: a form", "/api/design/definition", {**cell, **changed})
        self.ask("edit: start a class", "/api/design/new", {"kind": "classes", "name": "Squire", "answers": {}})
        self.ask("edit: undo", "/api/design/undo", {})
        self.ask("edit: overview after undo", "/api/design/overview")
        file = self.ask("edit: read a file", f"/api/design/file?key={saved['file']}")
        typed = {**file, "key": saved["file"], "text": file["text"].replace("772", "773"), "save": True}
        self.ask("edit: save a file", "/api/design/file", typed)
        for name in ("changes", "what-changed.md", "definitions.xlsx"):
            self.ask(f"edit: {name}", f"/api/design/{name}")
        self.invent()
        self.delete()
        self.present()
        self.fix()

    def invent(self):
        spell = {"kind": "spells", "id": "novelty"}
        new = self.ask("edit: start a spell", "/api/design/new", {**spell, "name": "Novelty", "answers": {}})
        spell["value"] = new["value"]
        self.ask("edit: a form", "/api/design/definition", {**spell, "was": None})
        self.ask("edit: a sentence", "/api/design/sentence", spell)
        self.ask("edit: list effects", "/api/design/menu", {**spell, "asks": "effect", "steps": ["do"], "isKey": False})
        trial = {**spell, "user": "", "other": "", "enemyAt": "", "aim": "", "seed": 0}
        self.ask("edit: try a spell", "/api/design/trial", trial)
        (warning,) = self.ask("edit: warnings", "/api/design/warnings/spells/novelty")["warnings"]
        fix = {**spell, "text": warning["text"], "label": "Give it to Mage"}
        self.ask("edit: fix a warning", "/api/design/fix-warning", fix)
        self.ask("edit: keep a trial", "/api/design/keep-trial", trial)

    def fix(self):
        stat = {"kind": "stats", "was": None, "value": {"is": "number"}}
        added = self.ask("edit: a stat that no class has", "/api/design/definition", {**stat, "id": "luck"})
        problem = added["overview"]["errors"][0]
        self.ask("edit: one fix", "/api/design/fix", {"key": problem["key"], "label": problem["fixes"][0]})
        self.ask("edit: a stat that no class has", "/api/design/definition", {**stat, "id": "pluck"})
        self.ask("edit: fix all", "/api/design/fix-all", {"group": problem["group"]})

    def present(self):
        spell = {"kind": "spells", "id": "heal"}
        was = self.ask("edit: a definition", "/api/design/definition/spells/heal")["value"]
        worded = {**spell, "was": was, "value": {**was, "text": "Mend a wound."}}
        shown = self.ask("edit: own wording", "/api/design/definition", worded)["definition"]["wording"]
        self.ask("edit: approve", "/api/design/approve", {**spell, "generated": shown["generated"]})
        drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4" fill="red"/></svg>'
        self.ask("edit: add a picture", "/api/design/picture/spells/heal/art", drawing)

    def read(self):
        address = self.ask("rulebook: build", "/api/design/book")["address"]
        self.ask("rulebook: a page", f"{address}index.html")
        self.ask("rulebook: zip", f"{address}rulebook.zip")
        if self.pack == "battleboardz":  # At size, the group `scaling` times the same work.
            self.ask("rulebook: PDF", f"{address}rulebook.pdf")

    def balance(self):
        path = "/api/design/balance"
        lineup = {"template": self.ask("balance: choices", path)["template"], "armies": []}
        study = {"swaps": {}, "compare": False, "bot": "greedy", "games": 20, "seed": 1, "strength": False}
        self.ask("balance: line-up", f"{path}/lineup", lineup)
        self.run_lab("playtest", "a playtest of 1 s", lineup | {"seed": 1, "seconds": 1})
        path = self.run_lab("start", "20 games", lineup | study)
        self.ask("balance: report", f"{path}/report.html")
        self.ask("balance: a game", f"{path}/games/1")
        self.ask("balance: cancel", f"{path}/cancel", {})

    def run_lab(self, job, name, asked):
        began, path = time.perf_counter(), "/api/design/balance"
        path += "/runs/" + self.ask(f"balance: {job}", f"{path}/{job}", asked)["id"]
        while self.ask("balance: status", path)["running"]:
            time.sleep(0.05)
        self.seconds[f"balance: {name}, start to end"] = time.perf_counter() - began
        return path

    def delete(self):
        self.ask("edit: list uses", "/api/design/uses/spells/novelty")
        self.ask("edit: delete with uses", "/api/design/delete-with-uses", {"kind": "spells", "id": "novelty"})

    def other_games(self, with_cards="sigils", with_prices="untold", side=20, units=200):
        """The requests that need cards, terrain, prices or a game of one's own."""
        self.pack = with_cards
        self.ask("a cover of a card game", f"/api/packs/{self.pack}/cover.svg")
        self.ask("setup: list the cards", "/api/setup")
        deck = rulewright.load("sigils").rules.decks.popitem()[1]
        game, cards = {"options": {}, "teams": 2}, {card.id: count for card, count in deck.cards.items()}
        self.ask("setup: check a deck", "/api/setup/deck", {**game, "cards": cards})
        named = {**game, "deck": {"name": "Mine", "cards": cards}, "replace": True}
        self.ask("setup: save a deck", "/api/setup/save-deck", named)
        self.pack = "marchlands"
        self.ask("a cover of a game with terrain", f"/api/packs/{self.pack}/cover.svg")
        self.ask("edit: a map to paint", "/api/design/canvas", {"columns": side, "rows": side, "pieces": {}})
        self.pack = with_prices
        self.ask("a cover of a game with prices", f"/api/packs/{self.pack}/cover.svg")
        path = self.run_lab("prices", "prices from 4 games", {"template": "", "armies": [], "seed": 1, "priceGames": 4})
        self.ask("balance: write prices", f"{path}/mod", {}, statuses=(200, 404))  # so few games may suggest none
        rows = "Name,Health,Attack\n" + "".join(f"Unit {n},{5 + n % 9},{1 + n % 4}\n" for n in range(units))
        sheet = {"files": [{"name": "units.csv", "data": b64encode(rows.encode()).decode()}], "rows": "", "columns": {}}
        self.ask("new game: read a sheet", "/api/new-game/reading", sheet)
        self.pack = self.ask("new game: create", "/api/new-game", {**sheet, "name": "Mine", "way": "sheet"})["pack"]
        self.ask("edit: import again", "/api/design/sheet", {**sheet, "overwrite": False, "write": True})
        self.ask("edit: empty What changed", "/api/design/start-afresh", {})


def visit(port, key, match):
    tour = Visit(port, key)
    tour.open()
    army = tour.set_up(match)
    tour.play(match)
    tour.edit()
    tour.read()
    tour.balance()
    tour.ask("setup: save an army", "/api/setup/save-army", army)
    tour.other_games()
    return tour


def _visit_large_games(port):
    tour = Visit(port, "cards")
    tour.other_games("cards", "powers", LARGEST_SIDE, 2_000)
    return tour


def _column(folder, visiting, *arguments):
    began = time.perf_counter()
    studio = RunningStudio(folder, folder / ".home")
    try:
        seconds = {"`rulewright studio`, until it listens": time.perf_counter() - began}
        seconds |= visiting(studio.port, *arguments).seconds
        kilobytes = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{studio.process.pid}/status").read_text())[1]
    finally:
        studio.stop()
    return {**seconds, "the server's peak memory": f"{int(kilobytes) / 1024:.0f} MB"}


def studio_requests(folder, seed):
    (folder / "studio").mkdir()
    columns = {
        "BattleBoardz": _column(
            folder / "studio", visit, "battleboardz", played(rulewright.load("battleboardz"), None, 100, seed)
        )
    }
    for size in (1_000, 10_000):
        write_large_mod(mod := folder / f"studio_{size}" / "large", size, seed)
        columns[f"{size:,} definitions"] = _column(
            mod.parent, visit, "large", played(rulewright.load(mod), None, 100, seed)
        )
    mod = write_wide_mod(folder / "studio_wide" / "wide", 26, 100, seed)
    columns["26x26, 2,000 actions in"] = _column(
        mod.parent, visit, "wide", played(rulewright.load(mod), "wide", 2_000, seed)
    )
    table("request", columns)


def large_games_in_the_studio(folder, seed):
    write_heirs(folder / "games" / "cards", "sigils", "piece", 2_000, seed)
    write_heirs(folder / "games" / "powers", "untold", "ability", 1_000, seed)
    table("request", {"2,000 cards or rows, 1,000 powers, 64x64": _column(folder / "games", _visit_large_games)})
