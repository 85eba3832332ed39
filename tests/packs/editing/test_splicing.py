import json
import random
import re

import pytest
from ruamel.yaml import YAML

from rulewright.packs.editing.data import put, same, value_at
from rulewright.packs.editing.splicing import respell
from rulewright.packs.tree import to_plain

PARSER = YAML(typ="safe")
TEXTS = [
    "Épéiste",
    "弓兵 😀",
    "15-35",
    "a: b",
    "it's",
    "King #2",
    "=1+1",
    "true",
    "007",
    "",
    " pad",
    "x, y",
    "A\nB\n",
    "A\n\n B",
]


def read(text):
    return to_plain(PARSER.load(text) or {})


def edited(text, steps, value):
    wanted = read(text)
    put(wanted, steps, value)
    return respell(text, wanted, read)


def some_value(dice, depth):
    roll = dice.random()
    if depth == 0 or roll < 0.35:
        return dice.choice([dice.randrange(-9, 500), dice.random() < 0.5, dice.choice(TEXTS), "word"])
    if roll < 0.55:
        return [some_value(dice, depth - 1) for _ in range(dice.randrange(4))]
    return {f"k{number}": some_value(dice, depth - 1) for number in dice.sample(range(20), dice.randrange(4))}


class Typist:
    """Lays data out in a random mixture of styles, and notes where each single value went."""

    def __init__(self, dice):
        self.dice = dice
        self.newline = dice.choice(["\n", "\r\n"])
        self.indent = dice.choice([2, 3, 4])
        self.text = ""
        self.spans = {}
        self.steps = []

    def document(self, data):
        self.text = self.dice.choice(["", "---" + self.newline, "# é title" + self.newline])
        self.block(data, (), 0)
        self.text += self.dice.choice(["", self.newline, f"{self.newline}# end", f"{self.newline}...{self.newline}"])
        return self.text

    def line(self, column):
        self.text += self.dice.choice(["", "", "  ", f" # c{len(self.text)}: [x, y]"]) + self.newline
        self.text += self.dice.choice(["", "", self.newline, f"# own{len(self.text)}{self.newline}"]) + " " * column

    def block(self, data, steps, column):
        for number, (key, value) in enumerate(data.items() if isinstance(data, dict) else enumerate(data)):
            if number:
                self.line(column)
            inner = (*steps, key)
            self.steps.append(inner)
            self.text += "-" if isinstance(data, list) else self.dice.choice([f"{key}:", f'"{key}":', f"{key} :"])
            if not isinstance(value, dict | list) or not value or self.dice.random() < 0.3:
                self.text += self.dice.choice(
                    [" ", " ", "   ", self.newline + " " * (column + 2), f" &a{len(self.text)} "]
                )
                self.inline(value, inner, column + 2)
            elif isinstance(data, list) and self.dice.random() < 0.8:
                self.text += " "
                self.block(value, inner, column + 2)
            else:
                flush = isinstance(data, dict) and isinstance(value, list) and self.dice.random() < 0.5
                self.line(column + self.indent * (not flush))
                self.block(value, inner, column + self.indent * (not flush))

    def inline(self, data, steps, column):
        if not isinstance(data, dict | list):
            start = len(self.text)
            bare = data in ("word", "Épéiste", "15-35")
            single = isinstance(data, str) and "\n" not in data and self.dice.random() < 0.5
            quoted = "'" + data.replace("'", "''") + "'" if single else json.dumps(data, ensure_ascii=False)
            self.text += data if bare and self.dice.random() < 0.6 else quoted
            self.spans[steps] = (start, len(self.text))
            return
        tall, pad = self.dice.random() < 0.3, self.dice.choice(["", " "])
        self.text += ("{" if isinstance(data, dict) else "[") + pad
        for number, (key, value) in enumerate(data.items() if isinstance(data, dict) else enumerate(data)):
            self.text += "," + pad if number else ""
            if tall:
                self.line(column)
            self.steps.append((*steps, key))
            self.text += f"{key}: " if isinstance(data, dict) else ""
            self.inline(value, (*steps, key), column)
        if tall and data:
            self.text += self.dice.choice(["", ","])
            self.line(column)
        self.text += pad + ("}" if isinstance(data, dict) else "]")


def documents(count):
    for seed in range(count):
        dice = random.Random(seed)
        typist = Typist(dice)
        text = typist.document({"first": some_value(dice, 4), "second": some_value(dice, 3), "third": 3})
        yield dice, typist, text


def test_changing_one_value_changes_no_other_byte_in_any_layout():
    for dice, typist, text in documents(600):
        steps, (start, end) = dice.choice(list(typist.spans.items()))
        value = dice.choice([12345, *(text for text in TEXTS if "\n" not in text)])
        result = edited(text, steps, value)
        wanted = read(text)
        put(wanted, steps, value)
        assert same(read(result), wanted, in_order=True)
        assert result.startswith(text[:start]) and result.endswith(text[end:])
        assert same(read("v: " + result[start : len(result) - len(text[end:])]), {"v": value})


