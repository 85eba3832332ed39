"""`rulewright check`."""

import click

from rulewright.api.packs import Content, FileCache, find_pack
from rulewright_tools.checking import errors_among, find_problems
from rulewright_tools.cli.options import json_option, pack_and_mods
from rulewright_tools.cli.output import counted, print_diagnostics, say, say_json
from rulewright_tools.cli.watching import run_or_watch, watch_option


@click.command()
@pack_and_mods
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@json_option
@watch_option
def check(pack: str, mods: tuple[str, ...], strict: bool, as_json: bool, watch: bool) -> None:
    """Find every problem in PACK, each with its file, line and a fix.

    The code in brackets after a problem has an entry in the manual's page of problems.
    """
    cache = FileCache() if watch else None

    def job() -> int:
        folder, *mod_folders = map(find_pack, (pack, *mods))
        game, diagnostics = find_problems(folder, mod_folders, cache=cache)
        errors = len(errors_among(diagnostics))
        warnings = len(diagnostics) - errors
        passed = not errors and not (strict and warnings)
        if as_json:
            listed = [diagnostic.to_data() for diagnostic in diagnostics]
            say_json({"format": 1, "ok": passed, "errors": errors, "warnings": warnings, "diagnostics": listed})
        elif game and not diagnostics:
            say(f"No problems in {_described(game.content)}.", colour="green", bold=True)
        else:
            print_diagnostics(diagnostics)
            say(f"{counted(errors, 'error')}, {counted(warnings, 'warning')}", bold=True)
        return 0 if passed else 1

    run_or_watch(job, (pack, *mods), watch)


def _described(content: Content) -> str:
    packs = " + ".join(f"{pack.id} {pack.version}".strip() for pack in content.packs)
    return f"{packs} ({counted(sum(map(len, content.definitions.values())), 'definition')})"
