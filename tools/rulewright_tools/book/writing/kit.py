"""What is printed and cut out to play at a table."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from rulewright.english.marks import Attention
from rulewright.english.text import words
from rulewright.language.core.definition import Component
from rulewright.language.core.names import Ref
from rulewright.language.vocabulary.dice import Die, face_name
from rulewright.language.words.board_steps import Summon
from rulewright.language.words.ground import ChangeTerrain, Claim
from rulewright.play.setup.dealing import copies_needed
from rulewright_tools.book.document import Book, Kit, anchors
from rulewright_tools.book.document import Counter as Tokens
from rulewright_tools.book.drawing.icons import Icon, initials
from rulewright_tools.book.writing.author import Author
from rulewright_tools.book.writing.land import terrain_looks
from rulewright_tools.book.writing.shelf import anchor_of

LEAST_TOKENS = 2
STATUS_TOKENS = 3
GROUND_TOKENS = 8
SUMMONED_TOKENS = 4
SETS_OF_FACES = 6  # to stick on blank dice


def write_kit(author: Author, book: Book, with_boards: bool) -> Kit:
    """A card and tokens for each thing that the book holds."""
    shelf, rules, editor = author.shelf, author.game.rules, author.editor
    held = {anchor for chapter in book.chapters for anchor in anchors(chapter.blocks)}
    statuses = [status for status in rules.statuses.values() if anchor_of(status) in held]
    plain_cards = [term for term in rules.terms.values() if term.id in rules.cards]
    things: list[Component] = [*rules.pieces.values(), *rules.abilities.values(), *plain_cards, *statuses]
    things += rules.terrains.values()
    copies = copies_needed(rules)
    cards = [
        card
        for one in things
        if anchor_of(one) in held
        for card in [replace(editor.entry(one), blocks=editor.rule(one), figures=())] * max(1, copies[one.ref])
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

    tokens += _ground_tokens(author)
    boards = author.illustrator.boards() if with_boards and rules.has_board else []
    return Kit(book.front, cards, boards, tokens)


def _ground_tokens(author: Author) -> Iterator[Tokens]:
    """To mark who owns a cell, and the terrain that a rule has given it."""
    rules = author.game.rules
    if any(step.for_ == "you" for definition in rules for step in definition.find(Claim)):
        for team in range(1, rules.teams.at_most + 1):
            yield Tokens("Owner", Icon(letters=str(team)), team, GROUND_TOKENS)
    for ref in dict.fromkeys(step.to for definition in rules for step in definition.find(ChangeTerrain)):
        name, icon = (
            (rules.terrains[ref.id].name, terrain_looks(rules)[ref.id][1]) if ref else ("Plain", Icon(letters=" "))
        )
        yield Tokens(name, icon, 0, GROUND_TOKENS)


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
    """For each class, the most that one team has in any template or army, or is likely to summon."""
    rules = author.game.rules
    summoned = [step.summon for definition in rules for step in definition.find(Summon)]
    classes = [one for one in (*summoned, *copies_needed(rules)) if isinstance(one, Ref) and one.role == "piece"]
    most = Counter({one.id: SUMMONED_TOKENS for one in classes})
    for army in rules.armies.values():
        most |= Counter(member.class_.id for member in army.pieces.values())
    for template in rules.templates:
        position = author.game.position(template)
        for team in range(1, position.teams + 1):
            most |= Counter(piece.piece_class for piece in position.pieces if piece.team == team)
    return most
