import random

import pytest

from rulewright.packs.editing.splicing import respell
from rulewright.packs.problems import Problems
from rulewright.packs.reading import parse_yaml
from rulewright.packs.tree import to_plain


def read(text):
    problems = Problems()
    value = parse_yaml(text, "file.yaml", problems)
    problems.raise_if_failed()
    return to_plain(value)


@pytest.mark.parametrize(
    ("text", "wanted", "expected"),
    [
        (
            "do:\n  # first\n  - a: 1  # one\n  # second\n  - b: 2  # two\n    # more\nz: 1\n",
            {"do": [{"b": 2}, {"a": 1}], "z": 1},
            "do:\n  # second\n  - b: 2  # two\n    # more\n  # first\n  - a: 1  # one\nz: 1\n",
        ),
        ("do:\n- a\n- b  # two", {"do": ["b", "a"]}, "do:\n- b  # two\n- a"),
        ("do: [a, 'b', c]  # all\n", {"do": ["b", "c", "a"]}, "do: ['b', c, a]  # all\n"),
        ("do: [\n  a,  # one\n  b  # two\n]\n", {"do": ["b", "a"]}, "do: [\n  b,  # two\n  a  # one\n]\n"),
        ("do: [a,  # one\n  b]\n", {"do": ["b", "a"]}, "do: [b,\n  a  # one\n  ]\n"),
        ("do:\n  # one\n  - a\n", {"do": ["b", "a"]}, "do:\n  - b\n  # one\n  - a\n"),
        ("do:\n- {a: 1}  # one\n- {b: 2}  # two\n", {"do": [{"b": 3}]}, "do:\n- {b: 3}  # two\n"),
        ("do:\n- x: 1\n  # why\n  y: 2\n", {"do": [{"y": 2}]}, "do:\n- \n  # why\n  y: 2\n"),
        ("m:\n  a: 1  # one\n  b: 2  # two\n", {"m": {"b": 2, "a": 1}}, "m:\n  b: 2  # two\n  a: 1  # one\n"),
        ("m:\n  a:\n    x: 1  # one\n", {"m": {"b": {"x": 1}}}, "m:\n  b:\n    x: 1  # one\n"),
        (
            "do:\n- a: &n 1  # one\n- b: *n  # two\n",
            {"do": [{"b": 1}, {"a": 1}]},
            "do:\n- b: 1  # two\n- a: &n 1  # one\n",
        ),
        (
            "do:\n- &s {a: 1}  # one\n- {<<: *s, b: 2}  # two\n",
            {"do": [{"a": 1, "b": 2}, {"a": 1}]},
            "do:\n- {<<: {a: 1}, b: 2}  # two\n- &s {a: 1}  # one\n",
        ),
    ],
)
def test_a_comment_stays_with_its_entry(text, wanted, expected):
    assert respell(text, wanted, read) == expected


def typed_steps(dice, names, indent):
    """Lines of a list in which each step has a comment above it and another beside its name."""
    in_brackets = dice.random() < 0.3
    lines = ["["] * in_brackets
    for name in names:
        lines += [""] * (dice.random() < 0.2) + [f"# above {name}"]
        if in_brackets:
            lines.append(f"{{name: {name}, hp: 1}},  # beside {name}")
        elif len(name) < 3 and dice.random() < 0.3:
            lines += [f"- name: {name}  # beside {name}", "  hp: 1", "  do:"]
            lines += typed_steps(dice, [f"{name}_{number}" for number in range(3)], 4)
        elif dice.random() < 0.5:
            lines += [f"- name: {name}  # beside {name}", "  hp: 1", "  notes: |", "    # text", "    more"]
        else:
            lines.append(f"- {{name: {name}, hp: 1}}  # beside {name}")
    return [line and " " * indent + line for line in lines + ["]"] * in_brackets]


def rearrange(dice, steps):
    """Moves, changes, adds and removes steps at once, and gives the names of those that stay."""
    dice.shuffle(steps)
    if dice.random() < 0.4:
        steps.pop()
    names = [step["name"] for step in steps]
    for step in steps:
        step["hp"] += dice.random() < 0.3
        names += rearrange(dice, step["do"]) if "do" in step else []
    if dice.random() < 0.4:
        steps.insert(dice.randrange(len(steps) + 1), {"new": True})
    return names


def test_comments_follow_their_steps_through_any_rearrangement():
    for seed in range(400):
        dice = random.Random(seed)
        names = [f"s{number}" for number in range(dice.randrange(2, 7))]
        text = dice.choice(["\n", "\r\n"]).join(["do:", *typed_steps(dice, names, 2), "last: 1", ""])
        wanted = read(text)
        kept = rearrange(dice, wanted["do"])
        result = respell(text, wanted, read)
        assert read(result) == wanted
        lines = result.splitlines()
        for name in kept:
            [index] = [index for index, line in enumerate(lines) if line.endswith(f"# beside {name}")]
            assert f"name: {name}" in lines[index], (seed, result)
            assert lines[index - 1].strip() == f"# above {name}", (seed, result)
