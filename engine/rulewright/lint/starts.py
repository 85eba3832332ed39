"""Which starts an edit bears on. A game's start runs only to its first decision, so most rules play no part in it."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import NamedTuple

from rulewright.caching import cached_on_owner
from rulewright.language.core.definition import Definition
from rulewright.language.core.facts import Signal
from rulewright.language.core.families import STEP
from rulewright.language.core.names import Mention, Ref
from rulewright.language.definitions.abilities import Ability
from rulewright.language.definitions.usable import Usable
from rulewright.language.rules import Rules
from rulewright.lint.values import names_looked_up, names_used_in
from rulewright.packs.rulings import NOT_RULES
from rulewright.packs.tree import Map, Seq, Value

# These can be used by a start with no mention of them.
_UNMENTIONED_ROLES = ("term", "deck")


class _Rule(NamedTuple):
    """A definition without its places or its prose, to compare with what it was."""

    whole: object
    at_start: object
    """Without the steps of an ability that nothing can use before the first decision."""


class StartInputs:
    """All that decides whether a game's templates start."""

    def __init__(self, rules: Rules) -> None:
        lineups = [one.ref for one in (*rules.templates.values(), *rules.armies.values())]
        unmentioned = [Ref(role, name) for role in _UNMENTIONED_ROLES for name in rules.catalogue.ids(role)]
        refs = sorted(rules.reachable([*lineups, *unmentioned]), key=rules.order.__getitem__)
        definitions = [rules[ref] for ref in refs]
        self._always = {*rules.always_in_play, *unmentioned}
        self._mentions = {ref: rules.catalogue.mentions_in.get(ref, []) for ref in refs}
        plays_early = any(map(rules.teams.scripted, range(1, rules.teams.at_most + 1))) or any(
            isinstance(one, Usable) and one.requires_after for one in definitions
        )
        self._idle = {one.ref for one in definitions if not plays_early and _is_idle(one)}
        looked_up = names_looked_up(rules)
        self._rules = {
            ref: _rule(one, ref in self._idle, frozenset(looked_up.intersection(one.values)))
            for ref, one in zip(refs, definitions, strict=True)
        }
        self._general = (
            [(ref, getattr(one, "tags", ())) for ref, one in zip(refs, definitions, strict=True)],
            (self._always, self._idle, rules.catalogue.needs, rules.summed_stats, rules.notations),
            (rules.has_questions, rules.shows_position_unevenly),
        )

    def stale(self, last: "StartInputs", starts: list[Ref | None]) -> set[Ref | None]:
        """Those that must be tried again, of some starts that went well with `last`. None is an empty board."""
        if self._general != last._general:
            return set(starts)
        changed = [ref for ref, rule in self._rules.items() if rule != last._rules[ref] or self._moved(ref, last)]
        felt = [
            ref for ref in changed if self._rules[ref].at_start != last._rules[ref].at_start or self._moved(ref, last)
        ]
        affected = _leading_to(felt, self._users(self._is_felt) if felt else {})
        if not affected.isdisjoint(self._always):
            return set(starts)
        stale: set[Ref | None] = {start for start in starts if start in affected}
        # Any rule can be too large to lower, so each that has changed goes into at least one program.
        users = self._users(lambda _: True) if changed else {}
        for ref in changed:
            holders = _leading_to([ref], users)
            in_all = not holders.isdisjoint(self._always)
            fitting = [start for start in starts if in_all or start in holders]
            if stale.isdisjoint(fitting):
                stale.update(fitting[:1])
        return stale

    def _moved(self, ref: Ref, last: "StartInputs") -> bool:
        """Whether it names other things at the start, as a picture does when a letter goes to another class."""
        now, before = self._mentions[ref], last._mentions[ref]
        return now is not before and self._felt_targets(now) != self._felt_targets(before)

    def _felt_targets(self, mentions: list[Mention]) -> list[Ref]:
        return [mention.target for mention in mentions if self._is_felt(mention)]

    def _is_felt(self, mention: Mention) -> bool:
        return mention.source not in self._idle or mention.word not in STEP.words

    def _users(self, counts: Callable[[Mention], bool]) -> Mapping[Ref, list[Ref]]:
        users = defaultdict(list)
        for source, mentions in self._mentions.items():
            for mention in filter(counts, mentions):
                users[mention.target].append(source)
        return users


def _leading_to(refs: list[Ref], users: Mapping[Ref, list[Ref]]) -> set[Ref]:
    found, waiting = set(refs), list(refs)
    while waiting:
        fresh = set(users.get(waiting.pop(), ())) - found
        found |= fresh
        waiting += fresh
    return found


def _is_idle(definition: Definition) -> bool:
    """An ability that moves a piece is not offered if the move is forbidden, so its steps count even then."""
    return isinstance(definition, Ability) and all(
        Signal("moves") not in step.facts().emits for step in definition.do.all
    )


@cached_on_owner
def _rule(definition: Definition, is_idle: bool, looked_up: frozenset[str]) -> _Rule:
    rule = definition.written.without(*NOT_RULES)
    whole = (definition.kind, _as_typed(rule))
    if not is_idle:
        return _Rule(whole, whole)
    offer = rule.without("do", "values")
    used = looked_up | names_used_in(offer)
    values = {name: value for name, value in definition.values.items() if name in used}
    return _Rule(whole, (definition.kind, _as_typed(offer), repr(values)))


def _as_typed(value: Value, text: str = "") -> object:
    """Order counts, and `010` is not `10`."""
    if isinstance(value, Map):
        return [(key, _as_typed(item, value.text(key))) for key, item in value.items()]
    if isinstance(value, Seq):
        return tuple(_as_typed(item, value.text(index)) for index, item in enumerate(value))
    return repr(value), text
