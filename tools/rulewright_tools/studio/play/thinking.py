"""Bots think in a process of their own: compiled code holds the interpreter's lock, and would stall every request."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import lru_cache
from http import HTTPStatus
from pathlib import Path

from rulewright.play.action import Action
from rulewright.play.match import Match
from rulewright.play.saves import read_save, rewind
from rulewright_tools.studio.refusals import Refusal

BOTS = ("random",)
Steps = list[tuple[Action, dict[str, list[int]]]]


class Thinker:
    def __init__(self) -> None:
        self._worker: ProcessPoolExecutor | None = None
        self._lock = threading.Lock()

    def choose(self, save: Path, steps: Steps, bot: str) -> Action:
        """The bot's action in a saved game, after these actions with these rolls."""
        with self._lock:
            self._worker = self._worker or ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _follow_parent)
            try:
                return self._worker.submit(_choose, save, steps, bot).result()
            except BrokenProcessPool:
                self._worker = None
                message = "The bot stopped unexpectedly. Press Resume to start it again."
                raise Refusal(message, HTTPStatus.SERVICE_UNAVAILABLE) from None


def _follow_parent() -> None:
    """Leave Ctrl-C to the server, and end when it does, however that happens."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()

    def wait() -> None:
        if parent:
            parent.join()
            os._exit(0)

    threading.Thread(target=wait, daemon=True).start()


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


def _choose(save: Path, steps: Steps, bot: str) -> Action:
    import random

    return random.choice(_follower(save).after(steps).legal_actions())
