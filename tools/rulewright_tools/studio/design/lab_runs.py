"""The lab's runs in the studio. Each has a thread and an id of its own, so that tabs do not disturb each other."""

import secrets
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

import rulewright
from rulewright.api.errors import RulewrightError
from rulewright.api.play import Match
from rulewright.api.progress import watching
from rulewright_tools.balance.reports.document import Report
from rulewright_tools.balance.workers import Lab, Progress
from rulewright_tools.studio.refusals import Json

MOST_RUNNING = 4
MOST_KEPT = 24


@dataclass(frozen=True)
class Result:
    data: Json
    report: Report
    finding: Callable[[int], Match]
    """Gives the game that shows a finding, counting from 0."""
    game: Callable[[int], Match] | None = None
    """Gives any game by its number, if they are numbered."""
    write_mod: Callable[[], str] | None = None
    """Writes what it suggests, and says where."""


Work = Callable[[Lab, Progress], Result]


class LabRun:
    def __init__(self, work: Work, game: rulewright.Game, counts_games: bool) -> None:
        """Work that does not count games reports its own progress, in seconds."""
        self.id, self.game, self.counts_games = secrets.token_hex(8), game, counts_games
        self.cancelled = threading.Event()
        self.replaying = threading.Lock()
        self.progress = (0, 1)
        self.is_learning = False
        self.result: Result | None = None
        self.error = ""
        self.last_seen = time.monotonic()
        self.thread = threading.Thread(target=self._do, args=(work,), daemon=True)

    def _do(self, work: Work) -> None:
        try:
            lab = Lab(progress=self._advance if self.counts_games else None, cancel=self.cancelled.is_set)
            with lab, watching(self._learn):
                self.result = work(lab, self._advance)
        except RulewrightError as error:
            self.error = str(error)
        except Exception as error:  # Nobody else could report it from this thread.
            self.error = f"The games could not be played ({type(error).__name__}: {error})."

    def _advance(self, done: int, total: int) -> None:
        self.progress = (done, total)

    def _learn(self, share: float, _effort: int) -> None:
        self.is_learning = share < 1


class Runs:
    def __init__(self) -> None:
        self._runs: dict[str, LabRun] = {}
        self._lock = threading.Lock()

    def start(self, run: LabRun) -> None:
        """Where there are too many, those that no page has asked after for longest give way."""
        with self._lock:
            earlier = sorted(self._runs.values(), key=lambda one: -one.last_seen)
            for old in [one for one in earlier if one.thread.is_alive()][MOST_RUNNING - 1 :]:
                old.cancelled.set()
            self._runs = {
                one.id: one for place, one in enumerate(earlier) if place < MOST_KEPT or one.thread.is_alive()
            }
            self._runs[run.id] = run
            run.thread.start()

    def find(self, name: str) -> LabRun | None:
        if run := self._runs.get(name):
            run.last_seen = time.monotonic()
        return run
