"""Rewrites what a save of format 1 holds, so that today's interpreter plays it as it was played.

Format 1 took several pieces and several stats one at a time, and capped numbers without a word. Each of those can be
said in the language, so the stored rules are made to say it.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rulewright.language.flow.schedule import words_played
from rulewright.language.reading import roles_of_kinds
from rulewright.packs import literals
from rulewright.packs.content import Content
from rulewright.play.game import Game
from rulewright.play.setup.position import Position

_MOST_STACKS = _LONGEST = 16_383
_LARGEST = 1_000_000_000
_LOOPING_KEYS = ("who", "for_each", "push", "remove", "affects")
_SELECTORS = ("pieces", "cells", "areas", "teams")
_MEMBER = "each_in_order"

Data = dict[str, Any]


def rules_from_format_1(content: Content) -> Content:
    data, roles = content.to_data(), roles_of_kinds(content)
    by_role: dict[str, Data] = {"stat": {}, "status": {}}
    for kind, definitions in data["definitions"].items():
        by_role.setdefault(roles.get(kind, ""), {}).update(definitions)
    for stat in by_role["stat"].values():
        if stat.get("is") != "reach":
            stat["at_most"] = _LARGEST
    team_stats = {name for name, stat in by_role["stat"].items() if stat.get("of") == "team"}
    gives_stacks = any("give" in step and "stacks" in step for step in _mappings(data["definitions"]))
    for status in by_role["status"].values():
        if gives_stacks or status.get("again") == "stack":
            status.setdefault("most_stacks", _MOST_STACKS)
    for definitions in by_role.values():
        for definition in definitions.values():
            _rewrite(definition, definition.get("values") or {}, team_stats)
    return Content.from_data(data)


def position_from_format_1(position: Position, game: Game) -> Position:
    """An order used to skip the whole opening, and nothing after it."""
    if not position.order:
        return position
    flow = game.rules.flow
    if flow.ranking is not None and not any(word is flow.ranking for word in words_played(flow.opening)):
        return replace(position, opening=False, order=(), first=position.order[0])
    return replace(position, opening=False)


def _mappings(value: object) -> Iterator[Data]:
    if isinstance(value, dict):
        yield value
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _mappings(item)


def _rewrite(value: object, values: object, team_stats: set[str]) -> None:
    if isinstance(value, list):
        value[:] = [step for item in value for step in _one_stat_each(item, team_stats)]
        for item in value:
            _rewrite(item, values, team_stats)
    elif isinstance(value, dict):
        for key, item in value.items():
            if key in _LOOPING_KEYS and isinstance(item, dict) and any(verb in item for verb in _SELECTORS):
                item["in_order"] = True
            if key != "choose":  # it holds no step, and a choice may have any name
                _rewrite(item, values, team_stats)
        if value.get("upkeep") in ("turns", "rounds"):
            value["in_order"] = True
        if "give" in value and isinstance(lasts := value.get("lasts"), dict):
            for unit, amount in lasts.items():
                is_named = isinstance(amount, str) and isinstance(values, dict) and amount in values
                if literals.whole(amount) is None and not is_named:
                    lasts[unit] = {"of": amount, "at_most": _LONGEST}


def _one_stat_each(step: object, team_stats: set[str]) -> list[object]:
    if not isinstance(step, dict):
        return [step]
    verb = next((verb for verb in ("gain", "lose", "set") if isinstance(step.get(verb), dict)), "")
    if not verb or all(literals.whole(amount) is not None for amount in list(step[verb].values())[1:]):
        return [step]
    steps = [{**step, verb: {stat: amount}} for stat, amount in step[verb].items()]
    if "who" not in step or not team_stats.isdisjoint(step[verb]):
        return [*steps]
    return [{"for_each": step["who"], "as": _MEMBER, "do": [{**one, "who": _MEMBER} for one in steps]}]
