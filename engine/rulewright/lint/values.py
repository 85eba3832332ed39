"""Named values that nothing reads."""

from collections.abc import Iterator

from rulewright.caching import cached_on_owner
from rulewright.language.core.definition import Definition
from rulewright.language.rules import Rules
from rulewright.language.surveys import survey
from rulewright.packs.problems import Problems, closest, did_you_mean, quoted, suggest
from rulewright.packs.rulings import NOT_RULES
from rulewright.packs.tree import Map, Seq, Value

_MOST_UNUSED_VALUES = 50  # reported in one definition
# Their values are there for the rulebook, or for other definitions to look up.
_GLOSSARY_ROLES = ("chapter", "faction", "term")


def check_values_are_used(rules: Rules, problems: Problems) -> None:
    """A misspelt name under `values` would otherwise be a new value, and the patch that holds it do nothing."""
    for definition, names in survey(rules, _values_not_used_in).items():
        unused = [name for name in names if name not in names_looked_up(rules)]
        # A patch's come last, and they matter most.
        for name in unused[-_MOST_UNUSED_VALUES:]:
            _report_unused_value(definition, name, rules, problems)


@cached_on_owner
def names_looked_up(rules: Rules) -> set[str]:
    """The names of the values that one definition may read from another."""
    return set(rules.stats).union(*survey(rules, _names_looked_up_in).values())


def names_used_in(rule: Map) -> set[str]:
    return {text.partition(".")[0] for text in _texts(rule)}


def _values_not_used_in(definition: Definition) -> list[str]:
    if not definition.values or definition.role in _GLOSSARY_ROLES:
        return []
    used = names_used_in(definition.written.without(*NOT_RULES))
    return [name for name in definition.values if name not in used]


def _names_looked_up_in(definition: Definition) -> list[str]:
    of_cards = definition.all_facts().card_values
    return [*of_cards, *(name for text in _texts(definition.written) for name in text.split(".")[1:])]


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
    elif not content.is_beneath_a_mod(definition.kind, definition.id):
        likely = closest(name, sorted(others))
        fix = did_you_mean(name, likely) if likely else "Refer to it in a step, or delete it."
        problems.warning("unused-value", values.key_place(name), message, fix)


def _texts(holder: Map | Seq) -> Iterator[str]:
    pending: list[Value] = [holder]
    for value in pending:
        if isinstance(value, str):
            yield value
        elif isinstance(value, Map):
            pending += value.values()
        elif isinstance(value, Seq):
            pending += value
