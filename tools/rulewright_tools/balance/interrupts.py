"""Keeping Ctrl-C from worker processes, which would each print a traceback."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def interrupts_deferred() -> Iterator[None]:
    """A process that is started in here is deaf to Ctrl-C. One pressed meanwhile takes effect afterwards."""
    pressed: list[int] = []
    with ExitStack() as undo:
        if threading.current_thread() is threading.main_thread():
            usual = signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
            undo.callback(signal.signal, signal.SIGINT, usual)
        # A child inherits these settings, and not the handler.
        if sys.platform == "win32":
            from ctypes import windll

            windll.kernel32.SetConsoleCtrlHandler(None, True)
            undo.callback(windll.kernel32.SetConsoleCtrlHandler, None, False)
        else:
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        yield
    if pressed:
        signal.raise_signal(signal.SIGINT)
