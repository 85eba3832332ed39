import json
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.packs.helpers import only

from rulewright.packs import limits
from rulewright.packs.problems import Problems
from rulewright.packs.reading import parse_yaml, read_yaml
from rulewright.packs.tree import Place

CLEAN = "classes:\n  épéiste:\n    name: 弓兵\n    stats: {hp: 90}\n    tags:\n      - fast\n"


def parse(text):
    problems = Problems()
    return parse_yaml(text, "file.yaml", problems), problems.diagnostics


def read(tmp_path, raw):
    (tmp_path / "file.yaml").write_bytes(raw)
    problems = Problems()
    return read_yaml(tmp_path / "file.yaml", problems), problems.diagnostics


@pytest.mark.parametrize(
    "raw",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        ("\ufeff" + CLEAN).encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        f"---\n{CLEAN}...\n".encode(),
        f"---\n{CLEAN}---\n".encode(),
        CLEAN.replace("\n", "  # a comment\n").encode(),
        unicodedata.normalize("NFD", CLEAN).encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, raw):
    value, diagnostics = read(tmp_path, raw)
    assert (value, diagnostics) == (
        {"classes": {"épéiste": {"name": "弓兵", "stats": {"hp": 90}, "tags": ["fast"]}}},
        [],
    )
    assert value["classes"]["épéiste"]["stats"].place("hp")[1:] == (5 if raw.startswith(b"---") else 4, 17)


def test_every_key_and_value_knows_its_place():
    value, _ = parse("a:\n  b: [x, 010]\n")
    assert value["a"].key_place("b") == Place("file.yaml", 2, 3)
    assert value["a"]["b"].place(1) == Place("file.yaml", 2, 10)
    assert (value["a"]["b"][1], value["a"]["b"].text(1)) == (10, "010")


def test_only_whole_numbers_and_flags_lose_their_text():
    value, _ = parse("[90, -5, true, False, ~, '90', 90.0, 80%, 1.10, Yes, no, 1e30, 0x10, 2027-01-01]")
    assert value == [90, -5, True, False, None, "90", "90.0", "80%", "1.10", "Yes", "no", "1e30", "0x10", "2027-01-01"]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("{name: Who goes there?, range: 1}", {"name": "Who goes there?", "range": 1}),
        ("[Art from https://example.org/?a=1#b, 1:30]", ["Art from https://example.org/?a=1#b", "1:30"]),
        ("{name: Null, plural: NULL, flavor: null}", {"name": "Null", "plural": "NULL", "flavor": None}),
        ("[100,200,300]", [100, 200, 300]),
        ("%YAML 1.2\n---\n弓: é😀\nb: {c: , d: 1}", {"弓": "é😀", "b": {"c": None, "d": 1}}),
    ],
)
def test_ordinary_text_needs_no_quotes(text, meant):
    assert parse(text) == (meant, [])


def test_anchors_and_merge_keys_are_read_and_own_keys_win():
    value, diagnostics = parse("a: &a {x: 1, y: 2}\nb: &b {y: 3, z: 4}\nc: {x: 9, <<: [*a, *b]}\nd: *a")
    assert (value["c"], value["d"], diagnostics) == ({"x": 9, "y": 2, "z": 4}, {"x": 1, "y": 2}, [])


@pytest.mark.parametrize("text", ["", "# nothing yet\n", "---\n"])
def test_an_empty_file_is_no_problem(text):
    assert parse(text) == (None, [])


