"""One slip at a time in a sound pack, at one place of each sort."""

from functools import partial
from pathlib import Path

from tests.authoring.mutations import cache_of

from rulewright.language.guesses.slots import entry, slot_of
from rulewright.language.reading import read_rules
from rulewright.packs.content import load_content
from rulewright.packs.problems import ContentError, Problems
from rulewright.packs.tree import Map, Seq


def errors(pack, overlay):
    problems = Problems()
    try:
        read_rules(load_content(pack, [], problems, overlay=overlay, cache=cache_of(pack)), problems)
    except ContentError as error:
        return error.diagnostics
    return problems.diagnostics


def _keys(value, schema):
    """Each key of ours, with the entry of the schema that it belongs to."""
    slot = slot_of(schema, value)
    if isinstance(value, Seq):
        for item in value:
            yield from _keys(item, slot.schema.get("items", {}))
    elif isinstance(value, Map):
        for key, item in value.items():
            if key in slot.fields and slot.names:
                yield slot, key, value
            yield from _keys(item, slot.under(key))


def slips(pack):
    """For each key of each word: whether the word needs it, and a way to make an overlay with another in its place."""
    seen = set()
    catalogue = read_rules(load_content(pack, [], Problems(), cache=cache_of(pack)), Problems()).catalogue
    for role, definitions in catalogue.entries.items():
        for name, (_, data, _) in definitions.items():
            for slot, key, holder in _keys(data, entry(f"game.{name}" if role == "game" else role)):
                if (slot.names[-1], key) not in seen:
                    seen.add((slot.names[-1], key))
                    yield key, key in slot.schema.get("required", ()), partial(_retyped, holder.key_place(key), key)


def _retyped(place, old, new):
    lines = Path(place.file).read_text(encoding="utf-8").split("\n")
    line = lines[place.line - 1]
    lines[place.line - 1] = line[: place.column - 1] + line[place.column - 1 :].replace(old, new, 1)
    return {place.file: "\n".join(lines)}
