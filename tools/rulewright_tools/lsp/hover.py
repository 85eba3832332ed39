"""What to say of the word at the cursor, as Markdown."""

import re
from collections.abc import Iterator
from pathlib import Path

from rulewright.api.data import Map, Place, Seq, Value, child
from rulewright.api.editing import bracketed
from rulewright.api.english import plain
from rulewright.api.packs import Change, Content
from rulewright.api.rules import Ability
from rulewright_tools.authoring.show import change_text
from rulewright_tools.lsp.context import Address, Context
from rulewright_tools.typed_values import as_read

_SPECIAL = re.compile(r"[\\`*\[\]<>&#|~]|(?<![^\W_])_|_(?![^\W_])")
_LONGEST_VALUE = 160
_MOST_CHANGES = 8


def hover_text(context: Context) -> str:
    parts = list(_meaning(context))
    if (content := context.content) is not None:
        if context.enclosing and (field := _field(context, content, context.enclosing)):
            parts.append(_value(context, content, context.enclosing, field))
        if address := context.named or context.enclosing:
            parts.append(_definition(context, content, address))
    return "\n\n---\n\n".join(filter(None, parts))


def _escaped(text: str) -> str:
    """A mod's text must not become a link or a picture."""
    return _SPECIAL.sub(r"\\\g<0>", text)


def _code(text: str) -> str:
    line = " ".join(text.replace("`", "'").split())
    return f"`{line[:_LONGEST_VALUE]}{'...' * (len(line) > _LONGEST_VALUE)}`"


def _meaning(context: Context) -> Iterator[str]:
    cursor = context.cursor
    if not cursor.is_key:
        if meaning := context.nameable.names.get(cursor.word):
            yield f"{_code(cursor.word)} is {_escaped(meaning)}."
    elif word := context.shapes.at(cursor.steps[:-1]).word_started_by(cursor.word):
        field = context.shapes.at(cursor.steps).meaning
        example = _code(bracketed(word["examples"][0]))
        yield f"{word['description']}\n\n`{cursor.word}`: {field}\n\nFor example: {example}"
    elif not context.named and (meaning := context.shapes.at(cursor.steps).meaning):
        # Some meanings quote content, so only their code is left as it is.
        yield re.sub(r"(`[\w .:-]+`)|[^`]+|`", lambda part: part[1] or _escaped(part[0]), meaning)


def _field(context: Context, content: Content, address: Address) -> tuple[str, ...]:
    """As much of the cursor's path as the merged definition has. A list is taken whole, as a patch may reorder it."""
    value: Value = content.entries[address[0]][address[1]].merged
    field: tuple[str, ...] = ()
    for step in context.cursor.unpatched[2:]:
        if not isinstance(value, Map) or not (found := child(value, str(step))):
            break
        value, field = found[0], (*field, str(step))
    return field


def _value(context: Context, content: Content, address: Address, field: tuple[str, ...]) -> str:
    """With its history, here and in each mod of the workspace that changes it. A list that none does is left out."""
    history, shown = content.history(*address, field), _shown(content, address, field)
    modded = list(_in_mods(context, content, address, field))
    if len(history) == 1 and not history[0].via and not modded:
        is_scalar = not isinstance(history[0].value, Map | Seq)
        return f"{_code('.'.join(field))} is {shown}, set at {_where(content, history[0].place)}" if is_scalar else ""
    lines = (_change(content, change, field) for change in history[-_MOST_CHANGES:])
    return "\n\n".join([f"{_code('.'.join(field))} is {shown}", "\n".join(lines), *modded])


def _in_mods(context: Context, own: Content, address: Address, field: tuple[str, ...]) -> Iterator[str]:
    for folder in context.workspace.built_on(context.pack) if context.pack else ():
        content = context.workspace.whole_content(folder)
        if content and address[1] in content.entries.get(address[0], ()):
            changes = [change for change in content.history(*address, field) if change.pack == content.main.id]
            if changes and content.main.id != own.main.id:
                yield f"With {_code(content.main.id)}, it is {_shown(content, address, field)}"
                yield "\n".join(_change(content, change, field) for change in changes[-_MOST_CHANGES:])


def _shown(content: Content, address: Address, field: tuple[str, ...]) -> str:
    value: Value = content.entries[address[0]][address[1]].merged
    text = ""
    for key in field:
        if (found := child(value, key)) is None:
            return "removed"
        value, text = found[0], found[1][5]
    return _code(bracketed(as_read(value, field, text)))


def _change(content: Content, change: Change, field: tuple[str, ...]) -> str:
    inner = ".".join(change.field[len(field) :])
    done = change_text(change, _code)
    via = f", through {_code(change.via)}" if change.via else ""
    return f"- {f'{_code(inner)} ' if inner else ''}{done}, at {_where(content, change.place)}{via}"


def _where(content: Content, place: Place) -> str:
    pack, path = content.pack_at(place), Path(place.file)
    name = path.relative_to(pack.folder).as_posix() if path.is_relative_to(pack.folder) else path.name
    return _code(f"{pack.id}/{name}:{place.line}")


def _definition(context: Context, content: Content, address: Address) -> str:
    kind, name = address
    entry, check = content.entries[kind][name], context.workspace.checks.get(context.pack or Path())
    game = check.game if check else None
    title, paragraphs = _code(f"{kind}.{name}"), []
    if check and game and (definition := game.rules.by_kind.get(kind, {}).get(name)):
        cost = game.rulebook.cost(definition) if isinstance(definition, Ability) else ""
        title = f"**{_escaped(definition.name)}**{f' ({_escaped(cost)})' if cost else ''} {title}"
        if text := plain(game.rulebook.text(definition)):
            paragraphs.append(_escaped(text).replace("\n", "  \n"))
            paragraphs += [] if check.is_current else ["*This is its text from before the errors.*"]
    patches = "".join(f", and patched at {_where(content, patch.place)}" for patch in entry.patches[-_MOST_CHANGES:])
    return "\n\n".join([title, *paragraphs, f"Defined at {_where(content, entry.place)}{patches}"])
