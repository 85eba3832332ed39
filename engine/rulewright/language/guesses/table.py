"""Reads guesses.yaml."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple, Protocol

from rulewright.packs import literals
from rulewright.packs.problems import Problems
from rulewright.packs.reading import parse_yaml
from rulewright.packs.tree import Map, Plain, to_plain

BLANK = re.compile(r"\$([a-z_]+)\d?")


class Written(Protocol):
    @property
    def data(self) -> Map: ...


Definitions = Mapping[str, Mapping[str, Written]]
"""A game's, by role and id."""


class Rule(NamedTuple):
    """The file's own comments explain these."""

    guess: Plain
    ours: Plain = None
    says: str = ""
    without: str = ""
    note: str = ""
    is_sure: bool = True


@cache
def table() -> Any:
    problems = Problems()
    text = files(__package__).joinpath("guesses.yaml").read_text(encoding="utf-8")
    data = to_plain(parse_yaml(text, "guesses.yaml", problems))
    problems.raise_if_failed()
    return data


@cache
def phrases_at(place: str) -> list[Rule]:
    def rule(fields: dict[str, Any]) -> Rule:
        rest = {key: value for key, value in fields.items() if key != "or"}
        return Rule(**rest)._replace(note=fields["or"], is_sure=False) if "or" in fields else Rule(**rest)

    return [rule(fields) for fields in table()["phrases"].get(place, ())]


@cache
def renamings_at(place: str) -> list[Rule]:
    return [Rule({guesses: "$any"}, {ours: "$any"}) for ours, guesses in table()["keys"].get(place, {}).items()]


def pools_of(game: Definitions) -> dict[str, str]:
    """What `$vital`, `$spent` and `$span` stand for. One that could be any of several is left out."""
    pools = {name: stat.data for name, stat in game.get("stat", {}).items() if stat.data.get("is") == "pool"}
    vital = [name for name, data in pools.items() if literals.flag(data.get("vital"))]
    spent = [name for name, data in pools.items() if name not in vital and not literals.flag(data.get("allowance"))]
    spans = [name for name, stat in game.get("stat", {}).items() if stat.data.get("is") == "span"]
    blanks = {"$vital": vital, "$spent": spent, "$span": spans}
    return {blank: names[0] for blank, names in blanks.items() if len(names) == 1}


def our_name(word: str, known: Iterable[str], game: Definitions) -> str | None:
    """The known name that a word is a usual guess at."""
    allowed, pools = set(known), pools_of(game)
    meant = (ours for ours, guesses in table()["names"].items() if word.lower() in guesses.split())
    names = (BLANK.sub(lambda blank: pools.get(blank[0], ""), ours) for ours in meant)
    return next((name for name in names if name in allowed), None)
