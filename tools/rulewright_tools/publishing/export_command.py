"""`rulewright export`."""

from pathlib import Path

import click

from rulewright.api.errors import RulewrightError
from rulewright_tools.book.folder import write_book
from rulewright_tools.book.formats.fonts import theme_with
from rulewright_tools.book.kit.card_format import SIZES, USUAL_SIZE, CardFormat
from rulewright_tools.checking import checked_game
from rulewright_tools.cli.options import pack_and_mods
from rulewright_tools.cli.output import counted, say
from rulewright_tools.publishing.card_options import author_and_cards, card_choice, card_look, warn
from rulewright_tools.publishing.collector import stop_collecting


@click.group()
def export() -> None:
    """Write card images for a print shop, or a game for a virtual table."""


@export.command()
@pack_and_mods
@click.option("-o", "--output", "folder", type=Path, metavar="DIR", default="cards", help="Where to write [cards].")
@card_look
@card_choice
def cards(
    pack: str,
    mods: tuple[str, ...],
    folder: Path,
    templates: Path | None,
    card_size: tuple[float, float] | None,
    low_ink: bool,
    only: tuple[str, ...],
    changed_since: str | None,
) -> None:
    """Write a PNG of each card's face and back, at 300 dpi with an eighth of an inch of bleed."""
    stop_collecting()
    author, chosen = author_and_cards(pack, mods, only, changed_since)
    if not chosen and not changed_since:
        raise RulewrightError(f"{author.game.content.game.name} has nothing that goes on a card.")
    if not chosen:
        say(f"No card has changed since {changed_since}, so nothing was written.")
        return
    from rulewright_tools.publishing.card_images import LIST, card_images

    theme = theme_with(author.front.fonts, templates)
    look = CardFormat(card_size or SIZES[USUAL_SIZE], low_ink=low_ink)
    write_book(card_images(author.front, chosen, theme, look, warn), folder, "card export")
    different = len({card.anchor for card in chosen})
    say(f"{folder}: {counted(different, 'different card')}, {len(chosen):,} in all. {LIST} has the copies of each.")


@export.command()
@pack_and_mods
@click.option("-o", "--output", "folder", type=Path, metavar="DIR", default="tts", help="Where to write [tts].")
@click.option("--template", metavar="ID", help="The set-up [that of Learn to play].")
@click.option(
    "--url", metavar="ADDRESS", help="Where you will upload the folder, so that other players see its pictures."
)
@card_look
def tts(
    pack: str,
    mods: tuple[str, ...],
    folder: Path,
    template: str | None,
    url: str | None,
    templates: Path | None,
    card_size: tuple[float, float] | None,
    low_ink: bool,
) -> None:
    """Write a saved game for Tabletop Simulator, with its pictures and the rulebook, set up to play."""
    from rulewright_tools.publishing.tts.saved_game import saved_game

    stop_collecting()
    game = checked_game(pack, mods)
    if url and not url.lower().startswith(("https://", "http://")):
        raise click.BadParameter("It must start with https://.", param_hint="--url")
    base = (url or folder.resolve().as_uri()).rstrip("/") + "/"
    look = CardFormat(card_size or SIZES[USUAL_SIZE], low_ink=low_ink)
    files = saved_game(game, base, template, templates, look, warn)
    write_book(files, folder, "table export")
    say(str(folder / next(name for name in files if name.endswith(".json"))))
    say(
        "Copy that file into Tabletop Simulator's Saves folder, and "
        + ("upload the rest." if url else "leave the rest.")
    )
