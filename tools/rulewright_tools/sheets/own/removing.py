"""A row that has left the sheet leaves the game, unless the designer has built on it there."""

import re
from collections.abc import Iterator, Sequence
from itertools import cycle

import rulewright
from rulewright.api.editing import Edit, definition_of
from rulewright.api.errors import quoted
from rulewright.api.rules import Zone
from rulewright_tools.sheets.grid import Report
from rulewright_tools.sheets.own.rows import Fields

_ALWAYS = ("extends", "letter", "stats", "values")


def removals(
    game: rulewright.Game,
    gone: Sequence[tuple[str, str, Fields]],
    staying: Sequence[str],
    deck: Zone | None,
    report: Report,
) -> Iterator[Edit]:
    """`gone` has each row's kind, id and last fields. In a template's legend, one of those `staying` stands in."""
    rules, content = game.rules, game.content
    marks = [(one, mark, symbol.class_.id) for one in rules.templates.values() for mark, symbol in one.legend.items()]
    fielded = {name for _, _, name in marks}
    spare = cycle(sorted(staying, key=fielded.__contains__))
    replaceable = {(template.ref, name) for template, _, name in marks}
    used = {
        target.id
        for source, target, _, _ in rules.mentions
        if target.role in ("piece", "ability")
        and (source, target.id) not in replaceable
        and not (deck and source == deck.ref)
    }
    used.update(base for entries in content.entries.values() for entry in entries.values() for base in entry.bases)
    used.update(word for text in content.scenario_texts.values() for word in re.findall(r"\w+", text))
    for kind, name, fields in gone:
        definition = rules.by_kind[kind][name]
        if deck and definition.ref in deck.cards:
            yield Edit(deck.kind, deck.id, ("cards", name), None)
        own = definition_of(content, kind, name) or {}
        inherited = {
            key: item
            for base in content.bases(kind, name)
            for key, item in (definition_of(content, kind, base) or {}).items()
        }
        has_more = {key for key in own if own[key] != inherited.get(key)} - {*_ALWAYS, *(steps[0] for steps in fields)}
        if name in used or has_more:
            reason = "the game uses it" if name in used else f"you have given it {quoted(min(has_more))}"
            report.notes.append(f"{quoted(definition.name)} has left the sheet, but stays, since {reason}.")
            continue
        yield Edit(kind, name, (), None)
        for template, mark, _ in (one for one in marks if one[2] == name):
            yield Edit(template.kind, template.id, ("legend", mark, "class"), next(spare))
