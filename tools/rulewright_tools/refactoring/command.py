"""`rulewright rename`."""

from collections import Counter

import click

from rulewright.api.errors import short_path
from rulewright.api.files import write_all
from rulewright_tools.cli.options import pack_and_mods
from rulewright_tools.cli.output import counted, say
from rulewright_tools.refactoring.project import Project, RenameError
from rulewright_tools.refactoring.renaming import rename_changes, rename_edits


@click.command()
@pack_and_mods
@click.argument("definition", metavar="KIND.ID")
@click.argument("new_id")
@click.option("--dry-run", is_flag=True, help="Say what would change, and write nothing.")
def rename(pack: str, mods: tuple[str, ...], definition: str, new_id: str, dry_run: bool) -> None:
    """Give a definition a new id, in the rules, scenarios and prose of PACK and of each mod that is named."""
    project = Project(pack, mods)
    kind, _, old = definition.partition(".")
    if not old:
        holders = [key for key, entries in project.content.entries.items() if kind in entries]
        raise RenameError(f"Give the kind too, as in `{holders[0] if holders else 'KIND'}.{kind}`.")
    new_id = new_id.removeprefix(f"{kind}.")
    edits = rename_edits(project, kind, old, new_id)
    if not dry_run:
        write_all(rename_changes(project, edits))
    for path, count in Counter(edit.path for edit in edits).items():
        say(f"{short_path(str(path))}: {counted(count, 'place')}")
    say(f"{definition} {'would be' if dry_run else 'is now'} {kind}.{new_id}.")
