"""A working folder and a settings folder as version 0.1 left them.

The settings name a sheet by a hash of its full path, and a pack by its path. Both are filled in here.
"""

import hashlib
import json
import os
import shutil
from pathlib import Path

import pytest
from tests.studio.conftest import page, studio

__all__ = ["page", "studio"]

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    working = shutil.copytree(FIXTURES / "folder", tmp_path.resolve() / "my games")
    home = shutil.copytree(FIXTURES / "settings", tmp_path / "home")
    for file in list(home.glob("imports/*.json")):
        facts = json.loads(file.read_bytes())
        if "pack" in facts:
            facts["pack"] = str(working / Path(facts["pack"]).name)
        name = hashlib.sha256(os.fsencode(working / file.stem)).hexdigest()[:24]
        file.with_stem(name).write_text(json.dumps(facts))
        file.unlink()
    monkeypatch.setenv("RULEWRIGHT_HOME", str(home))
    monkeypatch.chdir(working)
    return working
