"""The problems that only a book can have, found without making one."""

from rulewright.api.errors import Problems
from rulewright.api.play import Game
from rulewright_tools.book.writing.figures import Illustrator
from rulewright_tools.book.writing.front import first_game, write_front
from rulewright_tools.book.writing.gallery import check_pictures
from rulewright_tools.book.writing.game_index import GameIndex
from rulewright_tools.book.writing.outline import outline
from rulewright_tools.book.writing.prose import Prose
from rulewright_tools.book.writing.wording.approvals import approvals_of


def check_book(game: Game, problems: Problems) -> None:
    """Reports bad settings, broken links, missing pictures, texts that have drifted, and numbers typed by hand."""
    game_index = GameIndex(game)
    prose = Prose(game_index, problems, Illustrator(game_index).draw)
    write_front(game_index, problems)
    first_game(game_index, problems)
    outline(game_index, problems)
    check_pictures(game, problems)
    approvals_of(game).check(problems)
    for chapter in game.rules.chapters.values():
        prose.chapter(chapter)
    for definition in game.rules:
        for key in ("flavor", "notes"):
            prose.remark(definition, key)
        for key in definition.rulings:
            prose.remark(definition, "rulings", key)
