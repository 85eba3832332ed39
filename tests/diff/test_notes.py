import random
from contextlib import suppress

import pytest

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
