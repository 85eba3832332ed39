"""`rulewright approve`."""

from collections.abc import Iterable
from pathlib import Path

import click

from rulewright.api.editing import is_read_only
from rulewright.api.errors import RulewrightError, quoted, short_path
from rulewright.api.files import write_all, zip_holding
from rulewright.api.play import Game
from rulewright_tools.book.writing.game_index import anchor_of
from rulewright_tools.book.writing.wording.approvals import AWAITING_APPROVAL, approvals_of
from rulewright_tools.book.writing.wording.record import FILE
from rulewright_tools.checking import find_problems, refuse_errors
from rulewright_tools.cli.options import pack_and_mods
from rulewright_tools.cli.output import counted, say


@click.command()
@pack_and_mods
@click.argument("only", metavar="[KIND.ID]...", nargs=-1)
@click.option("--dry-run", is_flag=True, help="Show both wordings, and record nothing.")
def approve(pack: str, mods: tuple[str, ...], only: tuple[str, ...], dry_run: bool) -> None:
    """Record that each `text` in PACK, or each that is named, says what its rule now does."""
    game = _game_but_for_its_texts(pack, mods)
    approvals, own = approvals_of(game), game.content.main
    awaiting = approvals.awaiting(own)
    if unknown := set(only) - {anchor_of(one) for one in game.rules if one.text}:
        raise RulewrightError(f"{quoted(min(unknown))} is no definition with a `text`. Write KIND.ID.")
    chosen = [one for one in awaiting if not only or anchor_of(one) in only]
    if chosen and zip_holding(own.folder):
        raise RulewrightError(f"{quoted(own.id)} is in a zip file, which is not changed. Unpack it first.")
    for definition in chosen:
        say(anchor_of(definition), bold=True)
        say(approvals.both_wordings(definition) + "\n")
    if not dry_run and (chosen or not is_read_only(own.folder)):
        write_all(approvals.approving(own, chosen))
    outcome = "would be approved" if dry_run else f"approved, in {short_path(str(own.folder / FILE))}"
    say(f"{counted(len(chosen), 'text')} {outcome}." if chosen else f"No text of {own.name} awaits approval.")
    for other in game.content.packs:
        if other is not own and (left := approvals.awaiting(other)):
            say(f"{short_path(str(other.folder))} has {counted(len(left), 'text')} to approve too.")


def _game_but_for_its_texts(pack: str | Path, mods: Iterable[str]) -> Game:
    game, diagnostics = find_problems(pack, mods, errors_only=True)
    refuse_errors(one for one in diagnostics if one.code not in AWAITING_APPROVAL)
    assert game is not None
    return game
