"""Starting the studio as a user does, and judging its pages."""

import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

from flask import Flask
from flask.testing import FlaskClient
from playwright.sync_api import Page
from tests.browser import assert_no_serious_findings


class RunningStudio:
    def __init__(self, folder: Path, home: Path) -> None:
        self.folder = folder
        self.home = home
        self.expected_errors: list[str] = []
        """Parts of console errors that the test causes on purpose, such as "status of 422"."""
        self._start(0)

    def _start(self, port: int) -> None:
        command = [sys.executable, "-m", "rulewright_tools.cli", "studio", "--no-browser", "--port", str(port)]
        environment = {**os.environ, "RULEWRIGHT_HOME": str(self.home), "RULEWRIGHT_DEBUG": "1"}
        self.process = subprocess.Popen(command, cwd=self.folder, env=environment, stdout=subprocess.PIPE, text=True)
        self.address = self.process.stdout.readline().strip()
        self.port = urlsplit(self.address).port

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait()
        self.process.stdout.close()

    def restart(self) -> None:
        self.stop()
        self._start(self.port)


def client_for(app: Flask) -> FlaskClient:
    """A client that sends the token, as the studio's own page does."""
    client = app.test_client()
    client.environ_base["HTTP_X_STUDIO_TOKEN"] = client.get("/api/token").json["token"]
    return client


def assert_accessible(page: Page) -> None:
    """No serious axe-core finding, and nothing that needs sideways scrolling."""
    assert_no_serious_findings(page)
    assert page.evaluate("document.getElementById('view').scrollWidth <= innerWidth")


def expect_notice(page: Page, words: str) -> None:
    """A banner or toast with these words has been shown, even if it has gone again."""
    page.wait_for_function("(words) => window.passing.some((text) => text.includes(words))", arg=words)
