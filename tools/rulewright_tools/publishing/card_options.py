"""The options about cards that `book` and `export` share."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import click

from rulewright.api.errors import Problems, RulewrightError
from rulewright_tools.book.document import Entry
from rulewright_tools.book.kit.card_format import SIZES, USUAL_SIZE, card_size
from rulewright_tools.book.kit.cards import chosen_cards
from rulewright_tools.book.writing.author import Author
from rulewright_tools.checking import checked_game
from rulewright_tools.cli.output import tell

F = TypeVar("F", bound=Callable[..., object])


def _size(_context: click.Context, _option: click.Parameter, typed: str | None) -> tuple[float, float] | None:
    try:
        return card_size(typed) if typed else None
    except RulewrightError as error:
        raise click.BadParameter(str(error)) from None


def card_look(command: F) -> F:
    folder = click.Path(exists=True, file_okay=False, path_type=Path)
    sizes = f"{', '.join(SIZES)}, or any such as 70x120mm or 3x5in [{USUAL_SIZE}]."
    command = click.option("--low-ink", is_flag=True, help="White cards with thin lines, for a home printer.")(command)
    command = click.option("--card-size", metavar="SIZE", callback=_size, help=sizes)(command)
    return click.option("--templates", type=folder, help="A folder of styles and templates that replace ours.")(command)


def card_choice(command: F) -> F:
    changed = "Only the cards that differ from those of this pack, or FOLDER@REVISION."
    only = "Only these cards: a kind, KIND.ID, a tag, a faction or a deck. * is any text. Repeatable."
    command = click.option("--changed-since", metavar="OLD", help=changed)(command)
    return click.option("--only", metavar="CARDS", multiple=True, help=only)(command)


def author_and_cards(
    pack: str, mods: Sequence[str], only: Sequence[str], changed_since: str | None
) -> tuple[Author, list[Entry]]:
    def read() -> tuple[Author, list[Entry]]:
        author = Author(checked_game(pack, mods), Problems())
        return author, chosen_cards(author, only)

    if not changed_since:
        return read()
    # Slow to import, and seldom needed.
    from rulewright_tools.publishing.reprints import printed_for, reprints

    with printed_for(changed_since) as earlier:
        author, cards = read()
        return author, reprints(cards, earlier)


def warn(message: str) -> None:
    tell(f"warning: {message}")
