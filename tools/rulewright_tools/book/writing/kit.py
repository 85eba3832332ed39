"""What is printed and cut out to play at a table."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from rulewright.english.marks import Attention
from rulewright.english.text import words
from rulewright.english.wording import capitalised
from rulewright.language.core.definition import Component
from rulewright.language.vocabulary.dice import Die, face_name
from rulewright_tools.book.document import Book, Kit, anchors
from rulewright_tools.book.document import Counter as Tokens
from rulewright_tools.book.drawing.icons import Icon, initials
from rulewright_tools.book.writing.author import Author
from rulewright_tools.book.writing.shelf import anchor_of

LEAST_TOKENS = 2
STATUS_TOKENS = 3
SETS_OF_FACES = 6  # to stick on blank dice


def write_kit(author: Author, book: Book, with_boards: bool) -> Kit:
    """A card and tokens for each thing that the book holds."""
    shelf, rules, editor = author.shelf, author.game.rules, author.editor
    held = {anchor for chapter in book.chapters for anchor in anchors(chapter.blocks)}
    statuses = [status for status in rules.statuses.values() if anchor_of(status) in held]
    things: list[Component] = [*rules.pieces.values(), *rules.abilities.values(), *statuses]
    cards = [
        replace(editor.entry(one), blocks=editor.rule(one), figures=()) for one in things if anchor_of(one) in held
    ]

    needed = _most_fielded(author)
    pieces = [piece for piece in rules.pieces.values() if not piece.slot and anchor_of(piece) in held]
    tokens = [
        Tokens(piece.name, shelf.icon(piece), team, max(needed[piece.id], LEAST_TOKENS))
        for team in range(1, rules.teams.at_most + 1)
        for piece in pieces
    ]
    tokens += [Tokens(one.name, shelf.icon(one), 0, 1 if one.held_by == "board" else STATUS_TOKENS) for one in statuses]
    tokens += [face for die in rules.dice.values() if anchor_of(die) in held for face in _faces(die)]

    sizes = author.illustrator.boards() if with_boards and rules.has_board else []
    name = capitalised(rules.words.board[0])
    boards = [author.illustrator.empty(board, f"{name}, {board.size[0]} × {board.size[1]}") for board in sizes]
    return Kit(book.front, cards, boards, tokens)


def _faces(die: Die) -> Iterator[Tokens]:
    for face, count in Counter(die.faces).items():
        icon = Icon(letters=face_name(face) if isinstance(face, int) else " ")
        if isinstance(face, tuple) and face:
            first, *others = face
            more = f"×{len(face)}" if set(others) == {first} else "".join(f"+{initials(one)}" for one in others)
            icon = (
                Icon(die.icons[first], more)
                if first in die.icons
                else Icon(letters=initials(first)[: 1 if others else 2] + more[:2])
            )
        yield Tokens(f"{die.name}: {words(Attention().read(face_name(face)))}", icon, 0, count * SETS_OF_FACES)


def _most_fielded(author: Author) -> Counter[str]:
    """For each class, the most that one team has in any template or army."""
    rules = author.game.rules
    most: Counter[str] = Counter()
    for army in rules.armies.values():
        most |= Counter(member.class_.id for member in army.pieces.values())
    for template in rules.templates:
        position = author.game.position(template)
        for team in range(1, position.teams + 1):
            most |= Counter(piece.piece_class for piece in position.pieces if piece.team == team)
    return most
