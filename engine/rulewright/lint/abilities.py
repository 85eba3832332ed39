"""Abilities that can never be used, and choices that make no difference."""

from collections import Counter

from rulewright.caching import cached_on_owner
from rulewright.language.core.definition import Definition
from rulewright.language.core.families import Step
from rulewright.language.core.names import Ref
from rulewright.language.core.selecting import Selector
from rulewright.language.definitions.abilities import Ability
from rulewright.language.definitions.pieces import PieceClass
from rulewright.language.rules import Rules
from rulewright.language.surveys import survey
from rulewright.packs.problems import Problems, quoted
from rulewright.packs.tree import Place


def check_abilities_have_a_turn(rules: Rules, problems: Problems) -> None:
    played = rules.flow.sequences()
    unplayed = {phase for phase in rules.phases.values() if phase.do not in played}
    allowed = tuple(ref for one, refs in survey(rules, _allowed_by).items() if one not in unplayed for ref in refs)
    for ability, type_ in survey(rules, _type_if_barred, allowed).items():
        message = f"no `act` of the flow allows {quoted(ability.id)}, whose type is {quoted(type_)}"
        problems.warning("never-usable", ability.at, message, "Give it another type, or add its type to an `act`.")


def _allowed_by(definition: Definition) -> tuple[Ref, ...]:
    return definition.all_facts().allows


def _type_if_barred(definition: Definition, allowed: tuple[Ref, ...]) -> str:
    return definition.type.id if isinstance(definition, Ability) and not definition.is_among(allowed) else ""


def check_abilities_can_be_paid_for(rules: Rules, problems: Problems) -> None:
    prices = survey(rules, _prices)
    dearest = Counter[str]()
    for pool, price in {item for costs in prices.values() for item in costs}:
        dearest[pool] = max(dearest[pool], price)
    defaults = {pool: rules.stats[pool].default or 0 for pool in _pools_with_a_fixed_maximum(rules)}
    for piece, pools in survey(rules, _pools_below, dearest, defaults).items():
        for _, target, word, at in rules.catalogue.mentions_in[piece.ref]:
            for pool, price in prices.get(rules[target], ()) if (word, target.role) == ("abilities", "ability") else ():
                if (most := pools.get(pool, price)) < price:
                    has, name = f"at most {most}" if most else "none", rules.stats[pool].name
                    message = f"{quoted(piece.id)} can never pay for {quoted(target.id)}: it costs {price} {name}"
                    fix = f"Raise `stats.{pool}`, or lower `cost.{pool}`."
                    problems.warning("unaffordable", at, f"{message}, and the piece has {has}", fix)


def _prices(definition: Definition) -> list[tuple[str, int]]:
    return list(fixed_prices(definition).items()) if isinstance(definition, Ability) else []


def _pools_below(piece: Definition, dearest: Counter[str], defaults: dict[str, object]) -> dict[str, int]:
    """Those of its pools from which it could not pay for the dearest ability of the game."""
    if not isinstance(piece, PieceClass) or piece.slot or piece.slots:
        return {}
    held = {pool: piece.stats.get(pool, default) for pool, default in defaults.items()}
    return {pool: most for pool, most in held.items() if isinstance(most, int) and most < dearest[pool]}


def check_choices_are_used(rules: Rules, problems: Problems) -> None:
    """A step that forgets its `who` is done to the piece that acts, which is seldom what was meant."""
    named = set[tuple[Ref, int]]().union(*survey(rules, _choices_read_by).values())
    for ability, unused in survey(rules, _unused_choices, named).items():
        for name, choice in unused:
            message = f"nothing in {quoted(ability.id)} uses the choice {quoted(name)}"
            fix = f"Add `who: {name}` to the steps that are meant for it." if choice.type == "piece" else ""
            problems.warning("unused", choice.at, message, fix or "Refer to it in a step, or delete it.")


def check_loops_name_their_pieces(rules: Rules, problems: Problems) -> None:
    """Without `as` and `who`, a loop over enemies does its harm to the piece that acts."""
    for loops in survey(rules, _loops_that_harm_self).values():
        for at in loops:
            fix = "Add `as: victim`, and `who: victim` to its steps. If `self` is meant, write `who: self`."
            problems.warning("unused", at, "these steps are done to `self`, and not to each piece in turn", fix)


def _loops_that_harm_self(definition: Definition) -> list[Place]:
    def harms_self(step: Step) -> bool:
        return step.defaults_to_self and any((one.part, one.change) != ("stat", "up") for one in step.facts().writes)

    return [loop.at for loop in definition.every(Step) if any(map(harms_self, loop.steps_for_unnamed_pieces()))]


def _choices_read_by(definition: Definition) -> tuple[tuple[Ref, int], ...]:
    return definition.all_facts().reads_choices


def _unused_choices(ability: Definition, named: set[tuple[Ref, int]]) -> list[tuple[str, Selector]]:
    """`named` are the choices, by ability and number, that a question reads from its answer."""
    if not isinstance(ability, Ability) or not ability.choose:
        return []
    tests = (ability.requires, ability.requires_after, ability.ends_turn)
    parts = (ability.do, ability.affects, *tests, *ability.cost.values())
    used, unused = {variable for one in parts if one for variable in one.variables()}, []
    used |= {one.member for level, one in enumerate(ability.choose.values()) if (ability.ref, level) in named}
    for name, choice in reversed(list(ability.choose.items())):
        if choice.member not in used and not choice.pays:
            unused.append((name, choice))
        used |= choice.variables()
    return unused


@cached_on_owner
def fixed_prices(ability: Ability) -> Counter[str]:
    prices = Counter[str]()
    for stat, price in (*ability.cost.items(), *ability.type.cost.items()):
        if price.constant is not None:
            prices[stat] += price.constant
    return prices


def _grown_by(definition: Definition) -> tuple[str, ...]:
    return definition.all_facts().grows


def _pools_with_a_fixed_maximum(rules: Rules) -> set[str]:
    modified = {stat for _, standing in rules.standing for stat in standing.modify}
    modified.update(*survey(rules, _grown_by).values())
    return {name for name, stat in rules.stats.items() if stat.is_ == "pool" and not stat.also_counts} - modified
