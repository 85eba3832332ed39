"""What `play` and `replay` share: reading commands from a person or a script, and those that only look."""

import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from importlib import import_module
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import click

from rulewright.api.errors import RulewrightError, quoted
from rulewright.api.files import write_guarded
from rulewright.api.packs import packs_below, shipped_packs
from rulewright.api.play import Event, Match
from rulewright.api.scenarios import scenario_text
from rulewright_tools.cli.main import report
from rulewright_tools.cli.output import safe, say, tell
from rulewright_tools.playing.describing import about
from rulewright_tools.playing.drafting import NotUnderstood
from rulewright_tools.playing.drawing import draw
from rulewright_tools.secrecy import seen_by


class Command(NamedTuple):
    run: Callable[[str], None]
    """Takes the rest of the line."""
    argument: str
    summary: str


class Console:
    introduction = ""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.viewer: int | None = None
        """The team whose view is shown; None shows everything."""
        self.open = True
        self.commands = {
            "board": Command(lambda _: draw(self.shown), "", "draw the board again"),
            "about": Command(self._about, "NAME", "show a piece's stats, or the rules of anything in the game"),
            "log": Command(lambda _: narrate(self.shown.log()), "", "tell everything that has happened"),
            "scenario": Command(self._scenario, "FILE [N]", "write the last N actions, or all, as a scenario"),
            "help": Command(self._help, "", "show this list"),
            "quit": Command(self._quit, "", "stop"),
        }

    @property
    def shown(self) -> Match:
        return seen_by(self.match, self.viewer)

    def obey_next_line(self) -> None:
        """Whatever is wrong with the line is told, and changes nothing. The end of the input closes the console."""
        line = _read_line()
        if line is None:
            self.open = False
        elif not line.startswith("#"):
            try:
                self._obey(line)
            except (RulewrightError, OSError) as error:
                report(error)

    def _obey(self, line: str) -> None:
        word, *rest = line.split(maxsplit=1) or [""]
        command = self.commands.get("help" if word == "?" else word.removeprefix("/").casefold())
        if command and not self.is_game_word(word):
            command.run("".join(rest))
        else:
            self.otherwise(line)

    def is_game_word(self, word: str) -> bool:
        """Whether the game's own meaning of a word comes before a command's. With `/` before it, it never does."""
        return False

    def otherwise(self, line: str) -> None:
        raise NotUnderstood(f"{quoted(line)} is not a command. Type `help` to list them.")

    def _help(self, _: str) -> None:
        say(self.introduction)
        for name, command in self.commands.items():
            say(f"  {f'{name} {command.argument}':<18} {command.summary}")

    def _quit(self, _: str) -> None:
        self.open = False

    def _about(self, name: str) -> None:
        say(about(self.shown, name))

    def _scenario(self, rest: str) -> None:
        name, _, last = rest.rpartition(" ")
        played = len(self.match.history)
        path, start = (file_named(name), played - count(last)) if name and last.isdecimal() else (file_named(rest), 0)
        path = path if path.suffix else path.with_suffix(".yaml")
        known = chain(shipped_packs().values(), packs_below(Path.cwd()), packs_below(path.parent.resolve()))
        write_guarded({path: scenario_text(self.match, path.stem, max(0, start), folder=path.parent, known=known)})
        tell(f"Wrote {path}. Run it with: rulewright test {path}")


def hand_over(name: str) -> bool:
    """Lets a person hide the screen from the next one. Returns false if the input has ended."""
    say(f"Pass the device to {name}{', then press Enter' * sys.stdin.isatty()}.", bold=True)
    return not sys.stdin.isatty() or _read_line() is not None


def narrate(events: Iterable[Event]) -> None:
    for event in events:
        is_heading = event.kind in ("action", "turn", "round", "end")
        say(event.text if is_heading else f"  {event.text}", bold=event.kind in ("action", "end"))


def count(text: str, default: int = 1) -> int:
    if text and not (text.isdecimal() and len(text) < 10):
        raise NotUnderstood(f"{quoted(text)} is not a count of actions.")
    return int(text) if text else default


def file_named(text: str) -> Path:
    """Takes off the quotes that a terminal puts round a path which is dragged into it."""
    path = Path(text.strip().strip("\"'"))
    if not path.name or "\0" in text:
        raise NotUnderstood("Give a file's name after the command.")
    return path.expanduser() if path.parts[0] == "~" else path


def _read_line() -> str | None:
    try:
        if sys.stdin.isatty():
            with suppress(ImportError):
                import_module("readline")  # gives input() line editing and history
            return input("> ").strip()
        line = sys.stdin.buffer.readline().decode("utf-8-sig", "replace")
    except (EOFError, KeyboardInterrupt):
        click.echo()
        return None
    if line:
        click.echo(f"> {safe(line.strip())}")
    return line.strip() if line else None
