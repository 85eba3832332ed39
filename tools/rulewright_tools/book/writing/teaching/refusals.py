"""What a worked example says of actions that the rules forbid."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from rulewright.api.english import capitalised, series
from rulewright.api.play import Action, IllegalAction, Match, spoken_name
from rulewright.api.rules import Ability
from rulewright_tools.book.document import Run
from rulewright_tools.book.writing.teaching.piece_names import PieceNames
from rulewright_tools.book.writing.teaching.verbs import Verbs

_PLACES = ("piece", "cell", "area")


class _Refusal(NamedTuple):
    """`{attempt} {thing}{cause}`, and then any `rule` that is worth recalling."""

    attempt: str
    thing: str = ""
    cause: str = ""
    rule: str = ""


def refusals(match: Match, actions: Sequence[Action], recalled: set[str]) -> Iterator[list[Run]]:
    """A step for each reason. `recalled` holds the rules that the example has quoted already, and grows."""
    each = (_refusal(match, action) for action in actions)
    for (attempt, cause, rule), alike in groupby(each, lambda one: (one.attempt, one.cause, one.rule)):
        things = [one.thing for one in alike]
        if len(things) > 1 and cause.startswith(", which "):
            cause = f", since each {cause.removeprefix(', which ')}"
        told = [f"{attempt} {series(things, 'or')}".rstrip() + cause, *[rule] * bool(rule and rule not in recalled)]
        recalled.add(rule)
        yield [Run(" ".join(f"{sentence}." for sentence in PieceNames(match.game.rules, match.pieces).named(told)))]


def _refusal(match: Match, action: Action) -> _Refusal:
    rules, verbs = match.game.rules, Verbs(match.game)
    ability, (why, _, rule) = rules.abilities[action.do], str(match.why_not(action)).rstrip(".").partition(". ")
    who = spoken_name(action.piece) if action.piece else f"{rules.words.team[0]} {match.team}"
    aimed = [spoken_name(str(value)) for key, value in action.choices.items() if ability.choose[key].type in _PLACES]
    attempt = f"{who} cannot {_aiming(ability, verbs) if aimed else verbs.doing(ability.name)}"
    cards = [
        rules.cards[str(value)].name for key, value in action.choices.items() if ability.choose[key].type == "card"
    ]
    refused, found, cause = why.partition(f" is not allowed for {ability.name}: ")
    if not found:
        cause = why.removeprefix(f"{ability.name} cannot be used now: ").removeprefix(f"{who} cannot act yet: ")
        if not aimed and cause.startswith((ability.name, who)):
            return _Refusal(why, rule=rule)
        cause = re.sub(rf"^{re.escape(ability.name)} would cost ", "that would cost ", cause)
        is_it = cause.startswith(f"{who} ") and not any(name in match.pieces for name in aimed)
        cause = f": it{cause.removeprefix(who)}" if is_it else f". {capitalised(cause)}"
        using = [f"with {series(cards)}"] * bool(cards)
        return _Refusal(attempt, " ".join([*aimed[:1], *using]), cause, rule)
    if refused.isdecimal() and (most := _highest_below(match, action, int(refused))):
        return _Refusal(f"{who} can choose at most {most} for {ability.name}: {refused}{cause.removeprefix('it')}")
    cause = f", which {cause.removeprefix('it ')}" if cause.startswith("it ") else f", since {cause}"
    if aimed[:1] != [refused]:
        attempt = f"for {ability.name}, {who} cannot choose"
    return _Refusal(attempt, "itself") if refused == who else _Refusal(attempt, refused, cause, rule)


def _aiming(ability: Ability, verbs: Verbs) -> str:
    """The words before the first piece or cell that it is aimed at."""
    if next(choice for choice in ability.choose.values() if choice.type in _PLACES).type == "piece":
        return verbs.doing_to(ability.name)
    moves = any(write.part == "cell" and write.whose is ability.self_ for write in ability.do.all_facts().writes)
    return f"{verbs.going(ability.name)} to" if moves else f"use {ability.name} at"


def _highest_below(match: Match, action: Action, number: int) -> int | None:
    """The most that could have been chosen in place of a number, if that number is too high."""
    earlier = dict(takewhile(lambda choice: choice[1] != number, action.choices.items()))
    try:
        question = match.options(Action(action.piece, action.do, earlier))
    except IllegalAction:
        return None
    most = max((value for value in question.values if isinstance(value, int)), default=number) if question else number
    return most if most < number else None
