import signal
import subprocess
import sys
from queue import Queue
from threading import Thread

import pytest
from click.testing import CliRunner
from tests.packs.helpers import write_pack

from rulewright_tools.cli.commands import COMMANDS
from rulewright_tools.cli.main import cli, is_compiled


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_is_listed_and_has_help(command):
    assert f"\n  {command} " in CliRunner().invoke(cli, ["--help"]).stdout
    assert CliRunner().invoke(cli, [command, "--help"]).stdout.startswith("Usage:")


def test_help_imports_no_engine_and_no_tool():
    program = (
        "import sys; from rulewright_tools.cli.main import cli; cli(['-h'], standalone_mode=False); print(*sys.modules)"
    )
    modules = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert {"rulewright.language", "jinja2", "jsonschema", "flask", "rich"}.isdisjoint(modules)


def test_the_version_says_how_the_interpreter_runs():
    from rulewright.machine.core import state

    assert is_compiled() == (not state.__file__.endswith(".py"))
    assert ("(compiled" in CliRunner().invoke(cli, ["--version"]).stdout) == is_compiled()


def test_a_fault_in_the_product_is_a_message_and_not_a_traceback(monkeypatch):
    monkeypatch.delenv("RULEWRIGHT_DEBUG", raising=False)
    monkeypatch.setattr("rulewright_tools.authoring.show.find_problems", lambda *_, **__: 1 / 0)
    result = CliRunner().invoke(cli, ["show", "breakthrough"], catch_exceptions=False)
    assert result.exit_code == 1
    assert result.stderr.startswith("internal error: ZeroDivisionError")


def test_watching_checks_again_at_each_save_and_follows_newly_required_packs(tmp_path):
    mod = write_pack(tmp_path / "mod", "requires: [breakthrough]")
    other = write_pack(tmp_path / "other", "requires: [breakthrough]")
    command = [sys.executable, "-u", "-m", "rulewright_tools.cli", "check", mod, "--watch"]
    # A shell starts its background jobs deaf to Ctrl+C, and they would pass that on.
    hear = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, preexec_fn=hear)
    lines = Queue()
    Thread(target=lambda: list(map(lines.put, process.stdout)), daemon=True).start()

    def await_line(words):
        while words not in lines.get(timeout=60):
            pass

    try:
        await_line("No problems")
        (mod / "rules.yaml").write_text("mp: -")
        await_line("needs-quotes")
        for name in ("art.webp", "face.ttf"):
            (mod / name).touch()
            await_line("needs-quotes")
        write_pack(mod, "requires: [other]", rules="")
        await_line("+ other")
        (other / "rules.yaml").write_text("a:\n\tb: 1")
        await_line("tab-indent")
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 0
    finally:
        process.kill()


def test_help_is_a_command_too():
    run = CliRunner().invoke
    assert run(cli, ["help"]).stdout == run(cli, ["--help"]).stdout
    assert run(cli, ["help", "sheet", "export"]).stdout == run(cli, ["sheet", "export", "--help"]).stdout


@pytest.mark.parametrize(("typed", "words"), [("simulate", "`sim`?"), ("chekc", "`check`?"), ("zzz", "book, check")])
def test_an_unknown_command_leads_to_the_one_that_was_meant(typed, words):
    result = CliRunner().invoke(cli, [typed, "breakthrough"])
    assert (result.exit_code, words in result.stderr) == (2, True)


def test_show_alone_lists_the_shipped_packs():
    listed = [line.split()[0] for line in CliRunner().invoke(cli, ["show"]).stdout.splitlines()]
    assert {"breakthrough", "necromancer"} <= set(listed)
