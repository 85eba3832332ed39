"""The problems that only a book can have, found without making one."""

from rulewright.packs.problems import Problems
from rulewright.play.game import Game
from rulewright_tools.book.wording.approvals import approvals_of
from rulewright_tools.book.writing.figures import Illustrator
from rulewright_tools.book.writing.front import first_game, write_front
from rulewright_tools.book.writing.gallery import check_pictures
from rulewright_tools.book.writing.outline import outline
from rulewright_tools.book.writing.prose import Prose
from rulewright_tools.book.writing.shelf import Shelf


def check_book(game: Game, problems: Problems) -> None:
    """Reports bad settings, broken links, missing pictures, texts that have drifted, and numbers typed by hand."""
    shelf = Shelf(game)
    prose = Prose(shelf, problems, Illustrator(shelf).draw)
    write_front(shelf, problems)
    first_game(shelf, problems)
    outline(shelf, problems)
    check_pictures(game, problems)
    approvals_of(game).check(problems)
    for chapter in game.rules.chapters.values():
        prose.chapter(chapter)
    for definition in game.rules:
        for key in ("flavor", "notes"):
            prose.remark(definition, key)
        for key in definition.rulings:
            prose.remark(definition, "rulings", key)
