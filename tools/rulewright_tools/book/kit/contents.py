"""Gathers the kit."""

from collections.abc import Container, Sequence

from rulewright_tools.book.document import Front, Kit
from rulewright_tools.book.kit.cards import write_cards
from rulewright_tools.book.kit.tokens import TokenMaker
from rulewright_tools.book.writing import back_matter
from rulewright_tools.book.writing.author import Author


def whole_kit(author: Author, front: Front, held: Container[str] | None = None) -> Kit:
    """With `held`, it is a supplement's: just cards and tokens, for the definitions with those anchors."""
    rules, tokens = author.game.rules, TokenMaker(author, held)
    kit = Kit(front, write_cards(author, held), [], [*tokens.pieces(), *tokens.statuses(), *tokens.dice()])
    if held is None:
        kit.counters = [*kit.counters, *tokens.ground()]
        kit.boards = author.illustrator.boards() if rules.has_board else []
        kit.reference = back_matter.reference(author.writer, list(rules))
        kit.records = _records(author)
    return kit


def _records(author: Author) -> list[Sequence[str]]:
    """The headings of a table for what changes about each piece, of one for each team, and of one for the game."""
    rules = author.game.rules
    changed = {write.id for write in author.game.rulebook.usage.facts.writes if write.part == "stat"}
    of_pieces = [one for one in rules.stats.values() if one.of == "piece" and not one.allowance]
    of_pieces = [one for one in of_pieces if one.is_ == "pool" or one.id in changed]
    of_teams = [one for one in rules.stats.values() if one.of == "team" and not one.allowance]
    shared = [one for one in rules.stats.values() if one.of == "game"]
    return [
        [holder[0].capitalize(), *(stat.heading for stat in stats)]
        for holder, stats in ((rules.words.piece, of_pieces), (rules.words.team, of_teams), (rules.words.turn, shared))
        if stats
    ]
