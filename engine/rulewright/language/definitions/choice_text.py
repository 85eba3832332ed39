"""How a text asks for an ability's choices and payments, and what it calls them afterwards."""

from collections import Counter
from collections.abc import Iterable, Mapping

from rulewright.english.clauses import Clause, Remark, Statement
from rulewright.english.marks import NEW_TOPIC, literal
from rulewright.english.nouns import Referent, as_requirement
from rulewright.english.wording import ordinal, series
from rulewright.language.core.families import Amount, Condition
from rulewright.language.core.names import Span
from rulewright.language.core.selecting import Selector
from rulewright.language.core.voice import Voice
from rulewright.language.vocabulary.stats import Stat
from rulewright.language.words.amounts import CostTo
from rulewright.language.words.comparisons import Check
from rulewright.language.words.effects import describe_share
from rulewright.language.words.formulas import Formula
from rulewright.language.words.logic import AnyOf, describe_joined
from rulewright.language.words.off_board import Abilities, NamedCard
from rulewright.language.words.paths import Named
from rulewright.language.words.selectors import Areas, Pieces


def name_choices(choices: Mapping[str, Selector], voice: Voice) -> None:
    """`the target` or `that square`; where two would be alike, `the first target` and `the second target`."""
    nouns = {choice: _noun(choice, voice) for choice in choices.values() if choice.type != "number"}
    sides = {choice: choice.pieces.word for choice in nouns if isinstance(choice, Pieces) and nouns[choice] == "target"}
    if sorted(sides.values()) == ["ally", "enemy"] and not {"ally", "enemy"} & {*nouns.values()}:
        nouns.update(sides.items())
    alike, seen = Counter(nouns.values()), Counter[str]()
    for choice in choices.values():
        if choice.type == "number":
            voice.letter_for(choice.member)
            continue
        noun = nouns[choice]
        seen[noun] += 1
        article = "that" if choice.type == "cell" and not choice.called else "the"
        if alike[noun] > 1:
            article, noun = f"the {ordinal(seen[noun])}", noun.removeprefix("chosen ")
        voice.call(choice.member, f"{article} {noun}")


def _noun(choice: Selector, voice: Voice) -> str:
    if choice.called:
        return literal(choice.called)
    if isinstance(choice, Pieces):
        by_side = {"ally": "ally", "enemy": "enemy"}.get(choice.pieces.word, f"chosen {voice.piece.singular}")
        return "target" if choice.targets else by_side
    if isinstance(choice, NamedCard):
        return "named card"
    if isinstance(choice, Abilities):
        return f"chosen {voice.kind(choice.abilities.holds).singular}"
    if choice.type == "piece":
        return "target" if choice.targets else f"chosen {voice.piece.singular}"
    return {"cell": voice.cell.singular, "team": f"chosen {voice.team.singular}"}.get(choice.type, choice.type)


def describe_wanted(choice: Selector, voice: Voice) -> tuple[str, str]:
    """The verb for making a choice, and what may be chosen, leaving `where` aside."""
    if isinstance(choice, Areas):
        return "aim", choice.describe_aiming(voice)
    if isinstance(choice, NamedCard):
        return "name", voice.links(choice.one_of, "or")
    sort = choice.describe(voice)
    wanted = f"any {sort.phrase()}" if isinstance(choice, Pieces) and choice.pieces.word == "any" else sort.one
    verb = "target" if choice.type == "piece" and choice.targets else "choose"
    return verb, series(filter(None, [choice.describe_extra(voice), wanted]), "or")


def describe_proviso(choice: Selector, where: Condition, voice: Voice, just_made: bool = False) -> str:
    """`X must be 1 unless ...`, where a number is free to take one value and needs a reason to take any other."""
    which = voice.letter_for(choice.member) if choice.type == "number" else voice.the(choice.member)
    first, *others = where.any if isinstance(where, AnyOf) else (where,)
    if isinstance(first, Check) and isinstance(first.check, Named) and first.check.variable is choice.member:
        if others and first.is_ and not (first.at_least or first.at_most or first.more_than or first.less_than):
            reason = describe_joined(tuple(others), voice, True, False)
            return f"any {which} but {first.is_.describe(voice)} is allowed only if {NEW_TOPIC}{reason}"
        unless = f" unless {NEW_TOPIC}{describe_joined(tuple(others), voice, True, False)}" if others else ""
        return f"{which} must be {first.describe_bounds(voice, True, exactly='')}{unless}"
    test = where.describe_lead(voice)
    if just_made and (requirement := as_requirement(test.removeprefix("if "), str(which))):
        return requirement
    if choice.type == "cell" and test.startswith(f"if {which} is "):
        test = f"if it is {test.removeprefix(f'if {which} is ')}"
    return f"you may choose {'it' if just_made else which} only {test}"


