"""The usual rules of `starters/ideas.yaml`, filled in with one game's stats, classes and ground."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import islice, product
from typing import Any, NamedTuple

import yaml

from rulewright.api.data import Plain
from rulewright.api.files import cached_on_owner
from rulewright.api.rules import Rules
from rulewright_tools.studio.design.sentences.reading import Fields
from rulewright_tools.studio.design.sentences.usual_values import usual_values_of

_MOST_OF_AN_IDEA = 4
_WORD = re.compile(r"\b[A-Z]+\b")


class Idea(NamedTuple):
    heading: str
    fields: Fields


@cache
def starter_data(name: str) -> Any:
    text = (files("rulewright.content") / "starters" / f"{name}.yaml").read_text(encoding="utf-8")
    return yaml.load(text, yaml.CSafeLoader)


def ideas_for(rules: Rules, role: str) -> Iterator[Idea]:
    """They have not been read, and may not be valid in this game."""
    for heading, ideas in starter_data("ideas").get(role, {}).items():
        for idea in ideas:
            yield from (Idea(heading, fields) for fields in islice(filled_in(idea, rules), _MOST_OF_AN_IDEA))


def filled_in(idea: Plain, rules: Rules) -> Iterator[Fields]:
    """Once for each way to fill in its words in capitals."""
    names = _names(rules)
    words = [word for word in names if word in _WORD.findall(str(idea))]
    for chosen in product(*(names[word] for word in words)):
        fields = _filled(idea, dict(zip(words, chosen, strict=True)), rules)
        assert isinstance(fields, dict)
        yield fields


@cached_on_owner
def _names(rules: Rules) -> dict[str, list[str]]:
    """Likeliest first."""
    uses = Counter(target.id for source, target, _, _ in rules.mentions if source.role != "piece")
    in_endings = {target.id for source, target, _, _ in rules.mentions if source.role == "ending"}
    stats = sorted(rules.stats.values(), key=lambda stat: (stat.id not in in_endings, not uses[stat.id]))
    return {
        "LIFE": [stat.id for stat in stats if stat.vital],
        "NUMBER": [stat.id for stat in stats if stat.of == "piece" and stat.is_ in ("number", "percent")],
        "SCORE": [stat.id for stat in stats if stat.of == "team"],
        "CLASS": [piece.id for piece in rules.pieces.values() if not piece.slot],
        "GROUND": [*rules.terrains][::-1],
        "REGION": [*rules.regions][::-1],
    }


def _filled(value: Plain, names: dict[str, str], rules: Rules) -> Plain:
    def named(text: str) -> str:
        return _WORD.sub(lambda word: names.get(word[0], word[0]), text)

    if isinstance(value, dict):
        return {named(key): _filled(item, names, rules) for key, item in value.items()}
    if isinstance(value, list):
        return [_filled(item, names, rules) for item in value]
    usual = usual_values_of(rules)
    if value in ("BLOW", "GOAL"):
        stat = next(names[word] for word in ("NUMBER", "LIFE", "SCORE") if word in names)
        start = rules.stats[stat].default
        if value == "GOAL":
            return 2 * start if isinstance(start, int) and start > 0 else 10
        return usual.fair_change(stat)
    if value in ("NEAR", "BESIDE"):
        return {"range": 1} if value == "BESIDE" and isinstance(usual.nearby, dict) else usual.nearby
    return named(value) if isinstance(value, str) else value
