"""Keeps other web sites out of a server that can read and write the user's files."""

import secrets
from http import HTTPStatus

from flask import Flask, Response, jsonify, request

from rulewright_tools.studio.refusals import Refusal

LOOPBACK = "127.0.0.1"
TOKEN_HEADER = "X-Studio-Token"
_OWN_NAMES = (LOOPBACK, "localhost")
_READING = ("GET", "HEAD")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def guard(app: Flask) -> None:
    """Answer only to our own address, and change things only for a page that has read our token."""
    token = secrets.token_urlsafe()

    @app.before_request
    def admit() -> None:
        # A foreign name that resolves to this machine is how a web site reaches a local server.
        if request.headers.get("Host", "").partition(":")[0].lower() not in _OWN_NAMES:
            raise Refusal(f"The studio answers only at {LOOPBACK} and localhost.", HTTPStatus.FORBIDDEN, "host")
        # Browsers leave Origin off images and frames, but say where those come from. A link to the front page is fine.
        foreign = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site") and request.path != "/"
        if foreign or request.origin not in (None, f"http://{request.host}"):
            raise Refusal("The studio answers only to its own page.", HTTPStatus.FORBIDDEN, "origin")
        offered = request.headers.get(TOKEN_HEADER, "")
        if request.method not in _READING and not secrets.compare_digest(offered.encode(), token.encode()):
            raise Refusal("This page is out of date. Reload it.", HTTPStatus.FORBIDDEN, "token")

    @app.after_request
    def add_headers(response: Response) -> Response:
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        return response

    @app.get("/api/token")
    def read_token() -> Response:
        return jsonify(token=token)
