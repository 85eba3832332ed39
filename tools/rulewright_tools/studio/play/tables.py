"""Every game at the studio. Each is a saved game on the disk, so a restart loses nothing."""

import json
import re
import secrets
import threading
from functools import lru_cache
from http import HTTPStatus
from pathlib import Path

from flask import current_app

from rulewright.api.bots import BOTS
from rulewright.api.play import Match
from rulewright.api.saves import SavedGame, Seat, read_save
from rulewright_tools.studio.loading.workspace import Selection
from rulewright_tools.studio.play import requests
from rulewright_tools.studio.play.bot_process import BotProcess
from rulewright_tools.studio.play.table import GameTable
from rulewright_tools.studio.refusals import Json, Refusal

LISTED_AT_A_TIME = 30
_MOST_IN_MEMORY = 16
_ID = re.compile("[0-9a-f]{12}")


class Tables:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.lock = threading.RLock()
        """Even a question writes to a match's registers, so one request at a time may use the tables."""
        self.bots = BotProcess()
        self._open: dict[str, GameTable] = {}

    def new(self, match: Match, seats: list[Seat], origin: Selection | None) -> GameTable:
        table = GameTable(self._file(secrets.token_hex(6)), match, seats, origin, 0)
        table.become(match)
        return self._keep(table)

    def __getitem__(self, name: str) -> GameTable:
        if name in self._open:
            return self._keep(self._open.pop(name))
        saved = read_save(self._existing(name))
        note = _note(saved.extras)
        origin = Selection(note["pack"], tuple(note["mods"])) if note["pack"] else None
        return self._keep(GameTable(self._file(name), saved.match(), seats_of(saved), origin, note["revision"]))

    def delete(self, name: str) -> None:
        self._existing(name).unlink()
        self._open.pop(name, None)

    def listing(self, pages: int) -> Json:
        """The latest first, and how many `more` there are."""
        files = [(file.stat().st_mtime, file) for file in self.folder.glob("*.json") if _ID.fullmatch(file.stem)]
        listed = [_listed(file, played) for played, file in sorted(files, reverse=True)[: pages * LISTED_AT_A_TIME]]
        return {"tables": listed, "more": len(files) - len(listed)}

    def _keep(self, table: GameTable) -> GameTable:
        self._open[table.id] = table
        if len(self._open) > _MOST_IN_MEMORY:
            del self._open[next(iter(self._open))]
        return table

    def _file(self, name: str) -> Path:
        return self.folder / f"{name}.json"

    def _existing(self, name: str) -> Path:
        if not _ID.fullmatch(name) or not self._file(name).is_file():
            raise Refusal("There is no such saved game.", HTTPStatus.NOT_FOUND, "unknown-game")
        return self._file(name)


def tables() -> Tables:
    """Those of the application that is answering."""
    current: Tables = current_app.extensions["tables"]
    return current


def seats_from(asked: list[Json], teams: int) -> list[Seat]:
    if len(asked) != teams or any(seat["bot"] not in (None, *BOTS) for seat in asked):
        raise Refusal(f"This game needs {teams} seats, each for a person or one of the bots: {', '.join(BOTS)}.")
    return [Seat(seat["name"], seat["bot"]) for seat in asked]


def seats_of(saved: SavedGame) -> list[Seat]:
    """Each has a name, and a bot has its usual settings, which are all that the page offers."""
    return [
        Seat(seat.name or saved.game.rules.words.team_called(team), seat.bot and seat.bot.partition(":")[0])
        for team, seat in enumerate(saved.seats, 1)
    ]


def _note(extras: Json) -> Json:
    """What the studio wrote beside a game."""
    if requests.NOTE.is_valid(extras.get("studio")):
        return dict(extras["studio"])
    return {"revision": 0, "pack": None, "mods": [], "title": "A saved game", "summary": "", "over": False}


@lru_cache(maxsize=1000)
def _listed(file: Path, played: float) -> Json:
    try:
        note = _note(dict(json.loads(file.read_bytes())["extras"]))
    except (OSError, ValueError, TypeError, KeyError, RecursionError):
        note = {"title": "A damaged save", "summary": str(file), "over": True, "damaged": True}
    return {**note, "id": file.stem, "played": played}
