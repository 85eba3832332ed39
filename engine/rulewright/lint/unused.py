"""What is written, but has no effect."""

from collections.abc import Iterator
from functools import cache

from rulewright.caching import cached_on_owner
from rulewright.language.core.definition import Definition
from rulewright.language.rules import Rules
from rulewright.language.words.cards.selecting import SumOf
from rulewright.packs.problems import Problems, closest, did_you_mean, quoted, suggest
from rulewright.packs.tree import Map, Seq, Value

# For each role that something must bring into play: what is wrong without, and the fix
_USES = {
    "status": ("nothing gives {}", "Add a step `give: {}`, or list it under `starts_with`."),
    "ability": ("no piece has {}", "List `{}` under a piece's `abilities`."),
    "procedure": ("nothing runs {}", "Add a step `run: {}`, or delete it."),
    "phase": ("the flow never plays {}", "Add `phase: {}` to the flow, or delete it."),
}
_MOST_UNUSED_VALUES = 50  # reported in one definition
# Their values are there for the rulebook, or for other definitions to look up.
_GLOSSARY_ROLES = ("chapter", "faction", "term")


def check_definitions_are_used(rules: Rules, problems: Problems) -> None:
    content = rules.catalogue.content
    used = {ref for giver in rules for ref in giver.all_facts().gives if ref != giver.ref}
    used.update(ability.ref for ability in rules.team_abilities)
    used.update(card.ref for card in rules.cards.values() if not getattr(card, "played_from", None))
    for definition in rules:
        if definition.role not in _USES or definition.ref in used or _can_be_bought(definition, rules):
            continue
        # A mod may well leave some of its game unused.
        if len(content.packs) == 1 or content.owner(definition.kind, definition.id) != content.game.id:
            message, fix = _USES[definition.role]
            problems.warning("unused", definition.at, message.format(quoted(definition.id)), fix.format(definition.id))


def _can_be_bought(definition: Definition, rules: Rules) -> bool:
    return definition.role == "ability" and any(held.holds in ("", definition.kind) for held in rules.lists.values())


def check_values_are_used(rules: Rules, problems: Problems) -> None:
    """A misspelt name under `values` would otherwise be a new value, and the patch that holds it do nothing."""

    @cache
    def looked_up() -> set[str]:
        return set(rules.stats).union(*map(_names_looked_up_in, rules))

    for definition in rules:
        if not definition.values or definition.role in _GLOSSARY_ROLES:
            continue
        unused = [name for name in _values_not_used_in(definition) if name not in looked_up()]
        # A patch's come last, and they matter most.
        for name in unused[-_MOST_UNUSED_VALUES:]:
            _report_unused_value(definition, name, rules, problems)


@cached_on_owner
def _values_not_used_in(definition: Definition) -> list[str]:
    texts = _texts(definition.written.without("name", "flavor", "text", "notes", "details", "rulings"))
    used = {text.partition(".")[0] for text in texts}
    return [name for name in definition.values if name not in used]


@cached_on_owner
def _names_looked_up_in(definition: Definition) -> list[str]:
    summed = [word.sum_of for word in definition.every(SumOf)]
    return [*summed, *(name for text in _texts(definition.written) for name in text.split(".")[1:])]


def _report_unused_value(definition: Definition, name: str, rules: Rules, problems: Problems) -> None:
    content = rules.catalogue.content
    first, *_ = content.history(definition.kind, definition.id, ("values", name))
    if first.via:
        return  # an heir need not use all that it inherits
    values = definition.written["values"]
    assert isinstance(values, Map)
    message = f"nothing in {quoted(definition.id)} uses the value {quoted(name)}, so it has no effect"
    others = values.keys() - {name}
    if first.pack != content.owner(definition.kind, definition.id):
        problems.error("unused-value", values.key_place(name), message, suggest(name, sorted(others)) or "Delete it.")
    elif len(content.packs) == 1 or first.pack != content.game.id:
        likely = closest(name, sorted(others))
        fix = did_you_mean(name, likely) if likely else "Refer to it in a step, or delete it."
        problems.warning("unused-value", values.key_place(name), message, fix)


def check_rulings_name_fields(rules: Rules, problems: Problems) -> None:
    for definition in rules:
        if definition.rulings and isinstance(rulings := definition.written["rulings"], Map):
            fields = ["all", *(part.key for part in definition.parts.values())]
            for key in rulings:
                if (head := key.partition(".")[0]) not in fields:
                    message = f"this ruling is about {quoted(head)}, which is no field, so no patch would withdraw it"
                    problems.warning("stray-ruling", rulings.key_place(key), message, suggest(head, fields))


def _texts(holder: Map | Seq) -> Iterator[str]:
    pending: list[Value] = [holder]
    for value in pending:
        if isinstance(value, str):
            yield value
        elif isinstance(value, Map):
            pending += value.values()
        elif isinstance(value, Seq):
            pending += value
