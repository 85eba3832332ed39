"""`rulewright play`: sets a game up, and hands it to the table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import click

from rulewright.api.bots import BOTS, UnknownBot, read_bot
from rulewright.api.errors import RulewrightError, quoted
from rulewright.api.files import InTheWayError, is_zip
from rulewright.api.packs import YAML_ENDINGS
from rulewright.api.play import Game, Match, SetupError, quick_template
from rulewright.api.saves import Seat, read_save
from rulewright.api.scenarios import first_position
from rulewright_tools.checking import checked_game
from rulewright_tools.cli.options import pack_and_mods
from rulewright_tools.cli.output import command_line, counted, safe, say
from rulewright_tools.playing.table import MOST_TURNS, PERSON, TerminalTable

_FILE = click.Path(dir_okay=False, path_type=Path)


@dataclass(frozen=True)
class _Setup:
    template: str | None = None
    options: Sequence[str] = ()
    pieces: int | None = None
    armies: Sequence[str] = ()
    teams: int | None = None
    scenario: Path | None = None
    first: int | None = None
    seed: int | None = None

    def start(self, game: Game) -> Match:
        if self.scenario:
            if replace(self, scenario=None, seed=None) != _Setup():
                raise click.UsageError("--from gives the whole position, so only --seed can go with it")
            return game.start_from(first_position(game, self.scenario), self.seed)
        if self.template and self.pieces is not None:
            raise click.UsageError("give --template or --pieces, and not both")
        if self.armies and self.teams not in (None, len(self.armies)):
            raise click.UsageError(f"--teams says {self.teams}, and --team names {len(self.armies)} armies")
        if bad := next((option for option in self.options if "=" not in option), None):
            raise click.UsageError(f"write --option as NAME=VALUE, and not as {quoted(bad)}")
        options = {name.strip(): value for name, _, value in (option.partition("=") for option in self.options)}
        try:
            template = self.template if self.pieces is None else quick_template(game, options, self.pieces)
            return game.start(template, self.seed, options, self.armies or self.teams, self.first)
        except SetupError as error:
            raise click.UsageError(safe(str(error))) from None


@click.command()
@pack_and_mods
@click.option(
    "--bots",
    "--players",
    "players",
    metavar="A,B",
    help=f"Who plays each team: {', '.join([PERSON, *BOTS])}. One bot alone plays against you. Default: only people.",
)
@click.option("--template", metavar="ID", help="The starting position.")
@click.option("--option", "options", multiple=True, metavar="NAME=VALUE", help="Set one of the game's options.")
@click.option("--pieces", type=int, metavar="N", help="Use the template with these options and N pieces a team.")
@click.option("--team", "armies", multiple=True, metavar="ARMY", help="A team's army. Give one for each team.")
@click.option("--teams", type=int, metavar="N", help="How many teams play, with any that the rules play.")
@click.option("--from", "scenario", type=_FILE, help="Start from the position of this file's first scenario.")
@click.option("--first", type=int, metavar="TEAM", help="The team that starts.")
@click.option("--seed", type=int, help="Fix the dice and the bots, so that the game can be repeated.")
@click.option("--save", "autosave", type=_FILE, help="Save to this new file after every action.")
@click.option("--max-turns", type=click.IntRange(1), default=MOST_TURNS, help="When a game between bots is stopped.")
def play(
    pack: str, mods: tuple[str, ...], players: str | None, autosave: Path | None, max_turns: int, **given: Any
) -> None:
    """Play in the terminal. Give a saved game as PACK to play on from it.

    Actions and commands are read from standard input, so a game can be scripted. Type `help` to list them.
    """
    setup = _Setup(**given)
    is_save = Path(pack).is_file() and Path(pack).suffix not in YAML_ENDINGS and not is_zip(Path(pack))
    opened = {Path(pack).resolve(): Path(pack).read_bytes()} if is_save else {}
    if is_save:
        if mods or setup != _Setup():
            raise click.UsageError("a saved game has its own rules, position and dice, which cannot be changed")
        saved = read_save(Path(pack))
        match, seats = saved.match(), saved.seats
    else:
        match = setup.start(checked_game(pack, mods))
        seats = [Seat()] * match.position.teams
    if players:
        seats = [
            Seat(seat.name, bot) for seat, bot in zip(seats, _bots(players, len(seats), match.scripted), strict=True)
        ]
    table = TerminalTable(match, seats, autosave, max_turns, opened)
    try:
        table.saver.keep_up(match)
    except InTheWayError as error:
        again = command_line("rulewright", "play", str(autosave), "--save", str(autosave))
        raise RulewrightError(f"{error} If it is a saved game, play on with: {again}") from None
    seed = "" if table.viewer else f", seed {match.seed}"  # which would tell the order of every deck
    say(f"{match.game.content.main.name}{seed}. Type `help` for the commands.", bold=True)
    table.play()


def _bots(players: str, teams: int, scripted: tuple[int, ...]) -> list[str | None]:
    """For every team. `players` leaves out those that the rules play."""
    names = [name.strip().lower() for name in players.split(",")]
    try:
        for name in set(names) - {PERSON}:
            read_bot(name)
    except UnknownBot as error:
        raise click.UsageError(safe(f"{error} For a person, write {PERSON}.")) from None
    played = [team for team in range(1, teams + 1) if team not in scripted]
    if len(names) == 1 < len(played):
        names = [PERSON, *names * (len(played) - 1)]
    if len(names) != len(played):
        besides = " besides those that the rules play" * bool(scripted)
        raise click.UsageError(f"this game has {counted(len(played), 'team')}{besides}, and --bots names {len(names)}")
    bots = {team: name for team, name in zip(played, names, strict=True) if name != PERSON}
    return [bots.get(team) for team in range(1, teams + 1)]
