"""Lets a program show the progress of learning, wherever that comes to be needed."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

FULL_EFFORT = 100
PLAIN_ADVICE = "That takes minutes, as the interpreter is not compiled. Set RULEWRIGHT_EFFORT=5 for a rough, quick job."

Watcher = Callable[[float, int], None]
"""Is told what share is done, from 0 at the start to 1 at the end, and the effort."""


def _is_slow(effort: int) -> bool:
    from rulewright.machine.core import state  # here, since every command imports this file

    return state.__file__.endswith(".py") and effort > FULL_EFFORT // 10


class LearningLine:
    """Shows progress on standard error. A terminal gets one line that counts up and is then wiped. Anything else gets
    the line once or, where learning takes minutes, at each tenth."""

    def __init__(self) -> None:
        self._shown = ""

    def __call__(self, share: float, effort: int) -> None:
        line = "The bots are learning this game" + (f" at {effort}% effort" if effort != FULL_EFFORT else "")
        stream, is_slow = sys.stderr, _is_slow(effort)
        if stream is None:
            return
        if not share and is_slow:
            stream.write(f"{line}. {PLAIN_ADVICE}\n")
        elif not share and not stream.isatty():
            stream.write(f"{line}.\n")
        if stream.isatty():
            text = f"{line}: {int(100 * share)}%" if share < 1 else ""
            stream.write("" if text == self._shown else f"\r{' ' * len(self._shown)}\r{text}")
        else:
            text = f"{line}: {10 * int(10 * share)}%\n" if is_slow and 0.1 <= share < 1 else ""
            stream.write("" if text == self._shown else text)
        self._shown = text
        stream.flush()


_unasked = LearningLine()


def _only_if_slow(share: float, effort: int) -> None:
    if _is_slow(effort):
        _unasked(share, effort)


watcher: ContextVar[Watcher] = ContextVar("watcher", default=_only_if_slow)


@contextmanager
def watching(told: Watcher) -> Iterator[None]:
    """Report any learning that this thread does meanwhile. An error that `told` raises stops the learning."""
    token = watcher.set(told)
    try:
        yield
    finally:
        watcher.reset(token)
