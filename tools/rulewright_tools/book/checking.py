"""The problems that only a book can have, found without making one."""

from rulewright.api.errors import Problems
from rulewright.api.play import Game
from rulewright.api.rules import survey
from rulewright_tools.book.writing.figures import Illustrator
from rulewright_tools.book.writing.front import check_front, first_game
from rulewright_tools.book.writing.gallery import check_pictures
from rulewright_tools.book.writing.game_index import GameIndex
from rulewright_tools.book.writing.outline import check_outline
from rulewright_tools.book.writing.prose import Prose, remarks_with_numbers
from rulewright_tools.book.writing.wording.approvals import approvals_of


def check_book(game: Game, problems: Problems) -> None:
    """Reports bad settings, broken links, missing pictures, texts that have drifted, and numbers typed by hand."""
    game_index = GameIndex(game)
    prose = Prose(game_index, problems, Illustrator(game_index).draw)
    check_front(game.content, problems)
    first_game(game_index, problems)
    check_outline(game_index, problems)
    check_pictures(game, problems)
    approvals_of(game).check(problems)
    for chapter in game.rules.chapters.values():
        prose.chapter(chapter)
    for definition, paths in survey(game.rules, remarks_with_numbers).items():
        for path in paths:
            prose.remark(definition, *path)
