"""A version to compare, held to the same gate as any other game."""

from collections.abc import Sequence

from rulewright.packs.problems import Problems
from rulewright.play.game import Game
from rulewright_tools.book.checking import check_book
from rulewright_tools.checking import refuse_errors
from rulewright_tools.diff.revisions import load_version


def checked_version(name: str, mods: Sequence[str] = ()) -> Game:
    game, problems = load_version(name, mods), Problems()
    # Of a git revision only the YAML is read, so it has no chapters or pictures to check.
    if all(pack.folder.exists() for pack in game.content.packs):
        check_book(game, problems)
    refuse_errors(problems.diagnostics)
    return game
