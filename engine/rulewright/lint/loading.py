"""Loading a game, and refusing one in which the engine can find an error."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from rulewright.lint import lint
from rulewright.lint.scenarios import check_scenario_files
from rulewright.packs.content import Content, load_content
from rulewright.packs.problems import ContentError, Problems
from rulewright.play.game import Game


def load(pack: str | Path, mods: Iterable[str | Path] = ()) -> Game:
    """Load a pack, by id or folder, with any mods. Raises `ContentError`, which lists every problem."""
    problems = Problems()
    game = examine(load_content(pack, mods, problems), problems, errors_only=True)
    if game is None or problems.failed:
        raise ContentError(problems.diagnostics)
    return game


def examine(content: Content, problems: Problems, *, errors_only: bool = False) -> Game | None:
    """The game, if its rules can be read. All that the engine finds wrong goes to `problems`."""
    game = None
    with suppress(ContentError):
        game = Game(content, problems)
    check_scenario_files(content, problems)
    if game:
        lint(game, problems, errors_only=errors_only)
    return game
