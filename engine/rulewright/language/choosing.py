"""How a text asks for an ability's choices and payments, and what it calls them afterwards."""

from collections import Counter
from collections.abc import Mapping

from rulewright.english.clauses import Clause, Remark, Statement
from rulewright.english.marks import NEW_TOPIC
from rulewright.english.nouns import Referent
from rulewright.english.wording import ordinal, series
from rulewright.language.amounts import CostTo, Formula, describe_limits
from rulewright.language.conditions import AnyOf, Check, describe_joined
from rulewright.language.effects import describe_share
from rulewright.language.families import Amount, Condition, Selector
from rulewright.language.paths import Named, StatOf
from rulewright.language.selectors import Abilities, Pieces
from rulewright.language.voice import Voice


def name_choices(choices: Mapping[str, Selector], voice: Voice) -> None:
    """`the target` or `that square`; where two would be alike, `the first target` and `the second target`."""
    nouns = {choice: _noun(choice, voice) for choice in choices.values() if choice.type != "number"}
    alike, seen = Counter(nouns.values()), Counter[str]()
    for choice in choices.values():
        if choice.type == "number":
            voice.letter_for(choice.member)
            continue
        noun = nouns[choice]
        seen[noun] += 1
        article = f"the {ordinal(seen[noun])}" if alike[noun] > 1 else "that" if choice.type == "cell" else "the"
        voice.call(choice.member, f"{article} {noun}")


def _noun(choice: Selector, voice: Voice) -> str:
    if isinstance(choice, Pieces):
        by_side = {"ally": "ally", "enemy": "enemy"}.get(choice.pieces.word, f"chosen {voice.piece.singular}")
        return "target" if choice.targets else by_side
    if isinstance(choice, Abilities):
        return f"chosen {voice.kind(choice.abilities.holds).singular}".removeprefix("chosen ")
    return {"cell": voice.cell.singular, "team": f"chosen {voice.team.singular}"}.get(choice.type, choice.type)


def describe_wanted(choice: Selector, voice: Voice) -> str:
    """What may be chosen, leaving `where` aside."""
    sort = choice.describe(voice)
    wanted = f"any {sort.phrase()}" if isinstance(choice, Pieces) and choice.pieces.word == "any" else sort.one
    return series(filter(None, [choice.describe_extra(voice), wanted]), "or")


def describe_choice(choice: Selector, voice: Voice) -> list[Statement]:
    verb, wanted = "target" if choice.type == "piece" and choice.targets else "choose", describe_wanted(choice, voice)
    chosen = voice.the(choice.member)
    if choice.type == "piece":
        wanted = chosen.introduced(wanted)
    elif choice.type != "number":
        wanted += NEW_TOPIC
    statements: list[Statement] = [Remark(f"{'you may also ' * choice.optional}{verb} {wanted}")]
    if choice.where is not None and not choice.where.verdict:
        statements.append(Remark(describe_proviso(choice, choice.where, voice)))
    for stat, price in choice.pays.items():
        statements.append(Clause(chosen, "pay", describe_cost(voice, stat, price, chosen), "stat"))
    return statements


def describe_proviso(choice: Selector, where: Condition, voice: Voice) -> str:
    """`X must be 1 unless ...`, where a number is free to take one value and needs a reason to take any other."""
    first, *others = where.any if isinstance(where, AnyOf) else (None,)
    is_free = isinstance(first, Check) and isinstance(first.check, Named) and first.check.variable is choice.member
    if is_free and isinstance(first, Check) and others:
        bounds = first.describe_bounds(voice, True, exactly="")
        return f"{voice.letter_for(choice.member)} must be {bounds} unless {describe_joined(tuple(others), voice, True, False)}"
    which = voice.letter_for(choice.member) if choice.type == "number" else voice.the(choice.member)
    return f"you may choose {which} only {where.describe_lead(voice)}"


def describe_cost(voice: Voice, stat: str, price: Amount, payer: Referent) -> str:
    unit = voice.unit(stat)
    if isinstance(price, CostTo) and voice.is_self(price.by.start) and isinstance(price.by.reach, StatOf):
        return f"the {unit.plural} that {price.by.describe_means(voice)} needs to reach {voice.the(price.cost_to)}"
    if isinstance(price, Formula) and price.times is None and not price.plus and not price.minus:
        share, everything = describe_share(voice, stat, price.of, payer), f"all {payer.possessive} {unit.plural}"
        if price.at_least is None and price.at_most and describe_share(voice, stat, price.at_most, payer) == everything:
            return f"{share}, or {everything} if that is less"
        if share == everything:
            return f"{share} ({', '.join(describe_limits(voice, price.at_least, price.at_most))})".removesuffix(" ()")
    return describe_share(voice, stat, price, payer)
