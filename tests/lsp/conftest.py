"""One server for each test file, since starting it is slow, and a new folder of packs for each test."""

import sys

import pytest_asyncio
import pytest_lsp
from lsprotocol import types as t
from pygls.uris import from_fs_path
from tests.lsp.editor import MOD, Editor, write_files

COMMAND = [sys.executable, "-m", "rulewright_tools.cli", "lsp"]


@pytest_lsp.fixture(scope="module", loop_scope="module", config=pytest_lsp.ClientServerConfig(COMMAND))
async def language_client(lsp_client: pytest_lsp.LanguageClient):
    await lsp_client.initialize_session(t.InitializeParams(pytest_lsp.client_capabilities("visual-studio-code")))
    yield
    await lsp_client.shutdown_session()


@pytest_asyncio.fixture(loop_scope="module")
async def editor(language_client, tmp_path):
    def move(added, removed):
        change = t.WorkspaceFoldersChangeEvent(added, removed)
        language_client.workspace_did_change_workspace_folders(t.DidChangeWorkspaceFoldersParams(change))

    root = tmp_path / "my mods é"
    write_files(root / "storm", MOD)
    folder, editor = t.WorkspaceFolder(from_fs_path(str(root)), "mods"), Editor(language_client, root)
    move([folder], [])
    yield editor
    move([], [folder])
    for name in list(editor.texts):
        editor.close(name)
    assert await editor.problems() == {}
    assert not [shown for shown in language_client.messages if shown.message.startswith("Error in server")]
