"""`rulewright diff`."""

import click

from rulewright_tools.checking import checked_game
from rulewright_tools.cli.options import json_option, mod_option
from rulewright_tools.cli.output import say, say_json
from rulewright_tools.diff.formats import as_markdown, as_text
from rulewright_tools.diff.notes import patch_notes
from rulewright_tools.diff.revisions import load_version


@click.command()
@click.argument("old")
@click.argument("new", required=False)
@mod_option
@click.option("--markdown", is_flag=True, help="Print Markdown, for a forum or a release page.")
@json_option
def diff(old: str, new: str | None, mods: tuple[str, ...], markdown: bool, as_json: bool) -> None:
    """Print patch notes: what changed from OLD to NEW.

    Each is a pack, or FOLDER@REVISION for a pack in git. A mod alone is compared with its game. --mod adds to NEW.
    """
    if markdown and as_json:
        raise click.UsageError("Give --markdown or --json, not both.")
    after = load_version(new or old, mods)
    if new or mods:
        before = load_version(old)
    elif len(after.content.packs) > 1 and after.content.game.folder.exists():
        before = checked_game(after.content.game.folder)
    else:
        raise click.UsageError(f"Name a second version to compare {old} with.")
    notes = patch_notes(before, after)
    if as_json:
        say_json([note.to_data() for note in notes])
    else:
        say(as_markdown(notes) if markdown else as_text(notes))
