"""A real editor, set up with the manual's own lines."""

import json
import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest
from tests.lsp.editor import MOD, RULES, write_files

MANUAL = Path(__file__).parents[2] / "docs/editors.md"
SESSION = """
local seen = {}
local function await(test) assert(vim.wait(120000, test, 20), "nothing came") end
local function ask(method, params)
  params.textDocument = { uri = vim.uri_from_bufnr(0) }
  return select(2, next(vim.lsp.buf_request_sync(0, method, params, 120000))).result
end
local function session()
  await(function() return #vim.diagnostic.get(0) > 0 end)
  seen.warning = vim.diagnostic.get(0)[1].code
  vim.api.nvim_buf_set_lines(0, -2, -1, true, { '  spare: {name: "👿", extends: soakd}' })
  await(function() return (vim.diagnostic.get(0)[1] or {}).code == "unknown-name" end)
  local problem = vim.diagnostic.get(0)[1]
  seen.marked = vim.fn.getline("$"):sub(problem.col + 1, problem.end_col)
  local start = { line = problem.lnum, character = 0 }
  local range = { start = start, ["end"] = start }
  local fixes = ask("textDocument/codeAction", { range = range, context = { diagnostics = {} } })
  vim.lsp.util.apply_workspace_edit(fixes[1].edit, "utf-16")
  seen.fixed = vim.fn.getline("$")
  seen.hover = ask("textDocument/hover", { position = { line = 8, character = 4 } }).contents.value
end
seen.failure = select(2, pcall(session))
vim.fn.writefile({ vim.fn.json_encode(seen) }, "seen.json")
vim.cmd("qall!")
"""


def test_neovim_marks_a_slip_and_mends_it(tmp_path):
    if not shutil.which("nvim") and not os.environ.get("RULEWRIGHT_REQUIRE_LANGUAGE_SERVER"):
        pytest.skip("Neovim is not installed")
    write_files(tmp_path / "storm", MOD | {"rules.yaml": (RULES + "  spare: {marker: true}\n").replace("\n", "\r\n")})
    set_up = re.search(r"```lua\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
    write_files(tmp_path, {"init.lua": set_up, "session.lua": SESSION})
    homes = {f"XDG_{name}_HOME": str(tmp_path / ".home") for name in ("CONFIG", "DATA", "STATE", "CACHE")}
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    command = ["nvim", "--headless", "-n", "-u", "init.lua", "storm/rules.yaml", "-c", "luafile session.lua"]
    environment = os.environ | homes | {"PATH": path}
    subprocess.run(command, cwd=tmp_path, env=environment, stdin=subprocess.DEVNULL, timeout=300, check=True)
    seen = json.loads((tmp_path / "seen.json").read_bytes())
    assert "failure" not in seen
    assert (seen["marked"], seen["fixed"]) == ("soakd", '  spare: {name: "👿", extends: soaked}')
    assert seen["warning"].startswith("unused")
    assert "loses 12 HP" in seen["hover"]
