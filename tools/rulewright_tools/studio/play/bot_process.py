"""Bots think in a process of their own: compiled code holds the interpreter's lock, and would stall every request."""

import multiprocessing
import signal
import threading
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from multiprocessing.connection import Connection
from pathlib import Path

from rulewright.api.bots import choose
from rulewright.api.errors import RulewrightError
from rulewright.api.play import Action, Match
from rulewright.api.saves import read_save, rewind
from rulewright_tools.studio.refusals import Refusal

Steps = list[tuple[Action, dict[str, list[int]]]]


class BotProcess:
    """It uses no pool, because a pool would make Ctrl-C wait for the bot."""

    def __init__(self) -> None:
        self._worker: Connection | None = None
        self._lock = threading.Lock()

    def choose(self, save: Path, steps: Steps, bot: str) -> Action:
        """The bot's action in a saved game, after these actions with these rolls."""
        with self._lock:
            worker = self._started()
            try:
                worker.send((save, steps, bot))
                answer: Action | str = worker.recv()
            except (EOFError, OSError):
                self._worker, answer = None, "its process stopped. Press Resume to start another"
        if isinstance(answer, str):
            raise Refusal(f"The bot cannot play: {answer}.", HTTPStatus.UNPROCESSABLE_ENTITY)
        return answer

    def prepare(self, save: Path) -> None:
        """Has the worker start and read a game's rules while the player looks at the board. It does not wait."""
        if self._lock.acquire(blocking=False):
            try:
                with suppress(OSError):  # The next choice reports a worker that has stopped.
                    self._started().send((save, [], None))
            finally:
                self._lock.release()

    def _started(self) -> Connection:
        if self._worker is None:
            context = multiprocessing.get_context("spawn")
            self._worker, theirs = context.Pipe()
            context.Process(target=_work, args=[theirs], daemon=True).start()
            theirs.close()
        return self._worker


class _Follower:
    """The worker's copy of a match. It reads the rules once, and then takes only the actions that it has not seen."""

    def __init__(self, save: Path) -> None:
        self.match = rewind(read_save(save).played, 0)
        self.steps: Steps = []

    def after(self, steps: Steps) -> Match:
        if steps[: len(self.steps)] != self.steps:
            self.match, self.steps = rewind(self.match, 0), []
        for step in steps[len(self.steps) :]:
            self.match.apply(*step)
            self.steps.append(step)
        return self.match


_follower = lru_cache(maxsize=4)(_Follower)


def _work(server: Connection) -> None:
    """Ends when the server does, however that happens. Ctrl-C is left to the server."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, ConnectionError):
        while True:
            save, steps, bot = server.recv()
            answer: Action | str | None
            try:
                follower = _follower(save)
                answer = bot and choose(follower.after(steps), bot)
            except RulewrightError as error:
                answer = str(error).removesuffix(".")
            if bot:
                server.send(answer)