def test_adding_a_value_only_adds_text():
    for dice, typist, text in documents(600):
        *parent, last = dice.choice(typist.steps)
        wanted = read(text)
        holder = wanted
        for step in parent:
            holder = holder[step]
        if isinstance(last, int):
            holder.insert(dice.randrange(len(holder) + 1), {"new": some_value(dice, 2)})
        else:
            holder["new"] = some_value(dice, 2)
        result = respell(text, wanted, read)
        assert same(read(result), wanted, in_order=True)
        remaining = iter(result)
        assert all(character in remaining for character in text)


def test_removing_or_reshaping_a_value_leaves_the_text_of_the_other_top_level_keys():
    for dice, typist, text in documents(900):
        steps = dice.choice([steps for steps in typist.steps if steps[0] == "second"])
        wanted = read(text)
        put(wanted, steps, dice.choice([None, some_value(dice, 3)]))
        result = respell(text, wanted, read)
        assert same(read(result), wanted)
        assert result.startswith(text[: re.search('"?second', text).start()])
        assert result.endswith(text[re.search('"?third', text).start() :])


@pytest.mark.parametrize(
    ("text", "steps", "value", "expected"),
    [
        ("a: '90'  # keep\n", ["a"], 95, "a: '95'  # keep\n"),
        ("a:\nb: 1\n", ["a"], 2, "a: 2\nb: 1\n"),
        ("a: {x, y: }\n", ["a"], {"x": 1, "y": 2}, "a: {x: 1, y: 2 }\n"),
        ("a: [x: 1]\n", ["a", 0, "y"], 2, "a: [{x: 1, y: 2}]\n"),
        ("a: {x: 1, y: 2}\n", ["a", "y"], None, "a: {x: 1}\n"),
        ("a: {x: 1, y: 2}\n", ["a", "x"], None, "a: {y: 2}\n"),
        ("a: [\n  x,  # one\n  y  # two\n]\n", ["a", 2], "z", "a: [\n  x,  # one\n  y,  # two\n  z\n]\n"),
        ("a:\n- x: 1\n  y: 2\n", ["a", 0, "x"], None, "a:\n- y: 2\n"),
        ("a:  # why\n  x: 1\nb: 2\n", ["a", "x"], None, "a: {}  # why\nb: 2\n"),
        (
            "a:\r\n    x: 1",
            ["a", "y"],
            {"z": [{"q": 1}]},
            "a:\r\n    x: 1\r\n    y:\r\n        z:\r\n            - q: 1",
        ),
        ("a: |  # map\n     XO\n     OX\n\nb: 1\n", ["a"], "OO\nXX\n", "a: |  # map\n     OO\n     XX\n\nb: 1\n"),
        ("a: >\n  long\n  text\nb: 1\n", ["a"], "short", "a: short\nb: 1\n"),
        ("a: one\n  two\nb: 1\n", ["a"], "three", "a: three\nb: 1\n"),
        ("a: 1\nb: |\n  x", ["a"], 2, "a: 2\nb: |\n  x"),
        ("? a\n: 1\n", ["a"], 2, "? a\n: 2\n"),
        ("# nothing yet\n", ["a", "b"], 1, "# nothing yet\na:\n  b: 1\n"),
        ("a: 1\n\nb: 2\n", ["c"], 3, "a: 1\n\nb: 2\n\nc: 3\n"),
        ("a: &s {x: 1}\nb: *s\n", ["b", "x"], 2, "a: &s {x: 1}\nb: {<<: *s, x: 2}\n"),
        ("a: &s {x: 1}\nb:\n  <<: *s\n", ["b", "x"], 2, "a: &s {x: 1}\nb:\n  <<: *s\n  x: 2\n"),
    ],
)
def test_an_edit_is_written_as_its_author_would_have(text, steps, value, expected):
    assert edited(text, steps, value) == expected


def test_a_value_shared_through_an_anchor_changes_only_where_asked():
    text = "a: &s {x: &n 1, y: 2}\nb: {<<: *s}\nc: *n\n"
    assert read(edited(text, ["a", "x"], 5)) == {"a": {"x": 5, "y": 2}, "b": {"x": 1, "y": 2}, "c": 1}


def test_reordering_entries_loses_no_comment_in_any_layout():
    for dice, typist, text in documents(600):
        wanted = read(text)
        for steps in sorted(typist.steps, key=len, reverse=True):
            if isinstance(value := value_at(wanted, steps), list):
                dice.shuffle(value)
            elif isinstance(value, dict):
                put(wanted, steps, dict(dice.sample(list(value.items()), len(value))))
        result = respell(text, wanted, read)
        assert same(read(result), wanted, in_order=True)
        assert sorted(re.findall(r"# \w+", result)) == sorted(re.findall(r"# \w+", text))
