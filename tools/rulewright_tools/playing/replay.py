"""`rulewright replay`: steps through a saved game."""

from pathlib import Path

import click

from rulewright.api.saves import SavedGame, Seat, read_save
from rulewright_tools.cli.output import counted, say
from rulewright_tools.playing.console import Command, Console, count, narrate
from rulewright_tools.playing.drafting import NotUnderstood
from rulewright_tools.playing.drawing import draw
from rulewright_tools.playing.table import TerminalTable
from rulewright_tools.secrecy import seen_by


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--all", "whole", is_flag=True, help="Print the whole game and its last position, and stop.")
@click.option("--as", "team", type=click.IntRange(1), metavar="TEAM", help="Show only what this team saw.")
def replay(file: Path, whole: bool, team: int | None) -> None:
    """Step through a saved game, under the rules that it was played with."""
    saved = read_save(file)
    packs = ", ".join(f"{pack.name} {pack.version}".strip() for pack in saved.game.content.packs)
    say(f"{packs}: {counted(saved.length, 'action')}.", bold=True)
    if whole:
        shown = seen_by(saved.played, team)
        narrate(shown.log())
        draw(shown)
    else:
        _Viewer(saved, team).view()


class _Viewer(Console):
    introduction = "Press Enter for the next action. Other commands:"

    def __init__(self, saved: SavedGame, team: int | None) -> None:
        super().__init__(saved.match(0))
        self.saved, self.viewer = saved, team
        self.commands = {
            "next": Command(self._next, "[N]", "go forward by one action, or N"),
            "back": Command(lambda rest: self._go(self.seen - count(rest)), "[N]", "go back by one action, or N"),
            "goto": Command(lambda rest: self._go(count(rest, 0)), "N", "go to just after action N; 0 is the start"),
            "end": Command(lambda _: self._go(saved.length), "", "go to the end"),
            "play": Command(self._play, "", "play on from here, taking every side"),
            **self.commands,
        }

    @property
    def seen(self) -> int:
        return len(self.match.history)

    def view(self) -> None:
        self._go(0)
        say("Press Enter for the next action, or type `help`.")
        while self.open:
            self.obey_next_line()

    def otherwise(self, line: str) -> None:
        if line:
            super().otherwise(line)
        self._next("")

    def _next(self, rest: str) -> None:
        if self.seen == self.saved.length:
            raise NotUnderstood("That was the last action. Type `back`, `play` or `quit`.")
        self._go(self.seen + count(rest), told_from=self.seen + 1)

    def _go(self, step: int, told_from: int | None = None) -> None:
        step = min(max(step, 0), self.saved.length)
        self.match = self.saved.match(step)
        narrate(
            event
            for event in seen_by(self.saved.played, self.viewer).log()
            if (told_from or step) <= event.step <= step
        )
        draw(self.shown)
        say(f"After action {step} of {self.saved.length}.")

    def _play(self, _: str) -> None:
        TerminalTable(self.match, [Seat(seat.name) for seat in self.saved.seats]).play()
        self.open = False