@pytest.mark.parametrize(
    ("text", "code", "line", "column", "hint"),
    [
        ("a:\n\tb: 1", "tab-indent", 2, 1, "spaces"),
        ("a:\n  b: 1\n\tc: 2", "tab-indent", 3, 1, "spaces"),
        ("a: {hp:5}", "missing-space", 1, 7, "`hp: 5`"),
        ("a: {lose:{hp: 5}}", "missing-space", 1, 9, "space"),
        ("a: [1,000]", "cut-at-comma", 1, 5, "`1000`"),
        ("a: [2, 1,500]", "cut-at-comma", 1, 8, "`1500`"),
        ("a: 1\nhp:5\nb: 2", "missing-space", 2, 3, "`hp: 5`"),
        ("hp:5\nb: 2", "missing-space", 1, 3, "`hp: 5`"),
        ("mp: -\n", "needs-quotes", 1, 5, "delete the line"),
        ("name: Untold: Battle", "needs-quotes", 1, 13, '`name: "Untold: Battle"`'),
        ("name: % Hit", "needs-quotes", 1, 7, '`name: "% Hit"`'),
        ("a: {name: Heal, then move}", "cut-at-comma", 1, 17, "quotes"),
        ("a: {hp: 1,000}", "cut-at-comma", 1, 11, "numbers"),
        ("name: King #2", "cut-at-hash", 1, 7, "quotes"),
        ("main: #ff0000", "cut-at-hash", 1, 6, "quotes"),
        ("a: {main: #ff0000, accent: gold}\n", "needs-quotes", 1, 11, '`"#ff0000"`'),
        ('a: {main: "#ff0000", teams: [#112233]}\nb: 1', "needs-quotes", 1, 30, '`"#112233"`'),
        ("a: 'open\nb: 2", "yaml-syntax", 1, 4, "closing quote"),
        ("a: [1, 2\nb: 2", "yaml-syntax", 1, 4, "Add it"),
        ("a:\n  b: 1\n c: 2", "yaml-syntax", 3, 2, "Indent"),
        ("a: 1\nb:\u00a02\nc: 3", "yaml-syntax", 2, 3, "ordinary space"),
        ("a: b\nc: \x1b", "yaml-syntax", 2, 4, "Delete"),
        ("a: {{ 7*7 }}", "yaml-syntax", 1, 5, "quotes"),
        ("a: !!python/object/apply:os.getcwd []", "yaml-tag", 1, 4, "quotes"),
        ("```yaml\na: 1\n```", "yaml-syntax", 1, 1, "fences"),
        ("a: *2", "unknown-anchor", 1, 4, "quotes"),
        ("a: &a [*a]", "unknown-anchor", 1, 8, "quotes"),
        ("a: 1\n...\nb: 2", "several-documents", 3, 1, "Delete"),
        ("a: 1\n---\nb: 2", "several-documents", 2, 1, "file of its own"),
    ],
)
def test_a_slip_is_named_with_its_place_and_fix(text, code, line, column, hint):
    diagnostic = only(parse(text)[1], code)
    assert diagnostic.place[1:] == (line, column)
    assert hint in diagnostic.fix


def test_a_comment_with_no_space_is_no_cause_for_a_warning():
    assert parse("hp: 90 #buffed\nweapon: bow #longer\nname: 'King' #2\nstats: #mine\n  a: 1")[1] == []


def test_a_key_given_twice_names_both_places():
    diagnostic = only(parse("hp: 1\nmp: 2\nhp: 3")[1], "duplicate-key")
    assert diagnostic.place.line == 3
    assert "file.yaml:1:1" in diagnostic.message


def test_windows_1252_is_named_where_it_first_shows(tmp_path):
    diagnostic = only(read(tmp_path, "a: 1\nname: Épéiste".encode("cp1252"))[1], "bad-encoding")
    assert diagnostic.place[1:] == (2, 7)
    assert "UTF-8" in diagnostic.fix


def test_an_alias_bomb_is_refused():
    lines = ["a0: &a0 [x, x]", *(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 30))]
    only(parse("\n".join(lines))[1], "alias-limit")


@pytest.mark.parametrize(
    "text",
    ["[" * 100_000, "- " * 100_000, "a0: &a0 []\n" + "\n".join(f"a{n}: &a{n} [*a{n - 1}]" for n in range(1, 999))],
    ids=["brackets", "dashes", "aliases"],
)
def test_deep_nesting_is_refused(text):
    only(parse(text)[1], "nesting-limit")


def test_nesting_up_to_the_limit_is_read():
    assert parse("[" * limits.NESTING + "]" * limits.NESTING)[1] == []


def test_a_huge_file_is_refused(tmp_path):
    with (tmp_path / "huge.yaml").open("wb") as file:
        file.truncate(200 * limits.MEGABYTE)
    problems = Problems()
    assert read_yaml(tmp_path / "huge.yaml", problems) is None
    only(problems.diagnostics, "file-too-large")


WORDS = st.text(st.characters(min_codepoint=32, max_codepoint=0x7E) | st.sampled_from("é弓\n"), max_size=8)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-(10**9), 10**9) | WORDS,
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(WORDS.filter(lambda key: key != "<<"), inner, max_size=4)
    ),
)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(JSON)
def test_json_reads_as_itself(data):
    assert parse(json.dumps(data, ensure_ascii=False)) == (data, [])


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text(" \n\t:-#{}[],'\"&*!|>%?<a1\\", max_size=30))
def test_any_text_gives_a_value_or_problems_inside_the_file(text):
    _, diagnostics = parse(text)
    assert all(1 <= diagnostic.place.line <= text.count("\n") + 2 for diagnostic in diagnostics)
