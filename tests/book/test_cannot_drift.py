"""Changes each rule value of the shipped games, one at a time, and requires the book to change.

All of them take minutes, so only CI tries every one; elsewhere, set CI=true or get a seeded sample.
"""

import os
import random
from collections import defaultdict
from fractions import Fraction

import pytest
from tests.book.helpers import GAMES, shipped

from rulewright.packs import literals
from rulewright.packs.content import Content
from rulewright.packs.problems import ContentError, Problems
from rulewright.packs.tree import from_plain, to_plain, walk
from rulewright.play.game import Game
from rulewright_tools.book.writing.author import Author

SAMPLE = None if os.environ.get("CI") else 25
WORDS_TRIED = 6
NOT_RULES = {
    "name",
    "plural",
    "flavor",
    "notes",
    "rulings",
    "icon",
    "colour",
    "letter",
    "hotkey",
    "bot_value",
    "adjective",
    "named",
    "as",
}


def rule_values(content):
    for kind, definitions in content.definitions.items():
        for name, definition in definitions.items() if kind not in ("kinds", "chapters") else ():
            for path, value in walk(definition):
                if isinstance(value, str | int) and NOT_RULES.isdisjoint(path):
                    yield kind, name, path, value


def key_of(path):
    return next(key for key in reversed(path) if isinstance(key, str))


def other_values(value, path, words):
    """What a designer might write there instead. The first that makes a valid game is used."""
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int):
        return [value + 1, value - 1]
    if span := literals.span(value):
        return [f"d{span[1] + 1}" if value.startswith("d") else f"{span[0]}-{span[1] + 1}"]
    if share := literals.fraction(value):
        return [str(share + Fraction(1, 20))]
    if key_of(path) == "picture":
        marks = value.split()
        return [" ".join([*marks[:n], ".", *marks[n + 1 :]]) for n, mark in enumerate(marks) if mark != "."]
    return [word for word in words[key_of(path)] if word != value][:WORDS_TRIED]


def changed_game(content, kind, name, path, value):
    data = holder = to_plain(content.definitions[kind][name])
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    changed = Content(content.packs, content.main, content.entries, content.kind_places)
    changed.definitions[kind][name] = from_plain(data, content.place(kind, name))
    try:
        return Game(changed)
    except ContentError:
        return None


def rules_as_printed(game, kind="", name=""):
    """One definition's entry, or everyone's. Examples and odds are left out: they would hide a silent entry."""
    author = Author(game, Problems())
    if kind:
        return author.editor.entry(game.rules.by_kind[kind][name])
    return [author.editor.entry(definition) for definition in game.rules], author.editor.conventions()


@pytest.mark.parametrize("pack", GAMES)
def test_changing_any_rule_value_changes_the_book(pack):
    game = shipped(pack)
    values = list(rule_values(game.content))
    words = defaultdict(dict)
    for _, _, path, value in values:
        if isinstance(value, str):
            words[key_of(path)][value] = None
    whole = rules_as_printed(game)
    tried, unchanged = 0, []
    for kind, name, path, value in random.Random(1).sample(values, min(SAMPLE or len(values), len(values))):
        for other in other_values(value, path, words):
            if changed := changed_game(game.content, kind, name, path, other):
                tried += 1
                if (
                    rules_as_printed(changed, kind, name) == rules_as_printed(game, kind, name)
                    and rules_as_printed(changed) == whole
                ):
                    unchanged.append(f"{kind}.{name}.{'.'.join(map(str, path))}: {value} to {other}")
                break
    print(f"{pack}: {tried} of {len(values)} values changed")
    assert tried > 5
    assert sorted(unchanged) == []
