"""`rulewright show`."""

from collections.abc import Callable, Iterable
from itertools import groupby

import click

from rulewright.api.data import Map, Plain, Seq, Value, child, scalar_text
from rulewright.api.editing import bracketed, entry_lines
from rulewright.api.english import plain
from rulewright.api.errors import Problems, RulewrightError, quoted, short_path, suggest, where
from rulewright.api.packs import Change, Content, load_content, names_a_file, shipped_packs
from rulewright.api.play import Game
from rulewright.api.rules import Ability, Definition
from rulewright_tools.book.writing.wording.approvals import text_for_players
from rulewright_tools.checking import find_problems, refuse_errors
from rulewright_tools.cli.options import json_option, mod_option
from rulewright_tools.cli.output import say, say_json
from rulewright_tools.typed_values import as_read, stat_default


@click.command()
@click.argument("pack", default="", metavar="[PACK]")
@mod_option
@click.argument("path", metavar="[KIND.ID[.FIELD...]]", default="")
@click.option("--origin", is_flag=True, help="Say which file and line set each value, and what it replaced.")
@json_option
def show(pack: str, mods: tuple[str, ...], path: str, origin: bool, as_json: bool) -> None:
    """Print a definition or one of its values, after mods and `extends`, with its rules in English.

    With only a PACK or a KIND, list the ids that there are; with nothing, the shipped packs. A list's entries are
    numbered from 1. A pack with errors is shown as far as it can be, and then its errors are.
    """
    if not pack:
        _list_packs(as_json)
        return
    game, diagnostics = find_problems(pack, mods, errors_only=True)
    try:
        _show(game.content if game else load_content(pack, mods, Problems()), game, path, origin, as_json)
    finally:
        # An error in the pack may well be why the path was not found.
        refuse_errors(diagnostics)


def _show(content: Content, game: Game | None, path: str, origin: bool, as_json: bool) -> None:
    names = path.split(".") if path else []
    if names and names[0] not in content.definitions:
        kinds = [kind for kind, listed in content.definitions.items() if names[0] in listed]
        if kinds:
            meant = " or ".join(quoted(f"{kind}.{path}") for kind in kinds)
            raise RulewrightError(f"{quoted(names[0])} needs its kind before it. Did you mean {meant}?")
    if len(names) < 2:
        _list_ids(content, names, as_json)
        return
    kind, name, *field = names
    value = _value_at(content, kind, name, field)
    history = _history(content, kind, name, field) if origin else []
    if as_json:
        say_json({"value": value, "history": list(map(_change_data, history))} if origin else value)
        return
    if isinstance(value, dict) and not field and "icon" in value and not names_a_file(str(value["icon"])):
        value["icon"] = "(a drawing)"
    if isinstance(value, dict | list):
        say("\n".join(entry_lines(names[-1], value, len(names), "  ")))
    else:
        say(scalar_text(value))
    if game and not field and (definition := game.rules.by_kind.get(kind, {}).get(name)):
        _print_rules(game, definition)
    if origin:
        _print_history(history)


def _print_rules(game: Game, definition: Definition) -> None:
    cost = game.rulebook.cost(definition) if isinstance(definition, Ability) else ""
    if (text := plain(text_for_players(game, definition))) or cost:
        say(f"\n{definition.name} ({cost})" if cost else f"\n{definition.name}", bold=True)
        say(text)


def _list_packs(as_json: bool) -> None:
    packs = shipped_packs()
    if as_json:
        say_json(list(packs))
        return
    for name, folder in packs.items():
        say(f"{name:{max(map(len, packs))}}  {short_path(str(folder))}")


def _list_ids(content: Content, names: list[str], as_json: bool) -> None:
    kinds = [_known(kind, content.definitions, "this game") for kind in names] or list(content.definitions)
    ids = {kind: list(content.definitions[kind]) for kind in kinds}
    if as_json:
        say_json(ids[kinds[0]] if names else ids)
    elif names:
        say("\n".join(ids[kinds[0]]))
    else:
        for kind, listed in ids.items():
            say(f"{kind}: {', '.join(listed)}")


def _known(name: str, known: Iterable[str], holder: str) -> str:
    if name not in known:
        raise RulewrightError(f"{holder} has no {quoted(name)}. {suggest(name, known)}".strip())
    return name


def _value_at(content: Content, kind: str, name: str, field: list[str]) -> Plain:
    entries = content.entries[_known(kind, content.definitions, "this game")]
    entry = entries[_known(name, entries, quoted(kind))]
    if entry.removal:
        raise RulewrightError(f"`{kind}.{name}` is removed by `{entry.removal.pack}`, at {where(entry.removal.place)}")
    if default := stat_default(content, kind, name, field):
        return as_read(default[0], tuple(field), default[1])
    value: Value = entry.merged
    text, walked, rest = "", [kind, name], list(field)
    while rest:
        # A ruling's key is itself a path.
        key = ".".join(rest) if isinstance(value, Map) and ".".join(rest) in value else rest[0]
        found = child(value, key)
        if found is None:
            fix = f"Its entries are numbered from 1 to {len(value)}." if isinstance(value, Seq) else ""
            fix = suggest(key, value) if isinstance(value, Map) else fix
            raise RulewrightError(f"{quoted('.'.join(walked))} has no {quoted(key)}. {fix}".strip())
        value, text = found[0], found[1][5]
        walked.append(key)
        del rest[: key.count(".") + 1]
    return as_read(value, tuple(field), text)


def _history(content: Content, kind: str, name: str, field: list[str]) -> list[Change]:
    """Field by field: a change that sets a whole mapping counts for each value in it."""
    if stat_default(content, kind, name, field):
        return [change._replace(via=field[1]) for change in content.history("stats", field[1], ["default"])]
    changes = content.history(kind, name, field)
    leaves = dict.fromkeys(leaf for change in changes for leaf in _leaves(change.value, change.field))
    return [change for leaf in leaves for change in content.history(kind, name, leaf) if change.field == leaf]


def _leaves(value: Value, field: tuple[str, ...]) -> list[tuple[str, ...]]:
    if not isinstance(value, Map) or not value:
        return [field]
    return [leaf for key, item in value.items() for leaf in _leaves(item, (*field, key))]


def _change_data(change: Change) -> dict[str, Plain]:
    return {
        "field": ".".join(change.field),
        "pack": change.pack,
        "file": short_path(change.place.file),
        "line": change.place.line,
        "column": change.place.column,
        "operation": change.operation,
        "operand": as_read(change.operand, change.field),
        "value": as_read(change.value, change.field),
        "inherited_from": change.via or None,
    }


def change_text(change: Change, quote: Callable[[str], str] = quoted) -> str:
    operand, value = (quote(bracketed(as_read(part, change.field))) for part in (change.operand, change.value))
    done = {"set": f"set to {value}", "delete": "removed"}.get(change.operation)
    return done or f"{change.operation} {operand}, making {value}"


def _print_history(history: list[Change]) -> None:
    say()
    for field, changes in groupby(history, key=lambda change: change.field):
        say(".".join(field), bold=True)
        for change in changes:
            source = f"{change.pack}, through {change.via}" if change.via else change.pack
            say(f"  {change_text(change)}  at {where(change.place)} ({source})")
