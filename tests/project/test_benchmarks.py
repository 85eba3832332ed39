"""The benchmarks leave nothing out."""

from tests.benchmarks import commands, studio
from tests.benchmarks.large_inputs import played
from tests.studio.helpers import RunningStudio

import rulewright
from rulewright_tools.cli.commands import COMMANDS
from rulewright_tools.studio.app import create_app
from rulewright_tools.studio.loading.workspace import Workspace


def test_every_command_is_timed():
    timed = {words.split()[0] for words in (*commands.ON_SHIPPED_GAMES.splitlines(), *commands.COMMANDS)}
    assert COMMANDS.keys() - timed == {"studio", "lsp"}  # servers, which have groups of their own


def test_every_request_of_the_studio_is_timed(tmp_path):
    running = RunningStudio(tmp_path, tmp_path / ".home")
    try:
        asked = studio.visit(running.port, "battleboardz", played(rulewright.load("battleboardz"), None, 10, 1)).asked
    finally:
        running.stop()
    app = create_app(Workspace(tmp_path), tmp_path / ".home")
    assert {app.url_map.bind("").match(*request)[0] for request in asked} == app.view_functions.keys()
