import random
from contextlib import suppress

import pytest
from tests.packs.helpers import write_pack

import rulewright
from rulewright.packs.content import FileCache
from rulewright.packs.editing.editor import Edit, Editor, RejectedEditError
from rulewright.packs.tree import walk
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
