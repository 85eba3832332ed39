"""Lets a program show the progress of learning, wherever that comes to be needed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Watcher = Callable[[float, int], None]
"""Is told what share is done, from 0 at the start to 1 at the end, and the effort."""

watcher: ContextVar[Watcher] = ContextVar("watcher", default=lambda _share, _effort: None)


@contextmanager
def watching(told: Watcher) -> Iterator[None]:
    """Report any learning that this thread does meanwhile. An error that `told` raises stops the learning."""
    token = watcher.set(told)
    try:
        yield
    finally:
        watcher.reset(token)
