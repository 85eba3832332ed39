"""Listening on the loopback address."""

import errno
import logging
import multiprocessing
import signal
import socket

from flask import Flask
from waitress.server import create_server

from rulewright_tools.studio.guards import LOOPBACK

USUAL_PORT = 8750
LARGEST_REQUEST = 64 * 2**20


class Server:
    """A bound server. With no port asked for it takes the usual one, or any free one when that is busy."""

    def __init__(self, app: Flask, port: int | None = None) -> None:
        self.listener = _listen(port)
        self.port: int = self.listener.getsockname()[1]
        self.address = f"http://{LOOPBACK}:{self.port}/"
        # A page asks for its modules all at once, and a short queue is not worth a warning.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._server = create_server(app, sockets=[self.listener], threads=8, max_request_body_size=LARGEST_REQUEST)

    def run(self) -> None:
        """Serve until Ctrl-C."""
        signal.signal(signal.SIGINT, _stop)
        self._server.run()

    def close(self) -> None:
        self._server.close()


def _stop(*_: object) -> None:
    """Waitress waits for the requests in hand, so the workers that they wait for end first."""
    logging.getLogger("waitress").setLevel(logging.CRITICAL)
    for worker in multiprocessing.active_children():
        worker.terminate()
    raise KeyboardInterrupt


def _listen(port: int | None) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None and error.errno == errno.EADDRINUSE:
            return socket.create_server((LOOPBACK, 0))
        raise
