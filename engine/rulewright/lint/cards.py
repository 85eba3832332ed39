"""Zones and cards that cannot come into use."""

from rulewright.language.core.definition import Definition
from rulewright.language.rules import Rules
from rulewright.language.surveys import survey
from rulewright.packs.problems import Problems, quoted


def check_zones_get_cards(rules: Rules, problems: Problems) -> None:
    if not rules.zones:
        return
    filled = set[str]().union(*survey(rules, _zones_filled).values())
    filled.update(one.goes_to.id for one in (*rules.abilities.values(), *rules.ability_types.values()) if one.goes_to)
    filled.update(zone.overflow.id for zone in rules.zones.values() if zone.overflow)
    for zone in rules.zones.values():
        if zone.built and not rules.decks:
            message = f"{quoted(zone.id)} is `built`, and there is no deck list to fill it"
            problems.warning("unused", zone.at, message, "Add one under `decks`.")
        elif not (zone.id in filled or zone.cards or zone.built or zone.refill_from):
            fix = f"Give it `cards`, or add a step with `into: {zone.id}`."
            problems.warning("unused", zone.at, f"no card ever gets into {quoted(zone.id)}", fix)


def _zones_filled(definition: Definition) -> list[str]:
    return [signal.subject for signal in definition.all_facts().emits if signal.kind == "receives"]


def check_cards_can_be_held(rules: Rules, problems: Problems) -> None:
    """Where decks are built, a card that no list has yet is there to be chosen."""
    if not rules.cards or any(zone.built for zone in rules.zones.values()):
        return
    content = rules.catalogue.content
    named = {mention.target for mention in rules.mentions if mention.source != mention.target}
    for card in rules.cards.values():
        if card.ref not in named and not content.is_beneath_a_mod(card.kind, card.id):
            fix = f"List `{card.id}` under a zone's `cards`."
            problems.warning("unused", card.at, f"no zone has a copy of {quoted(card.id)}", fix)
