"""No text and no position makes a request fail."""

import random

import pytest

from rulewright.packs.finding import shipped_packs
from rulewright_tools.lsp.completion import offers_at
from rulewright_tools.lsp.context import Context
from rulewright_tools.lsp.cursor import cursor_at
from rulewright_tools.lsp.hover import hover_text
from rulewright_tools.lsp.navigation import definition_of
from rulewright_tools.lsp.workspace import Workspace

TRIES = 20


@pytest.mark.parametrize("pack", ["untold", "necromancer", "chess"])
def test_a_line_of_a_shipped_pack_may_be_cut_anywhere(pack):
    chance, workspace, helped = random.Random(pack), Workspace(), 0
    paths = sorted(shipped_packs()[pack].rglob("*.yaml"))
    workspace.texts = {path: path.read_text(encoding="utf-8") for path in paths}
    workspace.check(paths, unopened_too=False)
    for path in chance.choices(paths, k=TRIES):
        whole = workspace.texts[path]
        index = chance.randrange(len(whole))
        workspace.texts[path] = whole[:index] + whole[chance.choice([index, whole.find("\n", index)]) :]
        if cursor := cursor_at(path, workspace.texts[path], index):
            context = Context(workspace, cursor)
            helped += any([offers_at(context), hover_text(context), definition_of(context)])
        workspace.texts[path] = whole
    assert helped > TRIES / 3
