"""`rulewright test`: runs scenarios."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from rulewright.api.errors import ContentError, Diagnostic, Problems, quoted
from rulewright.api.files import MANIFEST_NAMES, is_file, is_zip
from rulewright.api.packs import YAML_ENDINGS, Sources, find_pack
from rulewright.api.play import Game
from rulewright.api.scenarios import Scenario, ScenarioFailure, read_scenarios, run_scenario
from rulewright_tools.checking import errors_among, errors_in_rules, find_problems
from rulewright_tools.cli.options import mod_option
from rulewright_tools.cli.output import print_diagnostics, say, tell
from rulewright_tools.cli.watching import run_or_watch, watch_option


@click.command()
@click.argument("targets", nargs=-1, required=True, metavar="PACK-or-FILE...")
@mod_option
@click.option("-k", "--only", default="", metavar="WORDS", help="Run only scenarios whose name contains this.")
@click.option("-v", "--verbose", is_flag=True, help="Name the scenarios that pass, too.")
@watch_option
def test(targets: tuple[str, ...], mods: tuple[str, ...], only: str, verbose: bool, watch: bool) -> None:
    """Run scenarios: positions, actions and what must follow.

    A mod runs its own scenarios, and not its base game's. To try a mod against those, name the base game and add
    the mod with --mod.
    """
    run_or_watch(lambda: _Session(mods, only, verbose).run(targets), (*targets, *mods), watch)


class _Session:
    def __init__(self, mods: Sequence[str], only: str, verbose: bool) -> None:
        self.mods = tuple(map(find_pack, mods))
        self.only, self.verbose = only.casefold(), verbose
        self.games: dict[tuple[Path, ...], Game | None] = {}
        self.passed = self.failed = 0
        self.errors: list[Diagnostic] = []
        self.printed: set[Diagnostic] = set()

    def run(self, targets: Iterable[str]) -> int:
        for path in dict.fromkeys(path for target in targets for path in self._files(target)):
            self._run_file(path)
        if unprinted := [error for error in dict.fromkeys(self.errors) if error not in self.printed]:
            self._print(unprinted)
            self.failed += 1
        if not self.passed and not self.failed:
            if self.only:
                raise click.UsageError(f"no scenario's name contains {quoted(self.only)}")
            tell("There are no scenarios to run.")
        say(f"{self.passed} passed, {self.failed} failed", colour="red" if self.failed else "green", bold=True)
        return 1 if self.failed else 0

    def _files(self, target: str) -> list[Path]:
        path = Path(target)
        if is_file(path) and path.name not in MANIFEST_NAMES and not is_zip(path):
            return [path.resolve()]
        if path.suffix in YAML_ENDINGS and not path.exists() and not is_file(path):
            raise click.UsageError(f"there is no file {target}")
        is_plain_folder = path.is_dir() and not Sources().manifest_in(path)
        if is_plain_folder and (found := [file.resolve() for file in path.iterdir() if file.suffix in YAML_ENDINGS]):
            return sorted(found)
        game = self._game((find_pack(target),))
        if game is None:
            self.failed += 1
        return game.content.scenario_files.get(game.content.main.id, []) if game else []

    def _game(self, packs: tuple[Path, ...]) -> Game | None:
        """None for one that does not load, whose problems are printed the first time."""
        if packs not in self.games:
            game, diagnostics = find_problems(packs[0], (*packs[1:], *self.mods), errors_only=True)
            errors = errors_among(diagnostics)
            self.errors += errors
            if errors_in_rules(game, errors):
                game = None
                self._print(errors)
            self.games[packs] = game
        return self.games[packs]

    def _print(self, diagnostics: Sequence[Diagnostic]) -> None:
        print_diagnostics(diagnostics)
        self.printed.update(diagnostics)

    def _run_file(self, path: Path) -> None:
        problems = Problems()
        file = read_scenarios(path, problems)
        self._print(problems.diagnostics)
        if file is None:
            self.failed += 1
            return
        chosen = [scenario for scenario in file.scenarios if self.only in scenario.name.casefold()]
        try:
            game = self._game(file.packs())
        except ContentError as error:
            self._print(error.diagnostics)
            game = None
        if game is None:
            self.failed += len(chosen) or 1
            return
        for scenario in chosen:
            self._run_scenario(game, scenario)

    def _run_scenario(self, game: Game, scenario: Scenario) -> None:
        try:
            run_scenario(game, scenario)
        except ScenarioFailure as failure:
            self.failed += 1
            self._print(failure.diagnostics)
            if failure.story:
                say("\n    ".join(("  What the last action did:", *failure.story)) + "\n")
        else:
            self.passed += 1
            if self.verbose:
                say(f"passed: {scenario.name}")
