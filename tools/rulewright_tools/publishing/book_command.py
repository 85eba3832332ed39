"""`rulewright book`."""

from pathlib import Path

import click

from rulewright.api.errors import Problems
from rulewright.api.play import Game
from rulewright_tools.book.document import Chapter
from rulewright_tools.book.folder import write_book
from rulewright_tools.book.kit.card_format import BACKS, SIZES, USUAL_SIZE, CardFormat
from rulewright_tools.book.publishing import build_book
from rulewright_tools.book.writing.front import PAPERS
from rulewright_tools.checking import checked_game
from rulewright_tools.cli.options import pack_and_mods
from rulewright_tools.cli.output import print_diagnostics, say
from rulewright_tools.publishing.card_options import author_and_cards, card_choice, card_look, warn
from rulewright_tools.publishing.collector import stop_collecting


@click.command()
@pack_and_mods
@click.option("-o", "--output", "folder", type=Path, metavar="DIR", default="book", help="Where to write it [book].")
@click.option("--pdf", is_flag=True, help="Also write rulebook.pdf.")
@click.option("--cards", is_flag=True, help="Also write cards.pdf: cards, boards and tokens to print and cut out.")
@click.option("--single-file", is_flag=True, help="Also write rulebook.html, which needs no other file.")
@click.option("--paper", type=click.Choice(PAPERS, case_sensitive=False), help="In place of the pack's own paper.")
@click.option("--since", metavar="OLD", help="Add a chapter of what changed since this pack, or FOLDER@REVISION.")
@click.option("--supplement", is_flag=True, help="Print only what the mods add and change.")
@card_look
@click.option(
    "--backs", type=click.Choice(BACKS), help="On their own pages, beside the faces to fold, or none [two-sided]."
)
@card_choice
def book(
    pack: str,
    mods: tuple[str, ...],
    folder: Path,
    pdf: bool,
    cards: bool,
    single_file: bool,
    paper: str | None,
    since: str | None,
    supplement: bool,
    templates: Path | None,
    card_size: tuple[float, float] | None,
    low_ink: bool,
    backs: str | None,
    only: tuple[str, ...],
    changed_since: str | None,
) -> None:
    """Write the rulebook of PACK, as a site that opens from its folder."""
    stop_collecting()
    author, only_cards = author_and_cards(pack, mods, only, changed_since) if only or changed_since else (None, None)
    game = author.game if author else checked_game(pack, mods)
    added = [manifest.id for manifest in game.content.packs[1:]] if supplement else []
    if supplement and not added:
        raise click.UsageError("A supplement is for a mod. Name one as PACK, or add --mod.")
    if added and not mods:
        added = [game.content.main.id]
    if only_cards == []:
        say(f"No card has changed since {changed_since}, so nothing was written.")
        return
    problems = Problems()
    problems.add(*game.warnings)
    files = build_book(
        game,
        pdf=pdf,
        cards=bool(cards or card_size or low_ink or backs or only or changed_since),
        single_file=single_file,
        paper=paper,
        templates=templates,
        supplement_for=added,
        extra_chapters=[_changes(game, since, added)] if since or added else (),
        problems=problems,
        card_format=CardFormat(card_size or SIZES[USUAL_SIZE], backs or BACKS[0], low_ink),
        only_cards=only_cards,
        warn=warn,
    )
    print_diagnostics(problems.diagnostics, err=True)
    write_book(files, folder)
    for name in ("index.html", "rulebook.pdf", "cards.pdf", "rulebook.html"):
        if name in files:
            say(str(folder / name))


def _changes(game: Game, since: str | None, added: list[str]) -> Chapter:
    # Slow to import, and most books have no need of them.
    from rulewright_tools.diff.chapter import changes_chapter
    from rulewright_tools.diff.revisions import load_version

    return changes_chapter(load_version(since) if since else _without(game, added), game)


def _without(game: Game, mods: list[str]) -> Game:
    base, *others = (pack.folder for pack in game.content.packs if pack.id not in mods)
    return checked_game(base, others)
