"""Numbers that do something other than what they look like."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import chain

from rulewright.caching import cached_on_owner
from rulewright.language.core.definition import Definition
from rulewright.language.core.families import Amount
from rulewright.language.core.scope import StatAmount
from rulewright.language.core.selecting import Selector
from rulewright.language.definitions.statuses import Standing
from rulewright.language.definitions.usable import Usable
from rulewright.language.rules import Rules
from rulewright.language.surveys import survey
from rulewright.language.vocabulary.stats import HOLDERS, Stat
from rulewright.language.words.comparisons import Check
from rulewright.language.words.effects import Change
from rulewright.language.words.paths import Number, StatOf
from rulewright.packs.problems import Problems

_OPPOSITES = {"gain": "lose", "lose": "gain", "cost": "gain", "pays": "gain"}


def check_numbers_mean_what_they_say(rules: Rules, problems: Problems) -> None:
    _check_amounts(chain.from_iterable(survey(rules, _signed_or_percent).values()), rules.stats, problems)
    _check_comparisons(rules, problems)


def check_numbers_despite_errors(read: Collection[Definition], rest: Iterable[StatAmount], problems: Problems) -> None:
    """So that mending one error brings no new one to light. `rest` is from the definitions that could not be read."""
    stats = {one.id: one for one in read if isinstance(one, Stat)}
    found = chain(*map(_signed_or_percent, read), _doubtful(rest))
    _check_amounts((one for one in found if one[1] in stats), stats, problems)


def _check_amounts(found: Iterable[tuple[str, str, Number]], stats: Mapping[str, Stat], problems: Problems) -> None:
    for key, name, amount in found:
        stat, number = stats[name], amount.number
        if amount.is_percent and stat.is_ != "percent":
            message = f"this is {number} {stat.heading}, and not {number}% of anything"
            fix = f"For a share, write `{_share(key, stat, number)}`. For points, leave out the `%`."
            if key in ("gain", "lose", "set") and stat.of == "piece":
                fix += " For a share of another piece's, write its name for `self`; `for_each` with `as` names several."
                fix += f" Select them with `uses: {stat.id}`, since not all have it." * stat.optional
            problems.error("misleading-number", amount.at, message, fix)
        elif number < 0 and key in _OPPOSITES:
            fix = f"Write a step `{_OPPOSITES[key]}: {{{stat.id}: {-number}}}`."
            problems.error("misleading-number", amount.at, f"under `{key}`, a number below 0 does nothing", fix)


def _check_comparisons(rules: Rules, problems: Problems) -> None:
    for owner, stat, limit in chain.from_iterable(survey(rules, _pools_against_percentages).values()):
        message = f"this is {limit.number} {stat.heading}, and not {limit.number}% of anything"
        fix = f"For a share, write `{{of: {owner}.max.{stat.id}, times: {limit.number}%}}`."
        problems.warning("misleading-number", limit.at, message, f"{fix} For points, leave out the `%`.")


def _pools_against_percentages(definition: Definition) -> list[tuple[str, Stat, Number]]:
    return [
        (test.check.owner.name, test.check.pool, limit)
        for test in definition.every(Check)
        if isinstance(test.check, StatOf) and test.check.pool
        for limit in test.limits
        if isinstance(limit, Number) and limit.is_percent
    ]


@cached_on_owner
def _signed_or_percent(definition: Definition) -> list[tuple[str, str, Number]]:
    return _doubtful(_amounts_of_stats(definition))


def _doubtful(amounts: Iterable[tuple[str, str, object]]) -> list[tuple[str, str, Number]]:
    numbers = ((key, name, one) for key, name, one in amounts if isinstance(one, Number))
    return [(key, name, one) for key, name, one in numbers if one.is_percent or one.number < 0]


def _amounts_of_stats(definition: Definition) -> Iterator[tuple[str, str, Amount | None]]:
    """Each with the key that it is under, and its stat."""
    every = definition.every
    yield from ((step.verb, *item) for step in every(Change) for item in step.amounts.items())
    yield from (("cost", *item) for source in every(Usable) for item in source.cost.items())
    yield from (("pays", *item) for choice in every(Selector) for item in choice.pays.items())
    for standing in every(Standing):
        for stat, modifier in (*standing.modify.items(), *standing.modify_loss.items()):
            yield from (("plus", stat, modifier.plus), ("minus", stat, modifier.minus))


def _share(key: str, stat: Stat, percent: int) -> str:
    if key in ("plus", "minus"):
        return f"times: {max(0, 100 + percent if key == 'plus' else 100 - percent)}%"
    whose = HOLDERS[stat.of]
    return f"{{of: {whose}.{'max.' * (stat.is_ == 'pool')}{stat.id}, times: {percent}%}}"
