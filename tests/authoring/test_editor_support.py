"""The schemas, as the real yaml-language-server uses them."""

import json
import os
import shutil

import pytest
from tests.authoring.helpers import run
from tests.authoring.language_server import Editor

MODELINE = "# yaml-language-server: $schema=.schemas/definitions.json\n"


@pytest.fixture(scope="module")
def mod(tmp_path_factory):
    folder = tmp_path_factory.mktemp("editor") / "my mod"
    assert run("new", "mod", folder, "--for", "battleboardz").exit_code == 0
    return folder


@pytest.fixture(scope="module")
def editor(mod):
    program = shutil.which("yaml-language-server")
    if program is None:
        assert not os.environ.get("RULEWRIGHT_REQUIRE_LANGUAGE_SERVER"), "yaml-language-server is not on PATH"
        pytest.skip("needs `npm install --global yaml-language-server`")
    schemas = json.loads((mod / ".vscode/settings.json").read_text())["yaml.schemas"]
    offline = {"schemaStore": {"enable": False}, "kubernetesCRDStore": {"enable": False}}
    editor = Editor(program, mod, {"yaml": {"schemas": schemas, "validate": True, **offline}})
    yield editor
    editor.close()


@pytest.fixture
def file(mod, request):
    return mod / f"draft{abs(hash(request.node.name))}.yaml"


def test_the_starter_files_have_nothing_underlined(editor, mod):
    assert {path.name: editor.open(path, path.read_text()) for path in mod.rglob("*.yaml")} == {
        "pack.yaml": [],
        "changes.yaml": [],
        "champion.yaml": [],
    }


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("|", {"classes", "spells", "statuses", "patch"}),
        ("classes:\n  new:\n    |", {"extends", "stats", "abilities"}),
        ("classes:\n  new:\n    extends: |", {"archer", "knight", "my_mod_champion"}),
        ("classes:\n  new:\n    stats:\n      |", {"hp", "attack_dmg", "weapon"}),
        ("classes:\n  new:\n    extends: knight\n    stats:\n      weapon: |", {"bow"}),
        ("classes:\n  new:\n    abilities:\n      - |", {"fireball", "heal"}),
        ("spells:\n  new:\n    do:\n      - |", {"gain", "give", "for_each", "end_turn"}),
        ("spells:\n  new:\n    do:\n      - give: |", {"poison", "confuse"}),
        ("spells:\n  new:\n    do:\n      - give: poison\n        |", {"who", "lasts"}),
        ("spells:\n  new:\n    choose:\n      target:\n        |", {"pieces", "cells"}),
        ("patch:\n  spells:\n    |", {"fireball", "heal"}),
        ("patch:\n  spells:\n    fireball:\n      values:\n        |", {"damage"}),
        ("patch:\n  classes:\n    archer:\n      stats:\n        hp:\n          |", {"plus", "times"}),
        ("patch:\n  classes:\n    archer:\n      abilities:\n        add:\n          - |", {"fireball"}),
    ],
)
def test_completion_offers_the_languages_words_and_the_packs_own_ids(editor, file, text, offered):
    items = editor.at_cursor("completion", file, MODELINE + text)["items"]
    assert offered <= {item["label"].removeprefix("- ") for item in items}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("classes:\n  new:\n    stats:\n      h|p: 5", "HP"),
        ("spells:\n  new:\n    do:\n      - give: poison\n        la|sts: {turns: 1}", "How long"),
        ("patch:\n  spells:\n    heal:\n      co|st: {mp: 1}", "What is paid"),
    ],
)
def test_hovering_explains_a_key(editor, file, text, words):
    assert words in editor.at_cursor("hover", file, MODELINE + text)["contents"]["value"]


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("classes:\n  new:\n    extends: knight\n    stats: {blok: 10}", "blok"),
        ("spells:\n  new:\n    do:\n      - {give: poison, woh: self}", "woh"),
        ("spells:\n  new:\n    do:\n      - gvie: poison", "gvie"),
    ],
)
def test_a_misspelt_key_is_underlined_even_in_a_file_with_no_modeline(editor, file, text, word):
    (problem,) = editor.open(file, text)
    assert word in problem


def test_a_new_scenario_file_gets_the_scenario_schema(editor, mod):
    (problem,) = editor.open(mod / "scenarios/more.yaml", "scenarios: []\ngaem: x")
    assert "gaem" in problem
