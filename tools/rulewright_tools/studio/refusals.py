"""How the server says no: every failure reaches the page as JSON with a sentence for the user."""

import os
from http import HTTPStatus
from typing import Any

from flask import Flask, Response, jsonify
from werkzeug.exceptions import HTTPException

from rulewright.api.errors import ContentError, RulewrightError, short_path

Json = dict[str, Any]


class Refusal(RulewrightError):
    """A request that will not be carried out. It has changed nothing."""

    def __init__(
        self, message: str, status: int = HTTPStatus.BAD_REQUEST, code: str = "refused", *, current: object = None
    ) -> None:
        """`current` is what the server has, for a change that was based on something else."""
        super().__init__(message)
        self.status = status
        self.code = code
        self.current = current


def answer_failures(app: Flask) -> None:
    @app.errorhandler(Refusal)
    def refused(error: Refusal) -> tuple[Response, int]:
        return jsonify(error=str(error), code=error.code, current=error.current), error.status

    @app.errorhandler(ContentError)
    def broken_content(error: ContentError) -> tuple[Response, int]:
        problems = [diagnostic.to_data() for diagnostic in error.diagnostics]
        answer = jsonify(error="This pack has problems to fix first.", code="content", problems=problems)
        return answer, HTTPStatus.UNPROCESSABLE_ENTITY

    @app.errorhandler(RulewrightError)
    def against_the_rules(error: RulewrightError) -> tuple[Response, int]:
        return jsonify(error=str(error), code="refused"), HTTPStatus.UNPROCESSABLE_ENTITY

    @app.errorhandler(OSError)
    def disk_refused(error: OSError) -> tuple[Response, int]:
        file = short_path(str(error.filename)) if error.filename else "A file"
        return jsonify(error=f"{file} could not be used: {error.strerror}.", code="disk"), HTTPStatus.CONFLICT

    @app.errorhandler(HTTPException)
    def bad_http(error: HTTPException) -> tuple[Response, int]:
        return jsonify(error=error.description, code="http"), error.code or HTTPStatus.BAD_REQUEST

    @app.errorhandler(Exception)
    def unexpected(error: Exception) -> tuple[Response, int]:
        if os.environ.get("RULEWRIGHT_DEBUG"):
            app.logger.error("A request failed", exc_info=error)
        message = f"The studio could not do that ({type(error).__name__}: {error})."
        return jsonify(error=message, code="internal"), HTTPStatus.INTERNAL_SERVER_ERROR
