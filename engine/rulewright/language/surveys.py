"""Asking one thing of every definition, and after an edit only of those that were read again."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from rulewright.caching import cached_on_owner
from rulewright.language.core.definition import Definition
from rulewright.language.rules import Rules

T = TypeVar("T")


class _Listed:
    """The definitions of one load. It does not keep the rest of that load alive."""

    def __init__(self, rules: Rules) -> None:
        self.definitions = list(rules)


class _Survey(NamedTuple):
    listed: _Listed
    arguments: tuple[object, ...]
    answers: Mapping[Definition, Any]


class _LastSurveys(dict[object, _Survey]):
    """By their question."""


def survey(rules: Rules, ask: Callable[..., T | None], *arguments: object) -> Mapping[Definition, T]:
    """The answers of `ask(definition, *arguments)` that are not empty, in the order of the definitions.

    `ask` must be a module's function, and look at nothing but what it is given.
    """
    memory = rules.catalogue.content.memory
    surveys = (memory and memory.recall(_LastSurveys)) or _LastSurveys()
    last = surveys.get(ask)
    if last is None or last.arguments != arguments:
        answers: Mapping[Definition, T] = {one: answer for one in rules if (answer := ask(one, *arguments))}
    else:
        new, gone = _difference(rules, last.listed)
        fresh = {one: answer for one in new if (answer := ask(one, *arguments))}
        answers = last.answers
        if fresh or not answers.keys().isdisjoint(gone):
            known = {**answers, **fresh}
            answers = {one: known[one] for one in filter(known.__contains__, rules)}
    if memory:
        memory.keep(_LastSurveys({**surveys, ask: _Survey(_listed(rules), arguments, answers)}))
    return answers


_listed = cached_on_owner(_Listed)


@cached_on_owner
def _difference(rules: Rules, last: _Listed) -> tuple[set[Definition], set[Definition]]:
    """Those that are new, and those that are gone. If the rest have changed places, all count as both."""
    now, before = set(rules), set(last.definitions)
    if list(filter(before.__contains__, rules)) != list(filter(now.__contains__, last.definitions)):
        return now, before
    return now - before, before - now
