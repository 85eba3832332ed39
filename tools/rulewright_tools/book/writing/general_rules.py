"""The rules that belong to no one definition: the engine's conventions, and keywords."""

from collections.abc import Set
from dataclasses import replace

from rulewright.api.english import lay_out
from rulewright.api.play import Game
from rulewright.api.rules import Ref
from rulewright_tools.book.document import Block, Paragraph, Run, Term, Terms, led_by
from rulewright_tools.book.writing.rule_text import as_blocks


def conventions(game: Game) -> list[Block]:
    terms = [
        Term(Run(topic), blocks, f"ground-rule-{number}")
        for number, (topic, blocks) in enumerate(conventions_by_topic(game).items())
    ]
    return [Terms(terms)]


def keywords(game: Game) -> list[Block]:
    terms = []
    for name, anchor, blanks, sample, meaning in game.rulebook.keywords.all:
        title = f"{name} ({', '.join(blanks)})" if blanks else name
        blocks = as_blocks(lay_out(meaning), set())
        lead = Run(f"For example, {name} ({sample}) means: ", italic=True)
        terms.append(Term(Run(title), led_by(lead, blocks) if sample else blocks, anchor))
    return [Terms(terms)] if terms else []


def conventions_by_topic(game: Game, first_game: Set[Ref] = frozenset()) -> dict[str, list[Block]]:
    """Each of the conventions opens with its heading."""
    topics: dict[str, list[Block]] = {}
    for block in as_blocks(game.rulebook.conventions(first_game), set()):
        if isinstance(block, Paragraph) and block.runs[0].bold:
            heading, first, *rest = block.runs
            topics[heading.text.rstrip(".")] = [Paragraph([replace(first, text=first.text.lstrip()), *rest])]
        else:
            topics[next(reversed(topics))].append(block)
    return topics
