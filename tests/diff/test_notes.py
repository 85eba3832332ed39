import random
from contextlib import suppress

import pytest
from click.testing import CliRunner
from tests.packs.helpers import write_pack

import rulewright
from rulewright.packs.content import FileCache
from rulewright.packs.editing.editor import Edit, Editor, RejectedEditError
from rulewright.packs.tree import walk
from rulewright_tools.cli.main import cli
from rulewright_tools.diff.notes import patch_notes


@pytest.mark.parametrize("pack", ["battleboardz", "untold"])
def test_any_number_can_be_edited_through_a_mod_and_is_then_noted(pack, tmp_path):
    game = rulewright.load(pack)
    editor = Editor(game.content, tmp_path.resolve() / "edits", rulewright.Game, FileCache())
    edits = [
        Edit(kind, name, steps, value + 1)
        for kind, definitions in game.content.definitions.items()
        for name, definition in definitions.items()
        for steps, value in walk(definition)
        if type(value) is int
    ]
    accepted = 0
    for edit in random.Random(1).sample(edits, 30):
        with suppress(RejectedEditError):
            notes = patch_notes(game, editor.propose([edit]).result)
            assert [note.id for note in notes if note.kind == edit.kind].count(edit.name) == 1
            accepted += 1
    assert accepted >= 10


def test_what_is_left_to_its_default_is_compared_as_that_default(tmp_path):
    patch = """
    patch:
      classes:
        archer: {name: {remove: true}, stats: {mp: {remove: true}}}
        knight: {stats: {def: {remove: true}}}
        mage: {stats: {longest_defend: 9}}
        warrior: {stats: {longest_defend: 4}}
    """
    mod = write_pack(tmp_path / "mod", "requires: [battleboardz]", change=patch)
    notes = patch_notes(rulewright.load("battleboardz"), rulewright.load(mod))
    assert [note.text for note in notes] == [
        "Archer: MP 40 → none",
        "Knight: Def 5 → 0",
        "Warrior: Longest Defend 9 → 4",
    ]


def test_a_line_of_a_card_is_named_by_its_label(tmp_path):
    old, new = (
        write_pack(tmp_path / name, "requires: [battleboardz]", change=f"patch: {{classes: {{archer: {details}}}}}")
        for name, details in (("old", "{details: {Bow: Yew, Hat: Felt}}"), ("new", "{details: {Bow: Ash}}"))
    )
    notes = patch_notes(rulewright.load(old), rulewright.load(new))
    assert [note.text for note in notes] == ["Archer: “Bow” now reads “Ash”", "Archer: “Hat” removed"]


def copy_of(pack, folder, *renames):
    assert CliRunner().invoke(cli, ["new", "game", str(folder), "--like", pack]).exit_code == 0
    for path, new_id in renames:
        result = CliRunner().invoke(cli, ["rename", str(folder), path, new_id])
        assert result.exit_code == 0, result.output
    return folder


def test_new_ids_are_no_change_and_hide_none(tmp_path):
    renames = [("stats.hp", "life"), ("classes.archer", "bowman"), ("spells.fireball", "blast")]
    folder = copy_of("battleboardz", tmp_path / "copy", *renames)
    assert patch_notes(rulewright.load("battleboardz"), rulewright.load(folder)) == []
    patch = "patch: {classes: {bowman: {stats: {life: 80}}}, spells: {blast: {name: Blast}}}"
    mod = write_pack(tmp_path / "mod", "requires: [../copy]", change=patch)
    notes = patch_notes(rulewright.load("battleboardz"), rulewright.load(mod))
    assert [(note.id, note.text) for note in notes] == [
        ("bowman", "Archer: HP 90 → 80"),
        ("blast", "Blast: renamed from Fireball"),
    ]


@pytest.mark.parametrize(("pack", "kind"), [("battleboardz", "spells"), ("untold", "powers")])
def test_a_kind_with_a_new_id_is_no_change(tmp_path, pack, kind):
    folder = copy_of(pack, tmp_path / "copy", (f"kinds.{kind}", "tricks"))
    assert [note.text for note in patch_notes(rulewright.load(pack), rulewright.load(folder))] == []


def test_changes_inside_a_kind_with_a_new_id_are_told_under_it(tmp_path):
    write_pack(tmp_path / "old", "requires: [battleboardz]", more="classes: {squire: {extends: knight, letter: Q}}")
    copy_of("battleboardz", tmp_path / "copy", ("kinds.classes", "troops"), ("troops.archer", "bowman"))
    mod = write_pack(tmp_path / "mod", "requires: [../copy]", change="patch: {troops: {bowman: {stats: {hp: 80}}}}")
    notes = patch_notes(rulewright.load(tmp_path / "old"), rulewright.load(mod))
    assert [(note.kind, note.text) for note in notes] == [
        ("troops", "Archer: HP 90 → 80"),
        ("troops", "Squire: removed"),
    ]


def test_notes_give_live_values_durations_and_the_rule_of_a_new_ending_as_a_player_reads_them(tmp_path):
    rules = """
        endings: {sudden: {lose_if: {check: turn, at_least: 9}}}
        patch:
          spells: {heal: {notes: "Dearer than {{spells.fireball}}, at {{spells.fireball.cost.mp}}."}}
          statuses: {stiff: {lasts: {turns: 3}}}
    """
    write_pack(tmp_path / "base", "requires: [battleboardz]", rules="statuses: {stiff: {lasts: {turns: 2}}}")
    mod = write_pack(tmp_path / "mod", "requires: [../base]", rules=rules)
    details = {note.id: note.detail for note in patch_notes(rulewright.load(tmp_path / "base"), rulewright.load(mod))}
    assert details["heal"].endswith("“Dearer than Fireball, at 20.”")
    assert details["stiff"] == "lasts 2 → 3 turns"
    assert details["sudden"].startswith("new ending. You lose if")
