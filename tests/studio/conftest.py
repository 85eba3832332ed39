"""A studio in a temporary folder: through Flask's test client, or as the real command in a real browser."""

from collections.abc import Iterator
from pathlib import Path

import pytest
from flask.testing import FlaskClient
from playwright.sync_api import Browser, Page
from tests.browser import PATIENCE
from tests.studio.helpers import RunningStudio, client_for

from rulewright_tools.studio.app import create_app
from rulewright_tools.studio.loading.workspace import Workspace

# A banner or a toast may have gone before a slow test looks, so each is noted as it appears.
_NOTE_PASSING = """
window.passing = [];
new MutationObserver((changes) => {
  for (const node of changes.flatMap((change) => [...change.addedNodes])) {
    if (node.matches?.(".banner, .toast")) window.passing.push(node.textContent);
  }
}).observe(document, { subtree: true, childList: true });
"""


@pytest.fixture
def folder(tmp_path: Path) -> Path:
    """The user's working folder."""
    (tmp_path / "my games").mkdir()
    return tmp_path / "my games"


@pytest.fixture
def client(folder: Path, tmp_path: Path) -> FlaskClient:
    return client_for(create_app(Workspace(folder), tmp_path / "home"))


@pytest.fixture
def studio(folder: Path, tmp_path: Path) -> Iterator[RunningStudio]:
    running = RunningStudio(folder, tmp_path / "home")
    yield running
    running.stop()


@pytest.fixture
def page(chromium: Browser, studio: RunningStudio, request: pytest.FixtureRequest) -> Iterator[Page]:
    """A 1024x768 page whose `goto("/")` is the studio. Any error in its console fails the test."""
    settings = {"viewport": {"width": 1024, "height": 768}, "reduced_motion": "reduce", **getattr(request, "param", {})}
    context = chromium.new_context(base_url=studio.address, **settings)
    context.set_default_timeout(PATIENCE)
    context.add_init_script(_NOTE_PASSING)
    opened = context.new_page()
    errors: list[str] = []
    opened.on("pageerror", lambda error: errors.append(str(error)))
    opened.on("console", lambda message: errors.append(message.text) if message.type == "error" else None)
    yield opened
    context.close()
    assert [error for error in errors if not any(expected in error for expected in studio.expected_errors)] == []