def describe_best(choice: Selector, voice: Voice) -> str:
    return f"of those, you must choose one {choice.describe_rank(voice, voice.the(choice.member))}"


def describe_cost(voice: Voice, stat: str, price: Amount, piece: Referent) -> Clause:
    unit, payer = voice.unit(stat), voice.you if voice.rules.of(Stat)[stat].of == "team" else piece
    if isinstance(price, CostTo) and price.cost_to is voice.sole_cell:
        within = getattr(price.cost_to.about, "within", None)
        if within and within.start is price.by.start and within.describe_means(voice) == price.by.describe_means(voice):
            return Clause(None, "pay", f"the {unit.plural} needed to get there")
    said = describe_share(voice, stat, price, payer)
    if said == f"{unit.plural} equal to {payer.possessive} {unit.plural}":
        said = f"all {payer.possessive} {unit.plural}"
    if isinstance(price, Formula) and price.times is None and not price.plus and not price.minus:
        share, everything = describe_share(voice, stat, price.of, payer), f"all {payer.possessive} {unit.plural}"
        if price.at_least is None and price.at_most and describe_share(voice, stat, price.at_most, payer) == everything:
            said = f"{share}, or {everything} if that is less"
        elif share == everything and price.at_least and price.at_most is None:
            said = f"{share}, which must be at least {price.at_least.describe(voice)}"
    return Clause(payer, "pay", said, "stat")


def describe_badge(voice: Voice, stat: str, price: Amount) -> str:
    """A cost in a word or two. The text spells out any that is not a plain figure."""
    said, unit = price.describe(voice), voice.unit(stat)
    if said.is_simple:
        return said.of(unit)
    if isinstance(price, CostTo) and (costs := price.by.costs(voice)):
        return unit.counted(str(Span(min(costs), max(costs))))
    if isinstance(price, Formula) and not (price.plus or price.minus or price.at_most) and price.times is None:
        price = price.of
    if describe_share(voice, stat, price, voice.performer) == f"all {voice.performer.possessive} {unit.plural}":
        return f"All {unit.plural}"
    return f"{unit.singular} varies" if unit.singular == unit.plural else f"{unit.plural} vary"


def describe_choices(choices: Iterable[Selector], voice: Voice) -> list[Statement]:
    statements: list[Statement] = []
    for choice in choices:
        voice.unmoved.add(choice.member)
        (verb, wanted), chosen = describe_wanted(choice, voice), voice.the(choice.member)
        if choice.called and choice.type != "number":
            wanted += f" as {chosen.text}"
        if choice.pays:
            paid = (describe_share(voice, stat, price, chosen) for stat, price in choice.pays.items())
            wanted += f", which pays {series(paid)}"
        wanted = chosen.introduced(wanted) if choice.type == "piece" else wanted + NEW_TOPIC
        if choice.optional:
            verb = f"you may {'also ' * bool(statements)}{verb}"
        statements.append(Remark(f"{verb} {wanted}"))
        statements += [Remark("keep that choice secret", follows=True)] * choice.secret
        if choice.where is not None and not choice.where.verdict:
            just_made = choice.type == "cell" and not choice.secret and not choice.pays
            lead = f"you may choose {'it' if just_made else chosen} only if"
            tests = choice.where.describe_list(voice, lead) if choice.type != "number" else None
            # After a proviso on a place, `it` would be taken for that place.
            ending = NEW_TOPIC * (choice.type != "piece")
            statements.append(tests or Remark(describe_proviso(choice, choice.where, voice, just_made) + ending))
        if choice.rank:
            statements.append(Remark(describe_best(choice, voice) + NEW_TOPIC))
    voice.unmoved.clear()
    return statements
