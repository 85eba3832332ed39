import pytest

from rulewright.packs.problems import DefiniteFix, Problems
from rulewright.packs.reading import parse_yaml
from rulewright.packs.shape import ShapeChecker

NUMBER = {"type": "integer", "minimum": 0, "x-expects": "a whole number"}
STEP = {
    "if": {"type": "object", "required": ["gain"]},
    "then": {"properties": {"gain": NUMBER, "who": {"enum": ["self", "target"]}}, "additionalProperties": False},
    "else": {"x-verbs": ["gain", "rest"], "x-bare": ["rest"], "x-expects": "a step", "not": {}},
}
UNIT = {
    "type": "object",
    "required": ["name"],
    "additionalProperties": False,
    "properties": {
        "name": {"type": "string"},
        "block": NUMBER,
        "do": {"type": "array", "items": {"$ref": "#/$defs/step"}},
    },
}
CHECKER = ShapeChecker({"$defs": {"unit": UNIT, "step": STEP}})


def check(text):
    problems = Problems()
    passed = CHECKER.check("unit", parse_yaml(text, "file", problems), problems)
    assert passed == (not problems.failed)
    return [(found.code, found.place.column, found.message, found.fix) for found in problems.diagnostics]


def test_a_good_definition_passes():
    assert check("{name: A, do: [{gain: 1, who: self}]}") == []


def test_every_misspelling_is_found_in_one_run_with_no_echo():
    assert check("{Name: A, blok: 1, do: [{gain: 1, woh: self}, {gian: 1}]}") == [
        ("unknown-key", 2, "`Name` is not a key here", "Did you mean `name`?"),
        ("unknown-key", 11, "`blok` is not a key here", "Did you mean `block`?"),
        ("unknown-key", 35, "`woh` is not a key here", "Did you mean `who`?"),
        ("unknown-word", 48, "`gian` does not start a step", "Did you mean `gain`?"),
    ]


@pytest.mark.parametrize(
    ("fields", "code", "words"),
    [
        ("block: lots", "wrong-type", "`block` must be a whole number, not `lots`"),
        ("block: -5", "out-of-range", "`block` must be at least 0"),
        ("block: ~", "missing-value", "`block` has no value"),
        ("block: {plus: 5}", "bad-operation", "no value yet for `plus`"),
        ("do: gain", "wrong-type", "`[gain]`"),
        ("do: [5]", "wrong-type", "this entry of `do` must be a step, not `5`"),
        ("do: [gain]", "wrong-type", "`gain` needs a value"),
        ("do: [{gain: 1, who: slef}]", "wrong-type", "Did you mean `self`?"),
    ],
)
def test_a_wrong_value_is_explained_in_plain_words(fields, code, words):
    ((found, _, message, fix),) = check(f"{{name: A, {fields}}}")
    assert found == code
    assert words in message + fix


@pytest.mark.parametrize(
    ("step", "fix"),
    [("gian", "Did you mean `gain`? Write `gain: ...`."), ("{rset: 1}", "Did you mean `rest`? It takes no value.")],
)
def test_a_word_that_would_not_fit_as_it_is_written_is_suggested_with_no_edit(step, fix):
    ((_, _, _, found),) = check(f"{{name: A, do: [{step}]}}")
    assert found == fix
    assert not isinstance(found, DefiniteFix)


def test_a_missing_key_is_named():
    assert check("{block: 1}") == [("missing-key", 1, "this needs `name`", "Add `name: ...`.")]
