"""Abilities that can never be used, and choices that make no difference."""

from collections import Counter

from rulewright.caching import cached_on_owner
from rulewright.language.core.families import Selector
from rulewright.language.definitions.abilities import Ability
from rulewright.language.flow.acting import Act
from rulewright.language.flow.questions import Ask
from rulewright.language.rules import Rules
from rulewright.language.text.usage import usage_of
from rulewright.language.words.paths import Number
from rulewright.packs.problems import Problems, quoted


def check_abilities_have_a_turn(rules: Rules, problems: Problems) -> None:
    allowed = tuple(ref for act in rules.flow.played(Act) for ref in (*act.act, *act.anytime, act.or_stop) if ref)
    allowed += tuple(ref for ask in _questions(rules) for ref in ask.usable)
    for ability in rules.abilities.values():
        if not ability.is_among(allowed):
            message = f"no `act` of the flow allows {quoted(ability.id)}, whose type is {quoted(ability.type.id)}"
            problems.warning("never-usable", ability.at, message, "Give it another type, or add its type to an `act`.")


def check_abilities_can_be_paid_for(rules: Rules, problems: Problems) -> None:
    fixed_pools = _pools_with_a_fixed_maximum(rules)
    prices = {name: fixed_prices(ability) for name, ability in rules.abilities.items()}
    for source, target, word, at in rules.mentions:
        if word != "abilities" or (source.role, target.role) != ("piece", "ability"):
            continue
        piece = rules.pieces[source.id]
        for pool, price in prices[target.id].items():
            stat = rules.stats[pool]
            most = piece.stats.get(pool, stat.default or 0)
            if pool in fixed_pools and not piece.slot and not piece.slots and isinstance(most, int) and most < price:
                has = f"at most {most}" if most else "none"
                message = f"{quoted(piece.id)} can never pay for {quoted(target.id)}: it costs {price} {stat.name}"
                fix = f"Raise `stats.{pool}`, or lower `cost.{pool}`."
                problems.warning("unaffordable", at, f"{message}, and the piece has {has}", fix)


def check_choices_are_used(rules: Rules, problems: Problems) -> None:
    """A step that forgets its `who` is done to the piece that acts, which is seldom what was meant."""
    answers = [answer for ask in _questions(rules) for answer in ask.answers]
    named = {(answer.use[0], level) for answer in answers for level in answer.chosen}
    for ability in rules.abilities.values():
        answered = frozenset(level for ref, level in named if ref == ability.ref)
        for name, choice in _unused_choices(ability, answered):
            message = f"nothing in {quoted(ability.id)} uses the choice {quoted(name)}"
            fix = f"Add `who: {name}` to the steps that are meant for it." if choice.type == "piece" else ""
            problems.warning("unused", choice.at, message, fix or "Refer to it in a step, or delete it.")


def _questions(rules: Rules) -> list[Ask]:
    return usage_of(rules).every(Ask) if rules.has_questions else []


@cached_on_owner
def _unused_choices(ability: Ability, answered: frozenset[int]) -> list[tuple[str, Selector]]:
    """`answered` are the choices, by number, that a question reads from its answer."""
    if not ability.choose:
        return []
    tests = (ability.requires, ability.requires_after, ability.ends_turn)
    parts = (ability.do, ability.affects, *tests, *ability.cost.values())
    used, unused = {variable for one in parts if one for variable in one.variables()}, []
    used |= {one.member for level, one in enumerate(ability.choose.values()) if level in answered}
    for name, choice in reversed(list(ability.choose.items())):
        if choice.member not in used and not choice.pays:
            unused.append((name, choice))
        used |= choice.variables()
    return unused


@cached_on_owner
def fixed_prices(ability: Ability) -> Counter[str]:
    prices = Counter[str]()
    for stat, price in (*ability.cost.items(), *ability.type.cost.items()):
        if isinstance(price, Number):
            prices[stat] += price.number
    return prices


def _pools_with_a_fixed_maximum(rules: Rules) -> set[str]:
    modified = {stat for _, standing in rules.standing for stat in standing.modify}
    return {name for name, stat in rules.stats.items() if stat.is_ == "pool" and not stat.also_counts} - modified
