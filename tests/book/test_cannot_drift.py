"""Changes each rule value of the shipped games, one at a time, and requires the book to change.

All of them take minutes, so only CI tries every one; elsewhere, set CI=true or get a seeded sample.
"""

import os
import random
from collections import defaultdict
from fractions import Fraction

import pytest
from tests.book.helpers import GAMES, shipped
from tests.english.helpers import LOOKS

from rulewright.packs import literals
from rulewright.packs.content import Content
from rulewright.packs.memory import Memory
from rulewright.packs.problems import ContentError, Problems
from rulewright.packs.tree import from_plain, to_plain, walk
from rulewright.play.game import Game
from rulewright_tools.book.writing.author import Author
from rulewright_tools.book.writing.general_rules import conventions

SAMPLE = None if os.environ.get("CI") else 15
WORDS_TRIED = 12
NOT_RULES = LOOKS | {"adjective", "named", "as"}


def rule_values(content):
    """Each value once, as it was written, however many definitions inherit it."""
    found = {}
    for kind, definitions in content.definitions.items():
        for name, definition in definitions.items() if kind not in ("kinds", "chapters") else ():
            parts = dict(walk(definition))
            for path, value in parts.items():
                if isinstance(value, str | int) and NOT_RULES.isdisjoint(path) and not never_runs(parts, path):
                    found.setdefault(parts[path[:-1]].place(path[-1]), (kind, name, path, value))
    return list(found.values())


def never_runs(parts, path):
    """Whether it is in the branch of an `if` that one of the definition's own flags rules out."""
    for depth, key in enumerate(path):
        if key in ("then", "otherwise"):
            flag = parts.get(("values", str(parts.get((*path[:depth], "if")))))
            if flag is (key == "otherwise"):
                return True
    return False


def key_of(path):
    return next(key for key in reversed(path) if isinstance(key, str))


def other_values(value, path, words, named):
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
        return [" ".join([other, *marks[1:]]) for other in ".XPW" if other != marks[0]]
    return [word for word in words[key_of(path)] if named.get(word, word) != named.get(value, value)][:WORDS_TRIED]


def changed_game(content, memory, kind, name, path, value):
    """With `memory`, only what the change bears on is read again."""
    data = holder = to_plain(content.definitions[kind][name])
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    changed = Content(content.packs, content.main, content.entries, content.kind_places, memory=memory)
    changed.definitions[kind][name] = from_plain(data, content.place(kind, name))
    if path[-1] == content.definitions["game"].get("setup", {}).get("budget") and path[0] in ("stats", "values"):
        # A new price would spoil the total of every army that pays it, so this game does without them.
        changed.definitions["teams"] = changed.definitions["templates"] = {}
        changed.definitions["game"]["setup"] = content.definitions["game"]["setup"].without("template")
    try:
        return Game(changed)
    except ContentError:
        return None


def rules_as_printed(game, kind="", name=""):
    """One definition's entry, or everyone's. Examples and odds are left out: they would hide a silent entry."""
    author = Author(game, Problems())
    if kind:
        return author.writer.entry(game.rules.by_kind[kind][name])
    return [author.writer.entry(definition) for definition in game.rules], conventions(game)


@pytest.mark.parametrize("pack", GAMES)
def test_changing_any_rule_value_changes_the_book(pack):
    game = shipped(pack)
    values = list(rule_values(game.content))
    words = defaultdict(dict)
    for _, _, path, value in values:
        if isinstance(value, str):
            words[key_of(path)][value] = None
    whole = rules_as_printed(game)
    # Unless the same rules print the same, every change would seem to show.
    assert rules_as_printed(Game(game.content)) == whole
    tried, unchanged, memory = 0, [], Memory()
    for kind, name, path, value in random.Random(1).sample(values, min(SAMPLE or len(values), len(values))):
        for other in other_values(value, path, words, game.rules.by_kind[kind][name].values):
            if changed := changed_game(game.content, memory, kind, name, path, other):
                tried += 1
                same = rules_as_printed(changed, kind, name) == rules_as_printed(game, kind, name)
                if same and (not changed.rules.templates or rules_as_printed(changed) == whole):
                    unchanged.append(f"{kind}.{name}.{'.'.join(map(str, path))}: {value} to {other}")
                break
    print(f"{pack}: {tried} of {len(values)} values changed")
    assert tried > 3
    assert sorted(unchanged) == []
