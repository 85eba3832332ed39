"""What is written, but has no effect."""

from rulewright.language.core.definition import Definition
from rulewright.language.core.names import Ref
from rulewright.language.definitions.abilities import Ability
from rulewright.language.rules import Rules
from rulewright.language.surveys import survey
from rulewright.packs.problems import Problems, quoted, suggest
from rulewright.packs.tree import Map

# For each role that something must bring into play: what is wrong without, and the fix
_USES = {
    "status": ("nothing gives {}", "Add a step `give: {}`, or list it under `starts_with`."),
    "ability": ("no piece has {}", "List `{}` under a piece's `abilities`."),
    "procedure": ("nothing runs {}", "Add a step `run: {}`, or delete it."),
    "phase": ("the flow never plays {}", "Add `phase: {}` to the flow, or delete it."),
}


def check_definitions_are_used(rules: Rules, problems: Problems) -> None:
    content = rules.catalogue.content
    used = set[Ref]().union(*survey(rules, _given).values())
    used.update(ability.ref for ability in rules.team_abilities)
    used.update(card.ref for card in rules.cards.values() if not getattr(card, "played_from", None))
    for definition, ref in survey(rules, _ref_if_it_needs_a_use).items():
        if ref in used or _can_be_bought(definition, rules):
            continue
        if not content.is_beneath_a_mod(definition.kind, definition.id):
            message, fix = _USES[definition.role]
            problems.warning("unused", definition.at, message.format(quoted(definition.id)), fix.format(definition.id))


def _ref_if_it_needs_a_use(definition: Definition) -> Ref | None:
    return definition.ref if definition.role in _USES else None


def _given(giver: Definition) -> list[Ref]:
    return [ref for ref in giver.all_facts().gives if ref != giver.ref]


def _can_be_bought(definition: Definition, rules: Rules) -> bool:
    return isinstance(definition, Ability) and bool(rules.lists_offering(definition))


def check_rulings_name_fields(rules: Rules, problems: Problems) -> None:
    for definition, rulings in survey(rules, _rulings).items():
        fields = ["all", *(part.key for part in definition.parts.values())]
        for key in rulings:
            if (head := key.partition(".")[0]) not in fields:
                message = f"this ruling is about {quoted(head)}, which is no field, so no patch would withdraw it"
                problems.warning("stray-ruling", rulings.key_place(key), message, suggest(head, fields))


def _rulings(definition: Definition) -> Map:
    rulings = definition.written.get("rulings")
    return rulings if isinstance(rulings, Map) else Map()
